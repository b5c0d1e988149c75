/* The timer at rest: the figures at one side, and the scramble, the time and the picture. */
#include "base/number.h"
#include "puzzles/scramble_text.h"
#include "ui/screens/timer/timer.h"
#include "ui/widgets/figures.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/moves_banner.h"

#include <string.h>

enum {
    PANEL_WIDTH = FIGURES_WIDTH + 1,
    LEAST_MAIN_WIDTH = 44,
    LEAST_MAIN_HEIGHT = 12,
    LEAST_LIST_WIDTH = 18,
    LEAST_TIME_ROWS = 2, /* For the digits and the note under them. */
    USUAL_TIME_ROWS = 9,
    LAYERS_OF_SHORT_SCRAMBLES = 4, /* A larger cube's takes the whole width. */
};

static void draw_no_solves(const Timer *timer, Canvas *canvas, Rect area)
{
    Flow flow = flow_in(timer->app, canvas, (Rect){area.x, area.y, area.width - 1, area.height});
    bool others = timer_has_other_groups(timer);
    flow_text(&flow, PEN_DIM, "No solves %s.", others ? "in this group" : "yet");
    flow_space(&flow, 2);
    if (others)
        flow_action(&flow, "group", "go on with another");
}

static void draw_solves(Timer *timer, Canvas *canvas, Rect area)
{
    const SolveList *solves = &timer->solves;
    if (solves->view && solves->view->count == 0)
        draw_no_solves(timer, canvas, area);
    int first = max_int(0, solves->row - area.height + 1);
    Record record;
    for (int i = first; i < first + area.height && solve_list_fetch(solves, i, &record); i++) {
        Rect row = {area.x, area.y + i - first, min_int(area.width, PANEL_WIDTH - 1), 1};
        Result result = result_of(record.time, record.penalty);
        bool selected = i == solves->row,
             best = result == solves->view->figures.best[STATISTIC_SINGLE];
        Pen pen = result == RESULT_DNF ? PEN_DIM : best ? PEN_GOOD : PEN_TEXT;
        canvas_printf(canvas, row.x, row.y, row.width, selected ? PEN_SELECTION : pen, "%*s",
                      row.width, record_result_name(&record).text);
        canvas_printf(canvas, row.x, row.y, row.width, selected ? PEN_SELECTION : PEN_DIM, "%zu",
                      solve_list_place(solves, i) + 1);
        app_hot(timer->app, row, solve_list_select, i);
        record_free(&record);
    }
}

static void draw_group(Timer *timer, Canvas *canvas, Rect row)
{
    if (!timer->solves.view)
        return;
    Flow flow = flow_in(timer->app, canvas, row);
    flow_action(&flow, "group", "group");
    flow.x -= flow.x > 0 ? ACTION_GAP - 1 : 0;
    const Series *series = &timer->solves.view->series;
    bool named = *series->group || series->source == SOURCE_IMPORTED;
    Rect cells = {row.x + flow.x, row.y, row.width - flow.x, 1};
    flow_offer(&flow,
               canvas_text_aligned(canvas, cells, ALIGN_LEFT, named ? PEN_BOLD : PEN_DIM,
                                   named ? series_group_name(series) : "none"),
               "group");
}

static void draw_switches(const Timer *timer, Canvas *canvas, Rect row)
{
    Flow flow = flow_in(timer->app, canvas, row);
    flow_action(&flow, "inspection", timer->dial.watch.inspection ? "inspect on " : "inspect off");
    if (!timer->unscrambled)
        flow_action(&flow, "skip-scramble", "next");
}

/* Draws the figures and the latest solves where there is room, and returns what is left. */
static Rect draw_panels(Timer *timer, Canvas *canvas, Rect area, bool fresh)
{
    Figures figures = timer->solves.view ? timer->solves.view->figures : figures_empty();
    if (!fresh)
        memset(figures.new_best, 0, sizeof figures.new_best);
    if (area.width >= PANEL_WIDTH + LEAST_MAIN_WIDTH && area.height > FIGURES_HEIGHT + 2) {
        Rect side = {area.x, area.y, PANEL_WIDTH, area.height};
        int figures_at = area.height > 2 * FIGURES_HEIGHT ? 3 : 2,
            list = figures_at + FIGURES_HEIGHT + 1;
        draw_switches(timer, canvas, (Rect){side.x, side.y + 1, side.width, 1});
        draw_group(timer, canvas, (Rect){side.x, side.y, side.width - 1, 1});
        figures_draw(canvas, side.x, side.y + figures_at, &figures);
        draw_solves(timer, canvas,
                    (Rect){side.x, side.y + list, side.width, side.height - list - 1});
        canvas_fill(canvas, (Rect){side.x + side.width, side.y, 1, side.height}, U'│', PEN_DIM);
        return (Rect){area.x + PANEL_WIDTH + 2, area.y, area.width - PANEL_WIDTH - 2, area.height};
    }
    if (area.height < LEAST_MAIN_HEIGHT + FIGURES_HEIGHT)
        return area;
    area.height -= FIGURES_HEIGHT;
    Rect strip = {area.x, area.y + area.height, PANEL_WIDTH, FIGURES_HEIGHT};
    figures_draw(canvas, strip.x, strip.y, &figures);
    if (area.width > PANEL_WIDTH + LEAST_LIST_WIDTH) {
        strip = (Rect){strip.x + PANEL_WIDTH + 1, strip.y, area.width - PANEL_WIDTH - 1, 1};
        draw_group(timer, canvas, strip);
        draw_solves(timer, canvas, (Rect){strip.x, strip.y + 1, strip.width, FIGURES_HEIGHT - 1});
    }
    return area;
}

