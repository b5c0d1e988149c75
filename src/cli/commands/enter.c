#include "ui/screens/enter/enter.h"

#include "cli/session.h"

static int run(const Invocation *invocation)
{
    return session_run(invocation, &enter_screen, NULL);
}

const Command enter_command = {
    .name = "enter",
    .rank = 35,
    .operands = "[PUZZLE]",
    .summary = "Paint in a real puzzle's colours, and be walked through it.",
    .details =
        "You are told how to hold it for each face. Press w r g y o b or click the colours, "
        "row by row. A mistyped colour is found and a fix offered. Then Enter teaches you "
        "step by step, and f gives a short solution. If yours stops matching the picture, m "
        "finds the slip. What you have entered, and how far you have solved it, are kept for "
        "next time. For the same in text, see `cube solve` and `cube solve --teach`.",
    .example = "cube enter 3x3",
    .options = {PUZZLE_OPTION},
    .run = run,
};
