#include "modes/play/saved_game.h"

#include "base/memory.h"
#include "base/number.h"
#include "notation/notation.h"
#include "puzzles/list.h"

#include <stdio.h>
#include <string.h>

/* The last field was added after the first release, which passes over it. */
enum { PHASE, SCRAMBLE, MOVES, UNDONE, TIME, PENALTY, MARKS, FINAL_TURNS, TIMED_MOVES, BEGAN };

static const char *const phase_names[] = {"free", "ready", "halted", "halted", "finished"};
static const char *const penalty_names[] = {"none", "plus-two", "dnf"};
static const Penalty penalties[] = {PENALTY_NONE, PENALTY_LATE_START, PENALTY_DNF};

static TsvFormat format_for(PuzzleKind kind)
{
    TsvFormat format = {
        .version = 1,
        .columns =
            "phase\tscramble\tmoves\tundone\ttime\tpenalty\tmarks\tturns\ttimed moves\tbegan"};
    snprintf(format.name, sizeof format.name, "game-%s", puzzle_name(kind));
    return format;
}

static void add_moves(Text *line, const Puzzle *puzzle, const Alg *moves)
{
    Text text = {0};
    alg_format(puzzle, moves, &text);
    tsv_add(line, text_string(&text));
    text_free(&text);
}

static void add_attempt(const Attempt *attempt, Text *line)
{
    const History *history = &attempt->history;
    Text marks = {0};
    marks_format(attempt->marks, &marks);
    tsv_add(line, phase_names[attempt->phase]);
    add_moves(line, history->puzzle, &attempt->scramble);
    add_moves(line, history->puzzle, &history->moves);
    tsv_add_number(line, (int64_t)(history->moves.count - history->done));
    tsv_add_number(line, attempt->clock.time);
    tsv_add(line,
            penalty_names[attempt->clock.penalty & PENALTY_DNF ? 2 : attempt->clock.penalty != 0]);
    tsv_add(line, text_string(&marks));
    tsv_add_number(line, (int64_t)attempt->final_turns);
    tsv_add(line, text_string(&attempt->timed_moves));
    tsv_add(line, attempt->began_ranked ? "ranked" : "unranked");
    tsv_end_line(line);
    text_free(&marks);
}

bool saved_game_write(const Store *store, const Attempt *attempt, KnownFile *known, Error *error)
{
    TsvFormat format = format_for(attempt->history.puzzle->kind);
    Text line = {0};
    add_attempt(attempt, &line);
    bool written = backup_replace(store, &format, &line, known, error);
    text_free(&line);
    return written;
}

/* The last of the names that matches, or -1. */
static int find_name(const char *const *names, int count, const char *name)
{
    int index = count - 1;
    while (index >= 0 && strcmp(names[index], name) != 0)
        index--;
    return index;
}

static bool read_progress(const TsvReader *reader, Attempt *attempt)
{
    const char *const *fields = reader->fields;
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
    /* Without the field, a pause is the only mark that is sure to have come after the start. */
    attempt->began_ranked =
        reader->field_count > BEGAN
            ? strcmp(fields[BEGAN], "ranked") == 0
            : attempt_is_under_way(attempt) && !(attempt->marks & ~(unsigned)SOLVE_PAUSED);
    attempt_mark(attempt, SOLVE_RESUMED);
    return true;
}

static bool read_attempt(const TsvReader *reader, const Puzzle *puzzle, Attempt *attempt)
{
    const char *const *fields = reader->fields;
    if (reader->field_count <= TIMED_MOVES)
        return false;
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
    if (whole && read_progress(reader, attempt))
        return true;
    attempt_free(attempt);
    return false;
}

typedef struct {
    const Puzzle *puzzle;
    Attempt *attempt;
    KnownFile *known;
} Loading;

static bool read_line(const TsvReader *reader, void *data)
{
    const Loading *loading = data;
    Attempt read;
    if (!read_attempt(reader, loading->puzzle, &read))
        return false;
    attempt_free(loading->attempt);
    *loading->attempt = read;
    backup_remember(reader, loading->known);
    return true;
}

bool saved_game_read(const Store *store, const Puzzle *puzzle, Attempt *attempt, KnownFile *known,
                     Error *error)
{
    TsvFormat format = format_for(puzzle->kind);
    *attempt = attempt_create(puzzle, &(Alg){0}, 0, 0);
    return backup_read(store, &format, read_line, &(Loading){puzzle, attempt, known}, error) ==
           READ_DONE;
}

bool saved_game_would_displace(const Store *store, const Attempt *attempt, const KnownFile *known,
                               Attempt *other)
{
    const Puzzle *puzzle = attempt->history.puzzle;
    TsvFormat format = format_for(puzzle->kind);
    TsvReader reader = tsv_open(store, &format);
    KnownFile found = {0};
    bool has_game = tsv_next(&reader);
    if (has_game)
        backup_remember(&reader, &found);
    bool foreign = has_game && strcmp(text_string(&found.line), text_string(&known->line)) != 0 &&
                   read_attempt(&reader, puzzle, other);
    known_file_free(&found);
    tsv_close(&reader, &(Error){0});
    if (!foreign)
        return false;
    bool goes_on_here =
        attempt->began_ranked && state_equal(&other->history.start, &attempt->history.start);
    if (other->began_ranked && attempt_is_under_way(other) && !goes_on_here)
        return true;
    attempt_free(other);
    return false;
}
