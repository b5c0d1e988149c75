/* The timer at rest: the figures at one side, and the scramble, the time and the picture. */
#include "base/number.h"
#include "render/picture.h"
#include "ui/screens/timer/timer.h"
#include "ui/widgets/figures.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/moves_banner.h"

#include <string.h>

enum {
    PANEL_WIDTH = FIGURES_WIDTH + 1,
    LEAST_MAIN_WIDTH = 44,
    LEAST_MAIN_HEIGHT = 12,
    LEAST_LIST_WIDTH = 18,
    LEAST_TIME_ROWS = 2, /* For the digits and the note under them. */
    USUAL_TIME_ROWS = 9,
    LAYERS_OF_SHORT_SCRAMBLES = 4, /* A larger cube's takes the whole width. */
};

static void draw_no_solves(const Timer *timer, Canvas *canvas, Rect area)
{
    Flow flow = flow_in(timer->app, canvas, (Rect){area.x, area.y, area.width - 1, area.height});
    const Logbook *book = &timer->shown;
    bool others = book->groups.count > 1 + (book->group > 0);
    flow_text(&flow, PEN_DIM, "No solves %s.", others ? "in this group" : "yet");
    flow_space(&flow, 2);
    if (others)
        flow_action(&flow, "group", "go on with another");
}

static void draw_solves(Timer *timer, Canvas *canvas, Rect area)
{
    const Standing *standing = &timer->shown.standing;
    if (standing->recent_count == 0 && timer->pending == 0)
        draw_no_solves(timer, canvas, area);
    int first = max_int(0, timer->row - area.height + 1);
    for (int i = first; i < min_int(standing->recent_count, first + area.height); i++) {
        const RecentSolve *solve = &standing->recent[i];
        Rect row = {area.x, area.y + i - first, min_int(area.width, PANEL_WIDTH - 1), 1};
        bool selected = i == timer->row && !timer->unkept;
        bool best =
            result_of(solve->time, solve->penalty) == standing->figures.best[STATISTIC_SINGLE];
        Pen pen = solve->penalty == PENALTY_DNF ? PEN_DIM : best ? PEN_GOOD : PEN_TEXT;
        canvas_printf(canvas, row.x, row.y, row.width, selected ? PEN_SELECTION : pen, "%*s",
                      row.width, solve_name(solve->time, solve->penalty).text);
        canvas_printf(canvas, row.x, row.y, row.width, selected ? PEN_SELECTION : PEN_DIM, "%zu",
                      standing->figures.solves - i);
        app_hot(timer->app, row, timer_select, i);
    }
}

static void draw_group(Timer *timer, Canvas *canvas, Rect row)
{
    Flow flow = flow_in(timer->app, canvas, row);
    flow_action(&flow, "group", "group");
    flow.x -= flow.x > 0 ? ACTION_GAP - 1 : 0;
    const Logbook *book = &timer->shown;
    if (book->groups.count == 0)
        return;
    const char *name = book->groups.items[book->group].group;
    Rect cells = {row.x + flow.x, row.y, row.width - flow.x, 1};
    flow_offer(&flow,
               canvas_text_aligned(canvas, cells, ALIGN_LEFT, *name ? PEN_BOLD : PEN_DIM,
                                   *name ? name : "none"),
               "group");
}

static void draw_switches(const Timer *timer, Canvas *canvas, Rect row)
{
    Flow flow = flow_in(timer->app, canvas, row);
    flow_action(&flow, "inspection", timer->dial.watch.inspection ? "inspect on " : "inspect off");
    flow_action(&flow, "skip-scramble", "next");
}

/* Draws the figures and the latest solves where there is room, and returns what is left. */
static Rect draw_panels(Timer *timer, Canvas *canvas, Rect area)
{
    Figures figures = timer->shown.standing.figures;
    if (!timer->just_solved || timer->unkept)
        memset(figures.new_best, 0, sizeof figures.new_best);
    if (area.width >= PANEL_WIDTH + LEAST_MAIN_WIDTH && area.height > FIGURES_HEIGHT + 2) {
        Rect side = {area.x, area.y, PANEL_WIDTH, area.height};
        int figures_at = area.height > 2 * FIGURES_HEIGHT ? 3 : 2,
            list = figures_at + FIGURES_HEIGHT + 1;
        draw_switches(timer, canvas, (Rect){side.x, side.y + 1, side.width, 1});
        draw_group(timer, canvas, (Rect){side.x, side.y, side.width - 1, 1});
        figures_draw(canvas, side.x, side.y + figures_at, &figures);
        draw_solves(timer, canvas,
                    (Rect){side.x, side.y + list, side.width, side.height - list - 1});
        canvas_fill(canvas, (Rect){side.x + side.width, side.y, 1, side.height}, U'│', PEN_DIM);
        return (Rect){area.x + PANEL_WIDTH + 2, area.y, area.width - PANEL_WIDTH - 2, area.height};
    }
    if (area.height < LEAST_MAIN_HEIGHT + FIGURES_HEIGHT)
        return area;
    area.height -= FIGURES_HEIGHT;
    Rect strip = {area.x, area.y + area.height, PANEL_WIDTH, FIGURES_HEIGHT};
    figures_draw(canvas, strip.x, strip.y, &figures);
    if (area.width > PANEL_WIDTH + LEAST_LIST_WIDTH) {
        strip = (Rect){strip.x + PANEL_WIDTH + 1, strip.y, area.width - PANEL_WIDTH - 1, 1};
        draw_group(timer, canvas, strip);
        draw_solves(timer, canvas, (Rect){strip.x, strip.y + 1, strip.width, FIGURES_HEIGHT - 1});
    }
    return area;
}

