#include "ui/screens/learn/page_view.h"

#include "base/number.h"
#include "base/utf8.h"
#include "notation/notation.h"
#include "teach/move_words.h"
#include "ui/widgets/hint_panel.h"

enum {
    MOVES_ROWS = 5,
    MOST_MOVE_ROWS = 3,
    VERDICT_ROWS = 3,
    BUTTON_ROWS = 2,
    ARROWS_WIDTH = 7,
    NAME_GAP = 2,
    BUTTON_ROW = 18, /* The same on most pages, so that the pointer can stay where it is. */
};

Marks page_marks(const Puzzle *puzzle, const PlanMarks *marks, const PlaceSet *dimmed,
                 bool from_below)
{
    Marks shown = hint_marks(puzzle, &(Hint){.marks = *marks}, REVEAL_AIM);
    shown.from_below = from_below;
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (place_set_has(dimmed, place) && !place_set_has(&marks->piece, place))
            shown.places[place] |= MARK_GREY;
    return shown;
}

Marks page_view_marks(const PageView *view)
{
    const Study *study = view->study;
    if (view->hint)
        return hint_marks(study->puzzle, view->hint, REVEAL_KEYS);
    PlanMarks marks = study_marks(study);
    PlaceSet dimmed = study_dimmed(study);
    Marks shown = page_marks(study->puzzle, &marks, &dimmed, study->page->from_below);
    /* An example opens without its arrow, which would cover the pattern to be learnt. */
    if (study->page->kind == PAGE_TRY ||
        (study->page->kind == PAGE_EXAMPLE && study->made.count > 0))
        study_next_move(study, &shown.arrow);
    return shown;
}

void page_add_chapter_name(const Guide *guide, const Page *page, const char *separator, Text *text)
{
    int step_count = teacher_step_count(guide->teacher);
    if (page->step < 0)
        text_add(text, "Before you start");
    else if (page->step == step_count)
        text_add(text, "The end");
    else
        text_printf(text, "Step %d of %d%s%s", page->step + 1, step_count, separator,
                    teacher_step_name(guide->teacher, page->step).text);
}

/* A dot for each page of the chapter. */
static void add_dots(Flow *flow, const PageView *view)
{
    const Study *study = view->study;
    for (size_t i = 0; i < study->guide.count; i++) {
        const Page *page = &study->guide.pages[i];
        if (page->step != study->page->step)
            continue;
        bool is_open = page == study->page;
        Rect dot = flow_word(flow, is_open ? PEN_ACCENT : PEN_DIM, is_open ? "●" : "·");
        if (!rect_is_empty(dot))
            app_hot(flow->app, dot, view->open, (int)i);
    }
}

static void add_chapter(Flow *flow, const PageView *view)
{
    Text name = {0};
    page_add_chapter_name(&view->study->guide, view->study->page, " · ", &name);
    flow_text(flow, PEN_ACCENT, "%s ", text_string(&name));
    text_free(&name);
    add_dots(flow, view);
}

static void add_heading(Flow *flow, const PageView *view)
{
    add_chapter(flow, view);
    flow_line(flow);
    flow_text(flow, PEN_BOLD, "%s ", text_string(&view->study->page->title));
    if (view->study->page->from_below)
        flow_word(flow, PEN_DIM, "(seen from below)");
    flow_line(flow);
}

/* Takes the rows that are left once `kept` are set aside for what follows. */
static void add_words(Flow *flow, const char *words, int kept)
{
    int wanted = paragraph_height(words, flow->area.width);
    flow_space(flow, wanted + kept + (kept > 0));
    int rows = clamp_int(flow->area.height - flow->y - kept, 0, wanted);
    if (flow->canvas)
        canvas_paragraph(flow->canvas,
                         (Rect){flow->area.x, flow->area.y + flow->y, flow->area.width, rows},
                         PEN_TEXT, words);
    flow->y += rows;
    flow_space(flow, kept);
}

static void add_next_move(Flow *flow, const Study *study)
{
    Move move;
    if (!study_next_move(study, &move)) {
        flow_text(flow, PEN_GOOD, "%s\n", study->page->kind == PAGE_TRY ? "That's it." : "Done.");
        return;
    }
    Text keys = {0};
    text_add(&keys, " press ");
    app_move_keys(flow->app, study->puzzle, move, &keys);
    text_add(&keys, " ");
    flow_offer(flow, flow_word(flow, PEN_SELECTION, text_string(&keys)), "play-hint");
    text_free(&keys);
    flow_text(flow, PEN_TEXT, " %s\n", move_words(study->puzzle, move).text);
}

/* The setup, then one making of the sequence, with the current move marked. */
static void add_moves(Flow *flow, const Study *study)
{
    const Page *page = study->page;
    size_t length = page_sequence(page).count;
    Alg shown = {.moves = page->moves.moves, .count = page->setup_count + length};
    size_t current = study->played;
    int repeat = 1;
    for (; current >= shown.count && repeat < page->times; repeat++)
        current -= length;

    if (page->sequence && page->setup_count > 0)
        flow_text(flow, PEN_DIM, "%s first; then ", move_name(study->puzzle, shown.moves[0]).text);
    if (page->sequence)
        flow_text(flow, PEN_DIM, "%s%s ", page->sequence, page->times > 1 ? "," : "");
    if (page->times > 1)
        flow_text(flow, PEN_DIM, "%d of %d", repeat, page->times);
    flow_line(flow);
    flow_moves(flow, study->puzzle, &shown, current, MOST_MOVE_ROWS);
    flow_line(flow);
    add_next_move(flow, study);
}

