/* Drills on the cube on the screen. */
#include "base/memory.h"
#include "ui/screens/train/drilling.h"
#include "ui/widgets/hint_panel.h"

#include <stdlib.h>

static void begin_attempt(void *self)
{
    Drilling *drilling = self;
    const DrillSession *session = drilling->session;
    drill_attempt_free(&drilling->attempt);
    drilling->attempt = drill_attempt_begin(session->puzzle, &session->drill, &session->start,
                                            drilling->exercise.app->now);
    exercise_show_start(self);
}

static void begin_drill(Drilling *drilling)
{
    drilling->exercise.hinting = drilling->scored = drilling->missed = false;
    begin_attempt(drilling);
}

static void enter(void *self, const void *request)
{
    Drilling *drilling = self;
    drilling->session = ((const DrillRequest *)request)->session;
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
    train_save(drilling->exercise.app, session);
}

static void turn(void *self, Move move, bool typed)
{
    Drilling *drilling = self;
    /* Typed moves were not done at the pace of the clock. */
    drilling->scored |= typed && drilling->session->schedule.set;
    if (drill_attempt_turn(&drilling->attempt, move, drilling->exercise.app->now)) {
        drilling->face_turns = drill_attempt_face_turns(&drilling->attempt);
        drilling->exercise.hinting = false;
        score(drilling, false);
    }
}

static Follower follower_of(const void *self)
{
    return drill_attempt_follower(&((const Drilling *)self)->attempt);
}

static void *create(App *app)
{
    Drilling *drilling = allocate(1, sizeof *drilling);
    drilling->exercise = (Exercise){
        app,          {.app = app},           &drilling->attempt.history, .restart = begin_attempt,
        .turn = turn, .follower = follower_of};
    return drilling;
}

static void destroy(void *self)
{
    Drilling *drilling = self;
    board_free(&drilling->exercise.board);
    drill_attempt_free(&drilling->attempt);
    free(drilling);
}

static void start_over(void *self, int unused)
{
    (void)unused;
    Drilling *drilling = self;
    if (drilling->attempt.turned) {
        score(drilling, true);
        begin_attempt(drilling);
    } else {
        app_say(drilling->exercise.app, PEN_TEXT, NO_MOVE_MADE);
    }
}

static void next_drill(void *self, int unused)
{
    (void)unused;
    Drilling *drilling = self;
    if (drilling->attempt.turned)
        score(drilling, true);
    if (train_next(drilling->exercise.app, drilling->session))
        begin_drill(drilling);
}

static void ask_hint(void *self, int unused)
{
    (void)unused;
    Drilling *drilling = self;
    score(drilling, true);
    exercise_show_hint(self, drilling->attempt.done);
}

static void toggle_names(void *self, int unused)
{
    (void)unused;
    Drilling *drilling = self;
    drilling->names_hidden = !drilling->names_hidden;
    if (drilling->scored)
        app_say(drilling->exercise.app, PEN_TEXT, "From the next drill, names are %s.",
                drilling->names_hidden ? "hidden" : "shown");
}

static bool has_cases(const void *self)
{
    return ((const Drilling *)self)->session->schedule.set != NULL;
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    Drilling *drilling = self;
    const DrillAttempt *attempt = &drilling->attempt;
    Marks marks = drill_marks(drilling->session->puzzle, attempt->drill->goal,
                              &attempt->history.start, &attempt->history.state);
    if (drilling->exercise.hinting)
        marks.arrow = exercise_hinted_move(self);
    Rect panel = board_draw(&drilling->exercise.board, canvas, area, &marks, HINT_ROWS);
    drilling_draw_panel(drilling, canvas, panel);
    return board_next_frame(&drilling->exercise.board, NEVER);
}

static const Action actions[] = {
    EXERCISE_HINT_ACTIONS("Hide the solution"),
    {"scramble", "Space", "next", "The next drill", next_drill, 0, NULL},
    {"hint", "h H", "solution", "Show the solution, which is a miss", ask_hint, 0, NULL},
    {"cancel", "Esc", "menu", "Back to the menu", app_go_up, 0, NULL},
    {"start-over", "0", "again", "Start this drill over", start_over, 0, NULL},
    EXERCISE_UNDO_ACTIONS,
    {"hide-names", "n", "names", "Hide the names until done", toggle_names, 0, has_cases},
};

const Screen drill_screen = {
    .title = "Drill",
    .under = &train_screen,
    SCREEN_ACTIONS(actions),
    .create = create,
    .destroy = destroy,
    .enter = enter,
    EXERCISE_FUNCTIONS,
    .draw = draw,
};
