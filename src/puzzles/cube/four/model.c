#include "puzzles/cube/four/tables.h"
#include "search/blocks.h"

#include <assert.h>
#include <string.h>

enum { CUTS = 3, MIDDLE_CUT = 1, HALF_TURN = 2 };

CubieSet four_cubie_set(const Puzzle *puzzle, const PieceId slots[MAX_CUBIES])
{
    CubieSet set = {.puzzle = puzzle, .count = MAX_CUBIES};
    memcpy(set.slots, slots, sizeof set.slots);
    return set;
}

void four_list_symmetries(const CubieSet *set, Symmetry symmetries[AXIS_SYMMETRIES])
{
    for (int n = 0; n < 2 * set->puzzle->holding_count; n++)
        if (set->puzzle->holdings[n / 2].face_landing[FACE_R] % CUBE_AXES == FACE_R)
            *symmetries++ = symmetry_of(set, n / 2, n % 2);
}

bool four_wings_are_odd(const FourCubies *cubies)
{
    return order_is_odd(cubies->wings.home, FOUR_WINGS);
}

bool four_edges_are_swapped(const FourCubies *cubies)
{
    Cubies edges = cubies->wings;
    for (int slot = 0; slot < WING_PAIRS; slot++)
        edges.home[slot] %= WING_PAIRS;
    return order_is_odd(edges.home, WING_PAIRS) != cubies->odd_corners;
}

FourCubies four_cubies_of_state(const Puzzle *puzzle, const FourTables *tables, const State *state)
{
    CubieSet centres = four_cubie_set(puzzle, tables->centre_slots);
    CubieSet wings = four_cubie_set(puzzle, tables->wing_slots);
    CubieSet corner_set = cubie_set(puzzle, PIECE_CORNER);
    Cubies corners = cubies_of_state(&corner_set, state);
    return (FourCubies){cubies_of_state(&centres, state), cubies_of_state(&wings, state),
                        order_is_odd(corners.home, corners.count)};
}

FourCubies four_cubies_then(const FourCubies *first, const FourCubies *second)
{
    return (FourCubies){cubies_then(&first->centres, &second->centres),
                        cubies_then(&first->wings, &second->wings),
                        first->odd_corners != second->odd_corners};
}

static int last_phase_of(int axis, int cut, int steps)
{
    if (steps == HALF_TURN || (axis != AXIS_R && cut != MIDDLE_CUT))
        return 3;
    return axis == AXIS_R ? 2 : 1;
}

static void list_moves(const Puzzle *puzzle, Move moves[PHASE1_MOVES])
{
    for (int phase = 3; phase > 0; phase--)
        for (int axis = 0; axis < CUBE_AXES; axis++)
            for (int cut = 0; cut < CUTS; cut++)
                for (int steps = 1; steps < puzzle->step_count; steps++)
                    if (last_phase_of(axis, cut, steps) == phase)
                        *moves++ = block_turn(puzzle, axis, cut, steps);
}

/* Turns about one axis commute, so one order of them is enough. The wide one is first, so that a
 * phase can end with it and leave the faces to the next. */
static int turn_order(Move move)
{
    return move.first == move.last ? 1 + move.first : 0;
}

static uint32_t moves_after(const Move moves[PHASE1_MOVES], Move last)
{
    uint32_t mask = 0;
    for (int n = 0; n < PHASE1_MOVES; n++)
        if (moves[n].axis != last.axis || turn_order(moves[n]) > turn_order(last))
            mask |= 1U << n;
    return mask;
}

/* The slots that phase 3 can carry the first wing to. */
static uint32_t find_high_slots(const CubieSet *wings, const Move *moves)
{
    uint32_t high = 1;
    while (__builtin_popcount(high) < WING_PAIRS) {
        for (int move = 0; move < PHASE3_MOVES; move++) {
            Cubies effect = cubies_of_move(wings, moves[move]);
            for (int slot = 0; slot < FOUR_WINGS; slot++)
                high |= (high >> effect.home[slot] & 1) << slot;
        }
    }
    return high;
}

static PieceId wing_beside(const CubieSet *wings, PieceId wing)
{
    const Piece *pieces = wings->puzzle->pieces;
    const PieceId *other = wings->slots;
    while (*other == wing || pieces[*other].faces != pieces[wing].faces)
        other++;
    return *other;
}

