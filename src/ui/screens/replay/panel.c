/* The figures of a replay: its heading, its time line and its table of steps. */
#include "base/number.h"
#include "base/utf8.h"
#include "render/picture.h"
#include "ui/screens/replay/replaying.h"

#include <stdio.h>
#include <string.h>

enum {
    HEADING_ROWS = 6, /* With the time line and the table's own heading. */
    STEP_ROWS = 7,    /* Those of a longer method scroll. */
    FEWEST_STEP_ROWS = 3,
    DETAIL_ROWS = 7,
    WIDEST_PANEL = 64,
    LEAST_NAME = 18,
};

static bool has_moves(const Replaying *replaying)
{
    return replaying->replay.moves.alg.count > 0;
}

static int rows_wanted(const Replaying *replaying)
{
    /* With moves it does not depend on the steps, so the picture stays put when they are found. */
    if (has_moves(replaying))
        return HEADING_ROWS + STEP_ROWS + 2 + DETAIL_ROWS;
    return HEADING_ROWS + min_int(replaying->replay.splits.count, STEP_ROWS) + 1 + DETAIL_ROWS / 2;
}

int replaying_panel_rows(const Replaying *replaying, Rect area)
{
    /* Under the picture, the table scrolls rather than leave the puzzle too small to read. */
    int rows = rows_wanted(replaying);
    return area.width >= WIDE_AREA ? rows : min_int(rows, area.height * 2 / 3);
}

static void draw_title(const Replaying *replaying, Flow *flow)
{
    const Record *record = &replaying->replay.record;
    Text title = {0};
    replay_title(&replaying->replay, &title);
    text_printf(&title, " · %s", series_event_title(&record->series));
    if (record->date)
        text_printf(&title, " · %s",
                    day_name(day_of_moment(replaying->app->host->local(record->date))).text);
    flow_word(flow, PEN_DIM, text_string(&title));
    flow_line(flow);
    text_free(&title);
}

static void draw_heading(const Replaying *replaying, Flow *flow)
{
    const Replay *replay = &replaying->replay;
    draw_title(replaying, flow);
    bool has_result = replay->is_timed || replay->counts_moves;
    if (has_result)
        flow_text(flow, PEN_ACCENT, "%s   ", replay_result_name(replay).text);
    if (has_moves(replaying) && !replay->counts_moves)
        flow_text(flow, has_result ? PEN_TEXT : PEN_ACCENT, "%zu turn%s", replay->turns,
                  plural((int64_t)replay->turns));
    if (has_moves(replaying) && replay->is_timed)
        flow_text(flow, PEN_TEXT, ", %.2f a second",
                  turns_a_second(replay->turns, replay->record.time));
    flow_gap(flow, ACTION_GAP);
    if (replay->splits.count > 0)
        flow_word(flow, PEN_DIM, replay->splits.title);
    flow_gap(flow, ACTION_GAP);
    if (has_moves(replaying) && !replay->ends_solved)
        flow_word(flow, PEN_WARNING, "Ends unsolved");
    flow_space(flow, rows_wanted(replaying) - 2);
}

static Ink step_ink(int step)
{
    static const Ink inks[] = {INK_ACCENT, INK_GOOD, INK_WARNING};
    return inks[step % 3];
}

/* Each step is a stretch of colour as long as its time. What is played is drawn thick, and a pause
 * is drawn faint. */
static void draw_time_line(Replaying *replaying, Flow *flow)
{
    const Replay *replay = &replaying->replay;
    const Playback *playback = &replaying->playback;
    size_t count = replay->moves.alg.count, index = playback->follower.index;
    Milliseconds length = replay->moves.times[count - 1], now = playback->time;
    if (replaying->way) {
        index = replay->splits.steps[replaying->way_step].first_move;
        now = index > 0 ? replay->moves.times[index - 1] : 0;
    }
    int width = flow->area.width;
    for (int x = 0; x < width; x++) {
        Milliseconds time = length * (x + 1) / width;
        size_t next = timed_moves_made_by(&replay->moves, time - 1);
        bool played = index > 0 && time <= now;
        bool pauses = replaying->review && next < count &&
                      review_pause_before(replaying->review, &replay->moves, next);
        Pen pen = {step_ink(splits_step_at(&replay->splits, next)), INK_TEXT, 0};
        Rect cell = flow_word(flow, pen, pauses ? (played ? "▒" : "·") : (played ? "█" : "─"));
        app_hot_bar(replaying->app, cell, replaying_seek,
                    (int)timed_moves_made_by(&replay->moves, time));
    }
    flow_line(flow);
    if (replay->is_timed)
        flow_text(flow, PEN_BOLD, "%s   ", clock_name(now > 0 ? now : 0).text);
    flow_text(flow, PEN_DIM, "move %zu of %zu", index, count);
    if (playback->pace != REAL_PACE)
        flow_text(flow, PEN_WARNING, "  %g×", playback->pace / (double)REAL_PACE);
    /* At the edge, they stay under the pointer as the numbers grow. */
    flow->x = max_int(flow->x, width - ARROW_PAIR_WIDTH);
    if (flow->x + ARROW_PAIR_WIDTH <= width)
        flow_arrows(flow, "previous-move", "next-move");
    flow_space(flow, rows_wanted(replaying) - 5);
}

typedef enum { TIME, TURNS, EXTRA, TPS, PAUSE, COLUMNS } Column;

