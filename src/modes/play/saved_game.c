#include "modes/play/saved_game.h"

#include "base/memory.h"
#include "base/number.h"
#include "notation/notation.h"
#include "puzzles/list.h"
#include "records/backup.h"

#include <stdio.h>
#include <string.h>

enum { PHASE, SCRAMBLE, MOVES, UNDONE, TIME, PENALTY, MARKS, FINAL_TURNS, TIMED_MOVES, FIELDS };

static const char *const phase_names[] = {"free", "ready", "halted", "halted", "finished"};
static const char *const penalty_names[] = {"none", "plus-two", "dnf"};
static const Penalty penalties[] = {PENALTY_NONE, PENALTY_LATE_START, PENALTY_DNF};

typedef struct {
    char text[24];
} FileName;

static TsvFormat format_for(PuzzleKind kind, FileName *name)
{
    snprintf(name->text, sizeof name->text, "game-%s", puzzle_name(kind));
    return (TsvFormat){name->text, 1,
                       "phase\tscramble\tmoves\tundone\ttime\tpenalty\tmarks\tturns\ttimed moves"};
}

static void add_moves(Text *line, const Puzzle *puzzle, const Alg *moves)
{
    Text text = {0};
    alg_format(puzzle, moves, &text);
    tsv_add(line, text_string(&text));
    text_free(&text);
}

void saved_game_format(const Attempt *attempt, Milliseconds now, Text *line)
{
    const History *history = &attempt->history;
    Text marks = {0};
    marks_format(attempt->marks, &marks);
    tsv_add(line, phase_names[attempt->phase]);
    add_moves(line, history->puzzle, &attempt->scramble);
    add_moves(line, history->puzzle, &history->moves);
    tsv_add_number(line, (int64_t)(history->moves.count - history->done));
    tsv_add_number(line, solve_clock_time(&attempt->clock, now));
    tsv_add(line,
            penalty_names[attempt->clock.penalty & PENALTY_DNF ? 2 : attempt->clock.penalty != 0]);
    tsv_add(line, text_string(&marks));
    tsv_add_number(line, (int64_t)attempt->final_turns);
    tsv_add(line, text_string(&attempt->timed_moves));
    tsv_end_line(line);
    text_free(&marks);
}

bool saved_game_write(const Store *store, PuzzleKind kind, const Text *line, Text *known,
                      Error *error)
{
    FileName name;
    TsvFormat format = format_for(kind, &name);
    return backup_replace(store, &format, line, known, error);
}

/* The last of the names that matches, or -1. */
static int find_name(const char *const *names, int count, const char *name)
{
    int index = count - 1;
    while (index >= 0 && strcmp(names[index], name) != 0)
        index--;
    return index;
}

static bool read_clock(const char *const *fields, Attempt *attempt)
{
    int phase = find_name(phase_names, COUNT_OF(phase_names), fields[PHASE]);
    int penalty = find_name(penalty_names, COUNT_OF(penalty_names), fields[PENALTY]);
    int64_t turns;
    if (phase < 0 || penalty < 0 || !marks_parse(fields[MARKS], &attempt->marks) ||
        !number_parse(fields[TIME], 0, INT64_MAX / 4, &attempt->clock.time) ||
        !number_parse(fields[FINAL_TURNS], 0, INT32_MAX, &turns))
        return false;
    attempt->phase = (AttemptPhase)phase;
    attempt->clock.penalty = penalties[penalty];
    attempt->final_turns = (size_t)turns;
    text_add(&attempt->timed_moves, fields[TIMED_MOVES]);
    attempt_mark(attempt, SOLVE_RESUMED);
    return true;
}

static bool read_attempt(const char *const *fields, const Puzzle *puzzle, Attempt *attempt)
{
    Alg scramble = {0}, moves = {0};
    int64_t undone = 0;
    bool whole = alg_read_names(puzzle, fields[SCRAMBLE], &scramble) &&
                 alg_read_names(puzzle, fields[MOVES], &moves) &&
                 number_parse(fields[UNDONE], 0, (int64_t)moves.count, &undone);
    *attempt = attempt_create(puzzle, &scramble, 0, 0);
    for (size_t i = 0; i < moves.count; i++)
        history_turn(&attempt->history, moves.moves[i]);
    while (undone-- > 0)
        history_undo(&attempt->history, &(Move){0});
    alg_free(&scramble);
    alg_free(&moves);
    if (whole && read_clock(fields, attempt))
        return true;
    attempt_free(attempt);
    return false;
}

bool saved_game_read(const Store *store, const Puzzle *puzzle, Attempt *attempt, Text *known,
                     Error *error)
{
    FileName name;
    TsvFormat format = format_for(puzzle->kind, &name);
    TsvReader reader = tsv_open(store, &format);
    bool kept = tsv_next(&reader);
    bool whole =
        kept && reader.field_count >= FIELDS && read_attempt(reader.fields, puzzle, attempt);
    if (!whole)
        *attempt = attempt_create(puzzle, &(Alg){0}, 0, 0);
    else
        backup_remember(&reader, known);
    return tsv_close(&reader, error) &&
           (whole || !kept || FAIL(error, "%s.tsv is damaged", name.text));
}
