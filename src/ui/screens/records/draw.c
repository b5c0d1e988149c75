/* Lays out and draws the records screen. */
#include "base/number.h"
#include "base/utf8.h"
#include "puzzles/list.h"
#include "render/plot.h"
#include "ui/screens/records/records_screen.h"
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

static Parts lay_out(Rect area, bool histogram)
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
        *(histogram ? &parts.histogram : &parts.trend) = take_top(&area, area.height / 2, 1);
    parts.list = area;
    return parts;
}

static void draw_heading(RecordsScreen *screen, Canvas *canvas, Rect row, bool with_best)
{
    enum { FRILLS = ARROW_PAIR_WIDTH + 2 * GAP };
    Flow flow = flow_in(screen->solves.app, canvas, row);
    Text text = {0};
    records_group_label(screen->solves.view, &text);
    int width = min_int(utf8_width(text_string(&text)), row.width - FRILLS);
    if (records_has_other_groups(screen)) {
        flow_arrows(&flow, "previous-group", "next-group");
        flow_gap(&flow, 1);
    }
    Rect name = {row.x + flow.x, row.y, width, 1};
    canvas_text(canvas, name.x, name.y, width, PEN_ACCENT, text_string(&text));
    flow_offer(&flow, name, "group");

    text_clear(&text);
    const Figures *figures = &screen->solves.view->figures;
    if (with_best)
        text_printf(&text, "%s best, ",
                    result_name_in(figures->unit, figures->best[STATISTIC_SINGLE]).text);
    if (screen->span_name.length > 0)
        text_printf(&text, "%s: ", text_string(&screen->span_name));
    figures_count(figures, &text);
    int used = flow.x + width + GAP;
    canvas_text(canvas, row.x + used, row.y, row.width - used,
                screen->span_name.length > 0 ? PEN_WARNING : PEN_DIM, text_string(&text));
    flow_offer(&flow, (Rect){row.x + used, row.y, row.width - used, 1}, "dates");
    text_free(&text);
}

static void draw_figures(RecordsScreen *screen, Canvas *canvas, Rect area)
{
    figures_draw(canvas, area.x, area.y, &screen->solves.view->figures);
    if (screen->solves.view->figures.unit == UNIT_POINTS) {
        app_hot(screen->solves.app, area, records_go_to_best, STATISTIC_SINGLE);
        return;
    }
    for (int i = 0; i < STATISTIC_COUNT; i++)
        app_hot(screen->solves.app, (Rect){area.x, area.y + 1 + i, FIGURES_WIDTH, 1},
                records_go_to_best, i);
}

void records_go_to_best(void *self, int statistic)
{
    RecordsScreen *screen = self;
    const RecordView *view = screen->solves.view;
    size_t place = view->figures.best_at[statistic];
    if (place == 0)
        return;
    screen->solves.row = screen->top = (int)(view->count - place);
    app_say(screen->solves.app, PEN_TEXT, "Best %s: %s%s.", statistic_name((Statistic)statistic),
            result_name_in(view->figures.unit, view->figures.best[statistic]).text,
            statistic == STATISTIC_SINGLE ? "" : ", ending with this solve");
}

static void draw_plots(RecordsScreen *screen, Canvas *canvas, const Parts *parts)
{
    Rect first = rect_is_empty(parts->trend) ? parts->histogram : parts->trend;
    screen->one_plot = rect_is_empty(parts->trend) != rect_is_empty(parts->histogram);
    if (rect_is_empty(first) || screen->solves.view->figures.unit == UNIT_POINTS)
        return;
    if (screen->solves.view->figures.finished < 2) {
        canvas_text_aligned(canvas, rect_centred(first, first.width, 1), ALIGN_CENTRE, PEN_DIM,
                            "A trend appears once two solves count.");
        return;
    }
    plots_draw(&screen->plots, &screen->solves, canvas, parts->trend, parts->histogram);
    Flow flow = flow_in(screen->solves.app, canvas, first);
    flow_offer(&flow, first, "plot");
}

static void open_puzzle(void *self, int puzzle)
{
    app_show(((SolveList *)self)->app, &records_screen, (PuzzleKind)puzzle, NULL);
}

static void draw_nothing_yet(RecordsScreen *screen, Canvas *canvas, Rect area)
{
    enum { WIDTH = 56, HEIGHT = 12 };
    App *app = screen->solves.app;
    Flow flow =
        flow_in(app, canvas,
                rect_centred(area, min_int(WIDTH, area.width - 2), min_int(HEIGHT, area.height)));
    if (screen->solves.records->failed) {
        flow_text(&flow, PEN_BAD, "The records cannot be read.");
        flow_space(&flow, 1);
        flow_text(&flow, PEN_TEXT, "%s. You can still play.",
                  screen->solves.records->error.message);
        return;
    }
    flow_text(&flow, PEN_BOLD, "No %s solves yet.", app->puzzle->name);
    flow_space(&flow, 1);
    flow_text(&flow, PEN_TEXT,
              "%s a real puzzle in Timer, and your bests, averages "
              "and trend appear here.",
              app->puzzle->kind < PUZZLE_KINDS ? "Solve a scramble in Play, or time" : "Time");
    if (!app->host->visit) {
        flow_text(&flow, PEN_TEXT, " To bring in csTimer's or Twisty Timer's, run ");
        flow_word(&flow, PEN_ACCENT, "cube import FILE");
    }
    flow_space(&flow, 1);
    for (PuzzleKind puzzle = 0; puzzle < ALL_PUZZLE_KINDS; puzzle++) {
        if (records_latest_group(screen, puzzle)) {
            if (flow.x == 0)
                flow_text(&flow, PEN_DIM, "See ");
            flow_button(&flow, puzzle_name(puzzle), false, open_puzzle, (int)puzzle);
        }
    }
    if (records_has_other_groups(screen))
        flow_action(&flow, "group", "other events");
}

/* The records usually come within a frame, and words that flash for so long are only a flicker. */
static Milliseconds draw_waiting(const RecordsScreen *screen, Canvas *canvas, Rect area)
{
    enum { PATIENCE = 300 };
    if (screen->solves.app->now < screen->solves.opened_at + PATIENCE)
        return screen->solves.opened_at + PATIENCE;
    canvas_text_aligned(canvas, rect_centred(area, area.width, 1), ALIGN_CENTRE, PEN_DIM,
                        "Reading the records…");
    return NEVER;
}

Milliseconds records_draw(void *self, Canvas *canvas, Rect area)
{
    RecordsScreen *screen = self;
    if (!screen->solves.records)
        return draw_waiting(screen, canvas, area);
    if (!screen->solves.view) {
        draw_nothing_yet(screen, canvas, area);
        return NEVER;
    }
    Parts parts = lay_out(area, screen->histogram);
    draw_heading(screen, canvas, parts.heading, rect_is_empty(parts.figures));
    if (!rect_is_empty(parts.figures))
        draw_figures(screen, canvas, parts.figures);
    draw_plots(screen, canvas, &parts);
    records_draw_solves(screen, canvas, parts.list, parts.detail);
    return NEVER;
}
