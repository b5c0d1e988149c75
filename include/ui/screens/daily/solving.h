/* Working on a problem: what the daily and practice screens share. Their `self` starts with one of
 * these, so its handlers serve in their tables. */
#pragma once

#include "modes/daily/problem_attempt.h"
#include "ui/widgets/board.h"
#include "ui/widgets/computation.h"
#include "ui/widgets/flow.h"

typedef struct Solving Solving;

struct Solving {
    App *app;
    const Puzzle *cube;
    Board board;
    ProblemAttempt attempt;
    bool ready;   /* The problem has been generated. */
    bool covered; /* The screen shows something else for now. */
    bool hinting;
    size_t hinted_distance; /* While hinting: the length of the route, */
    Move hinted_turn;       /* and its last move, which the hint takes back. */
    size_t cleared;         /* The moves that a start over has just undone. */

    /* Called, where set, once the problem is ready, and after each move or hint. */
    void (*began)(Solving *solving);
    void (*changed)(Solving *solving);

    Computation search;
    bool searched; /* There is nothing more to find out about this position. */
    Alg shortest;  /* Once solved and reviewed: a shortest line, */
    size_t shared; /* and how many moves the player's has in common with it. */
};

void solving_create(Solving *solving, App *app);
void solving_free(Solving *solving);

/* Starts on the problem that this generator gives. A hard one is generated in the background. */
void solving_open_problem(Solving *solving, Random random, int minimum);

/* The first starts any search that the hint or the review needs; the second cancels it. */
void solving_search(Solving *solving);
void solving_drop_search(Solving *solving);

/* Remembers the route's next move as the hinted one, so that the hint can close once it is made. */
void solving_pin_hint(Solving *solving);

/* For a Screen. */
bool solving_event(void *self, const Event *event);
const Puzzle *solving_puzzle(const void *self);
void solving_turn(void *self, Move move, bool typed);
size_t solving_move_count(const void *self);

Handler solving_hint, solving_close_hint, solving_follow_hint, solving_go_back;
Handler solving_undo, solving_redo, solving_start_over;
bool solving_is_shown(const void *self);
bool solving_is_open(const void *self);
bool solving_is_solved(const void *self);
bool solving_has_hint(const void *self);
bool solving_has_strayed(const void *self);
bool solving_can_hint(const void *self);

// clang-format off
#define SOLVING_ACTIONS \
    {"undo", "Backspace", "undo", "Undo", solving_undo, 0, solving_is_shown}, \
    {"hint", "h H", "hint", "Show the next move", solving_hint, 0, solving_can_hint}, \
    {"play-hint", "Enter", "play it", "Play the hinted move", solving_follow_hint, 0, solving_has_hint}, \
    {"close-hint", "Esc", "hide hint", "Hide the hint", solving_close_hint, 0, solving_has_hint}, \
    {"way-back", "o", NULL, "Undo back to the solution", solving_go_back, 0, solving_has_strayed}, \
    {"start-over", "0 Home", "start over", "Start over", solving_start_over, 0, solving_is_shown}, \
    {"redo", "Ctrl-r", NULL, "Redo", solving_redo, 0, solving_is_shown}
// clang-format on

/* Draws the cube and the 18 buttons, and returns the flow for the words beside them. */
Flow solving_draw(Solving *solving, Canvas *canvas, Rect area);

/* The task and the moves so far, with any hint; or the review of a solve. */
void flow_solving(Flow *flow, const Solving *solving);
