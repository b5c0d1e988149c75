#include "ui/screens/daily/solving.h"

#include "puzzles/list.h"

void solving_create(Solving *solving, App *app)
{
    *solving = (Solving){.app = app,
                         .cube = app_puzzle(app, PUZZLE_3X3),
                         .board = {.app = app},
                         .search = {.app = app, .owner = solving}};
}

void solving_free(Solving *solving)
{
    board_free(&solving->board);
    problem_attempt_free(&solving->attempt);
    alg_free(&solving->shortest);
}

/* A hint is one move. It stays through a rotation or part of that move, and no longer. */
static bool hint_still_applies(const Solving *solving)
{
    const Alg *route = &solving->attempt.route;
    return route->count == solving->hinted_distance &&
           move_same_layers(route->moves[route->count - 1], solving->hinted_turn);
}

void solving_pin_hint(Solving *solving)
{
    const Alg *route = &solving->attempt.route;
    solving->hinted_distance = route->count;
    solving->hinted_turn = route->moves[route->count - 1];
}

void solving_drop_search(Solving *solving)
{
    computation_cancel(&solving->search);
    solving->searched = false;
    solving->shortest.count = 0;
}

static void note_change(Solving *solving)
{
    solving->hinting = solving->hinting && hint_still_applies(solving);
    if (solving->changed)
        solving->changed(solving);
}

static void moved(Solving *solving, Move made)
{
    board_turn(&solving->board, made);
    solving_drop_search(solving);
    solving->cleared = 0;
    note_change(solving);
}

void solving_turn(void *self, Move move, bool typed)
{
    (void)typed;
    Solving *solving = self;
    if (!app_may_turn(solving->app))
        return;
    problem_attempt_turn(&solving->attempt, move);
    moved(solving, move);
}

size_t solving_move_count(const void *self)
{
    return ((const Solving *)self)->attempt.history.done;
}

bool solving_event(void *self, const Event *event)
{
    Solving *solving = self;
    return solving_puzzle(self) && board_event(&solving->board, event, solving_turn, solving);
}

const Puzzle *solving_puzzle(const void *self)
{
    const Solving *solving = self;
    return solving->ready && !solving->covered ? solving->cube : NULL;
}

void solving_hint(void *self, int unused)
{
    (void)unused;
    Solving *solving = self;
    solving->hinting = true;
    solving_pin_hint(solving);
    problem_attempt_count_hint(&solving->attempt);
    note_change(solving);
}

void solving_close_hint(void *self, int unused)
{
    (void)unused;
    ((Solving *)self)->hinting = false;
}

void solving_follow_hint(void *self, int unused)
{
    (void)unused;
    solving_turn(self, problem_attempt_next_move(&((Solving *)self)->attempt), false);
}

static void jumped(Solving *solving, size_t cleared)
{
    board_show(&solving->board, solving->cube, &solving->attempt.history.state);
    solving_drop_search(solving);
    solving->cleared = cleared;
    note_change(solving);
}

static void undo_many(Solving *solving, size_t count)
{
    problem_attempt_undo(&solving->attempt, count);
    jumped(solving, count);
}

void solving_start_over(void *self, int unused)
{
    (void)unused;
    Solving *solving = self;
    if (solving->attempt.history.done > 0)
        undo_many(solving, solving->attempt.history.done);
    else
        app_say(solving->app, PEN_TEXT, NO_MOVE_MADE);
}

void solving_go_back(void *self, int unused)
{
    (void)unused;
    undo_many(self, problem_attempt_undos_back(&((Solving *)self)->attempt));
}

void solving_undo(void *self, int unused)
{
    (void)unused;
    Solving *solving = self;
    if (solving->cleared) {
        int turns = solving->attempt.turns;
        for (size_t i = 0; i < solving->cleared; i++)
            problem_attempt_redo(&solving->attempt, &(Move){0});
        solving->attempt.turns = turns;
        jumped(solving, 0);
    } else if (solving->attempt.history.done > 0) {
        const History *history = &solving->attempt.history;
        problem_attempt_undo(&solving->attempt, 1);
        moved(solving, move_inverse(history->moves.moves[history->done]));
    } else {
        app_say(solving->app, PEN_TEXT, NOTHING_TO_UNDO);
    }
}

void solving_redo(void *self, int unused)
{
    (void)unused;
    Solving *solving = self;
    Move made;
    if (problem_attempt_redo(&solving->attempt, &made))
        moved(solving, made);
    else
        app_say(solving->app, PEN_TEXT, NOTHING_TO_REDO);
}

bool solving_is_shown(const void *self)
{
    return solving_puzzle(self) != NULL;
}

bool solving_is_solved(const void *self)
{
    const Solving *solving = self;
    return solving_puzzle(self) && problem_attempt_is_solved(&solving->attempt);
}

bool solving_is_open(const void *self)
{
    return solving_puzzle(self) && !solving_is_solved(self);
}

bool solving_has_hint(const void *self)
{
    return solving_is_open(self) && ((const Solving *)self)->hinting;
}

bool solving_has_strayed(const void *self)
{
    return solving_has_hint(self) &&
           problem_attempt_undos_back(&((const Solving *)self)->attempt) > 0;
}

bool solving_can_hint(const void *self)
{
    return solving_is_open(self) && !solving_has_hint(self);
}
