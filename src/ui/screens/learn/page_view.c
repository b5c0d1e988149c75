#include "ui/screens/learn/page_view.h"

#include "base/number.h"
#include "base/utf8.h"
#include "notation/notation.h"
#include "teach/rule.h"
#include "teach/wording.h"
#include "ui/widgets/hint_panel.h"

#include <string.h>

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
    const Lesson *lesson = view->lesson;
    PlaceSet dimmed = lesson->dimmed;
    if (lesson->awaits_position)
        memset(&dimmed, UINT8_MAX, sizeof dimmed);
    Marks shown = page_marks(lesson->puzzle, &lesson->marks, &dimmed, lesson->page->from_below);
    /* An example opens without its arrow, which would cover the pattern to be learnt. */
    if (lesson->page->kind == PAGE_TRY ||
        (lesson->page->kind == PAGE_EXAMPLE && lesson->history.done > 0))
        lesson_next_move(lesson, &shown.arrow);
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
    const Lesson *lesson = view->lesson;
    for (size_t i = 0; i < lesson->guide.count; i++) {
        const Page *page = &lesson->guide.pages[i];
        if (page->step != lesson->page->step)
            continue;
        bool is_open = page == lesson->page;
        Rect dot = flow_word(flow, is_open ? PEN_ACCENT : PEN_DIM, is_open ? "●" : "·");
        if (!rect_is_empty(dot))
            app_hot(flow->app, dot, view->open, (int)i);
    }
}

static void add_chapter(Flow *flow, const PageView *view)
{
    Text name = {0};
    page_add_chapter_name(&view->lesson->guide, view->lesson->page, " · ", &name);
    flow_text(flow, PEN_ACCENT, "%s ", text_string(&name));
    text_free(&name);
    add_dots(flow, view);
}

