#include "puzzles/cube/three/build_tables.h"

#include "puzzles/cube/geometry.h"
#include "puzzles/cube/three/build_filters.h"
#include "search/pruning_table.h"

#include <assert.h>
#include <stdlib.h>

/* The sizes of the filters, in words. Each has at least 16 bits for each flag that it holds, except
 * the deepest of each set. */
static const uint32_t domino_words[PHASE_1_DEPTH + 1] = {64,    64,    128,    512,   2048,
                                                         10000, 70000, 200000, 620000};
static const uint32_t finish_words[PHASE_2_DEPTH + 1] = {64,   64,   64,    64,    256,
                                                         1024, 4096, 16384, 70000, 300000};
static const uint32_t whole_words[WHOLE_REACH + 1] = {64, 64, 64, 128, 1024, 12000, 88000};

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

static void fill_holding(Viewpoint *viewpoint, const ThreePieces *pieces, int holding)
{
    Symmetry of_edges = symmetry_of(&pieces->edges, holding, false);
    Symmetry of_corners = symmetry_of(&pieces->corners, holding, false);
    fill_viewpoint(viewpoint, pieces, &of_edges, &of_corners);
}

static void fill_viewpoints(ThreeTables *tables, const ThreePieces *pieces)
{
    ThreeActions edges = three_actions(&pieces->edges);
    ThreeActions corners = three_actions(&pieces->corners);
    for (int i = 0; i < SYMMETRIES; i++)
        fill_viewpoint(&tables->symmetries[i], pieces, &edges.symmetries[i],
                       &corners.symmetries[i]);

    const Holding *holdings = pieces->edges.puzzle->holdings;
    for (int axis = 0; axis < AXES; axis++) {
        int holding = 0;
        while (holdings[holding].face_landing[axis] != FACE_U)
            holding++;
        fill_holding(&tables->upright[axis], pieces, holding);
        while (holdings[holding].face_landing[axis] != FACE_U ||
               holdings[holding].face_landing[(axis + 1) % AXES] != FACE_R)
            holding++;
        fill_holding(&tables->cycled[axis], pieces, holding);
    }
}