/* The solve whose time is in large digits, or NULL. */
static const RecentSolve *featured_solve(const Timer *timer)
{
    const Standing *standing = &timer->shown.standing;
    if (timer->unkept)
        return &timer->last;
    return timer->row < standing->recent_count ? &standing->recent[timer->row] : NULL;
}

static void add_difference(const Standing *standing, int row, Text *note)
{
    if (row + 1 >= standing->recent_count)
        return;
    const RecentSolve *solve = &standing->recent[row], *before = solve + 1;
    if (solve->penalty == PENALTY_DNF || before->penalty == PENALTY_DNF)
        return;
    Result gain = result_of(before->time, before->penalty) - result_of(solve->time, solve->penalty);
    if (gain != 0)
        text_printf(note, "%s %s than the one before", result_name(gain < 0 ? -gain : gain).text,
                    gain < 0 ? "slower" : "faster");
}

/* Adds the line under the digits, and returns its pen. */
static Pen compose_note(const Timer *timer, Text *note)
{
    const Logbook *book = &timer->shown;
    if (timer->unkept || timer->pending > 0)
        return PEN_DIM;
    bool commented = book->selected.comment && *book->selected.comment;
    if (book->standing.recent_count == 0 || (!timer->has_timed && book->row == 0 && !commented)) {
        dial_explain_start(&timer->dial, note);
        return PEN_DIM;
    }
    if (timer->just_solved)
        figures_announce(&book->standing.figures, note);
    Pen pen = note->length ? PEN_GOOD : PEN_DIM;
    if (!note->length)
        add_difference(&book->standing, book->row, note);
    if (commented)
        text_printf(note, "%s\"%s\"", note->length ? "  " : "", book->selected.comment);
    return pen;
}

static void draw_time(Timer *timer, Canvas *canvas, Rect area)
{
    const RecentSolve *solve = featured_solve(timer);
    TimeName reading = {"0.00"};
    if (solve)
        reading = solve->penalty == PENALTY_DNF ? result_name(RESULT_DNF)
                                                : solve_name(solve->time, solve->penalty);
    Text note = {0};
    Pen pen = compose_note(timer, &note);
    bool gap_above = area.height >= USUAL_TIME_ROWS - 2, gap_below = area.height >= USUAL_TIME_ROWS;
    area.y += gap_above;
    area.height -= gap_above + gap_below;
    area.height--;
    dial_draw_idle(&timer->dial, canvas, area,
                   pen_equal(pen, PEN_GOOD) ? PEN_GOOD
                   : solve                  ? PEN_TEXT
                                            : PEN_DIM,
                   reading.text);
    canvas_text_aligned(canvas, (Rect){area.x, area.y + area.height, area.width, 1}, ALIGN_CENTRE,
                        pen, text_string(&note));
    text_free(&note);
}

/* These two draw at one end of the area, and return what is left of it. */
static Rect draw_scramble(const Timer *timer, Canvas *canvas, Rect area)
{
    int rows = draw_moves_banner(canvas, area, timer->puzzle, &timer->scramble);
    return (Rect){area.x, area.y + rows, area.width, area.height - rows};
}

/* The net gets its share, or else what it needs as long as the time can still be read. */
static Rect draw_net(const Timer *timer, Canvas *canvas, Rect area)
{
    Rect net = {0};
    int rows = clamp_int(area.height - USUAL_TIME_ROWS, (area.height + 1) / 2, area.height * 3 / 5);
    if (timer->puzzle->shape == SHAPE_PYRAMID)
        rows = area.height * 2 / 3; /* Triangles need more cells than squares to be told apart. */
    for (; rect_is_empty(net) && rows <= area.height - LEAST_TIME_ROWS; rows++)
        net = picture_net_extent(timer->puzzle, &canvas->look, (Rect){area.x, 0, area.width, rows});
    if (rect_is_empty(net))
        return area;
    area.height -= net.height;
    net.y = area.y + area.height;
    picture_draw(canvas, (PictureLayout){.net = net}, timer->puzzle, &timer->scrambled, NULL);
    return area;
}

void timer_draw(Timer *timer, Canvas *canvas, Rect area)
{
    area = (Rect){area.x + 1, area.y + 1, area.width - 2, area.height - 1};
    if (timer->puzzle->layer_count <= LAYERS_OF_SHORT_SCRAMBLES)
        area = draw_scramble(timer, canvas, draw_panels(timer, canvas, area));
    else
        area = draw_panels(timer, canvas, draw_scramble(timer, canvas, area));
    draw_time(timer, canvas, draw_net(timer, canvas, area));
}
