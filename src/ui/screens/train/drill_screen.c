/* Drills on the cube on the screen. */
#include "base/memory.h"
#include "ui/screens/train/drilling.h"
#include "ui/widgets/hint_panel.h"

#include <stdlib.h>

static void *create(App *app)
{
    Drilling *drilling = allocate(1, sizeof *drilling);
    drilling->app = drilling->board.app = app;
    return drilling;
}

static void destroy(void *self)
{
    Drilling *drilling = self;
    board_free(&drilling->board);
    drill_attempt_free(&drilling->attempt);
    free(drilling);
}

static void begin_attempt(Drilling *drilling)
{
    const DrillSession *session = drilling->session;
    drill_attempt_free(&drilling->attempt);
    drilling->attempt =
        drill_attempt_begin(session->puzzle, &session->drill, &session->start, drilling->app->now);
    board_show(&drilling->board, session->puzzle, &session->start);
}

static void begin_drill(Drilling *drilling)
{
    drilling->hinting = drilling->scored = drilling->missed = false;
    begin_attempt(drilling);
}

static void enter(void *self, const void *request)
{
    Drilling *drilling = self;
    drilling->session = ((const DrillRequest *)request)->session;
    drilling->menu = ((const DrillRequest *)request)->menu;
    drilling->crosses = drilling->shortest_crosses = 0;
    begin_drill(drilling);
}

static void score(Drilling *drilling, bool missed)
{
    DrillSession *session = drilling->session;
    if (drilling->scored)
        return;
    drilling->scored = true;
    drilling->missed = missed;
    if (!session->schedule.set) {
        drilling->crosses++;
        drilling->shortest_crosses +=
            !missed && drilling->face_turns <= (int)session->drill.solution.count;
    } else if (missed) {
        schedule_note_miss(&session->schedule, ON_SCREEN, session->index);
    } else {
        schedule_note_time(&session->schedule, ON_SCREEN, session->index,
                           drilling->attempt.clock.time);
    }
    train_save(drilling->app, session);
}

static size_t move_count(const void *self)
{
    return ((const Drilling *)self)->attempt.history.done;
}

static void turn(void *self, Move move, bool typed)
{
    Drilling *drilling = self;
    if (!app_may_turn(drilling->app))
        return;
    /* Typed moves were not done at the pace of the clock. */
    drilling->scored |= typed && drilling->session->schedule.set;
    board_turn(&drilling->board, move);
    if (drill_attempt_turn(&drilling->attempt, move, drilling->app->now)) {
        drilling->face_turns = drill_attempt_face_turns(&drilling->attempt);
        drilling->hinting = false;
        score(drilling, false);
    }
}

static void undo(void *self, int unused)
{
    (void)unused;
    Drilling *drilling = self;
    Move made;
    if (history_undo(&drilling->attempt.history, &made))
        board_turn(&drilling->board, made);
    else
        app_say(drilling->app, PEN_TEXT, NOTHING_TO_UNDO);
}

static void redo(void *self, int unused)
{
    (void)unused;
    Drilling *drilling = self;
    Move made;
    if (history_redo(&drilling->attempt.history, &made))
        board_turn(&drilling->board, made);
    else
        app_say(drilling->app, PEN_TEXT, NOTHING_TO_REDO);
}

static void start_over(void *self, int unused)
{
    (void)unused;
    Drilling *drilling = self;
    if (drilling->attempt.turned) {
        score(drilling, true);
        begin_attempt(drilling);
    } else {
        app_say(drilling->app, PEN_TEXT, NO_MOVE_MADE);
    }
}

static void next_drill(void *self, int unused)
{
    (void)unused;
    Drilling *drilling = self;
    if (drilling->attempt.turned)
        score(drilling, true);
    if (train_next(drilling->app, drilling->session))
        begin_drill(drilling);
}

static void ask_hint(void *self, int unused)
{
    (void)unused;
    Drilling *drilling = self;
    score(drilling, true);
    if (drilling->attempt.done || drill_attempt_follower(&drilling->attempt).is_off)
        begin_attempt(drilling);
    else if (drilling->hinting)
        app_say(drilling->app, PEN_TEXT, "The solution is shown already.");
    drilling->hinting = true;
}

static void play_hinted_move(void *self, int unused)
{
    (void)unused;
    Drilling *drilling = self;
    if (drill_attempt_follower(&drilling->attempt).is_off)
        undo(drilling, 0);
    else
        turn(drilling, drill_attempt_next_move(&drilling->attempt), false);
}

static void close_hint(void *self, int unused)
{
    (void)unused;
    ((Drilling *)self)->hinting = false;
}

static void toggle_names(void *self, int unused)
{
    (void)unused;
    Drilling *drilling = self;
    drilling->names_hidden = !drilling->names_hidden;
    if (drilling->scored)
        app_say(drilling->app, PEN_TEXT, "From the next drill, names are %s.",
                drilling->names_hidden ? "hidden" : "shown");
}

static bool is_hinting(const void *self)
{
    return ((const Drilling *)self)->hinting;
}

static bool has_cases(const void *self)
{
    return ((const Drilling *)self)->session->schedule.set != NULL;
}

static void open_menu(void *self, int unused)
{
    (void)unused;
    Drilling *drilling = self;
    app_show(drilling->app, drilling->menu, drilling->session->puzzle->kind, NULL);
}

static const Puzzle *puzzle_of(const void *self)
{
    return ((const Drilling *)self)->session->puzzle;
}

static bool take_event(void *self, const Event *event)
{
    return board_event(&((Drilling *)self)->board, event, turn, self);
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    Drilling *drilling = self;
    const DrillAttempt *attempt = &drilling->attempt;
    Marks marks = drill_marks(drilling->session->puzzle, attempt->drill->goal,
                              &attempt->history.start, &attempt->history.state);
    if (drilling->hinting)
        marks.arrow = drill_attempt_next_move(attempt);
    Rect panel = board_draw(&drilling->board, canvas, area, &marks, HINT_ROWS);
    drilling_draw_panel(drilling, canvas, panel);
    return board_next_frame(&drilling->board, NEVER);
}

static const Action actions[] = {
    {"play-hint", "Enter", "play it", "Make the hinted move", play_hinted_move, 0, is_hinting},
    {"scramble", "Space", "next", "The next drill", next_drill, 0, NULL},
    {"hint", "h H", "solution", "Show the solution, which is a miss", ask_hint, 0, NULL},
    {"close-hint", "Esc", NULL, "Hide the solution", close_hint, 0, is_hinting},
    {"cancel", "Esc", "menu", "Back to the menu", open_menu, 0, NULL},
    {"start-over", "0", "again", "Start this drill over", start_over, 0, NULL},
    {"undo", "Backspace", "undo", "Undo", undo, 0, NULL},
    {"redo", "Ctrl-r", NULL, "Redo", redo, 0, NULL},
    {"hide-names", "n", "names", "Hide the names until done", toggle_names, 0, has_cases},
};

const Screen drill_screen = {
    .title = "Drill",
    SCREEN_ACTIONS(actions),
    .create = create,
    .destroy = destroy,
    .enter = enter,
    .event = take_event,
    .puzzle = puzzle_of,
    .turn = turn,
    .move_count = move_count,
    .draw = draw,
};
