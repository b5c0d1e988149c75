#include "ui/screens/race/race.h"

#include "modes/daily/problem.h"
#include "modes/race/ghost_text.h"
#include "modes/race/race_file.h"
#include "modes/race/rivals.h"
#include "records/records.h"
#include "search/scramble.h"
#include "ui/widgets/solve_edits.h"

#include <stdio.h>
#include <string.h>

/* One errand to the store. Its job leaves `race` alone. */
typedef struct {
    Race *race;
    const Host *host;
    const Puzzle *cube;
    RaceDay day;
    Ghost ghost;
    bool done, is_first;
    RecordId early_dnf;
    Error error;
} Errand;

static void run_errand(Race *race, ReadStep *read, ReadStep *take)
{
    Errand errand = {race, race->app->host, race->cube,
                     .day = {.day = race->day.day, .ranked = RESULT_NONE}};
    app_read_store(race->app, read, take, &errand, sizeof errand);
}

static void set_ghost(Race *race, const Ghost *ghost)
{
    Ghost copy = ghost ? ghost_copy(ghost) : (Ghost){0};
    ghost_free(&race->ghost);
    race->ghost = copy;
    race->playback.playing = false;
}

void race_choose_ghost(Race *race, const Ghost *ghost)
{
    set_ghost(race, ghost);
    race->is_ghost_chosen = true;
    race->phase = RACE_WAITING;
}

static void offer_ghosts(Race *race)
{
    if (ghost_exists(&race->best))
        race_day_add_ghost(&race->day, ghost_copy(&race->best));
    if (!race->is_ghost_chosen && race->phase <= RACE_STARTING)
        set_ghost(race, race_day_suggest_ghost(&race->day));
}

static void read_day(void *data)
{
    Errand *errand = data;
    const Host *host = errand->host;
    errand->done =
        race_file_read(host->store, errand->cube, &errand->day, &errand->error) &&
        (!host->visit || rivals_read(host->visit, errand->cube, &errand->day, &errand->error));
}

static void take_day(void *data)
{
    Errand *errand = data;
    Race *race = errand->race;
    if (errand->day.day != race->day.day) {
        race_day_free(&errand->day);
    } else {
        race_day_free(&race->day);
        race->day = errand->day;
        race->is_read = true;
        offer_ghosts(race);
        if (!errand->done)
            app_say(race->app, PEN_BAD, "Some races may be missing: %s.", errand->error.message);
    }
}

/* Having no best solve is usual, and records that cannot be read are told of on their own screen.
 */
static void read_best(void *data)
{
    Errand *errand = data;
    Record record;
    if (!records_fetch_best(errand->host->store, errand->cube->kind, &record, &errand->error))
        return;
    errand->ghost.origin = GHOST_OWN_BEST;
    ghost_read_record(errand->cube, &record, &errand->ghost);
    record_free(&record);
}

static void take_best(void *data)
{
    Errand *errand = data;
    ghost_free(&errand->race->best);
    errand->race->best = errand->ghost;
    offer_ghosts(errand->race);
}

static void begin_when_ready(Race *race)
{
    if (race->phase != RACE_STARTING || !race->is_marked || race->scramble.count == 0)
        return;
    attempt_free(&race->attempt);
    race->attempt = attempt_create(race->cube, &race->scramble, 0, race->app->now);
    race->attempt.clock.inspecting = true;
    race->phase = RACE_RUNNING;
    ghost_free(&race->finished);
    board_show(&race->board, race->cube, &race->attempt.history.state);
    if (ghost_exists(&race->ghost))
        playback_load(&race->playback, race->cube, &race->ghost.start, &race->ghost.moves);
}

typedef struct {
    const Puzzle *cube;
    Day day;
    Alg moves;
} Scrambling;

/* The records need moves. Another release may find others, but they lead to the same position. */
static void find_scramble(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    Scrambling *scrambling = data;
    State position = race_position(scrambling->cube, scrambling->day);
    scramble_leading_to(scrambling->cube, &position, &scrambling->moves);
}

static void take_scramble(void *owner, void *data)
{
    Race *race = owner;
    alg_add_all(&race->scramble, &((const Scrambling *)data)->moves);
    begin_when_ready(race);
}

static void release_scramble(void *data)
{
    alg_free(&((Scrambling *)data)->moves);
}

static void keep_scrambling(Race *race)
{
    static const ComputationKind kind = {find_scramble, take_scramble, release_scramble};
    Scrambling data = {race->cube, .day = race->day.day};
    if (race->scramble.count == 0 && !race->scrambling.running)
        computation_start(&race->scrambling, &kind, &data, sizeof data);
}

