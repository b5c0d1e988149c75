#include "ui/play/play.h"

#include "base/memory.h"
#include "notation/notation.h"

#include <stdlib.h>

enum { MOST_FOLLOWED = 500 };

static Attempt *attempt_of(const Play *play)
{
    return &play->game->attempt;
}

const Hint *play_hint(const Play *play)
{
    return play->coach && !play->hidden ? coach_hint(play->coach) : NULL;
}

bool play_is_solved(const Play *play)
{
    const History *history = &attempt_of(play)->history;
    return state_is_solved(history->puzzle, &history->state) && history_turn_count(history) > 0;
}

static void close_hint(void *self, int unused)
{
    (void)unused;
    Play *play = self;
    if (play->coach)
        coach_free(play->coach);
    play->coach = NULL;
}

static void start_coach(Play *play)
{
    const Attempt *attempt = attempt_of(play);
    close_hint(play, 0);
    play->coach =
        coach_create(app_teacher(play->app, play->app->puzzle->kind), &attempt->history.state);
}

/* After the position has jumped. A new attempt starts without hints, so that it can count. */
static void show_afresh(Play *play)
{
    close_hint(play, 0);
    play->hidden = false;
    board_show(&play->board, play->app->puzzle, &attempt_of(play)->history.state);
}

static void show_scrambled(Play *play)
{
    board_scramble(&play->board, play->app->puzzle, &attempt_of(play)->scramble);
    show_afresh(play);
}

static void moved(Play *play, Move move, AttemptPhase phase_before)
{
    board_turn(&play->board, move);
    game_moved(play->game, move, phase_before);
    if (play->coach && !coach_hint(play->coach))
        close_hint(play, 0);
}

static void turn(void *self, Move move, bool typed)
{
    Play *play = self;
    Attempt *attempt = attempt_of(play);
    AttemptPhase before = attempt->phase;
    attempt_mark(attempt, typed ? MARK_TYPED : 0);
    /* Following would plan afresh every few moves, which no long paste could wait for. */
    if (++play->undrawn_moves > MOST_FOLLOWED)
        close_hint(play, 0);
    attempt_turn(attempt, move, play->app->now);
    if (play->coach)
        coach_move(play->coach, move);
    moved(play, move, before);
}

static void undo(void *self, int unused)
{
    (void)unused;
    Play *play = self;
    AttemptPhase before = attempt_of(play)->phase;
    Move made;
    if (attempt_undo(attempt_of(play), &made, play->app->now)) {
        if (play->coach)
            coach_undo(play->coach, move_inverse(made));
        moved(play, made, before);
    } else if (play->game->replaced) {
        game_take_back(play->game);
        show_afresh(play);
    }
}

static void redo(void *self, int unused)
{
    (void)unused;
    Play *play = self;
    AttemptPhase before = attempt_of(play)->phase;
    Move made;
    if (!attempt_redo(attempt_of(play), &made, play->app->now))
        return;
    if (play->coach)
        coach_move(play->coach, made);
    moved(play, made, before);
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
    if (attempt_of(play)->history.done == 0)
        return;
    game_start_over(play->game);
    show_afresh(play);
}

static void give_up(void *self, int unused)
{
    (void)unused;
    Play *play = self;
    game_give_up(play->game);
    show_afresh(play);
}

static void ask_hint(void *self, int unused)
{
    (void)unused;
    Play *play = self;
    const History *history = &attempt_of(play)->history;
    if (state_is_solved(history->puzzle, &history->state)) {
        app_say(play->app, PEN_TEXT, "There is nothing to solve: %s scrambles it.",
                app_key(play->app, "scramble").text);
    } else if (!play->coach) {
        start_coach(play);
        attempt_mark(attempt_of(play), MARK_HINTED);
        play->game->unsaved = true;
        bool piece_first = play->app->settings.values[SETTING_HINT] == HINT_PIECE_FIRST;
        play->reveal = piece_first ? REVEAL_AIM : REVEAL_KEYS;
    } else if (play->reveal == REVEAL_AIM) {
        play->reveal = REVEAL_KEYS;
    } else if (play_hint(play)->undo_count > 0) {
        coach_plan_afresh(play->coach);
    }
}

