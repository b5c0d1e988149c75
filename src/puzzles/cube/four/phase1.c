/* Phase 1: any two opposite colours onto any axis, which is then held to the right. */
#include "puzzles/cube/four/phase.h"
#include "puzzles/cube/geometry.h"

/* The slots that hold the two colours. */
typedef struct {
    uint8_t slots[AXIS_CENTRES];
    uint32_t mask;
} Gathering;

static Gathering gathering_of(const PartialSolution *line, int colour)
{
    Gathering gathering = {0};
    uint32_t pieces = axis_centres(&four_tables, colour);
    for (int slot = 0, count = 0; slot < FOUR_CENTRES; slot++) {
        if (pieces >> line->cubies.centres.home[slot] & 1) {
            gathering.slots[count++] = (uint8_t)slot;
            gathering.mask |= 1U << slot;
        }
    }
    return gathering;
}

static Gathering gathering_after(const Gathering *gathering, int move)
{
    Gathering after = {0};
    for (int i = 0; i < AXIS_CENTRES; i++) {
        after.slots[i] = four_tables.centre_landing[move][gathering->slots[i]];
        after.mask |= 1U << after.slots[i];
    }
    return after;
}

static int distance_of(const Gathering *gathering)
{
    uint32_t rank = four_tables.low_ranks[gathering->mask & first_slots(RANK_BITS)] +
                    four_tables.high_ranks[gathering->mask >> RANK_BITS];
    return nibble_at(four_tables.gather_distances, rank);
}

static void descend(Extension *search, const Gathering *gathering, int moves_left, uint32_t moves)
{
    /* Whatever follows a gathering is left to the next phase. */
    int distance = distance_of(gathering);
    if (distance > moves_left || (distance == 0 && moves_left > 0))
        return;
    if (moves_left == 0) {
        int face = four_tables.centre_face[gathering->slots[0]] % CUBE_AXES;
        search->steps[search->length] = (uint8_t)(FIRST_HOLDING_STEP + face);
        extension_keep(search, search->length + 1);
        return;
    }
    for (; moves && !lines_are_enough(search->found); moves &= moves - 1) {
        int move = __builtin_ctz(moves);
        Gathering after = gathering_after(gathering, move);
        search->steps[search->length - moves_left] = (uint8_t)move;
        descend(search, &after, moves_left - 1, four_tables.may_follow[move]);
    }
}

static void extend(Extension *search)
{
    const PartialSolution *line = search->line;
    for (int colour = FACE_U; colour <= FACE_F; colour++) {
        Gathering gathering = gathering_of(line, colour);
        descend(search, &gathering, search->length, line_may_follow(line));
    }
}

const ReductionPhase gather_phase = {NULL, extend};