void race_create(Race *race, App *app)
{
    *race = (Race){.app = app,
                   .cube = app_puzzle(app, PUZZLE_3X3),
                   .scrambling = {.app = app, .owner = race},
                   .board.app = app,
                   .playback = {.board = {.app = app, .is_silent = true}, .pace = REAL_PACE}};
}

void race_free(Race *race)
{
    race_day_free(&race->day);
    ghost_free(&race->best);
    ghost_free(&race->ghost);
    ghost_free(&race->finished);
    alg_free(&race->scramble);
    attempt_free(&race->attempt);
    board_free(&race->board);
    board_free(&race->playback.board);
}

void race_open(Race *race, Day day)
{
    bool is_new = day != race->day.day;
    if (is_new) {
        computation_cancel(&race->scrambling);
        race->scramble.count = 0;
        race_day_free(&race->day);
        race->day.day = day;
        race->is_read = race->is_ghost_chosen = false;
        set_ghost(race, NULL);
    }
    race->phase = RACE_WAITING;
    race->playback.playing = false;
    keep_scrambling(race);
    run_errand(race, read_day, take_day);
    if (is_new)
        run_errand(race, read_best, take_best);
}

static bool is_today(const Race *race)
{
    return race->day.day == daily_day(race->app->host->calendar());
}

bool race_has_ranked_attempt(const Race *race)
{
    return is_today(race) && race->day.ranked == RESULT_NONE;
}

typedef struct {
    char text[32];
} RaceComment;

/* Races have a group of their own in the records, since a ghost can show the way. The record then
 * borrows the comment. */
static Record as_race(Record record, Day day, RaceComment *comment)
{
    snprintf(comment->text, sizeof comment->text, "race #%d", daily_number(day));
    record.series.group = "daily race";
    record.comment = comment->text;
    return record;
}

/* A program that is killed writes nothing more, so the DNF is written first, and the outcome
 * replaces it. It has no scramble, as that would give a solution away. Where it cannot be written,
 * the attempt is used already, and had better go on. */
static RecordId write_early_dnf(const Errand *errand)
{
    Record dnf = {.series = attempt_series(errand->cube->kind),
                  .date = errand->host->calendar(),
                  .penalty = PENALTY_DNF};
    RaceComment comment;
    RecordEdit edit = {as_race(dnf, errand->day.day, &comment), .kind = CHANGE_NEW_SOLVE};
    edit.record.id = record_own_id(&edit.record);
    record_edit_write(errand->host->store, &edit, &(Error){0});
    return edit.record.id;
}

static void mark_start(void *data)
{
    Errand *errand = data;
    errand->done =
        race_file_start(errand->host->store, errand->day.day, &errand->is_first, &errand->error);
    if (errand->is_first)
        errand->early_dnf = write_early_dnf(errand);
}

static void take_start(void *data)
{
    Errand *errand = data;
    Race *race = errand->race;
    if (errand->done) {
        if (!errand->is_first && race->day.ranked == RESULT_NONE)
            app_say(race->app, PEN_WARNING,
                    "Another window had the ranked attempt. This is practice.");
        if (race->day.ranked == RESULT_NONE)
            race->day.ranked = RESULT_DNF;
        race->is_ranked = errand->is_first;
        race->early_dnf = errand->early_dnf;
        race->is_marked = true;
        begin_when_ready(race);
    } else {
        race->phase = RACE_WAITING;
        app_say(race->app, PEN_BAD, "The race cannot start: %s.", errand->error.message);
    }
}

/* The start is written as an errand, and not through app_write, because the race must wait for the
 * answer, and must not be started later by a retry. */
void race_start(Race *race)
{
    race->phase = RACE_STARTING;
    offer_ghosts(race);
    race->is_ranked = false;
    race->is_marked = !race_has_ranked_attempt(race);
    keep_scrambling(race);
    if (race->is_marked)
        begin_when_ready(race);
    else
        run_errand(race, mark_start, take_start);
}

typedef struct {
    const Visit *visit;
    const Puzzle *cube;
    Ghost ghost;
    Result time;
} Keeping;

static bool write_ghost(const Store *store, void *data, Error *error)
{
    const Keeping *keeping = data;
    return race_file_keep(store, keeping->cube, &keeping->ghost, keeping->time, error);
}

static bool write_post(const Store *store, void *data, Error *error)
{
    (void)store;
    const Keeping *keeping = data;
    return rivals_tell(keeping->visit, keeping->cube, keeping->ghost.day, keeping->time,
                       &keeping->ghost, error);
}

static void release_keeping(void *data)
{
    ghost_free(&((Keeping *)data)->ghost);
}

