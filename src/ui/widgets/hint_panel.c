#include "ui/widgets/hint_panel.h"

#include "base/number.h"
#include "base/utf8.h"
#include "notation/notation.h"
#include "teach/wording.h"

#include <ctype.h>
#include <stdio.h>

static void add_heading(Flow *flow, const Hint *hint)
{
    const PlanEntry *entry = hint->entry;
    Pen pen = hint->undo_count ? PEN_WARNING : PEN_ACCENT;
    if (entry->step_count)
        flow_text(flow, pen, "Step %d of %d · ", entry->step_number, entry->step_count);
    flow_text(flow, pen, "%s", entry->step);
    flow_line(flow);
}

static void add_reason(Flow *flow, const PlanEntry *entry, int most_rows)
{
    char piece[sizeof entry->piece + 2], reason[sizeof piece + sizeof entry->why];
    snprintf(piece, sizeof piece, "%s%s", entry->piece, *entry->piece ? ". " : "");
    piece[0] = (char)toupper((unsigned char)piece[0]);
    snprintf(reason, sizeof reason, "%s%s", piece, entry->why);
    Rect area = {flow->area.x, flow->area.y + flow->y, flow->area.width,
                 clamp_int(most_rows, 0, paragraph_height(reason, flow->area.width))};
    flow->y += area.height;
    if (!flow->canvas || area.height == 0)
        return;
    canvas_paragraph(flow->canvas, area, PEN_TEXT, reason);
    if (utf8_width(piece) <= area.width)
        canvas_text(flow->canvas, area.x, area.y, area.width, PEN_BOLD, piece);
}

static void add_moves(Flow *flow, const Puzzle *puzzle, const Hint *hint, Reveal reveal)
{
    enum { MOST_ROWS = 2 };
    flow_moves(flow, puzzle, &hint->moves, hint->index, MOST_ROWS);
    if (hint->entry->repeat_count > 1)
        flow_text(flow, PEN_DIM, "(%d/%d) ", hint->entry->repeat, hint->entry->repeat_count);
    if (reveal == REVEAL_KEYS) {
        Text keys = {0};
        text_add(&keys, " press ");
        app_move_keys(flow->app, puzzle, hint->next, &keys);
        text_add(&keys, " ");
        flow_gap(flow, 1);
        flow_offer(flow, flow_word(flow, PEN_SELECTION, text_string(&keys)), "play-hint");
        text_free(&keys);
    }
    MoveWords words = move_words(puzzle, hint->next);
    flow_gap(flow, 1);
    bool spare_row = flow->canvas && !hint->undo_count && flow->y + 1 < flow->area.height;
    int width = utf8_width(words.text);
    if (flow->x + width > flow->area.width && (reveal == REVEAL_MOVE || spare_row))
        flow_line(flow);
    if (reveal == REVEAL_MOVE || flow->x + width <= flow->area.width)
        flow_text(flow, PEN_DIM, "%s", words.text);
    flow_line(flow);
}

void flow_hint(Flow *flow, const Puzzle *puzzle, const Hint *hint, Reveal reveal)
{
    add_heading(flow, hint);
    if (reveal == REVEAL_AIM) {
        flow_text(flow, PEN_TEXT, "%s\n", hint->entry->aim);
        return;
    }
    Flow moves = flow_in(flow->app, NULL, flow->area);
    add_moves(&moves, puzzle, hint, reveal);
    add_reason(flow, hint->entry, flow->area.height - flow->y - moves.y);
    flow_space(flow, moves.y + 2);
    add_moves(flow, puzzle, hint, reveal);
}

Marks hint_marks(const Puzzle *puzzle, const Hint *hint, Reveal reveal)
{
    Marks marks = {0};
    if (reveal != REVEAL_AIM)
        marks.arrow = hint->next;
    for (int place = 0; place < puzzle->place_count; place++)
        marks.places[place] = (place_set_has(&hint->marks.piece, (PlaceId)place) ? MARK_PIECE : 0) |
                              (place_set_has(&hint->marks.goal, (PlaceId)place) ? MARK_GOAL : 0);
    return marks;
}