static void fill_turns(ThreeTables *tables, const ThreePieces *pieces)
{
    Cubies edges = cubies_solved(&pieces->edges);
    Cubies corners = cubies_solved(&pieces->corners);
    cube_pack(&tables->solved, &edges, &corners);
    for (int turn = 0; turn < TURNS; turn++) {
        Move move = turn_move(pieces->edges.puzzle, turn);
        tables->moves[turn] = move;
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

static StepEffect step_effect(const ThreeTables *tables, int step)
{
    int axis = axis_after_step(step, 0);
    StepEffect effect = {.made = tables->cycled[axis].after, .undone = tables->cycled[axis].before};
    for (int i = 0; i < step_length(step); i++) {
        int turn = step_turn(step, 0, i);
        effect.made = cube_then(tables->turns[DIRECT][0][turn], effect.made);
        effect.undone = cube_then(effect.undone, tables->turns[INVERSE][0][turn]);
    }
    for (int apart = 0; apart < AXES; apart++) {
        effect.axis_after[apart] = (uint8_t)axis_after_step(step, apart);
        effect.axes_apart[FRONT][apart] = (uint8_t)((apart + AXES - axis) % AXES);
        effect.axes_apart[BACK][apart] = (uint8_t)((apart + axis) % AXES);
    }
    return effect;
}

static void fill_turns_behind(ThreeTables *tables)
{
    for (Sense sense = DIRECT; sense < SENSES; sense++)
        for (int axis = 0; axis < AXES; axis++)
            for (int turn = 0; turn < TURNS; turn++)
                for (int seen = 0; seen < TURNS; seen++)
                    if (cube_equal(&tables->turns[sense][axis][turn],
                                   &tables->turns[DIRECT][0][seen]))
                        tables->turn_behind[sense][axis][seen] = (uint8_t)turn;
}

static void fill_turns_seen(ThreeTables *tables, const CubieSet *corners)
{
    ThreeActions actions = three_actions(corners);
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        for (int turn = 0; turn < TURNS; turn++) {
            Cubies effect = cubies_of_move(corners, actions.moves[turn]);
            Cubies seen = cubies_seen_through(&effect, &actions.symmetries[symmetry]);
            for (int other = 0; other < TURNS; other++) {
                effect = cubies_of_move(corners, actions.moves[other]);
                if (cubies_equal(&effect, &seen)) {
                    tables->turn_seen[symmetry][turn] = (uint8_t)other;
                    tables->turn_unseen[symmetry][other] = (uint8_t)turn;
                }
            }
        }
    }
}

static void fill_classes(ThreeTables *tables, const CubieSet *corners)
{
    SymmetryClasses twists = three_classes(corners, corner_twists());
    for (int value = 0; value < TWISTS; value++)
        tables->twists_reduced[value] = (uint16_t)twists.reduced[value];
    classes_free(&twists);

    SymmetryClasses orders = three_classes(corners, corner_order());
    for (int value = 0; value < CORNER_ORDERS; value++)
        tables->order_symmetry[value] = orders.reduced[value] % SYMMETRIES;
    classes_free(&orders);
}

static void fill_order_terms(ThreeTables *tables, const ThreePieces *pieces)
{
    Coordinate order = corner_order();
    uint32_t half_orders = coordinate_order(first_slots(CORNERS / 2)).size;
    for (uint32_t value = 0; value < order.size; value++) {
        Cube cube;
        cube_at(&cube, pieces, &pieces->corners, &order, value);
        tables->order_terms[0][cube_half_order(&cube, 0)] = (uint16_t)(value - value % half_orders);
        tables->order_terms[1][cube_half_order(&cube, 1)] = (uint16_t)(value % half_orders);
    }
}

static void fill_order_distances(ThreeTables *tables, const CubieSet *corners)
{
    Move moves[TURNS];
    int count = 0;
    for (uint32_t turns = DOMINO_TURNS; turns; turns &= turns - 1)
        moves[count++] = tables->moves[__builtin_ctz(turns)];
    Coordinate nothing = coordinate_twists(1, 0, 0), order = corner_order();
    MoveTable row = table_of_moves(corners, &nothing, moves, count);
    MoveTable orders = table_of_moves(corners, &order, moves, count);
    uint8_t *distances =
        distances_create(&(PruningSpace){&row, &orders, NULL, &(PruningEntry){0, 0}, 1});
    memcpy(tables->order_distances, distances, CORNER_ORDERS);
    free(distances);
    table_free(&orders);
    table_free(&row);
}

/* Returns the first word after them. */
static uint32_t lay_out(Filter *filters, const uint32_t *word_counts, int reach, uint32_t word)
{
    for (int depth = 0; depth <= reach; depth++) {
        filters[depth] = (Filter){word, word_counts[depth]};
        word += word_counts[depth];
    }
    assert(word <= FILTER_WORDS);
    return word;
}

void three_tables_fill(ThreeTables *tables)
{
    Puzzle *puzzle = puzzle_of_geometry(cube_geometry, 3);
    ThreePieces pieces = three_pieces(puzzle);
    fill_viewpoints(tables, &pieces);
    fill_turns(tables, &pieces);
    for (int step = 0; step <= STAY; step++)
        tables->steps[step] = step_effect(tables, step);
    flips_fill(&tables->flips, tables->solved, tables->turns[DIRECT][0]);
    rings_fill(&tables->rings, &pieces);
    fill_turns_behind(tables);
    fill_turns_seen(tables, &pieces.corners);
    fill_classes(tables, &pieces.corners);
    fill_order_terms(tables, &pieces);
    fill_order_distances(tables, &pieces.corners);

    uint32_t word = lay_out(tables->domino, domino_words, PHASE_1_DEPTH, 0);
    word = lay_out(tables->finish, finish_words, PHASE_2_DEPTH, word);
    lay_out(tables->whole, whole_words, WHOLE_REACH, word);
    filters_fill(tables, &pieces, PHASE_1, PHASE_1_DEPTH, tables->domino, tables->words);
    filters_fill(tables, &pieces, PHASE_2, PHASE_2_DEPTH, tables->finish, tables->words);
    filters_fill(tables, &pieces, WHOLE_SOLVE, WHOLE_REACH, tables->whole, tables->words);
    free(puzzle);
}
