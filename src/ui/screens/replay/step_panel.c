/* What the replay says of the step that is on show. */
#include "base/number.h"
#include "ui/screens/replay/replaying.h"

#include <stdio.h>
#include <string.h>

enum { MOVE_ROWS = 2, COMMENT_ROWS = 2 };

static int rows_for_moves(const Flow *flow)
{
    return clamp_int(flow->area.height - flow->y, 1, MOVE_ROWS);
}

/* After a label. They start a new row where they would fit on that, but not beside the label. */
static void draw_labelled_moves(Flow *flow, const Puzzle *puzzle, const Alg *moves, size_t current)
{
    Flow beside = flow_trial(flow), below = flow_in(flow->app, NULL, flow->area);
    flow_moves(&beside, puzzle, moves, current, MOVE_ROWS + 1);
    flow_moves(&below, puzzle, moves, current, MOVE_ROWS + 1);
    if (beside.y - flow->y > below.y && beside.y < flow->area.height)
        flow_line(flow);
    flow_moves(flow, puzzle, moves, current,
               clamp_int(flow->area.height - flow->y, 1, MOVE_ROWS + 1));
    flow_line(flow);
}

static void draw_way(Flow *flow, const Puzzle *puzzle, const Way *way, size_t current)
{
    if (!way || !way->is_known)
        return;
    int top = flow->y;
    flow_text(flow, PEN_GOOD, "%s", way->label);
    flow_text(flow, PEN_DIM, " (%d) ", way->turns);
    draw_labelled_moves(flow, puzzle, &way->moves, current);
    Rect rows = {flow->area.x, flow->area.y + top, flow->area.width, flow->y - top};
    flow_offer(flow, rect_intersection(rows, flow->area), "better-way");
}

static void draw_way_in_play(const Replaying *replaying, Flow *flow, const Alg *own)
{
    const Puzzle *puzzle = replaying->replay.puzzle;
    const StepReview *step = replaying_step_review(replaying);
    const Way *second = review_second_way(step);
    draw_way(flow, puzzle, replaying->way, replaying->playback.follower.index);
    flow_text(flow, PEN_DIM, "in the solve (%d) ", step->turns);
    draw_labelled_moves(flow, puzzle, own, SIZE_MAX);
    flow_space(flow, 1);
    flow_action(flow, "try-step", "try it");
    if (second && second != replaying->way)
        flow_action(flow, "better-way", "the shortest");
    flow_action(flow, "close-hint", "back");
}

static void draw_case(const Replay *replay, const Split *split, const StepReview *step, Flow *flow)
{
    flow_text(flow, PEN_BOLD, "%s", *step->case_name ? step->case_name : split->name);
    if (*step->pieces)
        flow_text(flow, PEN_DIM, " · %s", step->pieces);
    char pace[32];
    int width =
        snprintf(pace, sizeof pace, " · %.1f tps", turns_a_second(split->turns, split->time));
    if (replay->is_timed && flow->x + width <= flow->area.width + 1)
        flow_text(flow, PEN_DIM, "%s", pace);
    flow_line(flow);
}

static void draw_comment(const Replaying *replaying, Flow *flow)
{
    const Replay *replay = &replaying->replay;
    size_t next = replaying->playback.follower.index;
    const Comment *comment =
        comments_at(&replay->comments, next < replay->moves.alg.count ? next : next - 1);
    if (!comment)
        return;
    Text text = {0};
    text_printf(&text, "// %s", text_string(&comment->text));
    int left = flow->area.height - flow->y;
    Rect rows = {flow->area.x, flow->area.y + flow->y, flow->area.width,
                 max_int(min_int(left, COMMENT_ROWS), left - 2 * MOVE_ROWS)};
    if (rows.height > 0)
        flow->y += canvas_paragraph(flow->canvas, rows, (Pen){INK_ACCENT, INK_TEXT, 0},
                                    text_string(&text));
    text_free(&text);
}

/* Breaks a list only after its commas, so that a figure stays with its words. */
static void draw_list(Flow *flow, Pen pen, const char *list)
{
    while (*list) {
        char item[64];
        size_t length = strcspn(list, ",");
        length += list[length] == ',';
        snprintf(item, sizeof item, "%.*s", (int)length, list);
        flow_word(flow, pen, item);
        flow_gap(flow, 1);
        list += length + (list[length] == ' ');
    }
    flow_line(flow);
}

static void draw_remarks(const Split *split, const StepReview *step, Flow *flow)
{
    Text remarks = {0};
    step_review_describe(step, split, &remarks);
    draw_list(flow, (Pen){INK_WARNING, INK_TEXT, 0}, text_string(&remarks));
    text_free(&remarks);
}

/* It is left out where there is no room for all of it. */
static void draw_whole_solve(const Replaying *replaying, Flow *flow)
{
    enum { ROWS = 2 };
    const Review *review = replaying->review;
    Text faults = {0};
    faults_describe(&review->faults, &faults);
    flow_space(flow, 0);
    if (faults.length > 0 && flow->area.height - flow->y >= ROWS) {
        flow_text(flow, PEN_DIM, "In all: ");
        draw_list(flow, PEN_DIM, text_string(&faults));
    }
    if (review->shortest.is_known && flow->area.height - flow->y >= ROWS) {
        flow_text(flow, PEN_DIM, "The shortest solution (%d) ", review->shortest.turns);
        flow_moves(flow, replaying->replay.puzzle, &review->shortest.moves, SIZE_MAX, ROWS);
    }
    text_free(&faults);
}

void replaying_draw_step(const Replaying *replaying, Flow *flow)
{
    const Replay *replay = &replaying->replay;
    const Split *split = &replay->splits.steps[replaying_step(replaying)];
    const StepReview *step = replaying_step_review(replaying);
    Alg moves = split_moves(split, &replay->moves.alg);
    if (step)
        draw_case(replay, split, step, flow);
    if (replaying->way) {
        draw_way_in_play(replaying, flow, &moves);
        return;
    }
    flow_moves(flow, replay->puzzle, &moves, replaying->playback.follower.index - split->first_move,
               step ? rows_for_moves(flow) : 2 * MOVE_ROWS);
    flow_line(flow);
    draw_comment(replaying, flow);
    if (step) {
        draw_remarks(split, step, flow);
        draw_way(flow, replay->puzzle, review_better_way(step), SIZE_MAX);
        draw_way(flow, replay->puzzle, review_second_way(step), SIZE_MAX);
    }
    if (replaying->review)
        draw_whole_solve(replaying, flow);
}
