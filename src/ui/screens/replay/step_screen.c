/* One step of a reviewed solve, tried again from where it began. */
#include "base/memory.h"
#include "ui/screens/records/records_screen.h"
#include "ui/screens/replay/replay.h"
#include "ui/screens/replay/replaying.h"
#include "ui/widgets/exercise.h"
#include "ui/widgets/hint_panel.h"

#include <stdlib.h>

enum { PANEL_ROWS = HINT_ROWS + 2, WAY_ROWS = 3 };

typedef struct {
    Exercise exercise;
    StepRequest request;
    Teacher *teacher;
    History history;
    Milliseconds began, time; /* From the first turn to the one that completes the step. */
    bool done, helped;
} StepAttempt;

static void restart(void *self)
{
    StepAttempt *attempt = self;
    history_reset(&attempt->history, attempt->request.puzzle, &attempt->request.start);
    exercise_show_start(self);
    attempt->done = attempt->exercise.hinting = attempt->helped = false;
}

static void enter(void *self, const void *data)
{
    StepAttempt *attempt = self;
    const StepRequest *request = data;
    attempt->request = *request;
    teacher_free(attempt->teacher);
    attempt->teacher =
        teacher_of_method(request->puzzle, request->splits->method, request->splits->first);
    restart(self);
}

static const Way *better_way(const StepAttempt *attempt)
{
    return review_better_way(attempt->request.review);
}

static Follower follower_of(const void *self)
{
    const StepAttempt *attempt = self;
    const History *history = &attempt->history;
    Follower follower =
        follower_start(history->puzzle, &history->start, better_way(attempt)->moves);
    follower.any_amount = true;
    for (size_t i = 0; i < history->done; i++)
        follower_turn(&follower, history->moves.moves[i], false);
    return follower;
}

/* A hinted way to an x-cross goes on after the cross is there. */
static void judge(void *self)
{
    StepAttempt *attempt = self;
    attempt->time = attempt->exercise.app->now - attempt->began;
    attempt->done =
        teacher_steps_done(attempt->teacher, &attempt->history.state) > attempt->request.step;
    if (!attempt->exercise.hinting)
        return;
    Follower follower = follower_of(attempt);
    attempt->done &= follower.is_off || follower_is_at_end(&follower);
    attempt->exercise.hinting = !attempt->done;
}

static void turn(void *self, Move move, bool typed)
{
    StepAttempt *attempt = self;
    if (attempt->history.turns == 0)
        attempt->began = attempt->exercise.app->now;
    attempt->helped |= typed;
    history_turn(&attempt->history, move);
    judge(attempt);
}

static void *create(App *app)
{
    StepAttempt *attempt = allocate(1, sizeof *attempt);
    attempt->exercise =
        (Exercise){app,          {.app = app},      &attempt->history,      .restart = restart,
                   .turn = turn, .retraced = judge, .follower = follower_of};
    return attempt;
}

static void destroy(void *self)
{
    StepAttempt *attempt = self;
    teacher_free(attempt->teacher);
    board_free(&attempt->exercise.board);
    history_free(&attempt->history);
    free(attempt);
}

static void ask_hint(void *self, int unused)
{
    (void)unused;
    StepAttempt *attempt = self;
    exercise_show_hint(self, attempt->done);
    attempt->helped = true;
}

static void go_back(void *self, int unused)
{
    (void)unused;
    app_go_to(((Exercise *)self)->app, &replay_screen, &(ReplayRequest){0});
}

static void draw_outcome(const StepAttempt *attempt, Flow *flow)
{
    const StepRequest *request = &attempt->request;
    const Way *way = better_way(attempt);
    Alg made = history_moves(&attempt->history);
    int turns = review_count_turns(request->puzzle, &made, way), before = request->review->turns;
    flow_text(flow, PEN_GOOD, "Done in %d turn%s", turns, plural(turns));
    if (!attempt->helped)
        flow_text(flow, PEN_GOOD, " and %s s", duration_name(attempt->time).text);
    if (request->step >= request->splits->done)
        flow_text(flow, PEN_TEXT, ".\n");
    else if (turns == before)
        flow_text(flow, PEN_TEXT, ", as many as in the solve.\n");
    else
        flow_text(flow, PEN_TEXT, ", %d %s than in the solve.\n", abs(turns - before),
                  turns < before ? "fewer" : "more");
    if (way) {
        flow_text(flow, PEN_DIM, "%s (%d) ", way->label, way->turns);
        flow_moves(flow, request->puzzle, &way->moves, SIZE_MAX, WAY_ROWS);
    }
    flow_space(flow, 1);
    flow_action(flow, "start-over", "again");
    flow_action(flow, "cancel", "the review");
}

static void draw_task(const StepAttempt *attempt, Flow *flow)
{
    const StepRequest *request = &attempt->request;
    const Split *split = &request->splits->steps[request->step];
    const Way *way = better_way(attempt);
    int turns = request->review->turns;
    flow_text(flow, PEN_TEXT, "Make this step again. The solve took %d turn%s", turns,
              plural(turns));
    if (request->is_timed)
        flow_text(flow, PEN_TEXT, " and %s s", duration_name(split->time).text);
    if (way)
        flow_text(flow, PEN_TEXT, ", and the %s takes %d", way->label, way->turns);
    flow_text(flow, PEN_TEXT, ".");
    flow_space(flow, 2);
    Alg made = history_moves(&attempt->history);
    flow_moves(flow, request->puzzle, &made, made.count - 1, 2);
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    StepAttempt *attempt = self;
    const StepRequest *request = &attempt->request;
    Exercise *exercise = self;
    Marks marks = {.arrow = exercise->hinting ? exercise_hinted_move(exercise) : (Move){0}};
    Flow flow = flow_in(exercise->app, canvas,
                        board_draw(&exercise->board, canvas, area, &marks, PANEL_ROWS));
    Text title = {0};
    step_review_title(request->review, &request->splits->steps[request->step], &title);
    flow_text(&flow, PEN_ACCENT, "%s", text_string(&title));
    text_free(&title);
    if (*request->review->pieces)
        flow_text(&flow, PEN_DIM, " · %s", request->review->pieces);
    flow_text(&flow, PEN_DIM, "\n%s", request->splits->title);
    flow_space(&flow, HINT_ROWS - 1);
    if (attempt->done)
        draw_outcome(attempt, &flow);
    else if (exercise->hinting)
        flow_exercise_hint(&flow, exercise, better_way(attempt)->label);
    else
        draw_task(attempt, &flow);
    return board_next_frame(&exercise->board, NEVER);
}

static void start_over(void *self, int unused)
{
    (void)unused;
    if (exercise_move_count(self) == 0)
        app_say(((Exercise *)self)->app, PEN_TEXT, NO_MOVE_MADE);
    restart(self);
}

static bool has_way(const void *self)
{
    return better_way(self) != NULL;
}

static const Action actions[] = {
    EXERCISE_HINT_ACTIONS("Hide the better way"),
    {"hint", "h H", "better way", "Show the better way", ask_hint, 0, has_way},
    {"cancel", "Esc", "review", "Back to the review", go_back, 0, NULL},
    {"start-over", "0", "again", "Start the step over", start_over, 0, NULL},
    EXERCISE_UNDO_ACTIONS,
};

const Screen step_screen = {
    .title = "Step",
    .under = &records_screen,
    SCREEN_ACTIONS(actions),
    .create = create,
    .destroy = destroy,
    .enter = enter,
    EXERCISE_FUNCTIONS,
    .draw = draw,
};