static const struct {
    const char *heading;
    int width;
} columns[COLUMNS] = {{"time", 7}, {"turns", 6}, {"over", 5}, {"tps", 6}, {"pause", 7}};

/* Gives the width that they leave for the steps' names. */
static int choose_columns(const Replaying *replaying, int width, bool shown[COLUMNS])
{
    for (Column column = 0; column < COLUMNS; column++) {
        shown[column] = (column == TIME || has_moves(replaying)) &&
                        (column == TURNS || column == EXTRA || replaying->replay.is_timed) &&
                        (column < TPS || width - columns[column].width >= LEAST_NAME);
        width -= shown[column] ? columns[column].width : 0;
    }
    return width;
}

static TimeName figure_of(Column column, const Split *split, const StepReview *review)
{
    TimeName figure = {""};
    int over = review ? review->extra + review->faults.wasted : 0;
    if (column == TIME || column == PAUSE)
        figure = result_name(result_of(column == TIME ? split->time : split->pause, PENALTY_NONE));
    else if (column == TURNS)
        snprintf(figure.text, sizeof figure.text, "%zu", split->turns);
    else if (column == TPS)
        snprintf(figure.text, sizeof figure.text, "%.1f",
                 turns_a_second(split->turns, split->time));
    else if (over > 0)
        snprintf(figure.text, sizeof figure.text, "+%d", over);
    return figure;
}

/* A case loses its nickname, and then all of its name, where it would be cut short. */
static void draw_name(Canvas *canvas, Rect cell, Pen pen, const Split *split,
                      const StepReview *review)
{
    Text title = {0};
    if (review)
        step_review_title(review, split, &title);
    char *nickname = review ? strstr(title.bytes, " · ") : NULL;
    if (nickname && utf8_width(title.bytes) > cell.width)
        *nickname = '\0';
    bool fits = review && utf8_width(title.bytes) <= cell.width;
    canvas_text(canvas, cell.x, cell.y, cell.width, pen,
                fits    ? title.bytes
                : split ? split->name
                        : "step");
    text_free(&title);
}

/* For step -1, the headings. */
static void draw_row(const Replaying *replaying, Canvas *canvas, Rect row, int step, Pen pen)
{
    bool shown[COLUMNS];
    Rect cell = {row.x + 2, row.y, choose_columns(replaying, row.width - 2, shown), 1};
    const Split *split = step < 0 ? NULL : &replaying->replay.splits.steps[step];
    const StepReview *review = split && replaying->review ? &replaying->review->steps[step] : NULL;
    draw_name(canvas, cell, pen, split, review);
    bool skipped = split && has_moves(replaying) && split->first_move == split->end_move;
    for (Column column = 0; column < COLUMNS && !skipped; column++) {
        if (!shown[column])
            continue;
        cell = (Rect){cell.x + cell.width, row.y, columns[column].width, 1};
        bool warns = column == EXTRA && pen_equal(pen, PEN_TEXT);
        canvas_text_aligned(canvas, cell, ALIGN_RIGHT, warns ? PEN_WARNING : pen,
                            split ? figure_of(column, split, review).text
                                  : columns[column].heading);
    }
}

static void draw_steps(Replaying *replaying, Flow *flow, int rows)
{
    const Splits *splits = &replaying->replay.splits;
    int current = has_moves(replaying) ? replaying_step(replaying) : -1;
    Rect row = {flow->area.x, flow->area.y + flow->y++, flow->area.width, 1};
    draw_row(replaying, flow->canvas, row, -1, PEN_DIM);
    int first = clamp_int(current - rows / 2, 0, splits->count - rows);
    for (int i = first; i < first + rows; i++, flow->y++) {
        row.y++;
        Pen pen = i == current ? PEN_SELECTION : PEN_TEXT;
        canvas_fill(flow->canvas, row, ' ', pen);
        canvas_text(flow->canvas, row.x, row.y, 2, (Pen){step_ink(i), INK_TEXT, 0}, "█ ");
        draw_row(replaying, flow->canvas, row, i, pen);
        app_hot(replaying->app, row, replaying_seek, (int)splits->steps[i].first_move);
    }
    flow_space(flow, DETAIL_ROWS / 2);
}

void replaying_draw_panel(Replaying *replaying, Canvas *canvas, Rect area)
{
    const Replay *replay = &replaying->replay;
    area.width = min_int(area.width, min_int(canvas->width - 1 - area.x, WIDEST_PANEL));
    Flow flow = flow_in(replaying->app, canvas, area);
    draw_heading(replaying, &flow);
    if (has_moves(replaying))
        draw_time_line(replaying, &flow);
    int left = area.height - flow.y - 2;
    int rows = max_int(left - (has_moves(replaying) ? DETAIL_ROWS : 2),
                       min_int(left - 2, FEWEST_STEP_ROWS));
    if (rows > 0 && replay->splits.count > 0)
        draw_steps(replaying, &flow, min_int(rows, replay->splits.count));
    if (has_moves(replaying)) {
        replaying_draw_step(replaying, &flow);
        return;
    }
    flow_text(&flow, PEN_DIM, "No moves were recorded.%s\n",
              replay->scramble.count ? " Scramble:" : "");
    flow_moves(&flow, replay->puzzle, &replay->scramble, SIZE_MAX,
               max_int(area.height - flow.y - 2, 1));
    flow_space(&flow, 1);
    flow_text(&flow, PEN_DIM, "%s", replay->record.comment);
}
