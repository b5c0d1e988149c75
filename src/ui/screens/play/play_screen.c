#include "ui/screens/play/play.h"

#include "base/memory.h"
#include "notation/notation.h"
#include "puzzles/list.h"
#include "teach/step.h"
#include "ui/screens/play/game_store.h"

#include <stdlib.h>

static Attempt *attempt_of(const Play *play)
{
    return &play->game->attempt;
}

static void show_scrambled(Play *play)
{
    board_scramble(&play->board, play->app->puzzle, &attempt_of(play)->scramble);
    play_show_afresh(play);
}

static void scramble(void *self, int unused)
{
    (void)unused;
    Play *play = self;
    game_scramble(play->game);
    show_scrambled(play);
}

static void start_over(void *self, int unused)
{
    (void)unused;
    Play *play = self;
    if (attempt_of(play)->history.done == 0) {
        app_say(play->app, PEN_TEXT, NO_MOVE_MADE);
        return;
    }
    game_start_over(play->game);
    play_show_afresh(play);
}

static void give_up(void *self, int unused)
{
    (void)unused;
    Play *play = self;
    game_give_up(play->game);
    play_show_afresh(play);
}

static void toggle_pause(void *self, int unused)
{
    (void)unused;
    Play *play = self;
    play->paused = !play->paused;
    (play->paused ? attempt_pause : attempt_resume)(attempt_of(play), play->app->now);
    game_changed(play->game);
}

static void toggle_inspection(void *self, int unused)
{
    (void)unused;
    App *app = ((Play *)self)->app;
    bool on = !app->settings.values[SETTING_INSPECTION];
    app_set(app, SETTING_INSPECTION, on);
    app_say(app, PEN_TEXT, "%s",
            on ? "From the next scramble you have 15 seconds to inspect." : "Inspection is off.");
}

static void open_scramble(void *self, int unused)
{
    (void)unused;
    Play *play = self;
    play_need_scramble(play);
    Text text = {0};
    alg_format(play->app->puzzle, &attempt_of(play)->scramble, &text);
    app_page(play->app, "Scramble", text_string(&text));
    text_free(&text);
}

static bool is_finished(const void *self)
{
    return attempt_of(self)->phase == ATTEMPT_FINISHED;
}

static void copy(void *self, int unused)
{
    (void)unused;
    Play *play = self;
    play_need_scramble(play);
    Text text = {0};
    if (is_finished(play)) {
        play_describe_result(play, &text);
        text_add(&text, "\nScramble: ");
    }
    alg_format(play->app->puzzle, &attempt_of(play)->scramble, &text);
    app_copy(play->app, text_string(&text));
    text_free(&text);
}

static bool is_shown(const void *self)
{
    return !((const Play *)self)->paused;
}

static bool is_paused(const void *self)
{
    return !is_shown(self);
}

static bool has_hint(const void *self)
{
    return play_hint(self) != NULL;
}

static bool has_hinted_move(const void *self)
{
    return has_hint(self) && ((const Play *)self)->reveal != REVEAL_AIM;
}

static bool has_no_hint(const void *self)
{
    return is_shown(self) && !has_hint(self) &&
           puzzle_has_guide(attempt_of(self)->history.puzzle->type, NULL);
}

static bool has_methods(const void *self)
{
    const PuzzleType *type = attempt_of(self)->history.puzzle->type;
    return is_shown(self) && puzzle_has_guide(type, NULL) && type->methods[1];
}

static bool is_running(const void *self)
{
    return attempt_of(self)->phase == ATTEMPT_RUNNING;
}

static bool has_scramble(const void *self)
{
    const Game *game = ((const Play *)self)->game;
    return is_shown(self) && (game->attempt.scramble.count > 0 || game->scrambles_owed > 0);
}

static bool can_redo(const void *self)
{
    const History *history = &attempt_of(self)->history;
    return is_shown(self) && history->done < history->moves.count;
}

static bool can_give_up(const void *self)
{
    const Play *play = self;
    return play->app->settings.values[SETTING_LAYOUT] == LAYOUT_CSTIMER &&
           attempt_is_under_way(attempt_of(play));
}

static const char *why_not(const void *self, const Action *action)
{
    return is_paused(self)                     ? NULL
           : action->available == can_redo     ? NOTHING_TO_REDO
           : action->available == is_running   ? "The clock is not running."
           : action->available == has_scramble ? "There is no scramble yet."
                                               : NULL;
}

