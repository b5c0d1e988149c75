/* The timer at rest: beside its panel, the scramble, the time and the picture. */
#include "base/number.h"
#include "modes/timer/fewest_moves.h"
#include "puzzles/scramble_text.h"
#include "records/multi_blind.h"
#include "records/summary.h"
#include "render/digits.h"
#include "ui/screens/timer/timer.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/moves_banner.h"

#include <stdio.h>
#include <string.h>

enum {
    LEAST_TIME_ROWS = 2, /* For the digits and the note under them. */
    USUAL_TIME_ROWS = 9,
    /* A puzzle with more stickers has scrambles that take the whole width. */
    STICKERS_OF_SHORT_SCRAMBLES = 96,
};

static void add_difference(const SolveList *solves, Text *note)
{
    const RecordEntry *solve = solve_list_entry(solves, solves->row);
    const RecordEntry *before = solve_list_entry(solves, solves->row + 1);
    ResultUnit unit = solves->view->figures.unit;
    if (!before || !entry_counts(solve) || !entry_counts(before) ||
        (solve->penalty | before->penalty) & PENALTY_DNF)
        return;
    Result gain = entry_result(before, unit) - entry_result(solve, unit);
    if (gain != 0)
        text_printf(note, "%s %s than the one before",
                    result_name_in(unit, gain < 0 ? -gain : gain).text,
                    gain < 0 ? "slower" : "faster");
}

static void add_score(const Record *solve, ResultUnit unit, Text *note)
{
    MultiBlind attempt;
    if (unit == UNIT_POINTS && multi_blind_parse(solve->score, &attempt)) {
        text_printf(note, "%s%d of %d: %s", note->length ? "; " : "", attempt.solved,
                    attempt.attempted, multi_blind_points_name(attempt).text);
    } else if (unit == UNIT_MOVES && *solve->score && !note->length) {
        text_add(note, record_result_name(solve, unit).text);
        int64_t moves;
        if (record_measure(solve, unit, &moves) && solve->time != moves)
            text_printf(note, " in %s", duration_name(solve->time).text);
    }
}

/* Whether its bests are news. They are not known until the records have been read. */
static bool is_fresh(const Timer *timer, const Record *solve)
{
    return solve->id == timer->fresh_id && !timer->solves.loading;
}

/* Adds the line under the digits, and returns its pen. */
static Pen compose_note(const Timer *timer, const Record *solve, Text *note)
{
    const SolveList *solves = &timer->solves;
    ResultUnit unit = timer->rules.unit;
    if (!solve || (!timer->has_timed && solves->row == 0 && !*solve->comment)) {
        if (unit == UNIT_MOVES)
            text_printf(note, "%s starts your hour to find a solution.",
                        app_key(timer->app, DIAL_ACTION).text);
        else
            dial_explain_start(&timer->dial, note);
        return PEN_DIM;
    }
    if (timer_awaits_score(timer)) {
        text_printf(note, "How many cubes are solved? Type it, or press %s",
                    app_key(timer->app, "score").text);
        return PEN_WARNING;
    }
    if (is_fresh(timer, solve))
        figures_announce(&solves->view->figures, note);
    Pen pen = note->length ? PEN_GOOD : PEN_DIM;
    if (unit == UNIT_MOVES || unit == UNIT_POINTS)
        add_score(solve, unit, note);
    else if (!note->length)
        add_difference(solves, note);
    if (solve->penalty & PENALTY_LATE_START)
        text_printf(note, "%s+2 for a late start", note->length ? "; " : "");
    if (*solve->comment)
        text_printf(note, "%s\"%s\"", note->length ? "  " : "", solve->comment);
    return pen;
}

static TimeName reading_of(const Timer *timer, const Record *solve)
{
    const SolveList *solves = &timer->solves;
    if (!solve && timer->rules.unit == UNIT_MOVES)
        return (TimeName){"60:00"};
    if (!solve)
        return result_name(0);
    ResultUnit unit = solves->view->figures.unit;
    Result result = entry_result(solve_list_entry(solves, solves->row), unit);
    if (result == RESULT_DNF || (unit == UNIT_MOVES && result != RESULT_NONE))
        return result_name_in(unit, result);
    return solve_name_in(unit, solve->time, solve->penalty);
}

