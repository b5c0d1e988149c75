/* A command of the program. Each file in src/cli/commands/ defines one, named after the file:
 * `const Command order_command`. Parsing, --help and shell completion all come from it. */
#pragma once

#include "base/text.h"
#include "model/puzzle.h"

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };
enum { MAX_OPTIONS = 18, COMMON_OPTIONS = 2 };

typedef struct {
    const char *name;  /* Without its dashes. */
    char letter;       /* Its short form, or 0. */
    const char *value; /* What it takes, or NULL: "N", or the choices as "iso|net|both". */
    const char *help;
} Option;

#define PUZZLE_OPTION                                                                              \
    {                                                                                              \
        "puzzle", 'p', "PUZZLE", "such as 4x4 or pyraminx (default 3x3)"                           \
    }

/* The lowest rank in each group of commands that --help lists. */
enum { RANK_PLAY = 0, RANK_LEARN = 30, RANK_EXPLORE = 60, RANK_TIME = 100, RANK_SET_UP = 150 };

typedef struct Command Command;

/* A command line whose options are known ones, each with one of its choices where it has any. */
typedef struct {
    const Command *command;
    const char *values[MAX_OPTIONS + COMMON_OPTIONS]; /* Read them with option_value. */
    char **operands;
    int operand_count;
    PuzzleKind puzzle; /* From --puzzle or a [PUZZLE] operand; 3x3 otherwise. */
    bool puzzle_given;
    bool colour; /* Whether standard output gets colour: --color, NO_COLOR and the terminal. */
    struct Visit *visit; /* On a host (modes/host/visit.h); otherwise NULL. */
} Invocation;

struct Command {
    const char *name;
    int rank; /* Its place in --help, lowest first. */
    /* NULL for none. "[PUZZLE]" is read for the command; "..." in it allows more than one. */
    const char *operands;
    const char *summary; /* One line. */
    const char *details; /* Paragraphs for its own --help, or NULL. */
    const char *example;
    Option options[MAX_OPTIONS];
    bool needs_guide;          /* A puzzle without one is refused before `run`. */
    bool works_without_layers; /* Otherwise the square-1 and the clock are refused before `run`. */
    int (*run)(const Invocation *invocation);
};

/* The option's value, or NULL where it is not given. */
const char *option_value(const Invocation *invocation, const char *name);

/* Whether the option is given with that one of its choices. */
bool option_is(const Invocation *invocation, const char *name, const char *choice);

/* Adds the value of an option that is given, or all of standard input where that is "-". */
bool option_text(const Invocation *invocation, const char *name, Text *text, Error *error);

/* Adds the operands, with spaces between. */
void operands_join(const Invocation *invocation, Text *text);

/* Leaves `*number` alone where the option is not given. False, after a message, where it is bad. */
bool option_number(const Invocation *invocation, const char *name, int64_t low, int64_t high,
                   int64_t *number);

/* Says what is wrong with the command line and where help is. Returns EXIT_USAGE. */
int usage_error(const Invocation *invocation, const char *format, ...) PRINTF_LIKE(2, 3);
