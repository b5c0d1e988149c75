#include "puzzles/cube/three/pieces.h"

#include "puzzles/cube/geometry.h"

/* Those that `last` takes go after the others. */
static CubieSet sorted_set(const Puzzle *puzzle, PieceKind kind, Move last)
{
    CubieSet set = cubie_set(puzzle, kind);
    uint32_t taken = cubie_set_mask(&set, last);
    CubieSet sorted = {.puzzle = puzzle};
    for (uint32_t pass = 0; pass < 2; pass++)
        for (int slot = 0; slot < set.count; slot++)
            if ((taken >> slot & 1) == pass)
                sorted.slots[sorted.count++] = set.slots[slot];
    return sorted;
}

ThreePieces three_pieces(const Puzzle *puzzle)
{
    return (ThreePieces){sorted_set(puzzle, PIECE_EDGE, (Move){AXIS_U, 1, 1, 1}),
                         sorted_set(puzzle, PIECE_CORNER, (Move){AXIS_U, 2, 2, 1})};
}

static void pack_half(uint8_t *bytes, const Cubies *cubies)
{
    for (int slot = 0; slot < CUBE_BYTES / 2; slot++)
        bytes[slot] =
            (uint8_t)(slot < cubies->count ? cubies->home[slot] | cubies->twist[slot] << TWIST_BIT
                                           : slot);
}

void cube_pack(Cube *cube, const Cubies *edges, const Cubies *corners)
{
    pack_half((uint8_t *)cube, edges);
    pack_half((uint8_t *)cube + FIRST_CORNER, corners);
}

void cube_at(Cube *cube, const ThreePieces *pieces, const CubieSet *set,
             const Coordinate *coordinate, uint32_t value)
{
    Cubies edges = cubies_solved(&pieces->edges);
    Cubies corners = cubies_solved(&pieces->corners);
    coordinate_set(coordinate, set == &pieces->edges ? &edges : &corners, value);
    cube_pack(cube, &edges, &corners);
}

ThreeActions three_actions(const CubieSet *set)
{
    const Puzzle *puzzle = set->puzzle;
    ThreeActions actions;
    for (int turn = 0; turn < TURNS; turn++)
        actions.moves[turn] = turn_move(puzzle, turn);
    int count = 0;
    for (int holding = 0; holding < puzzle->holding_count; holding++) {
        int top = puzzle->holdings[holding].face_landing[FACE_U];
        if (top == FACE_U || top == FACE_D) {
            actions.symmetries[count++] = symmetry_of(set, holding, false);
            actions.symmetries[count++] = symmetry_of(set, holding, true);
        }
    }
    return actions;
}

SymmetryClasses three_classes(const CubieSet *set, Coordinate coordinate)
{
    ThreeActions actions = three_actions(set);
    return classes_create(set, &coordinate, actions.moves, TURNS, actions.symmetries, SYMMETRIES);
}

Coordinate corner_twists(void)
{
    return coordinate_twists(3, first_slots(CORNERS - 1), 1U << (CORNERS - 1));
}

Coordinate corner_order(void)
{
    return coordinate_order(first_slots(CORNERS));
}
