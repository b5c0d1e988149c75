/* One step of a reviewed solve, tried again from where it began. */
#include "base/memory.h"
#include "modes/history.h"
#include "ui/screens/records/records_screen.h"
#include "ui/screens/replay/replay.h"
#include "ui/screens/replay/replaying.h"
#include "ui/widgets/hint_panel.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

enum { PANEL_ROWS = HINT_ROWS + 2, WAY_ROWS = 3 };

typedef struct {
    App *app;
    StepRequest request;
    Teacher *teacher;
    Board board;
    History history;
    Milliseconds began, time; /* From the first turn to the one that completes the step. */
    bool done, hinting, helped;
} StepAttempt;

static void *create(App *app)
{
    StepAttempt *attempt = allocate(1, sizeof *attempt);
    attempt->app = attempt->board.app = app;
    return attempt;
}

static void destroy(void *self)
{
    StepAttempt *attempt = self;
    teacher_free(attempt->teacher);
    board_free(&attempt->board);
    history_free(&attempt->history);
    free(attempt);
}

static void start_over(void *self, int unused)
{
    (void)unused;
    StepAttempt *attempt = self;
    history_reset(&attempt->history, attempt->request.puzzle, &attempt->request.start);
    board_show(&attempt->board, attempt->request.puzzle, &attempt->request.start);
    attempt->done = attempt->hinting = attempt->helped = false;
}

static void enter(void *self, const void *data)
{
    StepAttempt *attempt = self;
    const StepRequest *request = data;
    attempt->request = *request;
    teacher_free(attempt->teacher);
    attempt->teacher =
        teacher_of_method(request->puzzle, request->splits->method, request->splits->first);
    start_over(self, 0);
}

static const Way *better_way(const StepAttempt *attempt)
{
    return review_better_way(attempt->request.review);
}

static Follower follower_of(const StepAttempt *attempt)
{
    const History *history = &attempt->history;
    Follower follower =
        follower_start(history->puzzle, &history->start, better_way(attempt)->moves);
    follower.any_amount = true;
    for (size_t i = 0; i < history->done; i++)
        follower_turn(&follower, history->moves.moves[i], false);
    return follower;
}

/* A hinted way to an x-cross goes on after the cross is there. */
static void note_move(StepAttempt *attempt, Move move)
{
    board_turn(&attempt->board, move);
    attempt->time = attempt->app->now - attempt->began;
    attempt->done =
        teacher_steps_done(attempt->teacher, &attempt->history.state) > attempt->request.step;
    if (!attempt->hinting)
        return;
    Follower follower = follower_of(attempt);
    attempt->done &= follower.is_off || follower_is_at_end(&follower);
    attempt->hinting = !attempt->done;
}

static void turn(void *self, Move move, bool typed)
{
    StepAttempt *attempt = self;
    if (!app_may_turn(attempt->app))
        return;
    if (attempt->history.turns == 0)
        attempt->began = attempt->app->now;
    attempt->helped |= typed;
    history_turn(&attempt->history, move);
    note_move(attempt, move);
}

static void undo(void *self, int unused)
{
    (void)unused;
    StepAttempt *attempt = self;
    Move made;
    if (history_undo(&attempt->history, &made))
        note_move(attempt, made);
    else
        app_say(attempt->app, PEN_TEXT, NOTHING_TO_UNDO);
}

static void ask_hint(void *self, int unused)
{
    StepAttempt *attempt = self;
    if (attempt->done || follower_of(attempt).is_off)
        start_over(self, unused);
    else if (attempt->hinting)
        app_say(attempt->app, PEN_TEXT, "The better way is shown already.");
    attempt->hinting = attempt->helped = true;
}

static void close_hint(void *self, int unused)
{
    (void)unused;
    ((StepAttempt *)self)->hinting = false;
}

static void play_hinted_move(void *self, int unused)
{
    Follower follower = follower_of(self);
    if (follower.is_off || follower_is_at_end(&follower))
        undo(self, unused);
    else
        turn(self, follower_next(&follower), false);
}

static void go_back(void *self, int unused)
{
    (void)unused;
    App *app = ((StepAttempt *)self)->app;
    app_show(app, &replay_screen, app->puzzle->kind, &(ReplayRequest){0});
}

/* The way goes by its own name, as the usual algorithm may be longer than what the player did. */
static void draw_hint(Flow *flow, const Way *way, const Follower *follower)
{
    if (follower->is_off || follower_is_at_end(follower)) {
        flow_text(flow, PEN_WARNING, "You have left the %s.\n", way->label);
        flow_action(flow, "play-hint", "undoes");
        return;
    }
    PlanEntry entry = {.move_count = follower->line.count};
    snprintf(entry.step, sizeof entry.step, "%c%.30s", toupper((unsigned char)way->label[0]),
             way->label + 1);
    Hint hint = follower_hint(follower, &entry);
    flow_hint(flow, follower->puzzle, &hint, REVEAL_KEYS);
    alg_free(&hint.moves);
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
    Follower follower = attempt->hinting ? follower_of(attempt) : (Follower){.is_off = true};
    Marks marks = {0};
    if (!follower.is_off && !follower_is_at_end(&follower))
        marks.arrow = follower_next(&follower);
    Flow flow = flow_in(attempt->app, canvas,
                        board_draw(&attempt->board, canvas, area, &marks, PANEL_ROWS));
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
    else if (attempt->hinting)
        draw_hint(&flow, better_way(attempt), &follower);
    else
        draw_task(attempt, &flow);
    return board_next_frame(&attempt->board, NEVER);
}

static bool is_hinting(const void *self)
{
    return ((const StepAttempt *)self)->hinting;
}

static void try_again(void *self, int unused)
{
    StepAttempt *attempt = self;
    if (attempt->history.done == 0)
        app_say(attempt->app, PEN_TEXT, NO_MOVE_MADE);
    start_over(attempt, unused);
}

static bool has_way(const void *self)
{
    return better_way(self) != NULL;
}

static const Puzzle *puzzle_of(const void *self)
{
    return ((const StepAttempt *)self)->request.puzzle;
}

static size_t move_count(const void *self)
{
    return ((const StepAttempt *)self)->history.done;
}

static bool take_event(void *self, const Event *event)
{
    return board_event(&((StepAttempt *)self)->board, event, turn, self);
}

static const Action actions[] = {
    {"play-hint", "Enter", "play it", "Make the hinted move", play_hinted_move, 0, is_hinting},
    {"hint", "h H", "better way", "Show the better way", ask_hint, 0, has_way},
    {"close-hint", "Esc", NULL, "Hide the better way", close_hint, 0, is_hinting},
    {"cancel", "Esc", "review", "Back to the review", go_back, 0, NULL},
    {"start-over", "0", "again", "Start the step over", try_again, 0, NULL},
    {"undo", "Backspace", "undo", "Undo", undo, 0, NULL},
};

const Screen step_screen = {
    .title = "Step",
    .under = &records_screen,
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
