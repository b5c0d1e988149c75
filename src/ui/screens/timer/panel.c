/* The timer's side: its group, its figures and the latest solves. */
#include "base/number.h"
#include "base/scan.h"

#include "ui/screens/records/records_screen.h"
#include "ui/screens/timer/timer.h"
#include "ui/widgets/figures.h"
#include "ui/widgets/flow.h"

#include <stdio.h>
#include <string.h>

enum {
    PANEL_WIDTH = FIGURES_WIDTH + 1,
    LEAST_MAIN_WIDTH = 44,
    LEAST_MAIN_HEIGHT = 12,
    LEAST_LIST_WIDTH = 18,
    MOST_ROWS = 100,
    OUTLOOK_ROWS = 2,
    LEAST_LIST_ROWS = 4,
};

enum { NUMBER, RESULT, AO5, AO12, COLUMNS };

typedef struct {
    TimeName cells[COLUMNS];
} Row;

static void draw_no_solves(const Timer *timer, Canvas *canvas, Rect area)
{
    Flow flow = flow_in(timer->app, canvas, (Rect){area.x, area.y, area.width - 1, area.height});
    bool others = timer_has_other_groups(timer);
    flow_text(&flow, PEN_DIM, "No solves %s.", others ? "in this group" : "yet");
    flow_space(&flow, 2);
    if (others)
        flow_action(&flow, "group", "another group");
}

typedef struct {
    Row *next;
    ResultUnit unit;
} RowFilling;

static void name_result(void *context, const Record *record)
{
    RowFilling *filling = context;
    filling->next++->cells[RESULT] = record_result_name(record, filling->unit);
}

/* Fills in the rows from `first` on, and returns how many there are. */
static int fill_rows(const SolveList *solves, int first, int most, Row *rows)
{
    const RecordView *view = solves->view;
    ResultUnit unit = view->figures.unit;
    uint32_t indices[MOST_ROWS];
    int count = clamp_int((int)view->count - first, 0, most);
    for (int i = 0; i < count; i++) {
        size_t place = solve_list_place(solves, first + i);
        indices[i] = view->indices[place];
        rows[i] = (Row){
            {[AO5] = result_name_in(unit, record_view_average(view, place, STATISTIC_AO5)),
             [AO12] = result_name_in(unit, record_view_average(view, place, STATISTIC_AO12))}};
        snprintf(rows[i].cells[NUMBER].text, sizeof(TimeName), "%zu", place + 1);
    }
    /* Fetching the selected solve tells of a file that cannot be read. */
    record_list_visit(view->list, indices, (size_t)count, name_result, &(RowFilling){rows, unit},
                      &(Error){0});
    return count;
}

/* The averages that have a value and fit. A DNF is left out of the measuring, as it can go without
 * its time. */
static int fit_columns(const Row *rows, int count, int width, int widths[COLUMNS])
{
    int columns = AO5;
    for (int column = 0; column < COLUMNS; column++) {
        widths[column] = column >= AO5 ? (int)strlen(" ao12") : 0;
        for (int i = 0; i < count; i++) {
            const char *text = rows[i].cells[column].text;
            if (column >= AO5 && strcmp(text, "-") != 0)
                columns = column + 1;
            if (column != RESULT || !starts_with(text, "DNF("))
                widths[column] = max_int(widths[column], (int)strlen(text) + (column > NUMBER));
        }
    }
    int used = widths[NUMBER] + widths[RESULT], fitting = AO5;
    while (fitting < columns && used + widths[fitting] <= width)
        used += widths[fitting++];
    for (int column = AO5; column < fitting && width - used >= fitting - RESULT; column++)
        widths[column]++;
    return fitting;
}

static void draw_row(Canvas *canvas, Rect area, const Row *row, const int *widths, int columns,
                     Pen pen, Pen quiet)
{
    canvas_fill(canvas, area, ' ', quiet);
    for (int column = columns - 1; column >= AO5; area.width -= widths[column--])
        canvas_text_aligned(canvas, area, ALIGN_RIGHT, quiet, row->cells[column].text);
    const char *result = row->cells[RESULT].text;
    if (columns > AO5 && starts_with(result, "DNF(") &&
        (int)strlen(result) + widths[NUMBER] >= area.width)
        result = "DNF";
    canvas_text(canvas, area.x, area.y, area.width, quiet, row->cells[NUMBER].text);
    canvas_text_aligned(canvas, area, ALIGN_RIGHT, pen, result);
}

/* The first row is for the headings of the averages, once there are any. */
static void draw_solves(Timer *timer, Canvas *canvas, Rect area)
{
    static const Row headings = {{{""}, {""}, {"ao5"}, {"ao12"}}};
    const SolveList *solves = &timer->solves;
    if (!solves->view)
        return;
    Rect cells = {area.x, area.y, min_int(area.width, PANEL_WIDTH - 1), 1};
    area.y++;
    area.height--;
    if (solves->view->count == 0)
        draw_no_solves(timer, canvas, area);
    Row rows[MOST_ROWS];
    int most = clamp_int(area.height, 0, MOST_ROWS), first = max_int(0, solves->row - most + 1);
    int count = fill_rows(solves, first, most, rows), widths[COLUMNS];
    int columns = fit_columns(rows, count, cells.width, widths);
    if (columns > AO5)
        draw_row(canvas, cells, &headings, widths, columns, PEN_DIM, PEN_DIM);
    for (int i = 0; i < count; i++) {
        cells.y++;
        Result result = record_view_result(solves->view, solve_list_place(solves, first + i));
        Pen pen = result >= RESULT_DNF                                     ? PEN_DIM
                  : result == solves->view->figures.best[STATISTIC_SINGLE] ? PEN_GOOD
                                                                           : PEN_TEXT;
        bool selected = first + i == solves->row;
        draw_row(canvas, cells, &rows[i], widths, columns, selected ? PEN_SELECTION : pen,
                 selected ? PEN_SELECTION : PEN_DIM);
        app_hot(timer->app, cells, records_click_row, first + i);
    }
}