/* The middle slice's come first, then the right face's, then the left's. */
static void list_wings(const Puzzle *puzzle, FourTables *tables)
{
    const unsigned sides = 1U << FACE_R | 1U << FACE_L;
    const unsigned groups[] = {0, 1U << FACE_R, 1U << FACE_L};
    CubieSet wings = cubie_set(puzzle, PIECE_WING);
    uint32_t high = find_high_slots(&wings, tables->moves);
    PieceId *listed = tables->wing_slots;
    for (int group = 0; group < 3; group++) {
        for (int slot = 0; slot < FOUR_WINGS; slot++) {
            PieceId wing = wings.slots[slot];
            if (high >> slot & 1 && (puzzle->pieces[wing].faces & sides) == groups[group]) {
                listed[WING_PAIRS] = wing_beside(&wings, wing);
                *listed++ = wing;
            }
        }
    }
}

static void list_centres(const Puzzle *puzzle, FourTables *tables)
{
    CubieSet centres = cubie_set(puzzle, PIECE_CENTRE);
    for (int slot = 0; slot < FOUR_CENTRES; slot++) {
        tables->centre_slots[slot] = centres.slots[slot];
        tables->centre_face[slot] =
            (uint8_t)__builtin_ctz(puzzle->pieces[centres.slots[slot]].faces);
        tables->face_centres[tables->centre_face[slot]] |= 1U << slot;
    }
    for (int holding = 0; holding < puzzle->holding_count; holding++) {
        const uint8_t *colours = puzzle->holdings[holding].face_landing;
        tables->front_colour[colours[FACE_U]][colours[FACE_R]] = colours[FACE_F];
    }
}

static FourCubies effect_of(const Puzzle *puzzle, const FourTables *tables, const Move *moves,
                            int count)
{
    CubieSet centres = four_cubie_set(puzzle, tables->centre_slots);
    CubieSet wings = four_cubie_set(puzzle, tables->wing_slots);
    CubieSet corner_set = cubie_set(puzzle, PIECE_CORNER);
    FourCubies effect = {cubies_solved(&centres), cubies_solved(&wings), false};
    for (int i = 0; i < count; i++) {
        Cubies corners = cubies_of_move(&corner_set, moves[i]);
        FourCubies next = {cubies_of_move(&centres, moves[i]), cubies_of_move(&wings, moves[i]),
                           order_is_odd(corners.home, corners.count)};
        effect = four_cubies_then(&effect, &next);
    }
    return effect;
}

/* Of the holdings that bring a face to the right, the one that turns Rw, Uw and Fw into each other,
 * so that a solution needs no other wide move. */
static int holding_to_right(const Puzzle *puzzle, int face)
{
    for (int holding = 0;; holding++) {
        assert(holding < puzzle->holding_count);
        const uint8_t *landing = puzzle->holdings[holding].face_landing;
        if (landing[face] == FACE_R && landing[FACE_U] <= FACE_F && landing[FACE_R] <= FACE_F &&
            landing[FACE_F] <= FACE_F)
            return holding;
    }
}

void four_fill_model(const Puzzle *puzzle, FourTables *tables)
{
    list_moves(puzzle, tables->moves);
    list_centres(puzzle, tables);
    list_wings(puzzle, tables);
    for (int move = 0; move < PHASE1_MOVES; move++) {
        FourCubies effect = effect_of(puzzle, tables, &tables->moves[move], 1);
        tables->effects[move] = effect;
        tables->may_follow[move] = moves_after(tables->moves, tables->moves[move]);
        memcpy(tables->centre_landing[move], cubies_inverse(&effect.centres).home, FOUR_CENTRES);
        memcpy(tables->wing_landing[move], cubies_inverse(&effect.wings).home, FOUR_WINGS);
    }
    for (int face = FACE_U; face <= FACE_F; face++) {
        tables->holdings[face] = (uint8_t)holding_to_right(puzzle, face);
        const Holding *holding = &puzzle->holdings[tables->holdings[face]];
        tables->effects[FIRST_HOLDING_STEP + face] =
            effect_of(puzzle, tables, holding->rotations, holding->rotation_count);
        tables->may_follow[FIRST_HOLDING_STEP + face] = first_slots(PHASE1_MOVES);
    }
}
