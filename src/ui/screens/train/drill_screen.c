/* Drills on the cube on the screen. */
#include "base/memory.h"
#include "puzzles/list.h"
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
    trial_free(&drilling->trial);
    free(drilling);
}

static void begin_trial(Drilling *drilling)
{
    const Course *course = drilling->course;
    trial_free(&drilling->trial);
    drilling->trial =
        trial_begin(course->puzzle, &course->drill, &course->start, drilling->app->now);
    board_show(&drilling->board, course->puzzle, &course->start);
}

static void begin_drill(Drilling *drilling)
{
    drilling->hinting = drilling->scored = drilling->missed = false;
    begin_trial(drilling);
}

static void enter(void *self, const void *request)
{
    Drilling *drilling = self;
    drilling->course = ((const DrillRequest *)request)->course;
    drilling->crosses = drilling->shortest_crosses = 0;
    begin_drill(drilling);
}

static void score(Drilling *drilling, bool missed)
{
    Course *course = drilling->course;
    if (drilling->scored)
        return;
    drilling->scored = true;
    drilling->missed = missed;
    if (!course->schedule.set) {
        drilling->crosses++;
        drilling->shortest_crosses +=
            !missed && drilling->face_turns <= (int)course->drill.solution.count;
    } else if (missed) {
        schedule_note_miss(&course->schedule, ON_SCREEN, course->index);
    } else {
        schedule_note_time(&course->schedule, ON_SCREEN, course->index, drilling->trial.clock.time);
    }
    train_save(drilling->app, course);
}

static size_t move_count(const void *self)
{
    return ((const Drilling *)self)->trial.history.done;
}

static void turn(void *self, Move move, bool typed)
{
    Drilling *drilling = self;
    if (!app_may_turn(drilling->app))
        return;
    /* Typed moves were not done at the pace of the clock. */
    drilling->scored |= typed && drilling->course->schedule.set;
    board_turn(&drilling->board, move);
    if (trial_turn(&drilling->trial, move, drilling->app->now)) {
        drilling->face_turns = trial_face_turns(&drilling->trial);
        drilling->hinting = false;
        score(drilling, false);
    }
}

static void undo(void *self, int unused)
{
    (void)unused;
    Drilling *drilling = self;
    Move made;
    if (history_undo(&drilling->trial.history, &made))
        board_turn(&drilling->board, made);
}

static void redo(void *self, int unused)
{
    (void)unused;
    Drilling *drilling = self;
    Move made;
    if (history_redo(&drilling->trial.history, &made))
        board_turn(&drilling->board, made);
}

static void start_over(void *self, int unused)
{
    (void)unused;
    Drilling *drilling = self;
    if (drilling->trial.turned) {
        score(drilling, true);
        begin_trial(drilling);
    }
}

static void next_drill(void *self, int unused)
{
    (void)unused;
    Drilling *drilling = self;
    if (drilling->trial.turned)
        score(drilling, true);
    if (train_next(drilling->app, drilling->course))
        begin_drill(drilling);
}

static void ask_hint(void *self, int unused)
{
    (void)unused;
    Drilling *drilling = self;
    score(drilling, true);
    if (drilling->trial.done || trial_follower(&drilling->trial).is_off)
        begin_trial(drilling);
    drilling->hinting = true;
}

static void play_hinted_move(void *self, int unused)
{
    (void)unused;
    Drilling *drilling = self;
    if (trial_follower(&drilling->trial).is_off)
        undo(drilling, 0);
    else
        turn(drilling, trial_next_move(&drilling->trial), false);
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
}

static bool is_hinting(const void *self)
{
    return ((const Drilling *)self)->hinting;
}

static bool has_cases(const void *self)
{
    return ((const Drilling *)self)->course->schedule.set != NULL;
}

static void open_menu(void *self, int unused)
{
    (void)unused;
    app_show(((Drilling *)self)->app, &train_screen, PUZZLE_3X3, NULL);
}

static const Puzzle *puzzle_of(const void *self)
{
    return ((const Drilling *)self)->course->puzzle;
}

static bool take_event(void *self, const Event *event)
{
    return board_event(&((Drilling *)self)->board, event, turn, self);
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    Drilling *drilling = self;
    const Trial *trial = &drilling->trial;
    Marks marks = drill_marks(drilling->course, trial->drill->goal, &trial->history.state);
    if (drilling->hinting)
        marks.arrow = trial_next_move(trial);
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
    .under = &train_screen,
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
