/* What a game writes and reads: its solves, its bests, and itself. */
#include "ui/screens/play/game_store.h"

#include "modes/play/saved_game.h"
#include "records/records.h"
#include "ui/widgets/solve_edits.h"

#include <string.h>

enum { SAVE_INTERVAL = SECOND };

typedef struct {
    Game *game; /* Not for the job to touch. */
    Series series;
    RecordQuery query;
    bool after_finish, read;
    Figures figures;
    Error error;
} FiguresJob;

static void read_figures(void *data)
{
    FiguresJob *job = data;
    job->query.only = &job->series;
    job->read = records_figures(job->query, &job->figures, &job->error);
}

static void take_figures(void *data)
{
    FiguresJob *job = data;
    Game *game = job->game;
    if (job->read) {
        game->figures = job->figures;
        game->figures_are_news = job->after_finish && game->attempt.phase == ATTEMPT_FINISHED;
    } else {
        app_say(game->app, PEN_BAD, "The records cannot be read: %s.", job->error.message);
    }
    solve_query_free(&job->query);
}

void game_read_figures(Game *game, bool after_finish)
{
    FiguresJob job = {.game = game,
                      .series = attempt_series(game->attempt.history.puzzle->kind),
                      .query = solve_query(game->app),
                      .after_finish = after_finish};
    app_read_store(game->app, read_figures, take_figures, &job, sizeof job);
}

void game_delete_solve(Game *game, RecordId id, bool after_finish)
{
    keep_change(game->app, &(Record){.id = id, .deleted = true}, CHANGE_DELETED);
    game_read_figures(game, after_finish);
}

/* The id of a result that the same attempt got before this one, or 0. A ranked attempt has a
 * scramble that was drawn for it alone, so that is any earlier first try at the scramble. */
static RecordId earlier_result(const Store *store, const Record *result)
{
    RecordScan scan = record_scan_open(store);
    const Record *other = &scan.record;
    RecordId found = 0;
    while (!found && record_scan_next(&scan) && other->id != result->id) {
        if (!other->deleted && !(other->marks & (SOLVE_CHOSEN | SOLVE_RETRIED)) &&
            series_equal(&other->series, &result->series) &&
            strcmp(other->scramble, result->scramble) == 0)
            found = other->id;
    }
    /* Reading the figures will tell of a file that cannot be read. */
    record_scan_close(&scan, &(Error){0});
    return found;
}

typedef struct {
    Game *game; /* Not for the job to touch. */
    const Store *store;
    Record result;
    bool finished;
    RecordId earlier;
} DuplicateSearch;

static void find_duplicate(void *data)
{
    DuplicateSearch *search = data;
    search->earlier = earlier_result(search->store, &search->result);
}

/* A DNF gives way to an earlier result, and a finished solve replaces one. */
static void drop_duplicate(void *data)
{
    DuplicateSearch *search = data;
    if (search->earlier)
        game_delete_solve(search->game, search->finished ? search->earlier : search->result.id,
                          search->finished);
    record_free(&search->result);
}

RecordId game_keep_solve(Game *game, const Attempt *attempt)
{
    App *app = game->app;
    /* The date is part of a solve's id, so two solves must not share one, even if the first was a
     * DNF that was taken back. */
    Milliseconds date = app->host->calendar();
    bool too_close = date <= game->last_date && date > game->last_date - SECOND;
    game->last_date = too_close ? game->last_date + 1 : date;
    Record record = attempt_record(attempt, app->now, game->last_date);
    keep_solve(app, &record);
    bool finished = attempt->phase == ATTEMPT_FINISHED;
    game_read_figures(game, finished);
    /* The attempt may have a result already: from a program that was killed before it could save
     * the game again, or from a second one that opened or displaced the same saved game. One that
     * is taken up again from a file cannot undo that by being finished. */
    if (attempt->began_ranked && !(finished && attempt->marks & SOLVE_RESUMED)) {
        DuplicateSearch search = {game, app->store, record_copy(&record), finished, 0};
        app_read_store(app, find_duplicate, drop_duplicate, &search, sizeof search);
    }
    RecordId id = record.id;
    record_free(&record);
    return id;
}

typedef struct {
    Attempt attempt; /* A copy, so that a long game is written out away from the screen's thread. */
    KnownFile *known;
    Milliseconds date;
} Save;

/* A ranked attempt that this save displaces may never be taken up again, so it is given up. Records
 * that cannot be written are no reason to lose this game too. */
static void give_up_displaced(const Store *store, const Save *save)
{
    Attempt other;
    if (!saved_game_would_displace(store, &save->attempt, save->known, &other))
        return;
    RecordEdit edit = {attempt_record(&other, 0, save->date), .kind = CHANGE_NEW_SOLVE};
    edit.record.id = record_own_id(&edit.record);
    if (!earlier_result(store, &edit.record))
        record_edit_write(store, &edit, &(Error){0});
    record_free(&edit.record);
    attempt_free(&other);
}

static bool write_save(const Store *store, void *data, Error *error)
{
    const Save *save = data;
    give_up_displaced(store, save);
    return saved_game_write(store, &save->attempt, save->known, error);
}

static void release_save(void *data)
{
    attempt_free(&((Save *)data)->attempt);
}

void game_save(Game *game)
{
    if (!game->played)
        return;
    Save save = {attempt_copy(&game->attempt), &game->file, game->app->host->calendar()};
    solve_clock_stop(&save.attempt.clock, game->app->now);
    app_write(game->app,
              (Write){write_save, &save, sizeof save, "The game cannot be saved", .replaces = game,
                      .is_per_move = true, .release = release_save, .notice = &game->file.notice});
    game->unsaved = false;
    game->saved_at = game->app->now;
}

static bool is_being_saved(const Game *game)
{
    size_t cursor = 0;
    for (const Save *save; (save = app_next_unwritten(game->app, write_save, &cursor));)
        if (save->known == &game->file)
            return true;
    return false;
}

/* It needs no wake-up of its own: a running clock brings one, and so does the end of a save. */
void game_autosave(Game *game)
{
    bool too_soon = game->attempt.clock.running && game->app->now < game->saved_at + SAVE_INTERVAL;
    if (game->unsaved && !too_soon && !is_being_saved(game))
        game_save(game);
}
