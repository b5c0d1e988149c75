#include "records/record.h"

#include "base/memory.h"
#include "base/number.h"
#include "notation/notation.h"
#include "records/exchange/cstimer_moves.h"
#include "records/multi_blind.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* These words are stored, so they never change. */
static const char *const mark_names[] = {"hinted",  "typed",  "chosen",   "retried",
                                         "resumed", "paused", "too-fast", "other"};

Record record_copy(const Record *record)
{
    Record copy = *record;
    const char **strings[] = {&copy.series.event, &copy.series.group, &copy.scramble, &copy.moves,
                              &copy.splits,       &copy.comment,      &copy.score};
    size_t size = 0;
    for (size_t i = 0; i < COUNT_OF(strings); i++)
        size += strlen(or_empty(*strings[i])) + 1;
    char *next = copy.storage = allocate(size, 1);
    for (size_t i = 0; i < COUNT_OF(strings); i++) {
        char *start = next;
        next = stpcpy(next, or_empty(*strings[i])) + 1;
        *strings[i] = start;
    }
    return copy;
}

void record_free(Record *record)
{
    free(record->storage);
    *record = (Record){0};
}

/* FNV-1a, but a whole number is one step. */
static uint64_t hash_number(uint64_t hash, uint64_t number)
{
    return (hash ^ number) * 0x100000001b3;
}

/* Spacing differs from one export of a scramble to another, and CSV writes a character that could
 * steer a terminal as a question mark. */
static bool survives_export(char character)
{
    return character > ' ' && character <= '~' && character != '?';
}

static uint64_t hash_words(uint64_t hash, const char *words)
{
    for (; *words; words++)
        hash = survives_export(*words) ? hash_number(hash, (uint64_t)*words) : hash;
    return hash;
}

bool record_has_scramble(const Record *record)
{
    const char *next = or_empty(record->scramble);
    while (*next && !survives_export(*next))
        next++;
    return *next;
}

/* Other timers' files keep only hundredths of a time and seconds of a date. */
uint64_t record_fingerprint(const Record *record)
{
    bool bare = record->date < 1000 && !record_has_scramble(record);
    uint64_t hash = hash_words(0xcbf29ce484222325, bare ? series_event_id(&record->series)
                                                        : or_empty(record->scramble));
    return hash_number(hash, (uint64_t)result_of(record->time, PENALTY_NONE));
}

/* csTimer has no place for a number of moves, so its users type 28 moves as 28 seconds. */
static bool read_move_count(const Record *record, int64_t *moves)
{
    enum { MOST_MOVES = 999, MOST_TYPED_AS_SECONDS = 200 };
    *moves = record->time / ONE_MOVE;
    if (*or_empty(record->score))
        return number_parse(record->score, 0, MOST_MOVES, moves);
    return record->time % ONE_MOVE == 0 && *moves > 0 && *moves <= MOST_TYPED_AS_SECONDS;
}

bool record_measure(const Record *record, ResultUnit unit, int64_t *measure)
{
    if (unit == UNIT_MOVES) {
        bool read = read_move_count(record, measure);
        *measure = read ? *measure * ONE_MOVE : 0;
        return read;
    }
    if (unit == UNIT_POINTS) {
        MultiBlind attempt = {.time = record->time};
        bool read = multi_blind_parse(or_empty(record->score), &attempt);
        attempt.unscored = !read && record->series.source == SOURCE_IMPORTED;
        *measure = multi_blind_pack(attempt);
        return read || attempt.unscored;
    }
    *measure = record->time;
    return true;
}

bool score_parse(ResultUnit unit, const char *typed, Text *score, Error *error)
{
    int64_t moves;
    MultiBlind attempt;
    if (unit == UNIT_MOVES && !number_parse(typed, 1, LONGEST_SOLUTION, &moves))
        return FAIL(error, "a solution has from 1 to %d moves", LONGEST_SOLUTION);
    if (unit != UNIT_MOVES &&
        (!multi_blind_parse(typed, &attempt) || attempt.attempted < FEWEST_CUBES))
        return FAIL(error,
                    "give the cubes solved and attempted, like 4/5; an attempt has from %d to %d",
                    FEWEST_CUBES, MOST_CUBES);
    if (unit == UNIT_MOVES)
        text_printf(score, "%d", (int)moves);
    else
        text_printf(score, "%d/%d", attempt.solved, attempt.attempted);
    return true;
}

