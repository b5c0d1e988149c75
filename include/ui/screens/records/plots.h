/* The trend and the histogram take a pass over every solve, so they are drawn once and copied to
 * each frame. A long history's are drawn in the background, while the old ones stay on show. */
#pragma once

#include "ui/widgets/solve_list.h"

typedef struct PlotJob PlotJob;

typedef struct {
    Canvas trend, histogram;
    unsigned edition; /* Of the SolveList, when they were drawn. */
    PlotJob *job;     /* Under way. */
} Plots;

/* An empty rectangle leaves its plot out. */
void plots_draw(Plots *plots, const SolveList *solves, Canvas *canvas, Rect trend, Rect histogram);
void plots_free(Plots *plots);
