/* The list of solves on the records screen, and the details of the chosen one. */
#include "base/number.h"
#include "ui/screens/records/ledger.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/scroll_bar.h"

#include <stdio.h>

enum { NUMBER, TIME, AO5, AO12, DATE, REMARKS, COLUMNS };
enum { GAP = 2 };

static Timestamp date_of(const Ledger *ledger, const Record *record)
{
    return record->date ? timestamp_brief(ledger->app->host->local(record->date)) : (Timestamp){""};
}

static void add_remarks(const Record *record, Text *text)
{
    marks_format(record->marks, text);
    text_add(text, record->marks && *record->comment ? ". " : "");
    text_add(text, record->comment);
}

static Pen pen_for(const Ledger *ledger, const Record *record)
{
    Result result = result_of(record->time, record->penalty);
    if (record->marks)
        return PEN_DIM;
    if (record->penalty != PENALTY_NONE)
        return (Pen){record->penalty == PENALTY_DNF ? INK_BAD : INK_WARNING, INK_TEXT, 0};
    return result == ledger->shelf.timeline.figures.best[STATISTIC_SINGLE] ? PEN_GOOD : PEN_TEXT;
}

typedef struct {
    const char *text;
    Pen pen;
} Field;

/* As many whole columns as fit. The remarks take what is left. */
static void draw_columns(Canvas *canvas, Rect row, const Field fields[COLUMNS])
{
    static const int widths[REMARKS] = {7, 14, 9, 9, 19};
    int x = row.x, end = row.x + row.width, column = 0;
    for (; column < REMARKS && x + widths[column] <= end; x += widths[column++])
        canvas_text_aligned(canvas, (Rect){x, row.y, widths[column], 1}, ALIGN_RIGHT,
                            fields[column].pen, fields[column].text);
    if (column == REMARKS)
        canvas_text(canvas, x + GAP, row.y, end - x - GAP, fields[column].pen, fields[column].text);
}

static void click_row(void *self, int row)
{
    Ledger *ledger = self;
    if (row == ledger->row)
        ledger_replay(ledger, 0);
    else
        ledger_choose(ledger, row);
}

static void draw_solve(const Ledger *ledger, Canvas *canvas, Rect cells, int row,
                       const Record *record)
{
    const Timeline *timeline = &ledger->shelf.timeline;
    char number[24];
    snprintf(number, sizeof number, "%zu", record->number);
    TimeName time = solve_name(record->time, record->penalty);
    Timestamp date = date_of(ledger, record);
    Text remarks = {0};
    add_remarks(record, &remarks);
    Field fields[COLUMNS] = {[NUMBER] = {number, PEN_DIM},
                             [TIME] = {time.text, pen_for(ledger, record)},
                             [DATE] = {date.text, PEN_DIM},
                             [REMARKS] = {text_string(&remarks), PEN_DIM}};
    TimeName averages[COLUMNS];
    for (int column = AO5; column <= AO12; column++) {
        Statistic statistic = column == AO5 ? STATISTIC_AO5 : STATISTIC_AO12;
        Result average = timeline_average(timeline, timeline->count - 1 - row, statistic);
        bool best = average < RESULT_DNF && average == timeline->figures.best[statistic];
        averages[column] = result_name(average);
        fields[column] = (Field){averages[column].text, best ? PEN_GOOD : PEN_DIM};
    }
    if (row == ledger->row) {
        canvas_fill(canvas, cells, ' ', PEN_SELECTION);
        for (int column = 0; column < COLUMNS; column++)
            fields[column].pen = PEN_SELECTION;
    }
    draw_columns(canvas, cells, fields);
    text_free(&remarks);
}

static void draw_detail(const Ledger *ledger, Canvas *canvas, Rect area, const Record *record)
{
    Flow flow = flow_in(ledger->app, canvas, area);
    Text text = {0};
    if (record->date)
        text_printf(&text, "%s  ", date_of(ledger, record).text);
    if (ledger->shelf.views[ledger->shelf.view].together)
        text_printf(&text, "%s  ", series_group_name(&record->series));
    int used = canvas_text(canvas, area.x, area.y, area.width, PEN_DIM, text_string(&text));
    text_clear(&text);
    text_add(&text, record->marks ? "Not counted: " : "");
    add_remarks(record, &text);
    canvas_text(canvas, area.x + used, area.y, area.width - used, PEN_TEXT, text_string(&text));
    flow_offer(&flow, (Rect){area.x, area.y, area.width, 1}, "comment");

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

void ledger_draw_solves(Ledger *ledger, Canvas *canvas, Rect area, Rect detail)
{
    area.width--;
    const Field headings[COLUMNS] = {{"solve", PEN_DIM}, {"time", PEN_DIM}, {"ao5", PEN_DIM},
                                     {"ao12", PEN_DIM},  {"date", PEN_DIM}, {"", PEN_DIM}};
    draw_columns(canvas, area, headings);
    area.y++;
    area.height--;
    int last_top = max_int(0, (int)ledger->shelf.timeline.count - area.height);
    ledger->page = area.height;
    ledger->top =
        min_int(clamp_int(ledger->top, ledger->row - area.height + 1, ledger->row), last_top);
    for (int row = ledger->top; row < ledger->top + area.height; row++) {
        const RecordEntry *entry = ledger_entry(ledger, row);
        Record record;
        if (!entry || !ledger_fetch(ledger, ledger_number(ledger, entry), &record))
            break;
        Rect cells = {area.x, area.y + row - ledger->top, area.width, 1};
        draw_solve(ledger, canvas, cells, row, &record);
        app_hot(ledger->app, cells, click_row, row);
        if (row == ledger->row)
            draw_detail(ledger, canvas, detail, &record);
        record_free(&record);
    }
    draw_scroll_bar(ledger->app, canvas, (Rect){area.x + area.width, area.y, 1, area.height},
                    ledger->top, (int)ledger->shelf.timeline.count, ledger_choose);
}
