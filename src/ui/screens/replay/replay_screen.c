#include "ui/screens/replay/replay.h"

#include "base/memory.h"
#include "base/number.h"
#include "notation/notation.h"
#include "records/records.h"
#include "ui/screens/play/play.h"
#include "ui/screens/records/records_screen.h"
#include "ui/screens/replay/playback.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/scrambles_page.h"

#include <stdlib.h>

enum { LEAD_IN = 800, SLOWEST_PACE = 25, FASTEST_PACE = 800, NOTICE_WIDTH = 48 };

static void *create(App *app)
{
    Playback *playback = allocate(1, sizeof *playback);
    *playback = (Playback){.app = app, .pace = REAL_PACE};
    return playback;
}

static void close_replay(Playback *playback)
{
    board_free(&playback->board);
    replay_free(&playback->replay);
}

static void destroy(void *self)
{
    close_replay(self);
    free(self);
}

static bool is_open(const void *self)
{
    return ((const Playback *)self)->replay.puzzle != NULL;
}

static bool has_moves(const void *self)
{
    return ((const Playback *)self)->replay.moves.alg.count > 0;
}

static bool is_playing(const void *self)
{
    return ((const Playback *)self)->playing;
}

static bool is_paused(const void *self)
{
    return has_moves(self) && !is_playing(self);
}

static bool has_scramble(const void *self)
{
    return ((const Playback *)self)->replay.scramble.count > 0;
}

static void play_from_start(Playback *playback)
{
    playback_seek(playback, 0);
    playback->time = -LEAD_IN;
    playback_resume(playback);
}

static void open_record(Playback *playback, const Record *record)
{
    close_replay(playback);
    playback->board.app = playback->app;
    playback->playing = false;
    if (!replay_open(record, &playback->replay, &playback->error))
        return;
    const Replay *replay = &playback->replay;
    playback->follower = follower_start(replay->puzzle, &replay->start, replay->moves.alg);
    board_show(&playback->board, replay->puzzle, &replay->start);
    if (has_moves(playback))
        play_from_start(playback);
}

typedef struct {
    Playback *playback;
    PuzzleKind best_of; /* Or PUZZLE_OTHER for the latest solve. */
    Record record;
    bool found;
    Error error;
} Fetch;

static void fetch_record(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    Fetch *fetch = data;
    const Store *store = fetch->playback->app->store;
    fetch->found = fetch->best_of == PUZZLE_OTHER
                       ? records_fetch_last(store, NULL, &fetch->record, &fetch->error)
                       : records_fetch_best(store, fetch->best_of, &fetch->record, &fetch->error);
}

static void record_fetched(void *data, bool cancelled)
{
    (void)cancelled;
    Fetch *fetch = data;
    Playback *playback = fetch->playback;
    if (playback->wanted == fetch && fetch->found)
        open_record(playback, &fetch->record);
    else if (playback->wanted == fetch && is_open(playback))
        app_say(playback->app, PEN_WARNING, "No replay: %s.", fetch->error.message);
    else if (playback->wanted == fetch)
        playback->error = fetch->error;
    record_free(&fetch->record);
    free(fetch);
}

static void open_latest_or_best(void *self, int best)
{
    Playback *playback = self;
    const Puzzle *puzzle = is_open(playback) ? playback->replay.puzzle : playback->app->puzzle;
    Fetch *fetch = allocate(1, sizeof *fetch);
    *fetch = (Fetch){.playback = playback, .best_of = best ? puzzle->kind : PUZZLE_OTHER};
    playback->wanted = fetch;
    app_read_store(playback->app, fetch_record, record_fetched, fetch);
}

static void enter(void *self, const void *data)
{
    Playback *playback = self;
    const ReplayRequest *request = data;
    playback->back = request && request->back ? request->back : &records_screen;
    if (request)
        open_record(playback, request->record);
    else
        open_latest_or_best(playback, false);
}

static void leave(void *self)
{
    Playback *playback = self;
    playback->playing = false;
    playback->wanted = NULL;
}

static void play_or_pause(void *self, int unused)
{
    (void)unused;
    Playback *playback = self;
    if (playback->playing)
        playback->playing = false;
    else if (playback->follower.index == playback->replay.moves.alg.count)
        play_from_start(playback);
    else
        playback_resume(playback);
}

static void step_move(void *self, int way)
{
    playback_seek(self, (int)((const Playback *)self)->follower.index + way);
}

/* Goes to the nearest start or end of a step that lies that way. */
static void step_split(void *self, int way)
{
    const Playback *playback = self;
    const Splits *splits = &playback->replay.splits;
    if (way > 0)
        playback_seek(
            self, (int)splits->steps[splits_step_at(splits, playback->follower.index)].end_move);
    else if (playback->follower.index > 0)
        playback_seek(
            self,
            (int)splits->steps[splits_step_at(splits, playback->follower.index - 1)].first_move);
}

static void change_pace(void *self, int way)
{
    Playback *playback = self;
    playback_advance(playback);
    playback->pace =
        clamp_int(way > 0 ? playback->pace * 2 : playback->pace / 2, SLOWEST_PACE, FASTEST_PACE);
    if (playback->playing)
        playback_resume(playback);
}

static void retry(void *self, int unused)
{
    (void)unused;
    Playback *playback = self;
    app_show(playback->app, &play_screen, playback->replay.puzzle->kind,
             &(PlayRequest){.scramble = &playback->replay.scramble, .retried = true});
}

static void show_link(void *self, int unused)
{
    (void)unused;
    Playback *playback = self;
    Text link = {0}, page = {0};
    replay_link(&playback->replay, &link);
    text_printf(&page, "%s\n\nScramble: ", text_string(&link));
    alg_format(playback->replay.puzzle, &playback->replay.scramble, &page);
    app_copy(playback->app, text_string(&link));
    app_page(playback->app, "This solve on Twizzle", text_string(&page));
    text_free(&link);
    text_free(&page);
}

static void go_back(void *self, int unused)
{
    (void)unused;
    Playback *playback = self;
    app_show(playback->app, playback->back, playback->app->puzzle->kind, NULL);
}

static bool take_event(void *self, const Event *event)
{
    if (event->kind == EVENT_WHEEL && has_moves(self))
        step_move(self, event->wheel);
    return event->kind == EVENT_WHEEL;
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    Playback *playback = self;
    if (!is_open(playback)) {
        Flow flow =
            flow_in(playback->app, canvas,
                    rect_centred(area, min_int(area.width - 2, NOTICE_WIDTH), area.height / 3));
        if (*playback->error.message)
            flow_text(&flow, PEN_TEXT, "Nothing to replay: %s.", playback->error.message);
        return NEVER;
    }
    Milliseconds next = playback_advance(playback);
    Rect panel = board_draw(&playback->board, canvas, area, NULL, playback_panel_rows(playback));
    playback_draw_panel(playback, canvas, panel);
    return board_next_frame(&playback->board, next);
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
    {"first", "Home 0", NULL, "To the start", playback_seek, 0, has_moves},
    {"last", "End", NULL, "To the end", playback_seek, MAX_ALG_MOVES, has_moves},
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