TimeName record_result_name(const Record *record, ResultUnit unit)
{
    TimeName name = solve_name_in(unit, record->time, record->penalty);
    MultiBlind attempt = {.time = record->time + penalty_time(record->penalty)};
    bool dnf = record->penalty & PENALTY_DNF;
    int64_t moves;
    if (unit == UNIT_POINTS && multi_blind_parse(or_empty(record->score), &attempt))
        snprintf(name.text, sizeof name.text,
                 dnf || multi_blind_is_dnf(attempt) ? "DNF(%.24s%.*s)" : "%.24s%.*s",
                 multi_blind_name(attempt).text, (int)(penalty_time(record->penalty) / PLUS_TWO),
                 "++++++++");
    else if (unit == UNIT_MOVES && dnf)
        name = result_name(RESULT_DNF);
    else if (unit == UNIT_MOVES && read_move_count(record, &moves))
        snprintf(name.text, sizeof name.text, "%d move%s", (int)moves, plural(moves));
    return name;
}

void marks_format(unsigned marks, Text *text)
{
    const char *space = "";
    for (size_t i = 0; i < COUNT_OF(mark_names); i++) {
        if (marks >> i & 1) {
            text_printf(text, "%s%s", space, mark_names[i]);
            space = " ";
        }
    }
}

bool marks_parse(const char *names, unsigned *marks)
{
    *marks = 0;
    while (*names) {
        size_t i = 0;
        while (i < COUNT_OF(mark_names) && strstr(names, mark_names[i]) != names)
            i++;
        if (i == COUNT_OF(mark_names))
            return false;
        *marks |= 1U << i;
        names += strlen(mark_names[i]);
        names += strspn(names, " ");
    }
    return true;
}

void timed_move_format(const Puzzle *puzzle, Move move, Milliseconds at, Text *moves)
{
    text_printf(moves, "%s%s@%" PRId64, moves->length > 0 ? " " : "", move_name(puzzle, move).text,
                at);
}

bool timed_moves_parse(const Puzzle *puzzle, const char *text, TimedMoves *moves, Error *error)
{
    char *words = copy_string(text);
    char *rest = NULL;
    bool read = true;
    Milliseconds at = 0;
    for (char *word = strtok_r(words, " \t\r\n", &rest); word && read;
         word = strtok_r(NULL, " \t\r\n", &rest)) {
        char *time = strchr(word, '@');
        if (time) {
            *time = '\0';
            Milliseconds written = strtoll(time + 1, NULL, 10);
            at = written > at && written <= LONGEST_TIME ? written : at;
        }
        size_t first = moves->alg.count;
        read = cstimer_move_parse(puzzle, word, &moves->alg, error);
        if (!read)
            error->offset += (size_t)(word - words);
        else if (moves->alg.count > MAX_ALG_MOVES)
            read = FAIL(error, "the solve has more than %d moves", MAX_ALG_MOVES);
        moves->times = reserve(moves->times, &moves->capacity, moves->alg.count + 1, sizeof at);
        for (size_t i = first; i < moves->alg.count; i++)
            moves->times[i] = at;
    }
    free(words);
    return read;
}

void timed_moves_add(TimedMoves *moves, Move move, Milliseconds at)
{
    moves->times = reserve(moves->times, &moves->capacity, moves->alg.count + 1, sizeof at);
    moves->times[moves->alg.count] = at;
    alg_add(&moves->alg, move);
}

TimedMoves timed_moves_copy(const TimedMoves *moves)
{
    TimedMoves copy = {0};
    for (size_t i = 0; i < moves->alg.count; i++)
        timed_moves_add(&copy, moves->alg.moves[i], moves->times[i]);
    return copy;
}

size_t timed_moves_made_by(const TimedMoves *moves, Milliseconds time)
{
    size_t low = 0, high = moves->alg.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (moves->times[middle] <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void timed_moves_free(TimedMoves *moves)
{
    alg_free(&moves->alg);
    free(moves->times);
    *moves = (TimedMoves){0};
}
