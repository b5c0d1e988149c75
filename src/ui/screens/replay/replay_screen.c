#include "ui/screens/replay/replay.h"

#include "base/memory.h"
#include "base/number.h"
#include "notation/notation.h"
#include "records/records.h"
#include "ui/screens/play/play.h"
#include "ui/screens/records/records_screen.h"
#include "ui/screens/replay/replaying.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/scrambles_page.h"

#include <stdlib.h>

enum { LEAD_IN = 800, SLOWEST_PACE = 25, FASTEST_PACE = 800, NOTICE_WIDTH = 48 };

static void *create(App *app)
{
    Replaying *replaying = allocate(1, sizeof *replaying);
    *replaying = (Replaying){.app = app, .playback = {.board.app = app, .pace = REAL_PACE}};
    return replaying;
}

static void close_replay(Replaying *replaying)
{
    board_free(&replaying->playback.board);
    replay_free(&replaying->replay);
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

void replaying_seek(void *self, int made)
{
    playback_seek(&((Replaying *)self)->playback, (size_t)max_int(made, 0));
}

static void open_record(Replaying *replaying, const Record *record)
{
    close_replay(replaying);
    replaying->playback.playing = false;
    if (!replay_open(record, &replaying->replay, &replaying->error))
        return;
    const Replay *replay = &replaying->replay;
    playback_load(&replaying->playback, replay->puzzle, &replay->start, &replay->moves);
    if (has_moves(replaying))
        playback_restart(&replaying->playback, LEAD_IN);
}

typedef struct {
    Replaying *replaying;
    PuzzleKind best_of; /* Or PUZZLE_OTHER for the latest solve. */
    Record record;
    bool found;
    Error error;
} Fetch;

static void fetch_record(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    Fetch *fetch = data;
    const Store *store = fetch->replaying->app->store;
    fetch->found = fetch->best_of == PUZZLE_OTHER
                       ? records_fetch_last(store, NULL, &fetch->record, &fetch->error)
                       : records_fetch_best(store, fetch->best_of, &fetch->record, &fetch->error);
}

static void record_fetched(void *data, bool cancelled)
{
    (void)cancelled;
    Fetch *fetch = data;
    Replaying *replaying = fetch->replaying;
    if (replaying->wanted == fetch && fetch->found)
        open_record(replaying, &fetch->record);
    else if (replaying->wanted == fetch && is_open(replaying))
        app_say(replaying->app, PEN_WARNING, "No replay: %s.", fetch->error.message);
    else if (replaying->wanted == fetch)
        replaying->error = fetch->error;
    record_free(&fetch->record);
    free(fetch);
}

static void open_latest_or_best(void *self, int best)
{
    Replaying *replaying = self;
    const Puzzle *puzzle = is_open(replaying) ? replaying->replay.puzzle : replaying->app->puzzle;
    Fetch *fetch = allocate(1, sizeof *fetch);
    *fetch = (Fetch){.replaying = replaying, .best_of = best ? puzzle->kind : PUZZLE_OTHER};
    replaying->wanted = fetch;
    app_read_store(replaying->app, fetch_record, record_fetched, fetch);
}

static void enter(void *self, const void *data)
{
    Replaying *replaying = self;
    const ReplayRequest *request = data;
    replaying->back = request && request->back ? request->back : &records_screen;
    if (request)
        open_record(replaying, request->record);
    else
        open_latest_or_best(replaying, false);
}

static void leave(void *self)
{
    Replaying *replaying = self;
    replaying->playback.playing = false;
    replaying->wanted = NULL;
}

static void play_or_pause(void *self, int unused)
{
    (void)unused;
    Replaying *replaying = self;
    if (replaying->playback.playing)
        replaying->playback.playing = false;
    else if (replaying->playback.follower.index == replaying->replay.moves.alg.count)
        playback_restart(&replaying->playback, LEAD_IN);
    else
        playback_resume(&replaying->playback);
}

static void step_move(void *self, int way)
{
    replaying_seek(self, (int)((const Replaying *)self)->playback.follower.index + way);
}

/* Goes to the nearest start or end of a step that lies that way. */
static void step_split(void *self, int way)
{
    const Replaying *replaying = self;
    const Splits *splits = &replaying->replay.splits;
    if (way > 0)
        replaying_seek(
            self, (int)splits->steps[splits_step_at(splits, replaying->playback.follower.index)]
                      .end_move);
    else if (replaying->playback.follower.index > 0)
        replaying_seek(
            self, (int)splits->steps[splits_step_at(splits, replaying->playback.follower.index - 1)]
                      .first_move);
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
    app_show(replaying->app, replaying->back, replaying->app->puzzle->kind, NULL);
}

static bool take_event(void *self, const Event *event)
{
    if (event->kind == EVENT_WHEEL && has_moves(self))
        step_move(self, event->wheel);
    return event->kind == EVENT_WHEEL;
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    Replaying *replaying = self;
    if (!is_open(replaying)) {
        Flow flow =
            flow_in(replaying->app, canvas,
                    rect_centred(area, min_int(area.width - 2, NOTICE_WIDTH), area.height / 3));
        if (*replaying->error.message)
            flow_text(&flow, PEN_TEXT, "Nothing to replay: %s.", replaying->error.message);
        return NEVER;
    }
    Milliseconds next = playback_advance(&replaying->playback);
    Rect panel =
        board_draw(&replaying->playback.board, canvas, area, NULL, replaying_panel_rows(replaying));
    replaying_draw_panel(replaying, canvas, panel);
    return board_next_frame(&replaying->playback.board, next);
}

static const Action actions[] = {
    {"play-pause", "Space Enter", "pause", "Play at the real pace, or pause", play_or_pause, 0,
     is_playing},
    {"play-pause", "Space Enter", "play", NULL, play_or_pause, 0, is_paused},
    {"cancel", "Esc", "close", "Back to the list of solves", go_back, 0, NULL},
    {"previous-move", "Left", "back", "Back a move", step_move, -1, has_moves},
    {"next-move", "Right", "on", "On a move", step_move, 1, has_moves},
    {"retry", "r", "retry", "Try this scramble in the game", retry, 0, has_scramble},
    {"copy", "c", "link", "Show and copy a Twizzle link", show_link, 0, is_open},
    {"slower", "-", "slower", "Half the pace", change_pace, -1, has_moves},
    {"faster", "+ =", "faster", "Twice the pace", change_pace, 1, has_moves},
    {"best-solve", "b", "best", "Your best solve", open_latest_or_best, true, NULL},
    {"latest-solve", "l", "latest", "Your latest solve", open_latest_or_best, false, NULL},
    {"up", "Up", NULL, "Back a step of the method", step_split, -1, has_moves},
    {"down", "Down", NULL, "On a step of the method", step_split, 1, has_moves},
    {"first", "Home 0", NULL, "To the start", replaying_seek, 0, has_moves},
    {"last", "End", NULL, "To the end", replaying_seek, MAX_ALG_MOVES, has_moves},
};

const Screen replay_screen = {
    .title = "Replay",
    .under = &records_screen,
    .needs_no_layers = true, /* It shows a solve's own puzzle, or says why it cannot. */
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
        app_show(app, &replay_screen, app->puzzle->kind, &request);
    else
        scrambles_page_open(app, request.record->scramble);
}
