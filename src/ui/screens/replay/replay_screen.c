#include "ui/screens/replay/replay.h"

#include "base/memory.h"
#include "base/number.h"
#include "modes/replay/pasted.h"
#include "notation/notation.h"
#include "records/records.h"
#include "ui/screens/play/play.h"
#include "ui/screens/records/records_screen.h"
#include "ui/screens/replay/replaying.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/scrambles_page.h"

#include <stdlib.h>

enum { SLOWEST_PACE = 25, FASTEST_PACE = 800, NOTICE_WIDTH = 48 };

static void *create(App *app)
{
    Replaying *replaying = allocate(1, sizeof *replaying);
    *replaying = (Replaying){.app = app,
                             .playback = {.board.app = app, .pace = REAL_PACE},
                             .reviewing = {.app = app, .owner = replaying}};
    return replaying;
}

static void close_replay(Replaying *replaying)
{
    computation_cancel(&replaying->reviewing);
    board_free(&replaying->playback.board);
    replay_free(&replaying->replay);
    review_free(replaying->review);
    timed_moves_free(&replaying->way_moves);
    replaying->review = NULL;
    replaying->awaited = NULL;
    replaying->way = NULL;
    replaying->playback.playing = false;
}

static void destroy(void *self)
{
    close_replay(self);
    free(self);
}

static bool is_open(const void *self)
{
    return ((const Replaying *)self)->replay.puzzle != NULL;
}

static bool has_moves(const void *self)
{
    return ((const Replaying *)self)->replay.moves.alg.count > 0;
}

static bool is_playing(const void *self)
{
    return ((const Replaying *)self)->playback.playing;
}

static bool is_paused(const void *self)
{
    return has_moves(self) && !is_playing(self);
}

static bool has_scramble(const void *self)
{
    return ((const Replaying *)self)->replay.scramble.count > 0;
}

static bool shows_way(const void *self)
{
    return ((const Replaying *)self)->way != NULL;
}

static bool has_steps(const void *self)
{
    return ((const Replaying *)self)->replay.splits.method != NULL;
}

static bool has_better_way(const void *self)
{
    const StepReview *step = replaying_step_review(self);
    return step && review_better_way(step);
}

static void begin(Replaying *replaying)
{
    const Replay *replay = &replaying->replay;
    playback_load(&replaying->playback, replay->puzzle, &replay->start, &replay->moves);
    if (!has_moves(replaying))
        return;
    playback_restart(&replaying->playback, LEAD_IN);
    replaying_start_review(replaying);
}

static void open_record(Replaying *replaying, const Record *record)
{
    close_replay(replaying);
    if (replay_open(record, &replaying->replay, &replaying->error))
        begin(replaying);
}

static void open_written(Replaying *replaying, const WrittenSolve *solve)
{
    const char *culprit;
    close_replay(replaying);
    if (replay_open_written(solve, &replaying->replay, &replaying->error, &culprit))
        begin(replaying);
}

typedef struct {
    Replaying *replaying;
    PuzzleKind best_of;  /* Or PUZZLE_OTHER for the latest solve. */
    bool replaces_solve; /* Which may be the same one, so the player is told what this is. */
    Record record;
    bool found;
    Error error;
} Fetch;

static void fetch_record(void *data)
{
    Fetch *fetch = data;
    const Store *store = fetch->replaying->app->store;
    fetch->found = fetch->best_of == PUZZLE_OTHER
                       ? records_fetch_last(store, NULL, &fetch->record, &fetch->error)
                       : records_fetch_best(store, fetch->best_of, &fetch->record, &fetch->error);
}

static void record_fetched(void *data)
{
    Fetch *fetch = data;
    Replaying *replaying = fetch->replaying;
    if (replaying->wanted == fetch && fetch->found && fetch->replaces_solve)
        app_say(replaying->app, PEN_TEXT, "This is your %s solve.",
                fetch->best_of == PUZZLE_OTHER ? "latest" : "best");
    if (replaying->wanted == fetch && fetch->found)
        open_record(replaying, &fetch->record);
    else if (replaying->wanted == fetch && is_open(replaying))
        app_say(replaying->app, PEN_WARNING, "No replay: %s.", fetch->error.message);
    else if (replaying->wanted == fetch)
        replaying->error = fetch->error;
    record_free(&fetch->record);
}

