#include "base/number.h"
#include "modes/daily/stats.h"
#include "ui/screens/daily/screens.h"
#include "ui/widgets/flow.h"

#include <stdio.h>

enum { WEEK = 7, MOST_WEEKS = 6, HEADING_ROWS = 3, FIGURES_WIDTH = 30, FIGURES_ROWS = 10 };

typedef struct {
    App *app;
    Canvas *canvas;
    const DailyResults *results;
    DailyRequest cursor;
    Day today;
} Calendar;

static void draw_day(const Calendar *calendar, Rect cells, Day day)
{
    const DailyResult *result =
        daily_results_find(calendar->results, day, calendar->cursor.minimum);
    bool exists = daily_number(day) >= 1 && day <= calendar->today;
    bool solved = result && result->record, perfect = solved && result->record == result->minimum;
    Pen pen = !exists ? PEN_DIM : perfect ? PEN_GOOD : solved ? PEN_ACCENT : PEN_TEXT;
    pen = day == calendar->cursor.day ? PEN_SELECTION : pen;
    pen.effects |= day == calendar->today ? TEXT_UNDERLINE : 0;
    canvas_printf(calendar->canvas, cells.x, cells.y, cells.width, pen, " %2d%s",
                  date_from_day(day).day, solved ? daily_result_badge(result) : " ");
}

static void draw_month(const Calendar *calendar, Rect area, Handler *choose, Handler *turn_month)
{
    static const char *const weekdays[WEEK] = {"Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"};
    int width = area.width / WEEK, height = (area.height - HEADING_ROWS) / MOST_WEEKS;
    Date date = date_from_day(calendar->cursor.day);
    char title[32];
    snprintf(title, sizeof title, "%s %d", month_name(date.month), date.year);
    canvas_text_aligned(calendar->canvas, area, ALIGN_CENTRE, PEN_BOLD, title);
    Flow flow = flow_in(calendar->app, calendar->canvas, area);
    flow_button(&flow, "<", false, turn_month, -1);
    flow.x = (WEEK - 1) * width + 1;
    flow_button(&flow, ">", false, turn_month, 1);
    for (int column = 0; column < WEEK; column++)
        canvas_text(calendar->canvas, area.x + column * width + 1, area.y + HEADING_ROWS - 1, width,
                    PEN_DIM, weekdays[column]);
    Day first = calendar->cursor.day - date.day + 1;
    for (Day day = first; date_from_day(day).month == date.month; day++) {
        int cell = day - first + day_of_week(first);
        Rect cells = {area.x + cell % WEEK * width, area.y + HEADING_ROWS + cell / WEEK * height,
                      width, height};
        draw_day(calendar, cells, day);
        app_hot(calendar->app, cells, choose, day);
    }
}

static void add_spread(Flow *flow, const DailyStats *stats)
{
    enum { LABEL = 9, COUNT = 5 };
    int most = 1;
    for (int band = 0; band < SPREAD_BANDS; band++)
        most = max_int(most, stats->spread[band]);
    for (int band = 0; band < SPREAD_BANDS; band++) {
        int count = stats->spread[band];
        flow_word(flow, PEN_DIM, spread_band_name(band));
        flow->x = LABEL;
        for (int i = (count * (flow->area.width - LABEL - COUNT) + most - 1) / most; i > 0; i--)
            flow_word(flow, band == 0 ? PEN_GOOD : PEN_ACCENT, "█");
        flow_text(flow, PEN_TEXT, "%s%d\n", count ? " " : "", count);
    }
}

static void draw_figures(const Calendar *calendar, Rect area)
{
    DailyStats stats = daily_stats(calendar->results, calendar->today);
    const DailyResult *result =
        daily_results_find(calendar->results, calendar->cursor.day, calendar->cursor.minimum);
    Flow flow = flow_in(calendar->app, calendar->canvas, area);
    flow_text(&flow, PEN_BOLD, "#%d ", daily_number(calendar->cursor.day));
    if (result && result->record)
        flow_text(&flow, PEN_TEXT, "record %d, %d hint%s", result->record, result->hints,
                  plural(result->hints));
    else
        flow_text(&flow, PEN_TEXT, "is still open");
    flow_space(&flow, FIGURES_ROWS);
    flow_text(&flow, PEN_TEXT, "Streak %d, longest %d", stats.streak, stats.longest_streak);
    flow_space(&flow, SPREAD_BANDS + 2);
    add_spread(&flow, &stats);
    flow_space(&flow, 2);
    flow_text(&flow, PEN_GOOD, "★ ");
    flow_text(&flow, PEN_DIM, "in the minimum of %d  ", calendar->cursor.minimum);
    flow_text(&flow, PEN_ACCENT, "+ ");
    flow_text(&flow, PEN_DIM, "more");
    flow_space(&flow, 2);
    flow_text(&flow, PEN_DIM, "A past day can be played, but adds nothing to a streak.");
}

void calendar_draw(App *app, Canvas *canvas, Rect area, const DailyResults *results,
                   DailyRequest cursor, Handler *choose, Handler *turn_month)
{
    enum { GAP = 4, NARROW_DAY = 4, WIDE_DAY = 6, LOW = HEADING_ROWS + MOST_WEEKS };
    Calendar calendar = {app, canvas, results, cursor, daily_day(app->host->calendar())};
    int width = WEEK * (area.width >= WEEK * WIDE_DAY ? WIDE_DAY : NARROW_DAY);
    bool beside = area.width >= width + GAP + FIGURES_WIDTH;
    int height = beside && area.height > LOW + MOST_WEEKS ? LOW + MOST_WEEKS : LOW;
    Rect whole = beside ? rect_centred(area, width + GAP + FIGURES_WIDTH, height)
                        : rect_centred(area, width, area.height - 2);
    draw_month(&calendar, (Rect){whole.x, whole.y, width, height}, choose, turn_month);
    draw_figures(&calendar,
                 beside ? (Rect){whole.x + width + GAP, whole.y, FIGURES_WIDTH, height}
                        : (Rect){whole.x, whole.y + height + 1, width, whole.height - height - 1});
}
