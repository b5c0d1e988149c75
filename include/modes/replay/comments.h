/* A written solution's moves, with the comments and times that stand among them. */
#pragma once

#include "records/record.h"

enum { MAX_WRITTEN_MOVES = 10000 };

typedef struct {
    size_t first_move, end_move; /* The moves that it speaks of: at least one. */
    Text text;                   /* On one line, and safe for a terminal. */
} Comment;

/* In the order of their moves. Zeroed, it is empty. */
typedef struct {
    Comment *items;
    size_t count, capacity;
} Comments;

/* A comment speaks of the moves before it on its line, or else of the next line's. csTimer's times
 * are read too: milliseconds after each move, behind an @ or as a comment. `*timed` says whether
 * the last move has one. The marks for regrips are passed over. Whatever happens, release both. */
bool commented_moves_parse(const Puzzle *puzzle, const char *text, TimedMoves *moves,
                           Comments *comments, bool *timed, Error *error);

/* The comment on a move, or NULL. */
const Comment *comments_at(const Comments *comments, size_t move);

void comments_free(Comments *comments);
