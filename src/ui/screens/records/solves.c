/* The list of solves on the records screen, and the details of the chosen one. */
#include "base/number.h"
#include "records/phases.h"
#include "ui/screens/records/records_screen.h"
#include "ui/screens/replay/replay.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/scroll_bar.h"

#include <stdio.h>

enum { NUMBER, TIME, AO5, AO12, DATE, REMARKS, COLUMNS };
enum { GAP = 2 };

static Timestamp date_of(const SolveList *solves, const Record *record)
{
    return record->date ? timestamp_brief(solves->app->host->local(record->date)) : (Timestamp){""};
}

static void add_remarks(const Record *record, Text *text)
{
    marks_format(record->marks, text);
    text_add(text, record->marks && *record->comment ? ". " : "");
    text_add(text, record->comment);
}

static Pen pen_for(const SolveList *solves, const RecordEntry *entry)
{
    Result result = entry_result(entry, solves->view->figures.unit);
    if (!entry_counts(entry))
        return PEN_DIM;
    if (entry->penalty != PENALTY_NONE || result == RESULT_DNF)
        return (Pen){result == RESULT_DNF ? INK_BAD : INK_WARNING, INK_TEXT, 0};
    return result == solves->view->figures.best[STATISTIC_SINGLE] ? PEN_GOOD : PEN_TEXT;
}

typedef struct {
    const char *text;
    Pen pen;
} Field;

/* As many whole columns as fit. The remarks take what is left. */
static void draw_columns(Canvas *canvas, Rect row, ResultUnit unit, const Field fields[COLUMNS])
{
    static const int by_unit[][REMARKS] = {[UNIT_HUNDREDTHS] = {7, 16, 8, 8, 19},
                                           [UNIT_MILLISECONDS] = {7, 16, 9, 9, 19},
                                           [UNIT_MOVES] = {7, 16, 8, 8, 19},
                                           [UNIT_POINTS] = {7, 21, 0, 0, 19}};
    const int *widths = by_unit[unit];
    int x = row.x, end = row.x + row.width, column = 0;
    for (; column < REMARKS && x + widths[column] <= end; x += widths[column++])
        canvas_text_aligned(canvas, (Rect){x, row.y, widths[column], 1}, ALIGN_RIGHT,
                            fields[column].pen, fields[column].text);
    if (column == REMARKS)
        canvas_text(canvas, x + GAP, row.y, end - x - GAP, fields[column].pen, fields[column].text);
}

void records_replay(void *self, int unused)
{
    (void)unused;
    const SolveList *solves = self;
    Record record;
    if (!solve_list_fetch(solves, solves->row, &record))
        return;
    replay_show(solves->app, (ReplayRequest){.record = &record, .back = solves->screen});
    record_free(&record);
}

void records_click_row(void *self, int row)
{
    if (row == ((const SolveList *)self)->row)
        records_replay(self, 0);
    else
        solve_list_select(self, row);
}

static void draw_solve(const SolveList *solves, Canvas *canvas, Rect cells, int row,
                       const Record *record)
{
    char number[24];
    snprintf(number, sizeof number, "%zu", record->number);
    ResultUnit unit = solves->view->figures.unit;
    TimeName time = record_result_name(record, unit);
    Timestamp date = date_of(solves, record);
    Text remarks = {0};
    add_remarks(record, &remarks);
    Field fields[COLUMNS] = {[NUMBER] = {number, PEN_DIM},
                             [TIME] = {time.text, pen_for(solves, solve_list_entry(solves, row))},
                             [DATE] = {date.text, PEN_DIM},
                             [REMARKS] = {text_string(&remarks), PEN_DIM}};
    TimeName averages[COLUMNS];
    for (int column = AO5; column <= AO12; column++) {
        Statistic statistic = column == AO5 ? STATISTIC_AO5 : STATISTIC_AO12;
        Result average =
            record_view_average(solves->view, solve_list_place(solves, row), statistic);
        bool best = average < RESULT_DNF && average == solves->view->figures.best[statistic];
        averages[column] = result_name_in(unit, average);
        fields[column] = (Field){averages[column].text, best ? PEN_GOOD : PEN_DIM};
    }
    if (row == solves->row) {
        canvas_fill(canvas, cells, ' ', PEN_SELECTION);
        for (int column = 0; column < COLUMNS; column++)
            fields[column].pen = PEN_SELECTION;
    }
    draw_columns(canvas, cells, unit, fields);
    text_free(&remarks);
}

