#include "search/general/tracker.h"

#include "base/memory.h"
#include "base/random.h"

#include <stdlib.h>

/* As many sums as stay in the processor's registers. */
enum { VECTORS_AT_ONCE = 12 };

typedef struct {
    uint8_t label;
    PlaceId place;
} Meaning;

typedef struct {
    Meaning *of; /* By token. */
    size_t capacity;
} Meanings;

static Token token_for(Tracker *tracker, Meanings *meanings, Meaning meaning)
{
    Token *token = &tracker->token_of[meaning.label * tracker->puzzle->place_count + meaning.place];
    if (!*token) {
        *token = (Token)tracker->token_count++;
        meanings->of =
            reserve(meanings->of, &meanings->capacity, tracker->token_count, sizeof meaning);
        meanings->of[*token] = meaning;
    }
    return *token;
}

static Token token_after(Tracker *tracker, Meanings *meanings, int token, Move move)
{
    Meaning meaning = meanings->of[token];
    meaning.place = move_landing(tracker->puzzle, move, meaning.place);
    return token_for(tracker, meanings, meaning);
}

/* A place also counts as mobile where the goals differ in it, so that keys tell them apart. */
static void find_mobile(Tracker *tracker, const MoveSet *set, const Patterns *goals)
{
    for (PlaceId place = 0; place < tracker->puzzle->place_count; place++) {
        bool *mobile = &tracker->mobile[place];
        for (int move = 0; move < set->count; move++)
            *mobile |= move_landing(tracker->puzzle, set->moves[move], place) != place;
        for (size_t i = 0; i < goals->count; i++)
            *mobile |= goals->patterns[i].stickers[place] != tracker->solved.stickers[place];
        if (!tracker->solved.stickers[place])
            continue;
        tracker->labelled[tracker->labelled_count++] = place;
        tracker->size += *mobile;
    }
}

KeyTable key_table_create(const Tracker *tracker, int sequences)
{
    int row_length = sequences ? (sequences + LANES - 1) / LANES : 1;
    return (KeyTable){allocate((size_t)tracker->token_count * row_length, sizeof(ShortKeys)),
                      row_length};
}

static void fill_tables(Tracker *tracker, const MoveSet *set, Meanings *meanings)
{
    size_t count = tracker->token_count;
    tracker->numbers = allocate(count, sizeof *tracker->numbers);
    tracker->after = allocate(count * set->count + 1, sizeof *tracker->after);
    tracker->next = key_table_create(tracker, set->count);
    Random random = random_seeded(1);
    for (size_t token = 1; token < count; token++)
        tracker->numbers[token] = random_next(&random);
    for (int move = 0, first = 0; move < set->count; move++) {
        first = set->family[move] == set->family[first] ? first : move;
        Token *after = tracker->after + move * count;
        const Token *one_step = tracker->after + first * count;
        /* Each further move of a family turns one step more. */
        for (size_t token = 1; token < count; token++)
            after[token] = move == first
                               ? token_after(tracker, meanings, (int)token, set->moves[move])
                               : one_step[(after - count)[token]];
    }
    for (size_t token = 1; token < count; token++) {
        ShortKey *row = (ShortKey *)(tracker->next.rows + token * tracker->next.row_length);
        for (int move = 0; move < set->count; move++)
            row[move] = (ShortKey)tracker->numbers[tracker->after[move * count + token]];
    }
}

void tracker_init(Tracker *tracker, const Puzzle *puzzle, const MoveSet *set, const Patterns *goals)
{
    *tracker = (Tracker){.puzzle = puzzle, .token_count = 1, .solved = goals->patterns[0]};
    tracker->token_of = allocate((size_t)(puzzle->piece_count + 1) * puzzle->place_count,
                                 sizeof *tracker->token_of);
    find_mobile(tracker, set, goals);
    Meanings meanings = {allocate(1, sizeof *meanings.of), 1};
    for (const Pattern *goal = goals->patterns; goal < goals->patterns + goals->count; goal++)
        for (PlaceId place = 0; place < puzzle->place_count; place++)
            if (tracker->mobile[place] && goal->stickers[place])
                token_for(tracker, &meanings, (Meaning){goal->stickers[place], place});
    /* A family's first move leads, step by step, wherever its others do. */
    for (int token = 1; token < tracker->token_count; token++)
        for (int move = 0; move < set->count; move++)
            if (move == 0 || set->family[move] != set->family[move - 1])
                token_after(tracker, &meanings, token, set->moves[move]);
    fill_tables(tracker, set, &meanings);
    free(meanings.of);
}

void tracker_free(Tracker *tracker)
{
    free(tracker->token_of);
    free(tracker->after);
    free(tracker->numbers);
    free(tracker->next.rows);
}

void tracker_read_goal(const Tracker *tracker, const Pattern *goal, Token *tokens)
{
    int place_count = tracker->puzzle->place_count;
    for (int place = 0; place < place_count; place++)
        if (tracker->mobile[place] && goal->stickers[place])
            *tokens++ = tracker->token_of[goal->stickers[place] * place_count + place];
}

bool tracker_read(const Tracker *tracker, const Permutation *position, Token *tokens)
{
    int place_count = tracker->puzzle->place_count, count = 0;
    for (int i = 0; i < tracker->labelled_count; i++) {
        int label = tracker->solved.stickers[tracker->labelled[i]];
        PlaceId place = position->landing[tracker->labelled[i]];
        Token token = tracker->token_of[label * place_count + place];
        if (token)
            tokens[count++] = token;
        else if (tracker->mobile[place] || label != tracker->solved.stickers[place])
            return false;
    }
    return count == tracker->size;
}

/* With a constant count, the inner loops unroll and the sums stay in registers. */
static inline __attribute__((always_inline)) void sum_some(const KeyTable *table,
                                                           const Token *tokens, int size, int first,
                                                           int count, ShortKeys *keys)
{
    const ShortKeys *rows = table->rows + first;
    size_t row_length = table->row_length;
    ShortKeys sums[VECTORS_AT_ONCE] = {{0}};
    for (int i = 0; i < size; i++) {
        const ShortKeys *row = rows + tokens[i] * row_length;
#pragma GCC unroll 12
        for (int n = 0; n < count; n++)
            sums[n] += row[n];
    }
#pragma GCC unroll 12
    for (int n = 0; n < count; n++)
        keys[first + n] = sums[n];
}

#define SUM_CASE(count)                                                                            \
    case count:                                                                                    \
        sum_some(table, tokens, size, first, count, keys);                                         \
        break

void key_table_sum(const KeyTable *table, const Token *tokens, int size, int first, int end,
                   ShortKeys *keys)
{
    for (; first < end; first += VECTORS_AT_ONCE)
        switch (end - first) {
            SUM_CASE(1);
            SUM_CASE(2);
            SUM_CASE(3);
            SUM_CASE(4);
            SUM_CASE(5);
            SUM_CASE(6);
            SUM_CASE(7);
            SUM_CASE(8);
            SUM_CASE(9);
            SUM_CASE(10);
            SUM_CASE(11);
        default:
            sum_some(table, tokens, size, first, VECTORS_AT_ONCE, keys);
        }
}
