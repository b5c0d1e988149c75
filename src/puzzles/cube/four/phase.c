#include "puzzles/cube/four/phase.h"

#include <assert.h>

void extension_keep(const Extension *extension, int step_count)
{
    PartialSolutions *found = extension->found;
    const uint8_t *steps = extension->steps;
    if (lines_are_enough(found))
        return;
    assert(extension->line->step_count + step_count <= MOST_LINE_STEPS);
    PartialSolution *longer = &found->lines[found->count++];
    *longer = *extension->line;
    for (int i = 0; i < step_count; i++) {
        longer->cubies = four_cubies_then(&longer->cubies, &four_tables.effects[steps[i]]);
        longer->steps[longer->step_count++] = steps[i];
        if (steps[i] < FIRST_HOLDING_STEP)
            longer->length++;
    }
}

uint32_t line_may_follow(const PartialSolution *line)
{
    return line->step_count ? four_tables.may_follow[line->steps[line->step_count - 1]]
                            : first_slots(PHASE1_MOVES);
}
