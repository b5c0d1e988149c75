#include "ui/screens/timer/timer.h"

#include "cli/record_choice.h"
#include "cli/session.h"
#include "records/multi_blind.h"

static int run(const Invocation *invocation)
{
    Series event;
    int64_t phases = 0, cubes = 0, seed = -1;
    if (!option_event(invocation, &event) || !option_group_is_valid(invocation) ||
        !option_number(invocation, "phases", 1, MOST_TIMED_PHASES, &phases) ||
        !option_number(invocation, "cubes", FEWEST_CUBES, MOST_CUBES, &cubes) ||
        !option_number(invocation, "seed", 0, INT64_MAX, &seed))
        return EXIT_USAGE;
    PuzzleEvent rules = series_event(&event);
    if (cubes > 0 && rules.unit != UNIT_POINTS)
        return usage_error(invocation, "--cubes is for --event 333mbf");
    if (phases > 1 && rules.unit == UNIT_MOVES)
        return usage_error(invocation, "fewest moves has no phases");
    const char *group = option_value(invocation, "group");
    /* A seed stands for certain scrambles, so the event must not be whichever was timed last. */
    bool names_event = option_value(invocation, "event") || (seed >= 0 && !group);
    return session_run(invocation, &timer_screen,
                       &(TimerRequest){.group = group,
                                       .puzzle_given = invocation->puzzle_given,
                                       .event = names_event ? rules.id : NULL,
                                       .phases = (int)phases,
                                       .cubes = (int)cubes,
                                       .seeded = seed >= 0,
                                       .seed = (uint64_t)seed});
}

const Command timer_command = {
    .name = "timer",
    .rank = 100,
    .operands = "[PUZZLE]",
    .summary = "Time solves of a real puzzle.",
    .details = "Hold Space until the digits turn green and let go, or press Enter to start at "
               "once. Any key stops. Afterwards 2 gives a +2, d a DNF, 1 clears every penalty, n "
               "adds a comment, and x deletes the solve. i turns the 15 seconds of inspection on "
               "or off, and e takes a typed time. s chooses a group, an imported one too; the "
               "timer opens on the one in which the puzzle was last timed. A group belongs to one "
               "event, so --group also chooses that; w chooses any event. Paste a scramble to use "
               "your own, and press Left for the one before. ? lists every key.",
    .example = "cube timer 4x4 --group evenings",
    .options = {PUZZLE_OPTION,
                {"event", 0, "EVENT", "such as 333oh, 333bf, 333fm, 333mbf or pll"},
                {"group", 'g', "NAME", "add to this group (session), new or imported"},
                {"phases", 0, "N", "time each solve in N parts: a key marks each split"},
                {"cubes", 0, "N", "how many to attempt in multi-blind"},
                {"seed", 0, "N", "the scrambles that `cube scramble --seed N` prints"}},
    .works_without_layers = true,
    .run = run,
};
