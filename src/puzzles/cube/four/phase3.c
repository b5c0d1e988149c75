/* Phase 3: the centres solved and the wings paired, which leaves a 3x3. */
#include "puzzles/cube/four/phase.h"

/* A short cut. While at least this many moves are left, a branch is followed only if its wings
 * could be paired with a move to spare. The other branches are most of the work and seldom succeed,
 * so skipping them halves the time, and costs half a move on average. */
enum { SPARING_DISTANCE = 7 };

typedef struct {
    Pairing pairing;
    uint16_t ring, sides;
} Node;

static int centres_distance(uint32_t ring, uint32_t sides)
{
    return nibble_at(four_tables.phase3_distances, sides * PHASE3_RINGS + ring);
}

static bool is_paired(const Pairing *pairing)
{
    for (int slot = 0; slot < WING_PAIRS; slot++)
        if (pairing->partner[slot] != slot)
            return false;
    return true;
}

/* Those of the moves after which the centres could be solved in `distance` more. */
static uint32_t helping_centres(const Node *node, uint32_t moves, int distance)
{
    const uint16_t *rings = four_tables.phase3_rings[node->ring];
    const uint16_t *sides = four_tables.phase3_sides[node->sides];
    uint32_t helpful = 0;
    for (; moves; moves &= moves - 1) {
        int move = __builtin_ctz(moves);
        helpful |= (uint32_t)(centres_distance(rings[move], sides[move]) <= distance) << move;
    }
    return helpful;
}

/* The same for the wings. Their table does not fit the processor's nearest caches, so all the
 * entries are prefetched before the first is read. */
static uint32_t helping_wings(const Pairing *pairing, const PairingViews *views, uint32_t moves,
                              int distance)
{
    const PairingTables *tables = &four_tables.pairing;
    uint32_t entries[PHASE3_MOVES];
    for (uint32_t rest = moves; rest; rest &= rest - 1) {
        int move = __builtin_ctz(rest);
        uint32_t reduced = pairing_reduced(tables, pairing, &views[move]);
        entries[move] = pairing_rank(tables, pairing, &views[move], reduced, ENTRY_SLOTS);
        __builtin_prefetch(&tables->distances[entries[move] / 2]);
    }
    uint32_t helpful = 0;
    for (; moves; moves &= moves - 1) {
        int move = __builtin_ctz(moves);
        helpful |= (uint32_t)(nibble_at(tables->distances, entries[move]) <= distance) << move;
    }
    return helpful;
}

static void descend(Extension *search, const Node *node, int moves_left, uint32_t moves)
{
    if (moves_left == 0) {
        if (is_paired(&node->pairing))
            extension_keep(search, search->length);
        return;
    }
    int distance = moves_left - 1;
    moves = helping_centres(node, moves & first_slots(PHASE3_MOVES), distance);
    int for_wings = distance < SPARING_DISTANCE ? distance : distance - 1;
    if (for_wings <= FURTHEST_PAIRING) {
        Pairing inverse = pairing_inverse(&node->pairing);
        moves = helping_wings(&node->pairing, four_tables.pairing_moves, moves, for_wings);
        moves = helping_wings(&inverse, four_tables.exchanging_moves, moves, for_wings);
    }
    for (; moves && !lines_are_enough(search->found); moves &= moves - 1) {
        int move = __builtin_ctz(moves);
        Node child = {pairing_after(&node->pairing, &four_tables.pairing_moves[move].through[0]),
                      four_tables.phase3_rings[node->ring][move],
                      four_tables.phase3_sides[node->sides][move]};
        search->steps[search->length - moves_left] = (uint8_t)move;
        descend(search, &child, distance, four_tables.may_follow[move]);
    }
}

static Pairing pairing_of(const Cubies *wings)
{
    uint8_t low_slots[WING_PAIRS] = {0};
    for (int slot = 0; slot < WING_PAIRS; slot++)
        low_slots[wings->home[WING_PAIRS + slot] % WING_PAIRS] = (uint8_t)slot;
    Pairing pairing;
    for (int slot = 0; slot < WING_PAIRS; slot++)
        pairing.partner[slot] = low_slots[wings->home[slot] % WING_PAIRS];
    return pairing;
}

static int colour_on(const Cubies *centres, int face)
{
    return four_tables.centre_face[centres->home[__builtin_ctz(four_tables.face_centres[face])]];
}

static uint32_t places_of_colour(const Cubies *centres, int face, int colour)
{
    Coordinate choice =
        coordinate_choice(axis_centres(&four_tables, face), four_tables.face_centres[colour]);
    return coordinate_get(&choice, centres);
}

/* Either colour of an axis may end up on top, and either on the right. That choice decides the
 * colour of the front. */
static void measure(PartialSolution *line)
{
    const Cubies *centres = &line->cubies.centres;
    int top = colour_on(centres, FACE_U);
    int right = colour_on(centres, FACE_R);
    int front = four_tables.front_colour[top][right];
    /* A quarter rotation of the cube exchanges two axes. It is an odd permutation of the edges but
     * an even one of the corners, so it changes which parity counts as solved. */
    bool axes_exchanged = right % CUBE_AXES != (top + 1) % CUBE_AXES;
    bool swapped = four_edges_are_swapped(&line->cubies) != axes_exchanged;
    line->ring = (uint16_t)(places_of_colour(centres, FACE_U, top) * AXIS_CHOICES +
                            places_of_colour(centres, FACE_F, front));
    line->sides = (uint16_t)(2 * places_of_colour(centres, FACE_R, right) + swapped);
    line->bound = (uint8_t)centres_distance(line->ring, line->sides);
}

static void extend(Extension *search)
{
    const PartialSolution *line = search->line;
    Node root = {pairing_of(&line->cubies.wings), line->ring, line->sides};
    descend(search, &root, search->length, line_may_follow(line));
}

const ReductionPhase four_phase3 = {measure, extend};