static void add_difference(const SolveList *solves, Text *note)
{
    const RecordEntry *solve = solve_list_entry(solves, solves->row);
    const RecordEntry *before = solve_list_entry(solves, solves->row + 1);
    if (!before || !solve->ranked || !before->ranked ||
        (solve->penalty | before->penalty) & PENALTY_DNF)
        return;
    Result gain = entry_result(before) - entry_result(solve);
    if (gain != 0)
        text_printf(note, "%s %s than the one before", result_name(gain < 0 ? -gain : gain).text,
                    gain < 0 ? "slower" : "faster");
}

/* Adds the line under the digits, and returns its pen. */
static Pen compose_note(const Timer *timer, const Record *solve, Text *note)
{
    const SolveList *solves = &timer->solves;
    if (!solve || (!timer->has_timed && solves->row == 0 && !*solve->comment)) {
        dial_explain_start(&timer->dial, note);
        return PEN_DIM;
    }
    if (solve->id == timer->fresh_id)
        figures_announce(&solves->view->figures, note);
    Pen pen = note->length ? PEN_GOOD : PEN_DIM;
    if (!note->length)
        add_difference(solves, note);
    if (solve->penalty & PENALTY_LATE_START)
        text_printf(note, "%s+2 for a late start", note->length ? "; " : "");
    if (*solve->comment)
        text_printf(note, "%s\"%s\"", note->length ? "  " : "", solve->comment);
    return pen;
}

/* `solve` is the selected one, or NULL. */
static void draw_time(Timer *timer, Canvas *canvas, Rect area, const Record *solve)
{
    TimeName reading = {"0.00"};
    if (solve)
        reading = solve->penalty & PENALTY_DNF ? result_name(RESULT_DNF)
                                               : solve_name(solve->time, solve->penalty);
    Text note = {0};
    Pen pen = compose_note(timer, solve, &note);
    bool gap_above = area.height >= USUAL_TIME_ROWS - 2, gap_below = area.height >= USUAL_TIME_ROWS;
    area.y += gap_above;
    area.height -= gap_above + gap_below;
    area.height--;
    dial_draw_idle(&timer->dial, canvas, area,
                   pen_equal(pen, PEN_GOOD) ? PEN_GOOD
                   : solve                  ? PEN_TEXT
                                            : PEN_DIM,
                   reading.text);
    canvas_text_aligned(canvas, (Rect){area.x, area.y + area.height, area.width, 1}, ALIGN_CENTRE,
                        pen, text_string(&note));
    text_free(&note);
}

/* A group that is still being looked up may turn out to be of another event. */
static bool shows_scramble(const Timer *timer)
{
    return !timer->unscrambled && !timer->wanted_group;
}

/* These two draw at one end of the area, and return what is left of it. */
static Rect draw_scramble(const Timer *timer, Canvas *canvas, Rect area)
{
    const RecordView *view = timer->solves.view;
    Flow flow = flow_in(timer->app, canvas, area);
    if (view && *view->series.event) {
        flow_text(&flow, PEN_ACCENT, "%s", series_event_title(&view->series));
        flow_line(&flow);
    }
    if (timer->unscrambled)
        flow_text(&flow, PEN_TEXT,
                  "There are no scrambles for this event yet, so bring your own. The times are "
                  "kept as usual.");
    int rows = flow_rows_used(&flow);
    if (shows_scramble(timer))
        rows += draw_scramble_banner(canvas,
                                     (Rect){area.x, area.y + rows, area.width, area.height - rows},
                                     text_string(&timer->scramble));
    return (Rect){area.x, area.y + rows, area.width, area.height - rows};
}

/* The net gets its share, or else what it needs as long as the time can still be read. */
static Rect draw_net(const Timer *timer, Canvas *canvas, Rect area)
{
    if (!shows_scramble(timer))
        return area;
    Rect net = {0};
    int rows = clamp_int(area.height - USUAL_TIME_ROWS, (area.height + 1) / 2, area.height * 3 / 5);
    if (timer->puzzle->places[0].corner_count == 3)
        rows = area.height * 2 / 3; /* Triangles need more cells than squares to be told apart. */
    for (; rect_is_empty(net) && rows <= area.height - LEAST_TIME_ROWS; rows++)
        net = scramble_picture_extent(timer->puzzle, &canvas->look,
                                      (Rect){area.x, 0, area.width, rows});
    if (rect_is_empty(net))
        return area;
    area.height -= net.height;
    net.y = area.y + area.height;
    scramble_picture_draw(canvas, net, timer->puzzle, text_string(&timer->scramble));
    return area;
}

void timer_draw(Timer *timer, Canvas *canvas, Rect area)
{
    Record solve = {0};
    bool selected = solve_list_fetch(&timer->solves, timer->solves.row, &solve);
    bool fresh = selected && solve.id == timer->fresh_id;
    area = (Rect){area.x + 1, area.y + 1, area.width - 2, area.height - 1};
    if (timer->puzzle->layer_count <= LAYERS_OF_SHORT_SCRAMBLES)
        area = draw_scramble(timer, canvas, draw_panels(timer, canvas, area, fresh));
    else
        area = draw_panels(timer, canvas, draw_scramble(timer, canvas, area), fresh);
    draw_time(timer, canvas, draw_net(timer, canvas, area), selected ? &solve : NULL);
    record_free(&solve);
}
