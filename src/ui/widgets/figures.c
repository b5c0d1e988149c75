#include "ui/widgets/figures.h"

enum { NAME_WIDTH = 6, TIME_WIDTH = (FIGURES_WIDTH - NAME_WIDTH) / 2 };

static void draw_cell(Canvas *canvas, int x, int y, int column, Pen pen, const char *text)
{
    Rect cell = {x + NAME_WIDTH + column * TIME_WIDTH, y, TIME_WIDTH, 1};
    canvas_text_aligned(canvas, cell, ALIGN_RIGHT, pen, text);
}

static void draw_result(Canvas *canvas, int x, int y, int column, Pen pen, Result result)
{
    draw_cell(canvas, x, y, column, result == RESULT_NONE ? PEN_DIM : pen,
              result_name(result).text);
}

void figures_draw(Canvas *canvas, int x, int y, const Figures *figures)
{
    draw_cell(canvas, x, y, 0, PEN_DIM, "current");
    draw_cell(canvas, x, y, 1, PEN_DIM, "best");
    for (Statistic i = 0; i < STATISTIC_COUNT; i++) {
        y++;
        canvas_text(canvas, x, y, NAME_WIDTH, PEN_DIM, statistic_name(i));
        draw_result(canvas, x, y, 0, figures->new_best[i] ? PEN_GOOD : PEN_TEXT,
                    figures->current[i]);
        draw_result(canvas, x, y, 1, figures->new_best[i] ? PEN_GOOD : PEN_BOLD, figures->best[i]);
    }
    canvas_text(canvas, x, y + 1, NAME_WIDTH, PEN_DIM, "mean");
    draw_result(canvas, x, y + 1, 0, PEN_TEXT, figures->mean);
}

void figures_count(const Figures *figures, Text *text)
{
    text_printf(text, "%zu solve%s", figures->solves, plural((int64_t)figures->solves));
    if (figures->dnfs > 0)
        text_printf(text, ", %zu DNF", figures->dnfs);
    if (figures->unranked > 0)
        text_printf(text, ", %zu not counted", figures->unranked);
}