static void keep(Race *race, StoreTask *task, const Ghost *ghost, Result time, const char *failure)
{
    Keeping keeping = {race->app->host->visit, race->cube, ghost_copy(ghost), time};
    app_write(race->app,
              (Write){task, &keeping, sizeof keeping, failure, .release = release_keeping});
}

bool race_receive_ghost(Race *race, const char *text, Error *error)
{
    if (race->phase == RACE_STARTING || race->phase == RACE_RUNNING)
        return FAIL(error, "finish this attempt first");
    Ghost ghost;
    if (!ghost_decode(race->cube, text, &ghost, error))
        return false;
    bool exists = daily_exists(ghost.day, race->app->host->calendar(), error);
    if (exists) {
        keep(race, write_ghost, &ghost, ghost_time(&ghost), "The ghost cannot be kept");
        race_open(race, ghost.day);
        race_choose_ghost(race, &ghost);
    }
    ghost_free(&ghost);
    return exists;
}

static Record keep_record(Race *race)
{
    App *app = race->app;
    RaceComment comment;
    Record record = attempt_record(&race->attempt, app->now, app->host->calendar());
    Record of_race = as_race(record, race->day.day, &comment);
    of_race.marks |= race->is_ranked ? 0 : SOLVE_RETRIED;
    keep_solve(app, &of_race);
    if (race->is_ranked)
        keep_change(app, &(Record){.id = race->early_dnf, .deleted = true}, CHANGE_DELETED);
    return record;
}

static void finish(Race *race)
{
    race->phase = RACE_FINISHED;
    Record record = keep_record(race);
    Result time = result_of(record.time, PENALTY_NONE);
    Ghost *own = &race->finished;
    *own = (Ghost){.origin = GHOST_OWN, .day = race->day.day, .is_practice = !race->is_ranked};
    if (!(record.marks & (SOLVE_TYPED | SOLVE_TOO_FAST))) {
        const Ghost *best = race_day_own_ghost(&race->day, true);
        bool is_ghost = ghost_read_record(race->cube, &record, own);
        if (race->is_ranked || (is_ghost && (!best || time < ghost_time(best))))
            keep(race, write_ghost, own, time, "The race cannot be kept");
        if (race->is_ranked && race->app->host->visit)
            keep(race, write_post, own, time, "The race cannot be shown to the others");
    }
    record_free(&record);
    run_errand(race, read_day, take_day);
}

Milliseconds race_keep_time(Race *race)
{
    Attempt *attempt = &race->attempt;
    Playback *playback = &race->playback;
    if (race->phase < RACE_RUNNING)
        return NEVER;
    /* Nobody should lose their one attempt by looking for too long. */
    Milliseconds latest_start = attempt->clock.since + INSPECTION_ALLOWED;
    if (attempt->clock.inspecting && race->app->now >= latest_start) {
        attempt->clock.inspecting = false;
        attempt_resume(attempt, latest_start);
    }
    if (!ghost_exists(&race->ghost))
        return NEVER;
    if (attempt->clock.running && !playback->playing && playback->follower.index == 0)
        playback_restart(playback, attempt->clock.since - race->app->now);
    return playback_advance(playback);
}

void race_moved(Race *race, Move move)
{
    board_turn(&race->board, move);
    race_keep_time(race);
    if (race->attempt.phase == ATTEMPT_FINISHED)
        finish(race);
}

void race_keep_dnf(Race *race)
{
    if (race->phase == RACE_RUNNING && race->is_ranked) {
        race_keep_time(race);
        Record record = keep_record(race);
        record_free(&record);
    }
}

void race_give_up(Race *race)
{
    race_keep_dnf(race);
    race_open(race, race->day.day);
}

const Ghost *race_ghost_to_share(const Race *race)
{
    if (race->phase == RACE_FINISHED)
        return ghost_exists(&race->finished) ? &race->finished : NULL;
    return race->phase == RACE_WAITING ? race_day_ghost_to_share(&race->day) : NULL;
}

typedef struct {
    Day day;
    GhostName name;
} Naming;

static bool write_name(const Store *store, void *data, Error *error)
{
    const Naming *naming = data;
    return race_file_keep_name(store, naming->day, naming->name, error);
}

void race_copy_ghost(Race *race, GhostName name)
{
    if (!race->app->host->visit && strcmp(name.text, race->day.name.text) != 0)
        app_write(race->app, (Write){write_name, &(Naming){race->day.day, name}, sizeof(Naming),
                                     .failure = "The name cannot be kept"});
    race->day.name = name;
    Ghost named = *race_ghost_to_share(race);
    named.name = name;
    Text text = {0};
    ghost_share(race->cube, &named, &text);
    app_copy(race->app, text_string(&text));
    text_free(&text);
}
