#include "ui/screens/timer/timer.h"

#include "cli/session.h"

static int run(const Invocation *invocation)
{
    return session_run(invocation, &timer_screen,
                       &(TimerRequest){.group = option_value(invocation, "group")});
}

const Command timer_command = {
    .name = "timer",
    .rank = 50,
    .operands = "[PUZZLE]",
    .summary = "Time solves of a real puzzle.",
    .details = "Tap Space to start, or hold it until the digits turn green and let go. Any key "
               "stops. Afterwards 2 gives a +2, d a DNF, n a comment, and x deletes the solve. "
               "i turns the 15 seconds of inspection on or off, and e takes a typed time. s "
               "chooses a group, an imported one too; the timer opens on the one in which the "
               "puzzle was last timed.",
    .example = "cube timer 4x4 --group evenings",
    .options = {PUZZLE_OPTION,
                {"group", 'g', "NAME", "add to this group (session), new or imported"}},
    .run = run,
};