static void draw_detail(const SolveList *solves, Canvas *canvas, Rect area, const Record *record)
{
    enum { OFFER_WIDTH = 24, ROOMY = 60 };
    Flow flow = flow_in(solves->app, canvas, area);
    int room = area.width - (area.width >= ROOMY && !*record->splits ? OFFER_WIDTH + GAP : 0);
    if (room < area.width) {
        Flow offer =
            flow_in(solves->app, canvas, (Rect){area.x + room + GAP, area.y, OFFER_WIDTH, 1});
        flow_action(&offer, "plus-two", "+2");
        flow_action(&offer, "dnf", "DNF");
        flow_action(&offer, "delete", "delete");
    }
    Text text = {0};
    if (record->date)
        text_printf(&text, "%s  ", date_of(solves, record).text);
    if (solves->view->together)
        text_printf(&text, "%s  ", series_group_name(&record->series));
    int used = canvas_text(canvas, area.x, area.y, room, PEN_DIM, text_string(&text));
    text_clear(&text);
    phases_describe(record, solves->view->figures.unit, &text);
    text_add(&text, text.length > 0 ? "  " : "");
    text_add(&text, record->marks ? "Not counted: " : "");
    add_remarks(record, &text);
    canvas_text(canvas, area.x + used, area.y, room - used, PEN_TEXT, text_string(&text));
    flow_offer(&flow, (Rect){area.x, area.y, room, 1}, "comment");

    text_clear(&text);
    for (const char *next = record->scramble; *next; next++)
        text_add_bytes(&text, *next == '\n' ? " " : next, 1);
    if (text.length > 0) {
        used = canvas_text(canvas, area.x, area.y + 1, area.width, PEN_DIM, "Scramble  ");
        canvas_text(canvas, area.x + used, area.y + 1, area.width - used, PEN_TEXT,
                    text_string(&text));
        flow_offer(&flow, (Rect){area.x, area.y + 1, area.width, 1}, "replay");
    }
    text_free(&text);
}

void records_draw_solves(RecordsScreen *screen, Canvas *canvas, Rect area, Rect detail)
{
    const SolveList *solves = &screen->solves;
    area.width--;
    ResultUnit unit = solves->view->figures.unit;
    const Field headings[COLUMNS] = {
        {"solve", PEN_DIM},
        {unit == UNIT_MOVES || unit == UNIT_POINTS ? "result" : "time", PEN_DIM},
        {"ao5", PEN_DIM},
        {"ao12", PEN_DIM},
        {"date", PEN_DIM},
        {"", PEN_DIM}};
    draw_columns(canvas, area, unit, headings);
    area.y++;
    area.height--;
    screen->page = area.height;
    screen->top = scroll_to_show(screen->top, solves->row, area.height, (int)solves->view->count);
    for (int row = screen->top; row < screen->top + area.height; row++) {
        Record record;
        if (!solve_list_fetch(solves, row, &record))
            break;
        Rect cells = {area.x, area.y + row - screen->top, area.width, 1};
        draw_solve(solves, canvas, cells, row, &record);
        app_hot(solves->app, cells, records_click_row, row);
        if (row == solves->row)
            draw_detail(solves, canvas, detail, &record);
        record_free(&record);
    }
    draw_scroll_bar(solves->app, canvas, (Rect){area.x + area.width, area.y, 1, area.height},
                    screen->top, (int)solves->view->count, solve_list_select);
}