static void follow_hint(void *self, int unused)
{
    (void)unused;
    Play *play = self;
    const Hint *hint = play_hint(play);
    if (hint->undo_count > 0)
        undo(play, 0);
    else
        turn(play, hint->next, false);
}

static void toggle_pause(void *self, int unused)
{
    (void)unused;
    Play *play = self;
    play->hidden = !play->hidden;
    (play->hidden ? attempt_pause : attempt_go_on)(attempt_of(play), play->app->now);
    play->game->unsaved = true;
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
    return !((const Play *)self)->hidden;
}

static bool is_hidden(const void *self)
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
    return is_shown(self) && !has_hint(self);
}

static bool is_running(const void *self)
{
    return attempt_of(self)->phase == ATTEMPT_RUNNING;
}

static bool has_scramble(const void *self)
{
    return is_shown(self) && attempt_of(self)->scramble.count > 0;
}

static bool can_redo(const void *self)
{
    const History *history = &attempt_of(self)->history;
    return is_shown(self) && history->done < history->moves.count;
}

static bool can_give_up(const void *self)
{
    const Play *play = self;
    return play->app->settings.values[SETTING_LAYOUT] == LAYOUT_CSTIMER && is_running(play);
}

/* Scramble and undo never leave the key line, so that no button slides under a clicking pointer. */
static const Action actions[] = {
    {"pause", "k Space Enter", "go on", NULL, toggle_pause, 0, is_hidden},
    {"scramble", "Space", "scramble", "Scramble", scramble, 0, is_shown},
    {"undo", "Backspace", "undo", "Undo", undo, 0, is_shown},
    {"copy", "c", "copy", NULL, copy, 0, is_finished},
    {"hint", "h H", "hint", "Show hints", ask_hint, 0, has_no_hint},
    {"hint", "h H", NULL, NULL, ask_hint, 0, has_hint},
    {"play-hint", "Enter", "play it", "Play the hinted move", follow_hint, 0, has_hinted_move},
    {"close-hint", "Esc", "hide hint", "Hide hints", close_hint, 0, has_hint},
    {"start-over", "0 Home", "start over", "Start over", start_over, 0, is_shown},
    {"give-up", "Esc", "give up", NULL, give_up, 0, can_give_up},
    {"pause", "k", "pause", "Pause; it ends a best", toggle_pause, 0, is_running},
    {"redo", "Ctrl-r", "redo", "Redo", redo, 0, can_redo},
    {"inspection", "i", NULL, "Inspection on or off", toggle_inspection, 0, NULL},
    {"open-scramble", "o", NULL, "The whole scramble", open_scramble, 0, has_scramble},
    {"copy", "c", NULL, "Copy the result", copy, 0, has_scramble},
};

static void *create(App *app)
{
    Play *play = allocate(1, sizeof *play);
    play->app = play->board.app = app;
    return play;
}

static void destroy(void *self)
{
    Play *play = self;
    close_hint(play, 0);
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
    game_refresh(game);
    if (game == play->game && !request)
        return;
    play->game = game;
    if (request && request->seed)
        game_seed(game, *request->seed);
    if (request && request->scramble)
        game_choose(game, request->scramble, request->retried ? MARK_RETRIED : MARK_CHOSEN);
    show_afresh(play);
}

static void leave(void *self)
{
    game_save(((Play *)self)->game, true);
}

static bool take_event(void *self, const Event *event)
{
    Play *play = self;
    return !play->hidden && board_event(&play->board, event, turn, play);
}

static const Puzzle *turned_puzzle(const void *self)
{
    const Play *play = self;
    return play->hidden ? NULL : play->app->puzzle;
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
    play->undrawn_moves = 0;
    game_save(play->game, false);
    if (play->hidden)
        return play_draw_panel(play, canvas, rect_centred(area, 28, HINT_ROWS));
    const Hint *hint = play_hint(play);
    Marks marks = hint ? hint_marks(play->app->puzzle, hint, play->reveal) : (Marks){0};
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
    .create = create,
    .destroy = destroy,
    .enter = enter,
    .leave = leave,
    .event = take_event,
    .puzzle = turned_puzzle,
    .turn = turn,
    .draw = draw,
};
