#include "ui/widgets/statistics_page.h"

#include "base/number.h"
#include "records/summary_text.h"
#include "ui/widgets/solve_edits.h"

enum { USUAL_LONG_AVERAGE = 1000, MOST_DAYS_OF_BESTS = 200 };

typedef struct PageJob {
    SolveList *list; /* Not for the job to touch. */
    StatisticsPage page;
    RecordQuery query;
    Series series; /* A copy of the view's. */
    bool together;
    size_t own_average;
    Milliseconds now;
    LocalTime *local;
    Text text;
} PageJob;

static bool add_statistics(PageJob *job, const RecordView *view, Error *error)
{
    const Figures *figures = &view->figures;
    Summary summary;
    if (!summary_of(view, job->now, job->local, &summary, error))
        return false;
    text_add(&job->text, "in all\t");
    figures_count(figures, &job->text);
    text_add(&job->text, "\n");
    if (figures->mean != RESULT_NONE)
        text_printf(&job->text, "mean\t%s\n", result_name_in(figures->unit, figures->mean).text);
    summary_describe(view, &summary, &job->text);
    if (view->count >= USUAL_LONG_AVERAGE && job->own_average != USUAL_LONG_AVERAGE)
        long_average_describe(figures->unit, summary_average(view, USUAL_LONG_AVERAGE), &job->text);
    if (job->own_average > 0)
        long_average_describe(figures->unit, summary_average(view, job->own_average), &job->text);
    return true;
}

static void make_page(void *data)
{
    PageJob *job = data;
    job->query.only = job->together ? NULL : &job->series;
    Records *records = records_load(job->query);
    RecordView *view = records_view_of(records, &job->series);
    if (job->together)
        view = records_view_together(records, view);
    if (!records->failed && job->page == PAGE_BESTS)
        bests_describe(view, job->local, MOST_DAYS_OF_BESTS, &job->text);
    else if (records->failed || !add_statistics(job, view, &records->error))
        text_printf(&job->text, "The records cannot be read: %s.", records->error.message);
    records_free(records);
}

static void add_offer(const App *app, const char *action, const char *words, Text *text)
{
    text_printf(text, "%s\t%s\t%s\n", app_key(app, action).text, words, action);
}

static void show_page(void *data)
{
    PageJob *job = data;
    App *app = job->list->app;
    if (job->list->awaited_page == job) {
        job->list->awaited_page = NULL;
        if (job->text.length == 0)
            text_add(&job->text, "No solve counts toward a best yet.");
        if (job->page == PAGE_STATISTICS) {
            text_add(&job->text, "\nAfter Esc, or with a click:\n");
            add_offer(app, "any-average", "any other average", &job->text);
            add_offer(app, "past-bests", "the history of bests", &job->text);
        }
        app_page(app, job->page == PAGE_BESTS ? "The history of bests" : "Statistics",
                 text_string(&job->text));
    }
    solve_query_free(&job->query);
    series_free(&job->series);
    text_free(&job->text);
}

void statistics_page_open(void *self, int page)
{
    SolveList *list = self;
    const Host *host = list->app->host;
    PageJob job = {.list = list,
                   .page = (StatisticsPage)page,
                   .query = solve_list_query(list),
                   .series = series_copy(&list->view->series),
                   .together = list->view->together,
                   .own_average = list->own_average,
                   .now = host->calendar(),
                   .local = host->local};
    list->awaited_page = app_read_store(list->app, make_page, show_page, &job, sizeof job);
}

static bool accept_size(void *self, const char *text, Error *error)
{
    int64_t size;
    if (!number_parse(text, SMALLEST_AVERAGE, LARGEST_AVERAGE, &size))
        return FAIL(error, "an average takes from %d to %d solves", SMALLEST_AVERAGE,
                    LARGEST_AVERAGE);
    ((SolveList *)self)->own_average = (size_t)size;
    statistics_page_open(self, PAGE_STATISTICS);
    return true;
}

void statistics_page_ask_average(void *self, int unused)
{
    (void)unused;
    app_prompt(((SolveList *)self)->app, "Average of how many solves", "", accept_size);
}
