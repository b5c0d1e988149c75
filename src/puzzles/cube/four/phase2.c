/* Phase 2: brings every centre piece to its own face or the opposite one, and the two wings of each
 * edge into different halves. The pruning table knows only the centres. About one in 1,300 of their
 * solutions happens to sort the wings as well, and only those are kept. */
#include "puzzles/cube/four/phase.h"

static int distance_of(uint32_t ring, uint32_t sides)
{
    return nibble_at(four_tables.phase2_distances, ring * PHASE2_SIDES + sides);
}

/* Whether each pair has a wing in each half, and an even number of them are the wrong way round. */
static bool sorts_wings(const Extension *search, const uint8_t *slots)
{
    bool odd = false;
    for (int pair = 0; pair < WING_PAIRS; pair++) {
        int high = slots[pair];
        int low = slots[pair + WING_PAIRS];
        for (int i = 0; i < search->length; i++) {
            const uint8_t *landing = four_tables.wing_landing[search->steps[i]];
            high = landing[high];
            low = landing[low];
        }
        if ((high < WING_PAIRS) == (low < WING_PAIRS))
            return false;
        odd ^= low < WING_PAIRS;
    }
    return !odd;
}

static void descend(Extension *search, const uint8_t *wing_slots, uint32_t ring, uint32_t sides,
                    int moves_left, uint32_t moves)
{
    if (moves_left == 0) {
        if (sorts_wings(search, wing_slots))
            extension_keep(search, search->length);
        return;
    }
    /* The phase never ends with a move that phase 3 could make, since phase 3 will try it anyway.
     */
    moves &= first_slots(PHASE2_MOVES) & ~(moves_left == 1 ? first_slots(PHASE3_MOVES) : 0);
    const uint16_t *rings = four_tables.phase2_rings[ring];
    const uint16_t *next_sides = four_tables.phase2_sides[sides];
    uint32_t helpful = 0;
    for (; moves; moves &= moves - 1) {
        int move = __builtin_ctz(moves);
        helpful |= (uint32_t)(distance_of(rings[move], next_sides[move]) < moves_left) << move;
    }
    for (; helpful && !lines_are_enough(search->found); helpful &= helpful - 1) {
        int move = __builtin_ctz(helpful);
        search->steps[search->length - moves_left] = (uint8_t)move;
        descend(search, wing_slots, rings[move], next_sides[move], moves_left - 1,
                four_tables.may_follow[move]);
    }
}

static void measure(PartialSolution *line)
{
    const Cubies *centres = &line->cubies.centres;
    uint32_t side_slots = axis_centres(&four_tables, FACE_R);
    int right = four_tables.centre_face[centres->home[__builtin_ctz(side_slots)]];
    int other = (right + 1) % CUBE_FACES;
    Coordinate ring = coordinate_choice(first_slots(FOUR_CENTRES) & ~side_slots,
                                        axis_centres(&four_tables, other));
    Coordinate side = coordinate_choice(side_slots, four_tables.face_centres[right]);
    line->ring = (uint16_t)either_half(coordinate_get(&ring, centres), RING_CHOICES);
    line->sides = (uint16_t)(2 * either_half(coordinate_get(&side, centres), AXIS_CHOICES) +
                             four_wings_are_odd(&line->cubies));
    line->bound = (uint8_t)distance_of(line->ring, line->sides);
}

static void extend(Extension *search)
{
    const PartialSolution *line = search->line;
    uint8_t wing_slots[FOUR_WINGS]; /* Where each wing is before the first step. */
    for (int slot = 0; slot < FOUR_WINGS; slot++)
        wing_slots[line->cubies.wings.home[slot]] = (uint8_t)slot;
    descend(search, wing_slots, line->ring, line->sides, search->length, line_may_follow(line));
}

const ReductionPhase four_phase2 = {measure, extend};
