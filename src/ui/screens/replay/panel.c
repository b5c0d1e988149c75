/* The figures of a replay: its heading, its time line, its steps and its moves. */
#include "base/number.h"
#include "base/utf8.h"
#include "ui/screens/replay/replaying.h"
#include "ui/widgets/flow.h"

#include <stdio.h>

enum {
    FIXED_ROWS = 9,
    STEP_ROWS = 7, /* Those of a longer method scroll. */
    MOVE_ROWS = 2,
    WIDEST_PANEL = 64,
    FIGURES_WIDTH = 20,
    PAUSE_WIDTH = 7
};

static bool has_moves(const Replaying *replaying)
{
    return replaying->replay.moves.alg.count > 0;
}

int replaying_panel_rows(const Replaying *replaying)
{
    return FIXED_ROWS + min_int(replaying->replay.splits.count, STEP_ROWS) + MOVE_ROWS;
}

static void draw_heading(const Replaying *replaying, Flow *flow)
{
    const Replay *replay = &replaying->replay;
    const Record *record = &replay->record;
    flow_text(flow, PEN_DIM, "Solve %zu · %s", record->number, series_event_title(&record->series));
    if (record->date)
        flow_text(flow, PEN_DIM, " · %s",
                  day_name(day_of_moment(replaying->app->host->local(record->date))).text);
    flow_line(flow);
    flow_text(flow, PEN_ACCENT, "%s", replay_result_name(replay).text);
    if (has_moves(replaying) && !replay->counts_moves)
        flow_text(flow, PEN_TEXT, "   %zu turn%s, %.2f a second", replay->turns,
                  plural((int64_t)replay->turns), turns_a_second(replay->turns, record->time));
    if (replay->splits.count > 0)
        flow_text(flow, PEN_DIM, "\n%s", replay->splits.method);
    flow_space(flow, replaying_panel_rows(replaying) - 4);
}

static Ink step_ink(int step)
{
    static const Ink inks[] = {INK_ACCENT, INK_GOOD, INK_WARNING};
    return inks[step % 3];
}

/* Each step is a stretch of colour as long as its time; what is played is drawn thick. */
static void draw_time_line(Replaying *replaying, Flow *flow)
{
    const Replay *replay = &replaying->replay;
    const TimedMoves *moves = &replay->moves;
    Milliseconds length = moves->times[moves->alg.count - 1];
    int width = flow->area.width;
    for (int x = 0; x < width; x++) {
        Milliseconds time = length * (x + 1) / width;
        size_t made = playback_moves_by(&replaying->playback, time);
        int step =
            splits_step_at(&replay->splits, playback_moves_by(&replaying->playback, time - 1));
        bool played = replaying->playback.follower.index > 0 && time <= replaying->playback.time;
        Rect cell = flow_word(flow, (Pen){step_ink(step), INK_TEXT, 0}, played ? "█" : "─");
        app_hot(replaying->app, cell, replaying_seek, (int)made);
    }
    flow_line(flow);
    if (!replay->counts_moves)
        flow_text(flow, PEN_BOLD, "%s   ",
                  clock_name(replaying->playback.time > 0 ? replaying->playback.time : 0).text);
    flow_text(flow, PEN_DIM, "move %zu of %zu", replaying->playback.follower.index,
              moves->alg.count);
    if (replaying->playback.pace != REAL_PACE)
        flow_text(flow, PEN_WARNING, "   %g×", replaying->playback.pace / (double)REAL_PACE);
    flow_space(flow, replaying_panel_rows(replaying) - 7);
}

static void add_figures(const Replaying *replaying, const Split *split, bool pauses, Text *text)
{
    bool skipped = has_moves(replaying) && split->first_move == split->end_move;
    text_printf(text, "%8s",
                skipped ? "skip" : result_name(result_of(split->time, PENALTY_NONE)).text);
    if (skipped || !has_moves(replaying))
        return;
    text_printf(text, "%6zu%6.1f", split->turns, turns_a_second(split->turns, split->time));
    if (pauses)
        text_printf(text, "%7s", result_name(result_of(split->pause, PENALTY_NONE)).text);
}

static void draw_steps(Replaying *replaying, Flow *flow, int rows)
{
    enum { LEAST_NAME = 14 };
    const Splits *splits = &replaying->replay.splits;
    int current =
        has_moves(replaying) ? splits_step_at(splits, replaying->playback.follower.index) : -1;
    int name_width = 0;
    for (int i = 0; i < splits->count; i++)
        name_width = max_int(name_width, utf8_width(splits->steps[i].name) + 2);
    bool pauses = flow->area.width >= min_int(name_width, LEAST_NAME) + FIGURES_WIDTH + PAUSE_WIDTH;
    int figures = flow->area.width - FIGURES_WIDTH - (pauses ? PAUSE_WIDTH : 0);

    Rect row = {flow->area.x, flow->area.y + flow->y++, flow->area.width, 1};
    canvas_text(flow->canvas, row.x + 2, row.y, figures, PEN_DIM, "step");
    canvas_printf(flow->canvas, row.x + figures + 4, row.y, row.width, PEN_DIM, "time%s%s",
                  has_moves(replaying) ? " turns   tps" : "",
                  pauses && has_moves(replaying) ? "  pause" : "");
    int first = clamp_int(current - rows / 2, 0, splits->count - rows);
    for (int i = first; i < min_int(splits->count, first + rows); i++, flow->y++) {
        row.y++;
        Pen pen = i == current ? PEN_SELECTION : PEN_TEXT;
        Text text = {0};
        add_figures(replaying, &splits->steps[i], pauses, &text);
        canvas_fill(flow->canvas, row, ' ', pen);
        canvas_text(flow->canvas, row.x + figures, row.y, row.width, pen, text_string(&text));
        canvas_text(flow->canvas, row.x, row.y, 2, (Pen){step_ink(i), INK_TEXT, 0}, "█ ");
        canvas_text(flow->canvas, row.x + 2, row.y, figures, pen, splits->steps[i].name);
        app_hot(replaying->app, row, replaying_seek, (int)splits->steps[i].first_move);
        text_free(&text);
    }
    flow_space(flow, MOVE_ROWS);
}

static void draw_moves(const Replaying *replaying, Flow *flow)
{
    const Replay *replay = &replaying->replay;
    const Split *split =
        &replay->splits.steps[splits_step_at(&replay->splits, replaying->playback.follower.index)];
    Alg moves = replay_step_moves(replay, split);
    flow_moves(flow, replay->puzzle, &moves, replaying->playback.follower.index - split->first_move,
               flow->area.height - flow->y);
}

void replaying_draw_panel(Replaying *replaying, Canvas *canvas, Rect area)
{
    const Replay *replay = &replaying->replay;
    area.width = min_int(area.width, min_int(canvas->width - 1 - area.x, WIDEST_PANEL));
    Flow flow = flow_in(replaying->app, canvas, area);
    draw_heading(replaying, &flow);
    if (has_moves(replaying))
        draw_time_line(replaying, &flow);
    int rows = min_int(replay->splits.count, area.height - flow.y - 2 - MOVE_ROWS);
    if (rows > 0)
        draw_steps(replaying, &flow, rows);
    if (has_moves(replaying)) {
        draw_moves(replaying, &flow);
        return;
    }
    flow_text(&flow, PEN_DIM, "No moves were recorded. Scramble:\n");
    flow_moves(&flow, replay->puzzle, &replay->scramble, SIZE_MAX,
               max_int(area.height - flow.y - 2, 1));
    flow_space(&flow, 1);
    flow_text(&flow, PEN_DIM, "%s", replay->record.comment);
}
