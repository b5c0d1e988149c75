#include "ui/screens/learn/page_view.h"

#include "base/number.h"
#include "base/utf8.h"
#include "notation/notation.h"
#include "teach/methods.h"
#include "teach/step.h"
#include "teach/wording.h"
#include "ui/screens/learn/page_picture.h"
#include "ui/widgets/hint_panel.h"

#include <stdio.h>
#include <string.h>

enum {
    MOVES_ROWS = 5,
    MOST_MOVE_ROWS = 3,
    VERDICT_ROWS = 3,
    BUTTON_ROWS = 2,
    ARROWS_WIDTH = 7,
    NAME_GAP = 2,
    MOST_DOTS = 14,
    MOST_REMINDERS = 7, /* A step with more sequences points to the sheet. */
    MOST_GOAL_REMINDERS = 4,
    BUTTON_ROW = 18, /* The same on most pages, so that the pointer can stay where it is. */
};

Marks page_view_marks(const PageView *view)
{
    const Lesson *lesson = view->lesson;
    PlaceSet dimmed = lesson->dimmed;
    if (lesson->awaits_position)
        memset(&dimmed, UINT8_MAX, sizeof dimmed);
    Marks shown = page_marks(lesson->puzzle, &lesson->marks, &dimmed, lesson->page->from_below);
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

/* A dot for each page of the chapter, or where they are too many, the open one's number. */
static void add_dots(Flow *flow, const PageView *view)
{
    const Lesson *lesson = view->lesson;
    const Page *first = lesson_chapter(lesson, lesson->progress.chapter), *end = first;
    while (end < lesson->guide.pages + lesson->guide.count && end->step == first->step)
        end++;
    if (end - first > min_int(flow->area.width - flow->x, MOST_DOTS)) {
        flow_text(flow, PEN_DIM, "%d/%d", lesson->progress.page + 1, (int)(end - first));
        return;
    }
    for (const Page *page = first; page < end; page++) {
        bool is_open = page == lesson->page;
        Rect dot = flow_word(flow, is_open ? PEN_ACCENT : PEN_DIM, is_open ? "●" : "·");
        if (!rect_is_empty(dot))
            app_hot(flow->app, dot, view->open, (int)(page - lesson->guide.pages));
    }
}

static void add_chapter(Flow *flow, const PageView *view)
{
    Text name = {0};
    page_add_chapter_name(&view->lesson->guide, view->lesson->page, " · ", &name);
    Rect cells = {flow->area.x, flow->area.y, 0, 1};
    flow_text(flow, PEN_ACCENT, "%s ", text_string(&name));
    cells.width = flow->canvas ? flow->x : 0;
    flow_offer(flow, cells, "contents");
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

    if (lesson->turned_over && !lesson_page_is_done(lesson)) {
        flow_text(flow, PEN_WARNING, "Turned over. To go on, turn it back:\n");
        add_next_move(flow, lesson);
        return;
    }
    if (page->sequence && strcmp(page->sequence, text_string(&page->title)) != 0)
        flow_text(flow, PEN_DIM, "%s%s ", page->sequence, page->times > 1 ? "," : "");
    if (page->turn_varies)
        flow_text(flow, PEN_DIM, "Here it takes");
    if (page->times > 1)
        flow_text(flow, PEN_DIM, "%d of %d", repeat, page->times);
    flow_line(flow);
    flow_moves(flow, lesson->puzzle, &shown, current, MOST_MOVE_ROWS);
    flow_line(flow);
    add_next_move(flow, lesson);
}

/* A step's reminder lists its named sequences and, in "your turn", the other cases' moves too. */
static bool is_in_reminder(const Lesson *lesson, const Page *goal, const Page *page)
{
    if (page->sequence)
        return page_introduces(goal, page);
    return lesson_is_practice(lesson) && alg_turn_count(lesson->puzzle, &page->moves) > 0 &&
           !page->turn_varies;
}

static const char *reminder_name(const Page *page)
{
    return page->sequence ? page->sequence : text_string(&page->title);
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

static void add_reminder(Flow *flow, const PageView *view)
{
    const Lesson *lesson = view->lesson;
    const Page *goal = lesson_chapter(lesson, lesson->page->step + 1);
    int most = lesson_is_practice(lesson) ? MOST_REMINDERS : MOST_GOAL_REMINDERS;
    const Page *listed[MOST_REMINDERS + 1];
    int widest = 0, count = 0;
    for (const Page *page = goal; page < page_practice(goal) && count <= most; page++)
        if (is_in_reminder(lesson, goal, page))
            listed[count++] = page;
    for (const Page *page = lesson->guide.pages; page < goal && count <= most; page++)
        if (page_is_reused(&lesson->guide, page, goal->step))
            listed[count++] = page;
    if (count > most) {
        flow_action(flow, "sheet", "shows all its cases on one page");
        flow_line(flow);
        return;
    }
    for (int i = 0; i < count; i++)
        widest = max_int(widest, utf8_width(reminder_name(listed[i])));
    for (int i = 0; i < count; i++)
        add_named_moves(flow, lesson->puzzle, reminder_name(listed[i]), page_sequence(listed[i]),
                        widest + NAME_GAP);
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

/* A button that turns the page shows the key that does so too. */
static KeyName page_key(const App *app, const char *action)
{
    KeyName key = app_key(app, action);
    if (strcmp(key.text, "Left") == 0)
        return (KeyName){"←"};
    if (strcmp(key.text, "Right") == 0)
        return (KeyName){"→"};
    return key;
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
    char back[sizeof(KeyName) + sizeof " Back"], next[sizeof back];
    snprintf(back, sizeof back, "%s Back", page_key(flow->app, "previous-page").text);
    snprintf(next, sizeof next, "Next %s", page_key(flow->app, "next-page").text);
    /* The first page leaves a gap for "Back", so that "Next" does not move under the pointer. */
    Flow unseen = flow_trial(flow);
    flow_button(index > 0 ? flow : &unseen, has_row ? back : "◂", false, view->open, index - 1);
    flow->x = max_int(flow->x, unseen.x);
    if ((size_t)index + 1 < lesson->guide.count)
        flow_button(flow, has_row ? next : "▸", lesson_page_is_done(lesson), view->open, index + 1);
}

static void add_sequels(Flow *flow, const PageView *view)
{
    const Method *method = view->lesson->teacher->method,
                 *next = next_method(view->lesson->teacher);
    if (next)
        flow_button(flow, next->label, true, view->go_on, SEQUEL_NEXT_METHOD);
    if (next && next->drills)
        flow_button(flow, "Its drills", false, view->go_on, SEQUEL_NEXT_DRILLS);
    flow_line(flow);
    flow_button(flow, "All on one page", false, view->go_on, SEQUEL_SHEET);
    if (method->drills)
        flow_button(flow, "Drill the cases", false, view->go_on, SEQUEL_DRILLS);
}

/* What comes after a lesson's words. */
static void add_page_end(Flow *flow, const PageView *view)
{
    const Lesson *lesson = view->lesson;
    if (lesson->page->moves.count > 0)
        add_moves(flow, lesson);
    else if (lesson->page->kind == PAGE_GOAL)
        add_reminder(flow, view);
    else if (lesson->page->step == teacher_step_count(lesson->teacher))
        add_sequels(flow, view);
}

static int rows_for(void (*add)(Flow *, const PageView *), App *app, const PageView *view,
                    int width)
{
    Flow trial = flow_in(app, NULL, (Rect){.width = width});
    add(&trial, view);
    return flow_rows_used(&trial);
}

int page_view_rows(App *app, const PageView *view, int width)
{
    const Page *page = view->lesson->page;
    int heading = rows_for(add_heading, app, view, width) + 1;
    if (lesson_is_practice(view->lesson))
        return max_int(heading + VERDICT_ROWS + rows_for(add_reminder, app, view, width),
                       HINT_ROWS + 1);
    return heading + paragraph_height(text_string(&page->text), width) +
           (page->moves.count > 0 ? MOVES_ROWS
                                  : BUTTON_ROWS + rows_for(add_page_end, app, view, width));
}

int page_view_least_rows(App *app, const PageView *view, int width)
{
    const Page *page = view->lesson->page;
    if (lesson_is_practice(view->lesson))
        return page_view_rows(app, view, width) - 1;
    /* A move's words may take a second row, and the layout must not jump when they do. */
    int end_rows = rows_for(add_page_end, app, view, width);
    if (page->moves.count > 0)
        end_rows = max_int(end_rows, MOVES_ROWS - 1);
    return rows_for(add_heading, app, view, width) +
           paragraph_height(text_string(&page->text), width) + end_rows;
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
        add_reminder(flow, view);
    } else {
        flow->area.height -= view->diagram_rows;
        add_words(flow, text_string(&view->lesson->page->text),
                  rows_for(add_page_end, flow->app, view, flow->area.width));
        add_page_end(flow, view);
        flow->area.height += view->diagram_rows;
    }
    add_buttons(flow, view);
}
