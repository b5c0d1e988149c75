/* What a problem's screen shows. Every move on it is named as the cube is held now. */
#include "base/number.h"
#include "notation/notation.h"
#include "puzzles/cube/geometry.h"
#include "ui/screens/daily/solving.h"
#include "ui/widgets/hint_panel.h"

#include <stdio.h>

enum { AMOUNTS = 3, BUTTON_WIDTH = 4, GROUP_WIDTH = AMOUNTS * BUTTON_WIDTH + 1, PANEL_ROWS = 8 };
enum { TALL_AREA = 26 };

static Move button_move(const Puzzle *cube, int button)
{
    static const int faces[] = {FACE_U, FACE_D, FACE_L, FACE_R, FACE_F, FACE_B};
    static const int amounts[AMOUNTS] = {1, -1, 2};
    return move_of_face(cube, faces[button / AMOUNTS], 0, 0, amounts[button % AMOUNTS]);
}

static void press_button(void *self, int button)
{
    solving_turn(self, button_move(((const Solving *)self)->cube, button), false);
}

/* Draws the buttons at the foot of the area, and returns the rows that they take. */
static int draw_buttons(const Solving *solving, Canvas *canvas, Rect area)
{
    int groups = area.width / GROUP_WIDTH;
    groups = groups >= CUBE_FACES ? CUBE_FACES : clamp_int(groups, 2, 3);
    /* Rows that touch read as one tall button, and a finger hits the wrong one. */
    int pitch = area.height >= TALL_AREA ? 2 : 1, rows = (CUBE_FACES / groups - 1) * pitch + 1;
    Rect block = rect_centred(area, groups * GROUP_WIDTH - 2, rows);
    for (int button = 0; button < CUBE_FACES * AMOUNTS; button++) {
        int group = button / AMOUNTS;
        Move move = button_move(solving->cube, button);
        Rect cells = {block.x + group % groups * GROUP_WIDTH + button % AMOUNTS * BUTTON_WIDTH,
                      area.y + area.height - rows + group / groups * pitch, BUTTON_WIDTH - 1, 1};
        bool hinted = solving_has_hint(solving) &&
                      move_equal(solving->cube, move, problem_attempt_next_move(&solving->attempt));
        canvas_printf(canvas, cells.x, cells.y, cells.width, hinted ? PEN_SELECTION : PEN_BUTTON,
                      " %-2s", move_name(solving->cube, move).text);
        app_hot(solving->app, cells, press_button, button);
    }
    return rows;
}

Flow solving_draw(Solving *solving, Canvas *canvas, Rect area)
{
    Marks marks = {0};
    if (solving->ready) {
        solving_search(solving);
        area.height -= draw_buttons(solving, canvas, area);
    } else {
        State solved = state_solved(solving->cube);
        board_show(&solving->board, solving->cube, &solved);
        for (int place = 0; place < solving->cube->place_count; place++)
            marks.places[place] = MARK_GREY;
        area.height--;
    }
    if (solving_has_hint(solving))
        marks.arrow = problem_attempt_next_move(&solving->attempt);
    return flow_in(solving->app, canvas,
                   board_draw(&solving->board, canvas, area, &marks, PANEL_ROWS));
}

static void add_line(Flow *flow, const Solving *solving, const Alg *line, size_t current, int rows)
{
    enum { MOST_SHOWN = 200 };
    Alg held = {0};
    for (size_t i = 0; i < line->count && i < MOST_SHOWN; i++)
        alg_add(&held, move_as_held(solving->cube, solving->attempt.holding, line->moves[i]));
    flow_moves(flow, solving->cube, &held, current, rows);
    flow_line(flow);
    alg_free(&held);
}

static void add_review(Flow *flow, const Solving *solving, const Alg *line)
{
    int minimum = solving->attempt.problem.minimum;
    bool perfect = line->count == (size_t)minimum;
    flow_text(flow, PEN_GOOD, "★ Solved in %zu move%s", line->count, plural((int64_t)line->count));
    if (perfect)
        flow_text(flow, PEN_GOOD, ": the minimum!\n");
    else
        flow_text(flow, PEN_TEXT, "; the minimum is %d.\n", minimum);
    bool reviewed = !perfect && solving->shortest.count > 0;
    flow_text(flow, PEN_DIM, perfect ? "Yours  " : "Yours     ");
    add_line(flow, solving, line, reviewed ? solving->shared : SIZE_MAX, 1);
    if (!reviewed)
        return;
    flow_text(flow, PEN_DIM, "Shortest  ");
    add_line(flow, solving, &solving->shortest, solving->shared, 2);
    flow_text(flow, PEN_TEXT, "Move %zu left every shortest path.\n", solving->shared + 1);
}

/* A player who has left the problem's own solution for another as short has lost nothing. */
static bool has_lost_moves(const Solving *solving)
{
    const ProblemAttempt *attempt = &solving->attempt;
    return solving_has_strayed(solving) &&
           attempt->line.count + attempt->route.count > (size_t)attempt->problem.minimum;
}

/* The hint is a plan of one move, so that it gives no more away. */
static void add_hint(Flow *flow, const Solving *solving)
{
    const ProblemAttempt *attempt = &solving->attempt;
    size_t distance = attempt->route.count;
    PlanEntry entry = {0};
    Move next = problem_attempt_next_move(attempt);
    snprintf(entry.step, sizeof entry.step, "%s%zu move%s to go",
             attempt->route_is_exact ? "" : "At most ", distance, plural((int64_t)distance));
    bool strayed = has_lost_moves(solving);
    snprintf(entry.why, sizeof entry.why, "%s",
             !strayed                  ? ""
             : attempt->route_is_exact ? "You strayed. A shortest way from here:"
                                       : "You strayed. A way from here:");
    flow_hint(flow, solving->cube, &(Hint){.entry = &entry, .moves = {&next, 1, 0}, .next = next},
              REVEAL_KEYS);
    if (!strayed)
        return;
    flow_action(flow, "way-back", "goes back to where you strayed");
    flow_line(flow);
}

void flow_solving(Flow *flow, const Solving *solving)
{
    if (!solving->ready) {
        flow_text(flow, PEN_DIM, "Proving the minimum…\n");
        return;
    }
    int minimum = solving->attempt.problem.minimum;
    const Alg *line = &solving->attempt.line;
    if (solving_is_solved(solving)) {
        add_review(flow, solving, line);
    } else {
        /* The offer of the way back needs this row. */
        if (!has_lost_moves(solving))
            flow_text(flow, PEN_BOLD, "Solve it in %d move%s: the minimum.\n", minimum,
                      plural(minimum));
        flow_text(flow, line->count > (size_t)minimum ? PEN_WARNING : PEN_DIM, "%zu made  ",
                  line->count);
        add_line(flow, solving, line, SIZE_MAX, solving->hinting ? 1 : 2);
    }
    flow_space(flow, solving_has_hint(solving) ? 3 : 2);
    if (solving_has_hint(solving))
        add_hint(flow, solving);
}
