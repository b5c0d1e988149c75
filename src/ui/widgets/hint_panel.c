#include "ui/widgets/hint_panel.h"

#include "base/number.h"
#include "base/utf8.h"
#include "render/cells/raster.h"
#include "teach/guide.h"
#include "teach/step.h"
#include "teach/wording.h"

#include <ctype.h>
#include <string.h>

static void add_heading(Flow *flow, const Hint *hint)
{
    const PlanEntry *entry = hint->entry;
    Pen pen = hint->undo_count ? PEN_WARNING : PEN_ACCENT;
    if (entry->step_count)
        flow_text(flow, pen, "Step %d of %d · ", entry->step_number, entry->step_count);
    flow_text(flow, pen, "%s", entry->step);
    flow_gap(flow, ACTION_GAP);
    /* The key line has no room for this key. */
    Flow with_key = flow_trial(flow);
    flow_action(&with_key, "dim", "dim");
    if (with_key.y == flow->y && entry->step_count)
        flow_action(flow, "dim", "dim");
    flow_line(flow);
}

/* The same sign, in the same ink, as the mark has on the puzzle. */
static void add_sign(Flow *flow, uint8_t mark)
{
    Rect cell = flow_word(flow, PEN_TEXT, " ");
    if (!rect_is_empty(cell))
        canvas_put(flow->canvas, cell.x, cell.y, mark_sign(mark, &flow->canvas->look),
                   (Pen){mark == MARK_PIECE ? INK_MARK : INK_GOAL, INK_TEXT, TEXT_BOLD});
}

/* How much of the legend is shown: "● White-green edge to ○ its place." Where rows are short, the
 * legend is cut before the reason is. */
typedef enum { LEGEND_WHOLE, LEGEND_WITHOUT_PLACE, LEGEND_WITHOUT_RING } Legend;

static void add_piece(Flow *flow, const Hint *hint, Legend legend)
{
    const char *piece = hint->entry->piece;
    if (!*piece)
        return;
    if (!place_set_is_empty(&hint->marks.piece)) {
        add_sign(flow, MARK_PIECE);
        flow_gap(flow, 1);
    }
    flow_text(flow, PEN_BOLD, "%c%s", toupper((unsigned char)*piece), piece + 1);
    if (!place_set_is_empty(&hint->marks.goal) && legend != LEGEND_WITHOUT_RING) {
        flow_text(flow, PEN_BOLD, " to ");
        add_sign(flow, MARK_GOAL);
        if (legend == LEGEND_WHOLE)
            flow_text(flow, PEN_BOLD,
                      piece[strlen(piece) - 1] == 's' ? " their places" : " its place");
    }
    if (flow->x < flow->area.width)
        flow_text(flow, PEN_BOLD, ".");
    flow_gap(flow, 1);
}

static int write_reason(Flow flow, const Hint *hint, const char *words, Legend legend)
{
    add_piece(&flow, hint, legend);
    flow_text(&flow, PEN_TEXT, "%s", words);
    return flow_rows_used(&flow);
}

static void add_reason(Flow *flow, const Hint *hint, const char *words, int most_rows)
{
    Rect area = {flow->area.x, flow->area.y + flow->y, flow->area.width, max_int(most_rows, 0)};
    Legend legend = LEGEND_WHOLE;
    while (legend < LEGEND_WITHOUT_RING &&
           write_reason(flow_in(flow->app, NULL, area), hint, words, legend) > area.height)
        legend++;
    int rows = write_reason(flow_in(flow->app, flow->canvas, area), hint, words, legend);
    flow->y += min_int(rows, area.height);
    if (flow->canvas && rows > area.height && area.height > 0)
        canvas_text(flow->canvas, area.x + area.width - 1, area.y + area.height - 1, 1, PEN_TEXT,
                    "…");
}

void flow_move_keys(Flow *flow, const Puzzle *puzzle, Move move)
{
    Text keys = {0};
    text_add(&keys, " press ");
    app_move_keys(flow->app, puzzle, move, &keys);
    text_add(&keys, " ");
    flow_offer(flow, flow_word(flow, PEN_SELECTION, text_string(&keys)), "play-hint");
    text_free(&keys);
}

static void add_moves(Flow *flow, const Puzzle *puzzle, const Hint *hint, Reveal reveal)
{
    enum { MOST_ROWS = 2 };
    flow_moves(flow, puzzle, &hint->moves, hint->index, MOST_ROWS);
    if (hint->entry->repeat_count > 1)
        flow_text(flow, PEN_DIM, "(%d/%d) ", hint->entry->repeat, hint->entry->repeat_count);
    if (reveal == REVEAL_KEYS) {
        flow_gap(flow, 1);
        flow_move_keys(flow, puzzle, hint->next);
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

/* The rows after the reason. REVEAL_AIM leaves one for the key that shows the moves. */
static int rows_of_moves(const Flow *flow, const Puzzle *puzzle, const Hint *hint, Reveal reveal)
{
    if (reveal == REVEAL_AIM)
        return 1;
    Flow moves = flow_in(flow->app, NULL, flow->area);
    add_moves(&moves, puzzle, hint, reveal);
    return moves.y;
}

static const char *reason_of(const Hint *hint, Reveal reveal)
{
    return reveal == REVEAL_AIM ? hint->entry->aim : hint->entry->why;
}

int flow_hint_spare_rows(const Flow *flow, const Puzzle *puzzle, const Hint *hint, Reveal reveal)
{
    Flow trial = flow_trial(flow);
    add_heading(&trial, hint);
    int rows = hint->moves.count == 0
                   ? trial.y
                   : write_reason(trial, hint, reason_of(hint, reveal), LEGEND_WITHOUT_RING) +
                         rows_of_moves(flow, puzzle, hint, reveal);
    return flow->area.height - rows;
}

void flow_hint(Flow *flow, const Puzzle *puzzle, const Hint *hint, Reveal reveal)
{
    bool needs_headings_row = flow_hint_spare_rows(flow, puzzle, hint, reveal) == -1;
    if (!needs_headings_row || hint->undo_count > 0)
        add_heading(flow, hint);
    if (hint->moves.count == 0)
        return;
    int move_rows = rows_of_moves(flow, puzzle, hint, reveal);
    add_reason(flow, hint, reason_of(hint, reveal), flow->area.height - flow->y - move_rows);
    if (reveal == REVEAL_AIM)
        return;
    flow_space(flow, move_rows + 2);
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

void hint_dim(Marks *marks, const Teacher *teacher, const Hint *hint, const State *state)
{
    if (!hint->entry || hint->entry->step_number == 0)
        return;
    PlaceSet irrelevant = guide_irrelevant(teacher, hint->entry->step_number - 1, state);
    for (int place = 0; place < teacher->puzzle->place_count; place++)
        if (place_set_has(&irrelevant, (PlaceId)place) && !(marks->places[place] & MARK_PIECE))
            marks->places[place] |= MARK_FADED;
}
