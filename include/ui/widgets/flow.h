/* Lays out words, buttons and moves from left to right, wrapping like text. */
#pragma once

#include "notation/alg.h"
#include "ui/app.h"

enum { ACTION_GAP = 3, ARROW_PAIR_WIDTH = 6 };

/* Draws words and buttons one after another in an area, going to the next row where one does not
 * fit. What falls below the area is left out. */
typedef struct {
    App *app;
    Canvas *canvas; /* NULL to measure without drawing. */
    Rect area;
    int x, y; /* Where the next thing goes, from the area's corner. */
} Flow;

static inline Flow flow_in(App *app, Canvas *canvas, Rect area)
{
    return (Flow){app, canvas, area, 0, 0};
}

/* A copy that draws nothing, for seeing where something would end. */
static inline Flow flow_trial(const Flow *flow)
{
    return (Flow){flow->app, NULL, flow->area, flow->x, flow->y};
}

/* Text that stays in one piece. Returns its cells. */
Rect flow_word(Flow *flow, Pen pen, const char *word);

/* Text that breaks at its spaces. */
void flow_text(Flow *flow, Pen pen, const char *format, ...) PRINTF_LIKE(3, 4);

void flow_gap(Flow *flow, int columns);

/* Ends the row, where anything is on it. */
void flow_line(Flow *flow);

/* The same, and then leaves a row empty where at least `spare` more would remain. */
void flow_space(Flow *flow, int spare);

int flow_rows_used(const Flow *flow);

/* A padded label that can be clicked, and a gap after it. */
void flow_button(Flow *flow, const char *label, bool selected, Handler *handler, int argument);

/* The key of one of the screen's actions and some words, which can be clicked; then a gap. */
void flow_action(Flow *flow, const char *action, const char *words);

/* A button that points left and one that points right, for two of the screen's actions. */
void flow_arrows(Flow *flow, const char *left, const char *right);

/* Makes a click on the cells run one of the screen's actions, where that is available. */
void flow_offer(const Flow *flow, Rect cells, const char *action);

/* Moves on up to `rows` rows: those before `current` dim, and that one in brackets. A long list is
 * cut round it. With `current` past the end, all are plain. */
void flow_moves(Flow *flow, const Puzzle *puzzle, const Alg *moves, size_t current, int rows);
