/* Lays out and draws the records screen. */
#include "base/number.h"
#include "base/utf8.h"
#include "puzzles/list.h"
#include "render/plot.h"
#include "ui/screens/records/ledger.h"
#include "ui/widgets/figures.h"
#include "ui/widgets/flow.h"

enum { GAP = 2, DETAIL_ROWS = 2, FEWEST_LIST_ROWS = 3, SIDE_BY_SIDE = 64 };
enum { LIST_WIDTH = 42 };

/* A part that has no room is an empty rectangle. */
typedef struct {
    Rect heading, figures, trend, histogram, list, detail;
} Parts;

static Rect take_top(Rect *area, int rows, int gap)
{
    Rect top = {area->x, area->y, area->width, rows};
    area->y += rows + gap;
    area->height -= rows + gap;
    return top;
}

static Rect take_left(Rect *area, int columns)
{
    Rect left = {area->x, area->y, columns, area->height};
    area->x += columns + GAP;
    area->width -= columns + GAP;
    return left;
}

static Parts lay_out(Rect area, bool spread)
{
    enum { ROOMY = 20, FIGURES_BAND = FIGURES_HEIGHT + 1 + FEWEST_LIST_ROWS };
    Parts parts = {0};
    area = rect_inset(area, 1, 0);
    int air = area.height >= ROOMY;
    take_top(&area, 0, air);
    parts.heading = take_top(&area, 1, air);
    area.height -= DETAIL_ROWS;
    parts.detail = (Rect){area.x, area.y + area.height, area.width, DETAIL_ROWS};
    area.height -= air;
    if (area.height >= FIGURES_BAND && area.width >= SIDE_BY_SIDE) {
        parts.trend = take_top(&area, max_int(FIGURES_HEIGHT, area.height * 9 / 20), 1);
        parts.figures = take_left(&parts.trend, FIGURES_WIDTH + 1);
        parts.list = take_left(&area, max_int(LIST_WIDTH, area.width / 2));
        parts.histogram = area;
        return parts;
    }
    if (area.height >= FIGURES_BAND)
        parts.figures = take_top(&area, FIGURES_HEIGHT, 1);
    if (area.height > 2 * PLOT_MIN_HEIGHT + 1)
        *(spread ? &parts.histogram : &parts.trend) = take_top(&area, area.height / 2, 1);
    parts.list = area;
    return parts;
}

static void draw_heading(Ledger *ledger, Canvas *canvas, Rect row, bool with_best)
{
    enum { ARROW_WIDTH = 3, FRILLS = 2 * (ARROW_WIDTH + 1) + 2 };
    const Shelf *shelf = &ledger->shelf;
    Flow flow = flow_in(ledger->app, canvas, row);
    Text text = {0};
    ledger_view_label(shelf->views[shelf->view], &text);
    int width = min_int(utf8_width(text_string(&text)), row.width - FRILLS);
    bool several = shelf->view_count > 1;
    if (several) {
        flow_offer(&flow, flow_word(&flow, PEN_BUTTON, " ◂ "), "previous-group");
        flow_offer(&flow, flow_word(&flow, PEN_BUTTON, " ▸ "), "next-group");
        flow_gap(&flow, 1);
    }
    Rect name = {row.x + flow.x, row.y, width, 1};
    canvas_text(canvas, name.x, name.y, width, PEN_ACCENT, text_string(&text));
    flow_offer(&flow, name, "group");

    text_clear(&text);
    const Figures *figures = &shelf->timeline.figures;
    if (with_best)
        text_printf(&text, "%s best, ", result_name(figures->best[STATISTIC_SINGLE]).text);
    figures_count(figures, &text);
    int used = flow.x + width + GAP;
    canvas_text(canvas, row.x + used, row.y, row.width - used, PEN_DIM, text_string(&text));
    text_free(&text);
}

static void draw_figures(Ledger *ledger, Canvas *canvas, Rect area)
{
    figures_draw(canvas, area.x, area.y, &ledger->shelf.timeline.figures);
    for (int i = 0; i < STATISTIC_COUNT; i++)
        app_hot(ledger->app, (Rect){area.x, area.y + 1 + i, FIGURES_WIDTH, 1}, ledger_choose_best,
                i);
}

