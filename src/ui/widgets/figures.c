#include "ui/widgets/figures.h"

#include "records/multi_blind.h"

enum { NAME_WIDTH = 6, TIME_WIDTH = (FIGURES_WIDTH - NAME_WIDTH) / 2 };

static void draw_cell(Canvas *canvas, int x, int y, int column, Pen pen, const char *text)
{
    Rect cell = {x + NAME_WIDTH + column * TIME_WIDTH, y, TIME_WIDTH, 1};
    canvas_text_aligned(canvas, cell, ALIGN_RIGHT, pen, text);
}

static void draw_result(Canvas *canvas, int x, int y, int column, Pen pen, ResultUnit unit,
                        Result result)
{
    draw_cell(canvas, x, y, column, result == RESULT_NONE ? PEN_DIM : pen,
              result_name_in(unit, result).text);
}

static void draw_attempt(Canvas *canvas, int x, int y, const char *name, Pen pen, Result result)
{
    canvas_text(canvas, x, y, NAME_WIDTH, PEN_DIM, name);
    Rect cells = {x + NAME_WIDTH, y, FIGURES_WIDTH - NAME_WIDTH, 1};
    canvas_text_aligned(canvas, cells, ALIGN_RIGHT, result == RESULT_NONE ? PEN_DIM : pen,
                        result_name_in(UNIT_POINTS, result).text);
    cells.y++;
    if (result < RESULT_DNF && !multi_blind_unpack(result).unscored)
        canvas_text_aligned(canvas, cells, ALIGN_RIGHT, PEN_DIM,
                            multi_blind_points_name(multi_blind_unpack(result)).text);
}

void figures_draw(Canvas *canvas, int x, int y, const Figures *figures)
{
    ResultUnit unit = figures->unit;
    if (unit == UNIT_POINTS) {
        bool news = figures->new_best[STATISTIC_SINGLE];
        draw_attempt(canvas, x, y + 1, "latest", news ? PEN_GOOD : PEN_TEXT,
                     figures->current[STATISTIC_SINGLE]);
        draw_attempt(canvas, x, y + 4, "best", news ? PEN_GOOD : PEN_BOLD,
                     figures->best[STATISTIC_SINGLE]);
        return;
    }
    draw_cell(canvas, x, y, 0, PEN_DIM, "current");
    draw_cell(canvas, x, y, 1, PEN_DIM, "best");
    for (Statistic i = 0; i < STATISTIC_COUNT; i++) {
        y++;
        canvas_text(canvas, x, y, NAME_WIDTH, PEN_DIM, statistic_name(i));
        draw_result(canvas, x, y, 0, figures->new_best[i] ? PEN_GOOD : PEN_TEXT, unit,
                    figures->current[i]);
        draw_result(canvas, x, y, 1, figures->new_best[i] ? PEN_GOOD : PEN_BOLD, unit,
                    figures->best[i]);
    }
    canvas_text(canvas, x, y + 1, NAME_WIDTH, PEN_DIM, "mean");
    draw_result(canvas, x, y + 1, 0, PEN_TEXT, unit, figures->mean);
}
