/* A puzzle that is not made of layers of stickers, like the square-1 and the clock. Its folder has
 * its own types for moves and states, and the rest of the program sees both only as text. */
#pragma once

#include "base/random.h"
#include "base/text.h"
#include "model/descriptor.h"

typedef struct {
    const char *state; /* As read_moves or read_state gave it. */
    const char *moves; /* Those that made it, or NULL. No solution is longer. */
    int max_moves;     /* Or ANY_LENGTH. */
    bool optimal;
} MechanismRequest;

/* Each function adds to its Text, and adds nothing where it fails. All can run on many threads. */
typedef struct Mechanism {
    /* A random state, by the regulations. */
    void (*scramble)(Random *random, Text *moves);

    /* Gives the moves as we print them, and the state that they lead to from solved. */
    bool (*read_moves)(const char *typed, Text *moves, Text *state, Error *error);

    /* Whether a position is meant as a state, right or wrong, rather than as moves. */
    bool (*is_state)(const char *typed);
    /* Gives a state as we print it, where turning can reach it. */
    bool (*read_state)(const char *typed, Text *state, Error *error);

    bool (*solve)(const MechanismRequest *request, Text *solution, int *length, Error *error);

    /* The repeats of some moves that bring the solved puzzle back. */
    bool (*order)(const char *moves, int *order, Error *error);
} Mechanism;

/* The state that some text spells, or that it leads to as moves. */
bool mechanism_read_position(const Puzzle *puzzle, const char *typed, bool is_state, State *state,
                             Error *error);

bool mechanism_is_solved(const Puzzle *puzzle, const State *state);

/* For whatever needs layers: says what can be done with this puzzle instead, and is false. */
bool mechanism_refuse(const PuzzleType *type, Error *error);

/* For the readers of moves. Past blanks, pauses and comments: `//` at the start of `text` or after
 * a blank begins one that runs to the end of the line. */
const char *skip_between_moves(const char *text, const char *cursor);

/* Steps past a plus or any kind of minus, and gives 1 or -1; 0 where there is neither. */
int read_sign(const char **cursor);