/* Adds each phase's length on one line and its ao5 under it, with or without the phases' names. */
static void compose_phases(const Timer *timer, const Record *solve, bool named, Text lines[2])
{
    enum { ENOUGH_FOR_AO5 = 12 };
    Phases phases = solve ? record_phases(solve) : (Phases){0};
    int count = phases.count > 1 ? phases.count : timer->dial.watch.phases;
    PhaseFigures all = {0};
    if (solve)
        summary_phases(timer->solves.view, ENOUGH_FOR_AO5, &all, &(Error){0});
    ResultUnit unit = all.figures[0].unit;
    bool averaged = all.count == count && all.figures[0].current[STATISTIC_AO5] != RESULT_NONE;
    for (int i = 0; i < count; i++) {
        PhaseName name = {""};
        if (named)
            name = phase_name(&timer->event, i, count);
        TimeName length = {"-"}, average = {""};
        if (phases.count > 1)
            length = solve_name_in(unit, phases.lengths[i], PENALTY_NONE);
        if (averaged)
            average = result_name_in(unit, all.figures[i].current[STATISTIC_AO5]);
        const char *label = averaged && i == 0 ? "ao5" : "";
        int name_width =
            max_int((int)strlen(name.text) + (named && i > 0 ? 2 : 0), (int)strlen(label));
        int width = max_int((int)strlen(length.text), (int)strlen(average.text));
        text_printf(&lines[0], "%*s %*s", name_width, name.text, width, length.text);
        text_printf(&lines[1], "%-*s %*s", name_width, label, width, average.text);
    }
}

/* Draws them at the bottom of the area, and returns what is left of it. */
static Rect draw_phases(const Timer *timer, Canvas *canvas, Rect area, const Record *solve)
{
    enum { ROWS = 2 };
    if (timer->dial.watch.phases < 2 || timer->rules.unit == UNIT_MOVES ||
        area.height < LEAST_TIME_ROWS + ROWS)
        return area;
    Text lines[ROWS] = {0};
    compose_phases(timer, solve, true, lines);
    if ((int)lines[0].length > area.width) {
        text_clear(&lines[0]);
        text_clear(&lines[1]);
        compose_phases(timer, solve, false, lines);
    }
    area.height -= ROWS;
    for (int i = 0; i < ROWS; i++) {
        canvas_text_aligned(canvas, (Rect){area.x, area.y + area.height + i, area.width, 1},
                            ALIGN_CENTRE, i == 0 ? PEN_TEXT : PEN_DIM, text_string(&lines[i]));
        text_free(&lines[i]);
    }
    Flow flow = flow_in(timer->app, canvas, area);
    flow_offer(&flow, (Rect){area.x, area.y + area.height, area.width, ROWS}, "phases");
    return area;
}

/* Leaves gaps above and below where there is room, and a last row for a note. */
static Rect digits_area(Rect area)
{
    bool gap_above = area.height >= USUAL_TIME_ROWS - 2, gap_below = area.height >= USUAL_TIME_ROWS;
    return (Rect){area.x, area.y + gap_above, area.width, area.height - gap_above - gap_below - 1};
}

/* `solve` is the selected one, or NULL. */
static void draw_time(Timer *timer, Canvas *canvas, Rect area, const Record *solve)
{
    Text note = {0};
    Pen pen = compose_note(timer, solve, &note);
    area = digits_area(draw_phases(timer, canvas, area, solve));
    dial_draw_idle(&timer->dial, canvas, area,
                   pen_equal(pen, PEN_GOOD) ? PEN_GOOD
                   : solve                  ? PEN_TEXT
                                            : PEN_DIM,
                   reading_of(timer, solve).text);
    Rect words = canvas_text_aligned(canvas, (Rect){area.x, area.y + area.height, area.width, 1},
                                     ALIGN_CENTRE, pen, text_string(&note));
    Flow flow = flow_in(timer->app, canvas, area);
    flow_offer(&flow, words, "score");
    if (timer->rules.unit == UNIT_MOVES)
        flow_offer(&flow, area, DIAL_ACTION);
    text_free(&note);
}

/* Returns when it changes. */
static Milliseconds draw_hour(const Timer *timer, Canvas *canvas, Rect area)
{
    Milliseconds gone = timer->app->now - timer->hour.since;
    int left = (int)(FEWEST_MOVES_TIME / SECOND - gone / SECOND);
    char reading[32];
    snprintf(reading, sizeof reading, "%d:%02d", left / 60, left % 60);
    area = digits_area(area);
    Pen pen = timer->hour.warned ? PEN_WARNING : PEN_TEXT;
    draw_digits(canvas, area, pen, reading, "00.00+");
    canvas_text_aligned(canvas, (Rect){area.x, area.y + area.height, area.width, 1}, ALIGN_CENTRE,
                        timer->hour.warned ? PEN_WARNING : PEN_DIM,
                        timer->hour.warned ? "Five minutes remaining!"
                                           : "Type or paste your solution when you have it.");
    Flow flow = flow_in(timer->app, canvas, area);
    flow_offer(&flow, area, "solution");
    return timer->app->now + SECOND - gone % SECOND;
}