static void add_heading(Flow *flow, const PageView *view)
{
    add_chapter(flow, view);
    flow_line(flow);
    flow_text(flow, PEN_BOLD, "%s ", text_string(&view->lesson->page->title));
    if (view->lesson->page->from_below)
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

static void add_next_move(Flow *flow, const Lesson *lesson)
{
    Move move;
    if (!lesson_next_move(lesson, &move)) {
        flow_text(flow, PEN_GOOD, "%s\n", lesson->page->kind == PAGE_TRY ? "That's it." : "Done.");
        return;
    }
    flow_move_keys(flow, lesson->puzzle, move);
    flow_text(flow, PEN_TEXT, " %s\n", move_words(lesson->puzzle, move).text);
}

/* Shows the sequence once through, with the current move marked. */
static void add_moves(Flow *flow, const Lesson *lesson)
{
    const Page *page = lesson->page;
    Alg shown = page_sequence(page);
    size_t current = lesson->follower.index;
    int repeat = 1;
    for (; current >= shown.count && repeat < page->times; repeat++)
        current -= shown.count;

    if (page->sequence)
        flow_text(flow, PEN_DIM, "%s%s ", page->sequence, page->times > 1 ? "," : "");
    if (page->times > 1)
        flow_text(flow, PEN_DIM, "%d of %d", repeat, page->times);
    flow_line(flow);
    flow_moves(flow, lesson->puzzle, &shown, current, MOST_MOVE_ROWS);
    flow_line(flow);
    add_next_move(flow, lesson);
}

/* What the step's reminder calls the page's moves, or NULL where it leaves them out. It lists the
 * named sequences and, in "your turn", the other cases' moves too. */
static const char *reminder_name(const Lesson *lesson, const Page *goal, const Page *page)
{
    if (page->sequence)
        return page_introduces(goal, page) ? page->sequence : NULL;
    bool only_gets_ready = page->rule && !page->rule->sequence;
    return lesson_is_practice(lesson) && page->moves.count > 0 && !only_gets_ready
               ? text_string(&page->title)
               : NULL;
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

static void add_reminder(Flow *flow, const Lesson *lesson)
{
    const Page *goal = lesson_chapter(lesson, lesson->page->step + 1);
    int widest = 0;
    for (const Page *page = goal; page < page_practice(goal); page++) {
        const char *name = reminder_name(lesson, goal, page);
        widest = max_int(widest, name ? utf8_width(name) : 0);
    }
    for (const Page *page = goal; page < page_practice(goal); page++) {
        const char *name = reminder_name(lesson, goal, page);
        if (name)
            add_named_moves(flow, lesson->puzzle, name, page_sequence(page), widest + NAME_GAP);
    }
}

static void add_verdict(Flow *flow, const Lesson *lesson)
{
    int done = teacher_steps_done(lesson->teacher, &lesson->history.state);
    if (lesson_page_is_done(lesson)) {
        size_t turns = lesson->history.turns;
        flow_text(flow, PEN_GOOD, "Step done, in %zu turn%s.\n", turns, plural((int64_t)turns));
        flow_text(flow, PEN_TEXT, "Now do it on your own puzzle.\n");
    } else if (done < lesson->page->step) {
        flow_text(flow, PEN_WARNING, "That leaves the %s broken: finish the sequence, or undo.\n",
                  teacher_step_words(lesson->teacher, done).text);
    } else {
        flow_text(flow, PEN_TEXT, "%s\n", text_string(&lesson->page->text));
    }
}

/* On the last row where the words leave it free, and otherwise as arrows at the heading's end. */
static void add_buttons(Flow *flow, const PageView *view)
{
    const Lesson *lesson = view->lesson;
    int index = (int)(lesson->page - lesson->guide.pages);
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
    /* The first page leaves a gap for "Back", so that "Next" does not move under the pointer. */
    Flow unseen = *flow;
    unseen.canvas = NULL;
    flow_button(index > 0 ? flow : &unseen, back, false, view->open, index - 1);
    flow->x = max_int(flow->x, unseen.x);
    if ((size_t)index + 1 < lesson->guide.count)
        flow_button(flow, has_row ? "Next →" : "→", lesson_page_is_done(lesson), view->open,
                    index + 1);
}

/* What comes after a lesson's words. */
static void add_page_end(Flow *flow, const Lesson *lesson)
{
    if (lesson->page->moves.count > 0)
        add_moves(flow, lesson);
    else if (lesson->page->kind == PAGE_GOAL)
        add_reminder(flow, lesson);
}

static int page_end_rows(App *app, const Lesson *lesson, int width)
{
    Flow trial = flow_in(app, NULL, (Rect){.width = width});
    add_page_end(&trial, lesson);
    return flow_rows_used(&trial);
}

static void add_page_text(Flow *flow, const Lesson *lesson)
{
    add_words(flow, text_string(&lesson->page->text),
              page_end_rows(flow->app, lesson, flow->area.width));
    add_page_end(flow, lesson);
}

int page_view_rows(App *app, const PageView *view, int width)
{
    const Lesson *lesson = view->lesson;
    Flow heading = flow_in(app, NULL, (Rect){.width = width});
    add_heading(&heading, view);
    if (!lesson_is_practice(lesson))
        return flow_rows_used(&heading) + 1 +
               paragraph_height(text_string(&lesson->page->text), width) +
               (lesson->page->moves.count > 0 ? MOVES_ROWS
                                              : BUTTON_ROWS + page_end_rows(app, lesson, width));
    Flow reminder = flow_in(app, NULL, (Rect){.width = width});
    add_reminder(&reminder, lesson);
    return max_int(flow_rows_used(&heading) + 1 + VERDICT_ROWS + flow_rows_used(&reminder),
                   HINT_ROWS + 1);
}

void flow_page(Flow *flow, const PageView *view)
{
    if (view->hint) {
        flow_hint(flow, view->lesson->puzzle, view->hint, REVEAL_KEYS);
        if (view->hint->undo_count > 0)
            flow_action(flow, "hint", "plan from here");
        return;
    }
    add_heading(flow, view);
    if (lesson_is_practice(view->lesson)) {
        int row = flow->y;
        add_verdict(flow, view->lesson);
        flow->y = max_int(flow->y, row + VERDICT_ROWS);
        add_reminder(flow, view->lesson);
    } else {
        add_page_text(flow, view->lesson);
    }
    add_buttons(flow, view);
}
