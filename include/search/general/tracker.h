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

/* For each token, a row with the short number that it would have after each of some sequences. The
 * rows of a position's tokens add up to its keys after all of them, several to an instruction. */
typedef struct {
    ShortKeys *rows;
    int row_length;
} KeyTable;

/* Fills in `keys[first]` up to `keys[end]`. */
void key_table_sum(const KeyTable *table, const Token *tokens, int size, int first, int end,
                   ShortKeys *keys);

typedef struct {
    const Puzzle *puzzle;
    int size; /* Tokens in a position. */
    int token_count;
    Pattern solved;
    PlaceId labelled[MAX_PIECES]; /* Its places that have a label. */
    int labelled_count;
    bool mobile[MAX_PLACES]; /* Stickers that no move takes have no token. */
    Token *token_of;         /* By label and place; 0 where the label can never be there. */
    Token *after;            /* By move and token. */
    uint64_t *numbers;       /* By token. */
    KeyTable next;           /* For each single move. */
} Tracker;

/* For the patterns that the moves can make of the goals, the first being the solved puzzle's. */
void tracker_init(Tracker *tracker, const Puzzle *puzzle, const MoveSet *set,
                  const Patterns *goals);
void tracker_free(Tracker *tracker);

void tracker_read_goal(const Tracker *tracker, const Pattern *goal, Token *tokens);

/* The tokens of a position, given where each of the `labelled` places has gone. False where a
 * sticker is somewhere from which it can never reach its goal. */
bool tracker_read(const Tracker *tracker, const Permutation *position, Token *tokens);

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

/* The key that each move would give. */
static inline void tracker_look(const Tracker *tracker, const Token *tokens, ShortKeys *keys)
{
    key_table_sum(&tracker->next, tokens, tracker->size, 0, tracker->next.row_length, keys);
}

/* A table of zeros. Release `rows` with free(). */
KeyTable key_table_create(const Tracker *tracker, int sequences);