/* A group that is still being looked up may turn out to be of another event. */
static bool knows_event(const Timer *timer)
{
    return !timer->request.group || timer->request.event;
}

static void add_cube_buttons(const Timer *timer, Flow *flow)
{
    flow_gap(flow, 2);
    flow_arrows(flow, "previous-cube", "next-cube");
    flow_text(flow, PEN_TEXT, " cube %d of %d", timer->shown_cube + 1,
              *timer_scramble(timer) ? scramble_list_count(timer_scramble(timer)) : timer->cubes);
    flow_gap(flow, 2);
    flow_action(flow, "all-cubes", "all");
}

/* These two draw at one end of the area, and return what is left of it. */
static Rect draw_scramble(const Timer *timer, Canvas *canvas, Rect area, const char *scramble)
{
    Flow flow = flow_in(timer->app, canvas, area);
    if (*timer->event.event)
        flow_offer(&flow, flow_word(&flow, PEN_ACCENT, timer->rules.title), "event");
    if (timer->rules.unit == UNIT_POINTS)
        add_cube_buttons(timer, &flow);
    flow_line(&flow);
    bool lacking = !timer->scrambles.draws && !*scramble;
    if (lacking)
        flow_text(&flow, PEN_TEXT,
                  "There are no scrambles for this event, so paste your own. The times are kept as "
                  "usual.");
    int rows = flow_rows_used(&flow);
    if (!lacking && knows_event(timer))
        rows += draw_scramble_banner(
            canvas, (Rect){area.x, area.y + rows, area.width, area.height - rows}, scramble);
    return (Rect){area.x, area.y + rows, area.width, area.height - rows};
}

/* The net gets its share, or else what it needs as long as the time can still be read. */
static Rect draw_net(const Timer *timer, Canvas *canvas, Rect area, const char *scramble)
{
    if (!timer->scrambles.draws || !knows_event(timer))
        return area;
    Rect net = {0};
    int rows = clamp_int(area.height - USUAL_TIME_ROWS, (area.height + 1) / 2, area.height * 3 / 5);
    if (timer->puzzle->places[0].corner_count == 3)
        rows = area.height * 2 / 3; /* Triangles need more cells than squares to be told apart. */
    for (; rect_is_empty(net) && rows <= area.height - LEAST_TIME_ROWS; rows++)
        net = picture_net_extent(timer->puzzle, &canvas->look, (Rect){area.x, 0, area.width, rows});
    if (rect_is_empty(net))
        return area;
    area.height -= net.height;
    net.y = area.y + area.height;
    scramble_picture_draw(canvas, net, timer->puzzle, scramble);
    return area;
}

Milliseconds timer_draw(Timer *timer, Canvas *canvas, Rect area)
{
    Record solve = {0};
    bool selected = solve_list_fetch(&timer->solves, timer->solves.row, &solve);
    bool fresh = selected && is_fresh(timer, &solve);
    Text shown = {0};
    if (timer->rules.unit == UNIT_POINTS)
        scramble_list_get(timer_scramble(timer), timer->shown_cube, &shown);
    else
        text_add(&shown, timer_scramble(timer));
    bool in_short_lines = scramble_break_into_lines(&shown);
    const char *scramble = text_string(&shown);
    int air = area.width >= WIDE_AREA; /* On a phone, the net needs that row. */
    area = (Rect){area.x + 1, area.y + air, area.width - 2, area.height - air};
    if (in_short_lines || timer->puzzle->place_count <= STICKERS_OF_SHORT_SCRAMBLES)
        area = draw_scramble(timer, canvas, timer_draw_panel(timer, canvas, area, fresh), scramble);
    else
        area = timer_draw_panel(timer, canvas, draw_scramble(timer, canvas, area, scramble), fresh);
    area = draw_net(timer, canvas, area, scramble);
    Milliseconds next = NEVER;
    if (timer->hour.running)
        next = draw_hour(timer, canvas, area);
    else
        draw_time(timer, canvas, area, selected ? &solve : NULL);
    text_free(&shown);
    record_free(&solve);
    return next;
}