static void open_latest_or_best(void *self, int best)
{
    Replaying *replaying = self;
    const Puzzle *puzzle = is_open(replaying) ? replaying->replay.puzzle : replaying->app->puzzle;
    Fetch fetch = {.replaying = replaying,
                   .best_of = best ? puzzle->kind : PUZZLE_OTHER,
                   .replaces_solve = is_open(replaying)};
    replaying->wanted =
        app_read_store(replaying->app, fetch_record, record_fetched, &fetch, sizeof fetch);
}

static void enter(void *self, const void *data)
{
    Replaying *replaying = self;
    const ReplayRequest *request = data;
    if (request && !request->record && !request->written)
        return;
    replaying->wanted = NULL;
    replaying->back = request && request->back ? request->back : &records_screen;
    if (!request)
        open_latest_or_best(replaying, false);
    else if (request->record)
        open_record(replaying, request->record);
    else
        open_written(replaying, request->written);
    if (request && request->start != REPLAY_PLAYS) {
        replaying->playback.playing = false;
        replaying->awaited =
            request->start == REPLAY_TRIES_STEP ? replaying_try_step : replaying_go_to_step;
        replaying->awaited_step = request->step;
    }
}

static void leave(void *self)
{
    Replaying *replaying = self;
    replaying->playback.playing = false;
    replaying->wanted = NULL;
    replaying->awaited = NULL;
}

static void play_or_pause(void *self, int unused)
{
    (void)unused;
    Replaying *replaying = self;
    if (replaying->playback.playing)
        replaying->playback.playing = false;
    else if (follower_is_at_end(&replaying->playback.follower))
        playback_restart(&replaying->playback, LEAD_IN);
    else
        playback_resume(&replaying->playback);
}

static void say_if_at_end(const Replaying *replaying, int way)
{
    size_t end = way < 0 ? 0 : replaying->replay.moves.alg.count;
    if (!replaying->way && replaying->playback.follower.index == end)
        app_say(replaying->app, PEN_TEXT, "This is the %s of the solve.",
                way < 0 ? "start" : "end");
}

static void go_to_next_step(void *self, int way)
{
    say_if_at_end(self, way);
    replaying_next_step(self, way);
}

static void go_to_end(void *self, int way)
{
    say_if_at_end(self, way);
    replaying_seek(self, way < 0 ? 0 : MAX_ALG_MOVES);
}

static void step_move(void *self, int way)
{
    say_if_at_end(self, way);
    Playback *playback = &((Replaying *)self)->playback;
    playback_seek(playback, (size_t)max_int((int)playback->follower.index + way, 0));
}

static void change_pace(void *self, int way)
{
    Playback *playback = &((Replaying *)self)->playback;
    int pace = way > 0 ? playback->pace * 2 : playback->pace / 2;
    playback_set_pace(playback, clamp_int(pace, SLOWEST_PACE, FASTEST_PACE));
}

static void retry(void *self, int unused)
{
    (void)unused;
    Replaying *replaying = self;
    app_show(replaying->app, &play_screen, replaying->replay.puzzle->kind,
             &(PlayRequest){.scramble = &replaying->replay.scramble, .retried = true});
}

static void show_link(void *self, int unused)
{
    (void)unused;
    Replaying *replaying = self;
    Text link = {0}, page = {0};
    replay_link(&replaying->replay, &link);
    text_printf(&page, "%s\n\nScramble: ", text_string(&link));
    alg_format(replaying->replay.puzzle, &replaying->replay.scramble, &page);
    app_copy(replaying->app, text_string(&link));
    app_page(replaying->app, "This solve on Twizzle", text_string(&page));
    text_free(&link);
    text_free(&page);
}

static void go_back(void *self, int unused)
{
    (void)unused;
    Replaying *replaying = self;
    app_go_to(replaying->app, replaying->back, NULL);
}

static bool show_text(App *app, const char *text, Error *error)
{
    WrittenSolve solve = {.puzzle = app->puzzle->kind};
    bool read = pasted_solve_read(text, &solve, error) && replay_can_open(&solve, error);
    if (read)
        app_go_to(app, &replay_screen, &(ReplayRequest){.written = &solve});
    written_solve_free(&solve);
    return read;
}

static bool accept_solve(void *self, const char *text, Error *error)
{
    return show_text(*(App **)self, text, error);
}

