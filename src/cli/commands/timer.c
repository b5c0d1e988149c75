#include "ui/screens/timer/timer.h"

#include "cli/session.h"

static int run(const Invocation *invocation)
{
    return session_run(
        invocation, &timer_screen,
        &(TimerRequest){option_value(invocation, "group"), invocation->puzzle_given});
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
               "event, so --group also chooses the puzzle.",
    .example = "cube timer 4x4 --group evenings",
    .options = {PUZZLE_OPTION,
                {"group", 'g', "NAME", "add to this group (session), new or imported"}},
    .needs_no_layers = true,
    .run = run,
};
