#include "puzzles/cube/three/views.h"

#include "base/number.h"
#include "puzzles/cube/three/keys.h"

Views views_of_state(const Puzzle *puzzle, const State *state)
{
    ThreePieces pieces = three_pieces(puzzle);
    Cubies edges = cubies_of_state(&pieces.edges, state);
    Cubies corners = cubies_of_state(&pieces.corners, state);
    Views views;
    for (Sense sense = DIRECT; sense < SENSES; sense++) {
        Cube cube;
        cube_pack(&cube, &edges, &corners);
        for (int axis = 0; axis < AXES; axis++)
            views.cubes[sense][axis] = cube_seen_from(cube, &three_tables.upright[axis]);
        edges = cubies_inverse(&edges);
        corners = cubies_inverse(&corners);
    }
    return views;
}

static Cube seen_through(Cube cube, int symmetry)
{
    Cube seen = cube_seen_from(cube, &three_tables.symmetries[symmetry]);
    uint8_t *corners = (uint8_t *)&seen + FIRST_CORNER;
    for (int slot = 0; slot < CORNERS && symmetry_is_mirrored(symmetry); slot++)
        if (corners[slot] & TWIST_MASK)
            corners[slot] ^= TWIST_MASK;
    return seen;
}

uint32_t view_first_turns(const Views *views, Sense sense, int axis)
{
    uint32_t turns = ALL_TURNS;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        Cube seen = seen_through(views->cubes[sense][axis], symmetry);
        for (int earlier = 0; earlier < (int)sense * AXES + axis; earlier++)
            if (cube_equal(&seen, &views->cubes[earlier / AXES][earlier % AXES]))
                return 0;
        if (!cube_equal(&seen, &views->cubes[sense][axis]))
            continue;
        for (int turn = 0; turn < TURNS; turn++)
            if (three_tables.turn_seen[symmetry][turn] < turn)
                turns &= ~(1U << turn);
    }
    return turns;
}

static int domino_bound(uint64_t hash)
{
    int bound = PHASE_1_DEPTH + 1;
    while (bound > 0 && filter_claims(three_tables.words, three_tables.domino[bound - 1], hash))
        bound--;
    return bound;
}

DominoBounds domino_bounds(const Views *views)
{
    Probes probes;
    memcpy(probes.cubes, views->cubes, sizeof views->cubes);
    probes_locate(&probes, VIEWS, PHASE_1, three_tables.words, three_tables.domino[PHASE_1_DEPTH]);
    DominoBounds bounds = {.nearest = LONGEST_PATH};
    for (Sense sense = DIRECT; sense < SENSES; sense++) {
        int least = LONGEST_PATH;
        for (int axis = 0; axis < AXES; axis++) {
            int bound = domino_bound(probes.hashes[sense * AXES + axis]);
            bounds.views[sense][axis] = bound;
            bounds.solution = max_int(bounds.solution, bound);
            least = min_int(least, bound);
        }
        /* Just before a solution's last turn, the cube is a domino about that turn's axis. So a
         * solution is at least one turn longer than the shortest phase 1. */
        if (least > 0)
            bounds.solution = max_int(bounds.solution, least + 1);
        bounds.nearest = min_int(bounds.nearest, least);
    }
    return bounds;
}