void replay_ask_for_link(void *self, int unused)
{
    (void)unused;
    app_prompt(*(App **)self, "A link to Twizzle or alg.cubing.net", "", accept_solve);
}

static bool take_event(void *self, const Event *event)
{
    Replaying *replaying = self;
    if (event->kind == EVENT_KEY || event->kind == EVENT_PRESS)
        replaying->awaited = NULL;
    if (event->kind == EVENT_WHEEL && has_moves(self))
        step_move(self, event->wheel);
    if (event->kind == EVENT_PASTE)
        replay_show_paste(replaying->app, event->text);
    return event->kind == EVENT_WHEEL || event->kind == EVENT_PASTE;
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    Replaying *replaying = self;
    if (!is_open(replaying)) {
        Flow flow =
            flow_in(replaying->app, canvas,
                    rect_centred(area, min_int(area.width - 2, NOTICE_WIDTH), area.height / 3));
        if (*replaying->error.message)
            flow_text(&flow, PEN_TEXT,
                      "Nothing to replay: %s.\nTo review any other solve, paste its link, or its "
                      "scramble and solution.",
                      replaying->error.message);
        return NEVER;
    }
    Milliseconds next = playback_advance(&replaying->playback);
    Rect panel = board_draw(&replaying->playback.board, canvas, area, NULL,
                            replaying_panel_rows(replaying, area));
    replaying_draw_panel(replaying, canvas, panel);
    return board_next_frame(&replaying->playback.board, next);
}

static const Action actions[] = {
    {"play-pause", "Space Enter", "pause", "Play at the real pace, or pause", play_or_pause, 0,
     is_playing},
    {"play-pause", "Space Enter", "play", "Play at the real pace, or pause", play_or_pause, 0,
     is_paused},
    {"close-hint", "Esc", "solve", "From a better way back to the solve", replaying_go_to_step,
     THIS_STEP, shows_way},
    {"cancel", "Esc", "close", "Back to the list of solves", go_back, 0, NULL},
    {"better-way", "w", "better way", "Play a better way to make the step", replaying_show_way, 0,
     has_better_way},
    {"try-step", "s", "try step", "Try the step again yourself", replaying_try_step, THIS_STEP,
     has_steps},
    {"previous-move", "Left", NULL, "Back a move", step_move, -1, has_moves},
    {"next-move", "Right", NULL, "On a move", step_move, 1, has_moves},
    {"retry", "r", "retry", "Try this scramble in the game", retry, 0, has_scramble},
    {"copy", "c", "link", "Show and copy a Twizzle link", show_link, 0, is_open},
    {"slower", "-", "slower", "Half the pace", change_pace, -1, has_moves},
    {"faster", "+ =", "faster", "Twice the pace", change_pace, 1, has_moves},
    {"best-solve", "b", "best", "Your best solve", open_latest_or_best, true, NULL},
    {"latest-solve", "l", "latest", "Your latest solve", open_latest_or_best, false, NULL},
    OPEN_SOLVE_ACTION,
    {"up", "Up", NULL, "Back a step of the method", go_to_next_step, -1, has_moves},
    {"down", "Down", NULL, "On a step of the method", go_to_next_step, 1, has_moves},
    {"first", "Home 0", NULL, "To the start", go_to_end, -1, has_moves},
    {"last", "End", NULL, "To the end", go_to_end, 1, has_moves},
};

const Screen replay_screen = {
    .title = "Replay",
    .under = &records_screen,
    .works_without_layers = true, /* It shows a solve's own puzzle, or says why it cannot. */
    SCREEN_ACTIONS(actions),
    .create = create,
    .destroy = destroy,
    .enter = enter,
    .leave = leave,
    .event = take_event,
    .draw = draw,
};

bool replay_can_show(const Series *series)
{
    return series->puzzle < PUZZLE_KINDS && series_event(series).unit != UNIT_POINTS;
}

void replay_show(App *app, ReplayRequest request)
{
    if (replay_can_show(&request.record->series))
        app_go_to(app, &replay_screen, &request);
    else
        scrambles_page_open(app, request.record->scramble);
}

void replay_show_paste(App *app, const char *text)
{
    Error error;
    if (!show_text(app, text, &error))
        app_say(app, PEN_WARNING, "No review: %s.", error.message);
}
