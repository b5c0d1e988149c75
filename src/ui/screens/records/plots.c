#include "ui/screens/records/plots.h"

#include "base/memory.h"
#include "render/plot.h"

#include <stdlib.h>

enum { MOST_DRAWN_AT_ONCE = 10000 };

struct PlotJob {
    Plots *owner; /* Not for the job to touch. */
    Plots drawn;
    int32_t *results;
    size_t count;
};

void plots_free(Plots *plots)
{
    canvas_free(&plots->trend);
    canvas_free(&plots->histogram);
}

static void draw_both(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    PlotJob *job = data;
    Canvas *trend = &job->drawn.trend, *histogram = &job->drawn.histogram;
    plot_trend(trend, canvas_rect(trend), job->results, job->count);
    plot_histogram(histogram, canvas_rect(histogram), job->results, job->count);
}

static void take_both(void *data, bool cancelled)
{
    PlotJob *job = data;
    plots_free(cancelled ? &job->drawn : job->owner);
    if (!cancelled)
        *job->owner = job->drawn;
    job->owner->job = NULL;
    free(job->results);
    free(job);
}

static bool suits(const Canvas *plot, const Canvas *canvas, Rect rect)
{
    const Look *then = &plot->look, *now = &canvas->look;
    return plot->width == rect.width && plot->height == rect.height &&
           look_style(then) == look_style(now) && then->pixels == now->pixels &&
           then->cell_width == now->cell_width && then->cell_height == now->cell_height &&
           then->background == now->background;
}

static void copy_plot(const Canvas *plot, Canvas *canvas, Rect rect)
{
    if (suits(plot, canvas, rect))
        canvas_copy(canvas, rect.x, rect.y, plot);
}

void plots_draw(Plots *plots, const SolveList *solves, Canvas *canvas, Rect trend, Rect histogram)
{
    bool current = plots->edition == solves->edition && suits(&plots->trend, canvas, trend) &&
                   suits(&plots->histogram, canvas, histogram);
    if (!current && !plots->job) {
        PlotJob *job = plots->job = allocate(1, sizeof *job);
        *job = (PlotJob){.owner = plots, .drawn.edition = solves->edition};
        job->results = record_view_results(solves->view, &job->count);
        canvas_reset(&job->drawn.trend, trend.width, trend.height, &canvas->look);
        canvas_reset(&job->drawn.histogram, histogram.width, histogram.height, &canvas->look);
        if (job->count > MOST_DRAWN_AT_ONCE) {
            app_compute(solves->app, draw_both, take_both, job);
        } else {
            draw_both(job, NULL);
            take_both(job, false);
        }
    }
    copy_plot(&plots->trend, canvas, trend);
    copy_plot(&plots->histogram, canvas, histogram);
}