/* Scramble and undo never leave the key line, so that no button slides under a clicking pointer. */
static const Action actions[] = {
    {"pause", "k Space Enter", "resume", "Resume", toggle_pause, 0, is_paused},
    {"scramble", "Space", "scramble", "Scramble", scramble, 0, is_shown},
    {"undo", "Backspace", "undo", "Undo", play_undo, 0, is_shown},
    {"copy", "c", "copy", "Copy the result", copy, 0, is_finished},
    {"hint", "h H", "hint", "Show hints", play_ask_hint, 0, has_no_hint},
    {"hint", "h H", NULL, NULL, play_ask_hint, 0, is_shown},
    {"play-hint", "Enter", "play it", "Play the hinted move", play_follow_hint, 0, has_hinted_move},
    {"close-hint", "Esc", "hide", "Hide the hints", play_close_hint, 0, has_hint},
    DIM_ACTION(play_dim, has_hint),
    {"method", "n F4", NULL, "The method for hints", play_choose_method, 0, has_methods},
    {"start-over", "0 Home", "start over", "Start over", start_over, 0, is_shown},
    {"give-up", "Esc", "give up", "Give up", give_up, 0, can_give_up},
    {"pause", "k", "pause", "Pause (no best time)", toggle_pause, 0, is_running},
    {"redo", "Ctrl-r", "redo", "Redo", play_redo, 0, can_redo},
    {"inspection", "i", NULL, "Inspection on or off", toggle_inspection, 0, NULL},
    {"open-scramble", "o", NULL, "The whole scramble", open_scramble, 0, has_scramble},
    {"copy", "c", NULL, "Copy the scramble", copy, 0, has_scramble},
};

static void *create(App *app)
{
    Play *play = allocate(1, sizeof *play);
    play->app = play->board.app = app;
    hinter_create(&play->hinter, app, play, play_turn, play_undo);
    return play;
}

static void destroy(void *self)
{
    Play *play = self;
    play_close_hint(play, 0);
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        if (play->games[kind].app)
            game_free(&play->games[kind]);
    board_free(&play->board);
    free(play);
}

static void enter(void *self, const void *asked)
{
    Play *play = self;
    const PlayRequest *request = asked;
    Game *game = &play->games[play->app->puzzle->kind];
    if (!game->app)
        game_open(game, play->app, play->app->puzzle);
    game_read_figures(game, false);
    if (game == play->game && !request) {
        hinter_follow_settings(&play->hinter);
        return;
    }
    play->game = game;
    if (request && request->seed)
        game_seed(game, *request->seed);
    if (request && request->scramble)
        game_choose(game, request->scramble, request->retried ? SOLVE_RETRIED : SOLVE_CHOSEN);
    play_show_afresh(play);
}

static void leave(void *self)
{
    game_save(((Play *)self)->game);
}

static bool take_event(void *self, const Event *event)
{
    Play *play = self;
    return !play->paused && board_event(&play->board, event, play_turn, play);
}

static const Puzzle *turned_puzzle(const void *self)
{
    const Play *play = self;
    return play->paused ? NULL : play->app->puzzle;
}

static size_t move_count(const void *self)
{
    return attempt_of(self)->history.done;
}

static void draw_scramble(const Play *play, Canvas *canvas, Rect line)
{
    const Alg *moves = &attempt_of(play)->scramble;
    if (moves->count == 0)
        return;
    Flow flow = flow_in(play->app, canvas, line);
    flow_text(&flow, PEN_DIM, "Scramble  ");
    flow_moves(&flow, play->app->puzzle, moves, moves->count, 1);
    flow_offer(&flow, line, "open-scramble");
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    Play *play = self;
    if (game_receive_scramble(play->game, false))
        show_scrambled(play);
    game_autosave(play->game);
    if (play->paused)
        return play_draw_panel(play, canvas, rect_centred(area, 28, HINT_ROWS));
    Marks marks = hinter_marks(&play->hinter, play->reveal);
    area.height--;
    draw_scramble(play, canvas, (Rect){1, area.y + area.height, area.width - 2, 1});
    Rect panel = board_draw(&play->board, canvas, area, &marks, HINT_ROWS + 1);
    return board_next_frame(&play->board, play_draw_panel(play, canvas, panel));
}

const Screen play_screen = {
    .title = "Play",
    .rank = 10,
    .any_puzzle = true,
    SCREEN_ACTIONS(actions),
    .why_not = why_not,
    .create = create,
    .destroy = destroy,
    .enter = enter,
    .leave = leave,
    .event = take_event,
    .puzzle = turned_puzzle,
    .turn = play_turn,
    .in_solve = is_running,
    .move_count = move_count,
    .draw = draw,
};