typedef void Plot(Canvas *canvas, Rect rect, const int32_t *results, size_t count);

static void draw_plot(Canvas *canvas, Rect rect, Plot *plot, const Timeline *timeline,
                      Canvas *drawn)
{
    if (rect_is_empty(rect))
        return;
    if (drawn->width != rect.width || drawn->height != rect.height ||
        look_style(&drawn->look) != look_style(&canvas->look)) {
        canvas_reset(drawn, rect.width, rect.height, &canvas->look);
        plot(drawn, canvas_rect(drawn), timeline->finishes, timeline->finish_count);
    }
    for (int y = 0; y < rect.height; y++) {
        for (int x = 0; x < rect.width; x++) {
            Cell cell = canvas_cell(drawn, x, y);
            canvas_put(canvas, rect.x + x, rect.y + y, cell.glyph, cell.pen);
        }
    }
}

static void draw_plots(Ledger *ledger, Canvas *canvas, const Parts *parts)
{
    const Timeline *timeline = &ledger->shelf.timeline;
    Rect first = rect_is_empty(parts->trend) ? parts->histogram : parts->trend;
    ledger->one_plot = rect_is_empty(parts->trend) != rect_is_empty(parts->histogram);
    if (timeline->finish_count < 2) {
        if (!rect_is_empty(first))
            canvas_text_aligned(canvas, rect_centred(first, first.width, 1), ALIGN_CENTRE, PEN_DIM,
                                "The trend starts at two times that count.");
        return;
    }
    draw_plot(canvas, parts->trend, plot_trend, timeline, &ledger->shelf.trend);
    draw_plot(canvas, parts->histogram, plot_histogram, timeline, &ledger->shelf.histogram);
    Flow flow = flow_in(ledger->app, canvas, first);
    flow_offer(&flow, first, "plot");
}

static void open_puzzle(void *self, int puzzle)
{
    app_show(((Ledger *)self)->app, &records_screen, (PuzzleKind)puzzle, NULL);
}

static void draw_nothing_yet(Ledger *ledger, Canvas *canvas, Rect area)
{
    enum { WIDTH = 56, HEIGHT = 12 };
    App *app = ledger->app;
    Flow flow =
        flow_in(app, canvas,
                rect_centred(area, min_int(WIDTH, area.width - 2), min_int(HEIGHT, area.height)));
    if (ledger->problem.length > 0) {
        flow_text(&flow, PEN_BAD, "The records cannot be read.");
        flow_space(&flow, 1);
        flow_text(&flow, PEN_TEXT, "%s. You can still play.", text_string(&ledger->problem));
        return;
    }
    flow_text(&flow, PEN_BOLD, "No %s solves yet.", app->puzzle->name);
    flow_space(&flow, 1);
    flow_text(&flow, PEN_TEXT,
              "Solve a scramble in Play, or time a real puzzle in Timer, and your bests, averages "
              "and trend appear here. To bring in csTimer's or Twisty Timer's, run ");
    flow_word(&flow, PEN_ACCENT, "cube import FILE");
    flow_space(&flow, 1);
    for (PuzzleKind puzzle = 0; puzzle < PUZZLE_KINDS; puzzle++) {
        if (record_list_latest(&ledger->shelf.list, &puzzle)) {
            if (flow.x == 0)
                flow_text(&flow, PEN_DIM, "See ");
            flow_button(&flow, puzzle_name(puzzle), false, open_puzzle, (int)puzzle);
        }
    }
    if (ledger->shelf.view_count > 0)
        flow_action(&flow, "group", "other events");
}

Milliseconds ledger_draw(void *self, Canvas *canvas, Rect area)
{
    Ledger *ledger = self;
    if (!ledger->loaded)
        return NEVER;
    if (ledger->shelf.view < 0) {
        draw_nothing_yet(ledger, canvas, area);
        return NEVER;
    }
    Parts parts = lay_out(area, ledger->spread);
    draw_heading(ledger, canvas, parts.heading, rect_is_empty(parts.figures));
    if (!rect_is_empty(parts.figures))
        draw_figures(ledger, canvas, parts.figures);
    draw_plots(ledger, canvas, &parts);
    ledger_draw_solves(ledger, canvas, parts.list, parts.detail);
    return NEVER;
}
