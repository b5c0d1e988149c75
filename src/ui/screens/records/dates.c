/* The choice of the days whose solves the records screen shows. */
#include "base/memory.h"
#include "records/summary.h"
#include "ui/screens/records/records_screen.h"

#include <stdio.h>
#include <string.h>

enum { ALL_DATES, TODAY, THIS_WEEK, THIS_MONTH, THIS_YEAR, OTHER_DATES };

static const MenuItem items[] = {{"All dates", NULL, 'a'}, {"Today", NULL, 't'},
                                 {"This week", NULL, 'w'}, {"This month", NULL, 'm'},
                                 {"This year", NULL, 'y'}, {"Other dates…", NULL, 'o'}};

static Day today_of(const RecordsScreen *screen)
{
    const Host *host = screen->solves.app->host;
    return day_of_moment(host->local(host->calendar()));
}

static void show_span(RecordsScreen *screen, DateSpan span, const char *name)
{
    text_clear(&screen->span_name);
    text_add(&screen->span_name, name);
    screen->solves.span = span;
    screen->solves.row = 0;
    solve_list_reopen(&screen->solves, NULL);
}

static bool accept_days(void *self, const char *text, Error *error)
{
    RecordsScreen *screen = self;
    char words[3][24], name[48];
    int count = sscanf(text, "%23s %23s %23s", words[0], words[1], words[2]);
    if (count < 1 || (count == 3 && strcmp(words[1], "to") != 0))
        return FAIL(error, "give a first day, or a first and a last: 2026-01-01 2026-03-31");
    Day first, last, today = today_of(screen);
    if (!local_day_parse(words[0], today, &first, error) ||
        !local_day_parse(words[count - 1], today, &last, error))
        return false;
    if (last < first)
        return FAIL(error, "the last day is before the first");
    LocalTime *local = screen->solves.app->host->local;
    snprintf(name, sizeof name, count > 1 ? "%s to %s" : "%s on", day_name(first).text,
             day_name(last).text);
    show_span(
        screen,
        (DateSpan){local_day_start(first, local), count > 1 ? local_day_start(last + 1, local) : 0},
        name);
    return true;
}

static void choose(void *self, int item)
{
    RecordsScreen *screen = self;
    Day today = today_of(screen);
    Date date = date_from_day(today);
    const Day firsts[] = {[TODAY] = today,
                          [THIS_WEEK] = today - day_of_week(today),
                          [THIS_MONTH] = day_from_date((Date){date.year, date.month, 1}),
                          [THIS_YEAR] = day_from_date((Date){date.year, 1, 1})};
    if (item == OTHER_DATES)
        app_prompt(screen->solves.app, "First and last day (YYYY-MM-DD)", "", accept_days);
    else if (item == ALL_DATES)
        show_span(screen, (DateSpan){0}, "");
    else
        show_span(screen,
                  (DateSpan){local_day_start(firsts[item], screen->solves.app->host->local), 0},
                  items[item].name);
}

void records_offer_dates(void *self, int unused)
{
    (void)unused;
    app_menu(((SolveList *)self)->app, "Show the solves of", items, COUNT_OF(items), 0, choose);
}
