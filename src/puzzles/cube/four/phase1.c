/* Phase 1: brings the eight centre pieces of two opposite colours onto two opposite faces. The cube
 * is then rotated so that those faces are right and left. */
#include "puzzles/cube/four/phase.h"

/* The slots that hold the two colours. */
typedef struct {
    uint8_t slots[AXIS_CENTRES];
    uint32_t mask;
} AxisColours;

static AxisColours axis_colours_of(const PartialSolution *line, int colour)
{
    AxisColours colours = {0};
    uint32_t pieces = axis_centres(&four_tables, colour);
    for (int slot = 0, count = 0; slot < FOUR_CENTRES; slot++) {
        if (pieces >> line->cubies.centres.home[slot] & 1) {
            colours.slots[count++] = (uint8_t)slot;
            colours.mask |= 1U << slot;
        }
    }
    return colours;
}

static AxisColours axis_colours_after(const AxisColours *colours, int move)
{
    AxisColours after = {0};
    for (int i = 0; i < AXIS_CENTRES; i++) {
        after.slots[i] = four_tables.centre_landing[move][colours->slots[i]];
        after.mask |= 1U << after.slots[i];
    }
    return after;
}

static int distance_of(const AxisColours *colours)
{
    uint32_t rank = four_tables.low_ranks[colours->mask & first_slots(RANK_BITS)] +
                    four_tables.high_ranks[colours->mask >> RANK_BITS];
    return nibble_at(four_tables.phase1_distances, rank);
}

static void descend(Extension *search, const AxisColours *colours, int moves_left, uint32_t moves)
{
    /* A way that reaches the goal early is not followed further: more moves are for phase 2 to
     * choose. */
    int distance = distance_of(colours);
    if (distance > moves_left || (distance == 0 && moves_left > 0))
        return;
    if (moves_left == 0) {
        int face = four_tables.centre_face[colours->slots[0]] % CUBE_AXES;
        search->steps[search->length] = (uint8_t)(FIRST_HOLDING_STEP + face);
        extension_keep(search, search->length + 1);
        return;
    }
    for (; moves && !lines_are_enough(search->found); moves &= moves - 1) {
        int move = __builtin_ctz(moves);
        AxisColours after = axis_colours_after(colours, move);
        search->steps[search->length - moves_left] = (uint8_t)move;
        descend(search, &after, moves_left - 1, four_tables.may_follow[move]);
    }
}

static void extend(Extension *search)
{
    const PartialSolution *line = search->line;
    for (int colour = FACE_U; colour <= FACE_F; colour++) {
        AxisColours colours = axis_colours_of(line, colour);
        descend(search, &colours, search->length, line_may_follow(line));
    }
}

const ReductionPhase four_phase1 = {NULL, extend};
