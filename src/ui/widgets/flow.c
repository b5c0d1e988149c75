#include "ui/widgets/flow.h"

#include "base/utf8.h"
#include "notation/notation.h"
#include "ui/frame/frame.h"

#include <stdio.h>
#include <string.h>

void flow_line(Flow *flow)
{
    flow->y += flow->x > 0;
    flow->x = 0;
}

void flow_space(Flow *flow, int spare)
{
    flow_line(flow);
    flow->y += flow->y > 0 && flow->area.height - flow->y > spare;
}

int flow_rows_used(const Flow *flow)
{
    return flow->y + (flow->x > 0);
}

void flow_gap(Flow *flow, int columns)
{
    flow->x += flow->x > 0 ? columns : 0;
}

/* Takes the next cells, and gives those that are to be drawn: none below the area. */
static Rect claim(Flow *flow, int width)
{
    if (flow->x + width > flow->area.width)
        flow_line(flow);
    Rect cells = {flow->area.x + flow->x, flow->area.y + flow->y, width, 1};
    flow->x += width;
    return flow->canvas ? rect_intersection(cells, flow->area) : (Rect){0};
}

Rect flow_word(Flow *flow, Pen pen, const char *word)
{
    Rect cells = claim(flow, utf8_width(word));
    if (!rect_is_empty(cells))
        canvas_text(flow->canvas, cells.x, cells.y, cells.width, pen, word);
    return cells;
}

void flow_text(Flow *flow, Pen pen, const char *format, ...)
{
    Text text = {0}, word = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    for (const char *rest = text_string(&text); *rest;) {
        size_t length = strcspn(rest, " \n");
        text_clear(&word);
        text_add_bytes(&word, rest, length);
        if (length)
            flow_word(flow, pen, text_string(&word));
        else if (*rest == '\n')
            flow_line(flow);
        else
            flow_gap(flow, 1);
        rest += length ? length : 1;
    }
    text_free(&text);
    text_free(&word);
}

void flow_button(Flow *flow, const char *label, bool selected, Handler *handler, int argument)
{
    Rect cells = claim(flow, utf8_width(label) + 2);
    if (!rect_is_empty(cells)) {
        canvas_printf(flow->canvas, cells.x, cells.y, cells.width,
                      selected ? PEN_SELECTION : PEN_BUTTON, " %s ", label);
        app_hot(flow->app, cells, handler, argument);
    }
    flow_gap(flow, 1);
}

void flow_offer(const Flow *flow, Rect cells, const char *action)
{
    const Binding *binding = keymap_binding_of(&flow->app->frame->keymap, action);
    if (binding && binding_available(binding) && !rect_is_empty(cells))
        frame_hot(flow->app, (HotSpot){cells, binding->action->run, binding->self,
                                       .argument = binding->action->argument});
}

void flow_arrows(Flow *flow, const char *left, const char *right)
{
    flow_offer(flow, flow_word(flow, PEN_BUTTON, " ◂ "), left);
    flow_offer(flow, flow_word(flow, PEN_BUTTON, " ▸ "), right);
}

void flow_action(Flow *flow, const char *action, const char *words)
{
    KeyName key = app_key(flow->app, action);
    if (!*key.text)
        return;
    int key_width = utf8_width(key.text) + 1;
    Rect cells = claim(flow, key_width + utf8_width(words));
    if (!rect_is_empty(cells)) {
        canvas_text(flow->canvas, cells.x, cells.y, cells.width, PEN_ACCENT, key.text);
        canvas_text(flow->canvas, cells.x + key_width, cells.y, cells.width - key_width, PEN_TEXT,
                    words);
        flow_offer(flow, cells, action);
    }
    flow_gap(flow, ACTION_GAP);
}

/* Lays out the moves from `first` on, and returns the index after the last that fits. */
static size_t lay_moves(Flow *flow, const Puzzle *puzzle, const Alg *moves, size_t first,
                        size_t current, int last_row)
{
    if (first > 0)
        flow_text(flow, PEN_DIM, "… ");
    for (size_t i = first; i < moves->count; i++) {
        char word[sizeof(MoveName) + 2];
        snprintf(word, sizeof word, i == current ? "[%s]" : "%s",
                 move_name(puzzle, moves->moves[i]).text);
        int needed = (int)strlen(word) + (i + 1 < moves->count ? 2 : 0);
        if (flow->y >= last_row && flow->x + needed > flow->area.width) {
            flow_word(flow, PEN_DIM, "…");
            return i;
        }
        bool past = i < current && current < moves->count;
        flow_word(flow, i == current ? PEN_ACCENT : past ? PEN_DIM : PEN_TEXT, word);
        flow_gap(flow, 1);
    }
    return moves->count;
}

void flow_moves(Flow *flow, const Puzzle *puzzle, const Alg *moves, size_t current, int rows)
{
    enum { CONTEXT = 2 };
    int last_row = flow->y + rows - 1;
    Flow trial = flow_trial(flow);
    bool cut = current < moves->count && current > CONTEXT &&
               lay_moves(&trial, puzzle, moves, 0, current, last_row) <= current;
    lay_moves(flow, puzzle, moves, cut ? current - CONTEXT : 0, current, last_row);
}