static void draw_group(Timer *timer, Canvas *canvas, Rect row)
{
    if (!timer->solves.view || timer->solves.loading)
        return;
    Flow flow = flow_in(timer->app, canvas, row);
    flow_action(&flow, "group", "group");
    flow.x -= flow.x > 0 ? ACTION_GAP - 1 : 0;
    const Series *series = &timer->solves.view->series;
    bool named = *series->group || series->source == SOURCE_IMPORTED;
    Rect cells = {row.x + flow.x, row.y, row.width - flow.x, 1};
    cells = canvas_text_aligned(canvas, cells, ALIGN_LEFT, named ? PEN_BOLD : PEN_DIM,
                                named ? series_group_name(series) : "none");
    flow_offer(&flow, cells, "group");
    /* Once there are solves, the key line has no room for this. */
    flow.x += cells.width + ACTION_GAP;
    if (timer->solves.view->count > 0 && flow.x < row.width)
        flow_action(&flow, "event", "event");
}

static void draw_switches(const Timer *timer, Canvas *canvas, Rect row)
{
    if (timer->hour.running)
        return;
    Flow flow = flow_in(timer->app, canvas, row);
    if (timer->rules.unit == UNIT_POINTS)
        flow_action(&flow, "cubes", "cubes");
    if (!timer->rules.no_inspection)
        flow_action(&flow, "inspection",
                    timer->app->settings.values[SETTING_INSPECTION] ? "inspect on "
                                                                    : "inspect off");
    if (timer->scrambles.draws)
        flow_action(&flow, "skip-scramble", "next");
}

static void draw_labelled(Canvas *canvas, Rect row, const char *label, Pen pen, const char *value)
{
    canvas_text(canvas, row.x, row.y, row.width, PEN_DIM, label);
    canvas_text_aligned(canvas, row, ALIGN_RIGHT, pen, value);
}

/* What the next solve can make of the event's own average. Returns the rows that it keeps. */
static int draw_outlook(const Timer *timer, Canvas *canvas, Rect row)
{
    const RecordView *view = timer->solves.view;
    Statistic statistic = round_format_statistic(timer->rules.format);
    if (!view || statistic == STATISTIC_SINGLE || view->count + 1 < statistic_size(statistic))
        return 0;
    Outlook outlook = record_view_outlook(view, statistic);
    ResultUnit unit = view->figures.unit;
    char label[32];
    int rows = outlook.best_possible != RESULT_NONE ? OUTLOOK_ROWS : 1;
    if (rows == OUTLOOK_ROWS) {
        char value[2 * sizeof(TimeName) + 1];
        snprintf(value, sizeof value, "%s-%s", result_name_in(unit, outlook.best_possible).text,
                 result_name_in(unit, outlook.worst_possible).text);
        snprintf(label, sizeof label, "next %s", statistic_name(statistic));
        draw_labelled(canvas, row, label, PEN_TEXT,
                      outlook.best_possible == RESULT_DNF ? "DNF" : value);
        row.y++;
    }
    snprintf(label, sizeof label, "best %s needs", statistic_name(statistic));
    if (outlook.needed != RESULT_NONE)
        draw_labelled(canvas, row, label, PEN_ACCENT,
                      outlook.needed == RESULT_DNF ? "any solve"
                                                   : result_name_in(unit, outlook.needed).text);
    return rows;
}

Rect timer_draw_panel(Timer *timer, Canvas *canvas, Rect area, bool fresh)
{
    Figures figures =
        timer->solves.view ? timer->solves.view->figures : tally_empty(timer->rules.unit).figures;
    if (!fresh)
        memset(figures.new_best, 0, sizeof figures.new_best);
    Flow flow = flow_in(timer->app, canvas, area);
    if (area.width >= PANEL_WIDTH + LEAST_MAIN_WIDTH && area.height > FIGURES_HEIGHT + 2) {
        Rect side = {area.x, area.y, PANEL_WIDTH, area.height};
        int figures_at = area.height > 2 * FIGURES_HEIGHT ? 3 : 2,
            list = figures_at + FIGURES_HEIGHT;
        draw_switches(timer, canvas, (Rect){side.x, side.y + 1, side.width, 1});
        draw_group(timer, canvas, (Rect){side.x, side.y, side.width - 1, 1});
        figures_draw(canvas, side.x, side.y + figures_at, &figures);
        if (side.height - list > OUTLOOK_ROWS + LEAST_LIST_ROWS)
            list += draw_outlook(timer, canvas, (Rect){side.x, side.y + list, FIGURES_WIDTH, 1});
        flow_offer(&flow, (Rect){side.x, side.y + figures_at, FIGURES_WIDTH, list - figures_at},
                   "statistics");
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
    flow_offer(&flow, strip, "statistics");
    if (area.width > PANEL_WIDTH + LEAST_LIST_WIDTH) {
        strip = (Rect){strip.x + PANEL_WIDTH + 1, strip.y, area.width - PANEL_WIDTH - 1, 1};
        draw_group(timer, canvas, strip);
        draw_solves(timer, canvas, (Rect){strip.x, strip.y + 1, strip.width, FIGURES_HEIGHT - 1});
    }
    return area;
}
