#include "ui/screens/play/play.h"

#include "cli/report.h"
#include "cli/session.h"
#include "notation/notation.h"
#include "puzzles/list.h"

#include <stdlib.h>

/* A scramble means the same whatever was played last, so it is for the 3x3 unless told. */
static int run(const Invocation *invocation)
{
    const char *moves = option_value(invocation, "scramble");
    int64_t number = -1;
    if (!option_number(invocation, "seed", 0, INT64_MAX, &number))
        return EXIT_USAGE;
    uint64_t seed = (uint64_t)number;
    Alg scramble = {0};
    Error error;
    if (moves) {
        Puzzle *puzzle = puzzle_create(invocation->puzzle);
        bool parsed = alg_parse(puzzle, moves, &scramble, &error);
        free(puzzle);
        if (!parsed)
            return report_error(&error, moves);
    }
    PlayRequest request = {.scramble = moves ? &scramble : NULL,
                           .seed = number >= 0 ? &seed : NULL};
    Invocation chosen = *invocation;
    chosen.puzzle_given |= request.scramble || request.seed;
    int status = session_run(&chosen, &play_screen, &request);
    alg_free(&scramble);
    return status;
}

const Command play_command = {
    .name = "play",
    .rank = 10,
    .operands = "[PUZZLE]",
    .summary = "The game, where you left it (the default).",
    .details = "Twisty puzzles in the terminal: cubes from 2x2 to 7x7, and more. "
               "With no command it opens the game, where ? shows the keys.",
    .example = "cube 2x2",
    .options = {PUZZLE_OPTION,
                {"scramble", 0, "MOVES", "start from these moves"},
                {"seed", 0, "N", "draw the scrambles of this seed, to race a friend"}},
    .run = run,
};
