/* The POSITION of a command: operands, --state, or one position a line from standard input. */
#pragma once

#include "cli/command.h"
#include "model/state.h"

#define STATE_OPTION                                                                               \
    {                                                                                              \
        "state", 0, "TEXT", "a state, with any spacing, in face or colour letters"                 \
    }

typedef struct {
    const Puzzle *puzzle;
    State state;
    const char *moves; /* The text of the moves that made it; NULL where a state was given. */
    const Permutation *permutation; /* Their effect, likewise. */
    bool in_batch;                  /* It is one line of standard input. */
} Position;

/* For a command that is about moves: false, with the reason, where a state was given. */
static inline bool position_has_moves(const Position *position, Error *error)
{
    return position->moves || FAIL(error, "this takes moves, and 20 letters in a row are read as "
                                          "a state; put spaces between the moves");
}

typedef struct {
    /* Adds the answer, without its last newline. With several jobs it runs on several threads. */
    bool (*answer)(void *context, const Position *position, Text *answer, Error *error);
    /* The same for a puzzle without layers, whose position has no permutation. NULL refuses one. */
    bool (*answer_without_layers)(void *context, const Position *position, Text *answer,
                                  Error *error);
    bool (*stopped)(void); /* Once it is true, a batch reads no further line. Or NULL. */
    void *context;
    int jobs;              /* Lines of a batch that are answered at once; 0 means 1. */
    bool allow_impossible; /* Whether to pass on a state that turning cannot reach. */
    bool allow_none;       /* Whether no position at all means the solved one. */
} Answerer;

/* Answers each position in order, and returns the exit status. A bad line of a batch gets
 * `error: ...` in its place, or an object with "error" under --json. */
int answer_positions(const Invocation *invocation, const Answerer *answerer);