/* What the step's reminder calls the page's moves, or NULL where it leaves them out. It lists the
 * named sequences and, in "your turn", the other cases' moves too. */
static const char *reminder_name(const Study *study, const Page *goal, const Page *page)
{
    if (page->sequence)
        return page_introduces(goal, page) ? page->sequence : NULL;
    return study->coach && page_sequence(page).count > 0 ? text_string(&page->title) : NULL;
}

/* The moves start in `column` where they then fit, and otherwise on the next row. */
static void add_named_moves(Flow *flow, const Puzzle *puzzle, const char *name, Alg moves,
                            int column)
{
    Text text = {0};
    alg_format(puzzle, &moves, &text);
    flow_text(flow, PEN_DIM, "%s", name);
    if (column + (int)text.length > flow->area.width)
        flow_line(flow);
    else
        flow->x = column;
    flow_text(flow, PEN_BOLD, "%s\n", text_string(&text));
    text_free(&text);
}

static void add_reminder(Flow *flow, const Study *study)
{
    const Page *goal = study_chapter(study, study->page->step + 1);
    int widest = 0;
    for (const Page *page = goal; page < page_practice(goal); page++) {
        const char *name = reminder_name(study, goal, page);
        widest = max_int(widest, name ? utf8_width(name) : 0);
    }
    for (const Page *page = goal; page < page_practice(goal); page++) {
        const char *name = reminder_name(study, goal, page);
        if (name)
            add_named_moves(flow, study->puzzle, name, page_sequence(page), widest + NAME_GAP);
    }
}

static void add_verdict(Flow *flow, const Study *study)
{
    int done = teacher_steps_done(study->teacher, &study->state);
    if (done > study->page->step) {
        size_t turns = alg_turn_count(study->puzzle, &study->made);
        flow_text(flow, PEN_GOOD, "Step done, in %zu turn%s.\n", turns, plural((int64_t)turns));
        flow_text(flow, PEN_TEXT, "Now do it on your own puzzle.\n");
    } else if (done < study->page->step) {
        flow_text(flow, PEN_WARNING, "That leaves the %s broken: finish the sequence, or undo.\n",
                  teacher_step_words(study->teacher, done).text);
    } else {
        flow_text(flow, PEN_TEXT, "%s\n", text_string(&study->page->text));
    }
}

/* On the last row where the words leave it free, and otherwise as arrows at the heading's end. */
static void add_buttons(Flow *flow, const PageView *view)
{
    const Study *study = view->study;
    int index = (int)(study->page - study->guide.pages);
    flow_line(flow);
    bool has_row = flow->y + 1 < flow->area.height;
    if (has_row) {
        flow->y = min_int(flow->area.height - 1, max_int(flow->y + 1, BUTTON_ROW));
    } else {
        Flow heading = flow_in(flow->app, NULL, flow->area);
        add_chapter(&heading, view);
        flow->x = flow->area.width - ARROWS_WIDTH;
        flow->y = 0;
        if (heading.y > 0 || heading.x >= flow->x)
            return;
    }
    const char *back = has_row ? "← Back" : "←";
    /* Its room is kept on the first page, or a second click on "Next" would go back. */
    Flow unseen = *flow;
    unseen.canvas = NULL;
    flow_button(index > 0 ? flow : &unseen, back, false, view->open, index - 1);
    flow->x = max_int(flow->x, unseen.x);
    if ((size_t)index + 1 < study->guide.count)
        flow_button(flow, has_row ? "Next →" : "→", study_page_is_done(study), view->open,
                    index + 1);
}

/* What comes after a lesson's words. */
static void add_lesson_end(Flow *flow, const Study *study)
{
    if (study->page->moves.count > 0)
        add_moves(flow, study);
    else if (study->page->kind == PAGE_GOAL)
        add_reminder(flow, study);
}

static int lesson_end_rows(App *app, const Study *study, int width)
{
    Flow trial = flow_in(app, NULL, (Rect){.width = width});
    add_lesson_end(&trial, study);
    return flow_rows_used(&trial);
}

static void add_lesson(Flow *flow, const Study *study)
{
    add_words(flow, text_string(&study->page->text),
              lesson_end_rows(flow->app, study, flow->area.width));
    add_lesson_end(flow, study);
}

int page_view_rows(App *app, const PageView *view, int width)
{
    const Study *study = view->study;
    Flow heading = flow_in(app, NULL, (Rect){.width = width});
    add_heading(&heading, view);
    if (!study->coach)
        return flow_rows_used(&heading) + 1 +
               paragraph_height(text_string(&study->page->text), width) +
               (study->page->moves.count > 0 ? MOVES_ROWS
                                             : BUTTON_ROWS + lesson_end_rows(app, study, width));
    Flow reminder = flow_in(app, NULL, (Rect){.width = width});
    add_reminder(&reminder, study);
    return max_int(flow_rows_used(&heading) + 1 + VERDICT_ROWS + flow_rows_used(&reminder),
                   HINT_ROWS + 1);
}

void flow_page(Flow *flow, const PageView *view)
{
    if (view->hint) {
        flow_hint(flow, view->study->puzzle, view->hint, REVEAL_KEYS);
        return;
    }
    add_heading(flow, view);
    if (view->study->coach) {
        int row = flow->y;
        add_verdict(flow, view->study);
        flow->y = max_int(flow->y, row + VERDICT_ROWS);
        add_reminder(flow, view->study);
    } else {
        add_lesson(flow, view->study);
    }
    add_buttons(flow, view);
}
