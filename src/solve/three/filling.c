#include "solve/three/filling.h"

#include "base/memory.h"

#include <stdlib.h>

static Cubies cubies_of_symmetry(const CubieSet *set, const Symmetry *symmetry)
{
    Cubies cubies = cubies_solved(set);
    for (int home = 0; home < set->count; home++) {
        cubies.home[symmetry->slot[home]] = (uint8_t)home;
        cubies.twist[symmetry->slot[home]] = symmetry->place[home];
    }
    return cubies;
}

static void fill_viewpoint(Viewpoint *viewpoint, const ThreePieces *pieces,
                           const Symmetry *of_edges, const Symmetry *of_corners)
{
    Cubies edges = cubies_of_symmetry(&pieces->edges, of_edges);
    Cubies corners = cubies_of_symmetry(&pieces->corners, of_corners);
    cube_pack(&viewpoint->after, &edges, &corners);
    edges = cubies_inverse(&edges);
    corners = cubies_inverse(&corners);
    cube_pack(&viewpoint->before, &edges, &corners);
}

static void fill_viewpoints(ThreeTables *tables, const ThreePieces *pieces)
{
    ThreeActions edges = three_actions(&pieces->edges);
    ThreeActions corners = three_actions(&pieces->corners);
    for (int i = 0; i < SYMMETRIES; i++)
        fill_viewpoint(&tables->symmetries[i], pieces, &edges.symmetries[i],
                       &corners.symmetries[i]);

    for (int axis = 0; axis < AXES; axis++) {
        int holding = 0;
        while (pieces->edges.puzzle->holdings[holding].face_landing[axis] != FACE_U)
            holding++;
        Symmetry of_edges = symmetry_of(&pieces->edges, holding, false);
        Symmetry of_corners = symmetry_of(&pieces->corners, holding, false);
        fill_viewpoint(&tables->upright[axis], pieces, &of_edges, &of_corners);
    }
}

static void fill_turns(ThreeTables *tables, const ThreePieces *pieces)
{
    Cubies edges = cubies_solved(&pieces->edges);
    Cubies corners = cubies_solved(&pieces->corners);
    cube_pack(&tables->solved, &edges, &corners);
    for (int turn = 0; turn < TURNS; turn++) {
        Move move = turn_move(pieces->edges.puzzle, turn);
        edges = cubies_of_move(&pieces->edges, move);
        corners = cubies_of_move(&pieces->corners, move);
        Cube cube;
        cube_pack(&cube, &edges, &corners);
        for (int axis = 0; axis < AXES; axis++) {
            Cube seen = cube_seen_from(cube, &tables->upright[axis]);
            tables->turns[DIRECT][axis][turn] = seen;
            tables->turns[INVERSE][axis][turn_inverse(turn)] = seen;
        }
    }
}

/* Reduces each value of a coordinate of the corners, and returns the masks of the symmetries that
 * turn each into its class's representative. */
static uint16_t *reduce(const CubieSet *corners, const Coordinate *coordinate, uint16_t *reduced)
{
    ThreeActions actions = three_actions(corners);
    Classes classes =
        classes_create(corners, coordinate, actions.moves, TURNS, actions.symmetries, SYMMETRIES);
    Table seen = table_of_symmetries(corners, coordinate, actions.symmetries, SYMMETRIES);
    uint16_t *ties = allocate(coordinate->size, sizeof *ties);
    for (uint32_t value = 0; value < coordinate->size; value++) {
        reduced[value] = (uint16_t)classes.reduced[value];
        uint32_t representative = classes.representatives[reduced[value] / SYMMETRIES];
        for (int i = 0; i < SYMMETRIES; i++)
            ties[value] |= (uint16_t)((table_entry(&seen, value, i) == representative) << i);
    }
    table_free(&seen);
    classes_free(&classes);
    return ties;
}

/* The tables that read coordinates off a Cube. */
static void fill_readers(ThreeTables *tables, const ThreePieces *pieces, const Coordinate *order)
{
    for (int bits = 1; bits <= TWISTED_SLOTS; bits++)
        tables->ternary[bits] = (uint16_t)(3 * tables->ternary[bits / 2] + bits % 2);

    uint32_t half_orders = coordinate_order(first_slots(CORNERS / 2)).size;
    for (uint32_t value = 0; value < order->size; value++) {
        Cube cube;
        cube_at(&cube, pieces, &pieces->corners, order, value);
        tables->order_terms[0][cube_half_order(cube, 0)] = (uint16_t)(value - value % half_orders);
        tables->order_terms[1][cube_half_order(cube, 1)] = (uint16_t)(value % half_orders);
    }
}

void three_tables_fill(ThreeTables *tables)
{
    Puzzle *puzzle = puzzle_create(PUZZLE_3X3);
    ThreePieces pieces = three_pieces(puzzle);
    Coordinate twists = corner_twists();
    Coordinate order = coordinate_order(first_slots(CORNERS));
    fill_viewpoints(tables, &pieces);
    fill_turns(tables, &pieces);
    fill_readers(tables, &pieces, &order);

    uint16_t *orders_reduced = allocate(CORNER_ORDERS, sizeof *orders_reduced);
    uint16_t *twist_ties = reduce(&pieces.corners, &twists, tables->twists_reduced);
    uint16_t *order_ties = reduce(&pieces.corners, &order, orders_reduced);
    for (int value = 0; value < CORNER_ORDERS; value++)
        tables->order_symmetry[value] = orders_reduced[value] % SYMMETRIES;
    three_filters_fill(tables, twist_ties, order_ties);

    free(order_ties);
    free(twist_ties);
    free(orders_reduced);
    free(puzzle);
}
