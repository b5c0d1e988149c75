/* A pattern in the form that is quickest to turn: a list with a token for each labelled sticker. A
 * token stands for one label at one place.
 *
 * Each token has a random number, and a position's key is the sum of its tokens' numbers. A sum has
 * no order, so positions that differ only by swapping stickers of one label get the same key. */
#pragma once

#include "search/general/goal.h"
#include "search/general/move_set.h"

typedef uint16_t Token;

/* The low half of a key, which is all that a pruning table looks at. */
typedef uint32_t ShortKey;

enum { LANES = 4 };
typedef ShortKey ShortKeys __attribute__((vector_size(LANES * sizeof(ShortKey)), aligned(4)));

typedef struct {
    const Puzzle *puzzle;
    int size; /* Tokens in a position. */
    int token_count, vector_count;
    bool mobile[MAX_PLACES]; /* Stickers that no move takes have no token. */
    Pattern fixed;           /* What the goal has in their places. */
    Token *token_of;         /* By label and place; 0 where the label can never be there. */
    Token *after;            /* By move and token. */
    uint64_t *numbers;       /* By token. */
    ShortKeys *next_numbers; /* By token, its short number after each move. */
} Tracker;

/* For the patterns that the moves can make of the goals. */
void tracker_init(Tracker *tracker, const Puzzle *puzzle, const MoveSet *set,
                  const Patterns *goals);
void tracker_free(Tracker *tracker);

/* False where a sticker is somewhere from which it can never reach its goal. */
bool tracker_read(const Tracker *tracker, const Pattern *pattern, Token *tokens);

static inline void tracker_turn(const Tracker *tracker, const Token *from, int move, Token *to)
{
    const Token *after = tracker->after + (size_t)move * tracker->token_count;
    for (int i = 0, size = tracker->size; i < size; i++)
        to[i] = after[from[i]];
}

static inline uint64_t tracker_key(const Tracker *tracker, const Token *tokens)
{
    uint64_t key = 0;
    for (int i = 0; i < tracker->size; i++)
        key += tracker->numbers[tokens[i]];
    return key;
}

/* Makes a move, and finds the key that each further move would give, without making any of those.
 * Most of a search's positions are only ever seen in this way, several to an instruction. */
void tracker_turn_and_look(const Tracker *tracker, const Token *from, int move, Token *to,
                           ShortKeys *keys);

/* As a move for tracker_turn_and_look: the one after the set's last changes nothing. */
static inline int no_move(const MoveSet *set)
{
    return set->count;
}
