#include "cli/guide_text.h"

#include "base/utf8.h"
#include "notation/notation.h"
#include "teach/methods.h"
#include "teach/step.h"
#include "teach/wording.h"
#include "ui/screens/learn/page_picture.h"
#include "ui/screens/learn/page_view.h"
#include "ui/screens/learn/sheet.h"

enum { WIDTH = 78, PICTURE_HEIGHT = 20, DIAGRAM_HEIGHT = 11, INDENT = 2, MOVES_INDENT = 6 };

static void add_heading(Text *text, const char *heading, const char *rule)
{
    text_printf(text, "\n%s\n", heading);
    for (int i = utf8_width(heading); i > 0; i--)
        text_add(text, rule);
    text_add(text, "\n");
}

static void add_sequence(const Puzzle *puzzle, const Page *page, int times, Text *text)
{
    Text line = {0}, moves = {0};
    Alg sequence = page_sequence(page);
    alg_format(puzzle, &sequence, &moves);
    if (times > 1)
        text_printf(&moves, "   %d times", times);
    if (page->sequence || page->turn_varies)
        text_printf(&line, "%s:", page->sequence ? page->sequence : "Here it takes");
    /* A sequence is easier to follow on one line, so a long one goes under its name. */
    bool fits = MOVES_INDENT + utf8_width(text_string(&line)) + 2 + (int)moves.length <= WIDTH;
    text_join(&line, fits ? "  " : "\n", text_string(&moves));
    text_add_wrapped(text, text_string(&line), MOVES_INDENT, WIDTH);
    text_free(&line);
    text_free(&moves);
}

static void add_sequences(const Puzzle *puzzle, const Page *first, const Page *end, Text *text)
{
    for (const Page *page = first; page < end; page++) {
        if (page_introduces(first, page))
            add_sequence(puzzle, page, 1, text);
    }
}

static void add_step_sequences(const Guide *guide, const Page *goal, Text *text)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    add_sequences(puzzle, goal, page_practice(goal), text);
    for (const Page *page = guide->pages; page < goal; page++)
        if (page_is_reused(guide, page, goal->step))
            add_sequence(puzzle, page, 1, text);
}

static void add_exercise(const Puzzle *puzzle, const Page *page, Text *text)
{
    text_add(text, "\n");
    for (size_t i = 0; i < page->moves.count; i++)
        text_printf(text, "%*s%-4s %s\n", MOVES_INDENT, "",
                    move_name(puzzle, page->moves.moves[i]).text,
                    move_words(puzzle, page->moves.moves[i]).text);
}

static void add_picture(const Puzzle *puzzle, const Page *page, const Look *look, Text *text)
{
    Marks marks = page_marks(puzzle, &page->marks, &page->dimmed, page->from_below);
    text_add(text, "\n");
    if (page->from_below)
        text_add_wrapped(text, "Seen from below:", INDENT, WIDTH);
    picture_print(text, look, WIDTH, PICTURE_HEIGHT, VIEWS_BOTH, puzzle, &page->state, &marks);
}

static void add_diagram(const Teacher *teacher, const Page *page, const Look *look, Text *text)
{
    CaseDiagram diagram = page_diagram(teacher, page);
    Canvas canvas = {0};
    Rect room = {0, 0, 2 * DIAGRAM_HEIGHT, DIAGRAM_HEIGHT};
    Rect extent = diagram_extent(&diagram, look, room);
    room.x = MOVES_INDENT - extent.x;
    room.y = -extent.y;
    canvas_reset(&canvas, WIDTH, extent.height, look);
    diagram_draw(&diagram, &canvas, room);
    text_add(text, "\n");
    canvas_print(&canvas, text);
    canvas_free(&canvas);
}

static void add_example(const Teacher *teacher, const Page *page, const Look *look, Text *text)
{
    const Puzzle *puzzle = teacher->puzzle;
    add_picture(puzzle, page, look, text);
    if (page_needs_diagram(teacher, page))
        add_diagram(teacher, page, look, text);
    text_add(text, "\n");
    if (page->moves.count > 0)
        add_sequence(puzzle, page, page->times, text);
}

/* Whoever printed the guide has a shell, so the last page's tabs are given as commands too. */
static void add_commands(const Teacher *teacher, Text *text)
{
    const Method *method = teacher->method, *next = next_method(teacher);
    const char *name = teacher->puzzle->name;
    text_add(text, "\n");
    if (method_number(method) == 0)
        text_printf(text, "%*scube enter %s\n", MOVES_INDENT, "", name);
    if (method->drills)
        text_printf(text, "%*scube train %s\n", MOVES_INDENT, "", method->drills);
    if (next)
        text_printf(text, "%*scube learn %s --method %s\n", MOVES_INDENT, "", name, next->name);
    if (next && next->drills)
        text_printf(text, "%*scube train %s\n", MOVES_INDENT, "", next->drills);
}

static void add_page(const Guide *guide, const Page *page, const Look *look, Text *text)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    if (page == guide->pages || page[-1].step != page->step) {
        Text chapter = {0};
        page_add_chapter_name(guide, page, ": ", &chapter);
        text_add(text, "\n");
        add_heading(text, text_string(&chapter), "=");
        text_free(&chapter);
    }
    add_heading(text, text_string(&page->title), "-");
    text_add_wrapped(text, text_string(&page->text), INDENT, WIDTH);
    if (page->kind == PAGE_GOAL)
        add_step_sequences(guide, page, text);
    if (page->step == teacher_step_count(guide->teacher))
        add_commands(guide->teacher, text);
    if (page->kind == PAGE_TRY)
        add_exercise(puzzle, page, text);
    else if (page->kind == PAGE_EXAMPLE)
        add_example(guide->teacher, page, look, text);
    else if (page->kind == PAGE_GOAL || !place_set_is_empty(&page->marks.piece))
        add_picture(puzzle, page, look, text);
}

void guide_print(const Guide *guide, int chapter, const Look *look, Text *text)
{
    const Method *method = guide->teacher->method;
    text_printf(text, "How to solve the %s", guide->teacher->puzzle->name);
    if (method_number(method) > 0)
        text_printf(text, ": %s", method->label);
    text_add(text, "\n");
    if (look->depth == DEPTH_NONE)
        text_add(text,
                 "\nStickers carry their colours' initials. * marks a piece, and + its place.\n"
                 "In an unfolded picture, [F] names the front, and so on for the other sides.\n"
                 "In a diagram of one side, small letters are the sides next to it.\n");
    for (const Page *page = guide->pages; page < guide->pages + guide->count; page++)
        if (page->kind != PAGE_PRACTICE && (chapter < 0 || chapter == page->step + 1))
            add_page(guide, page, look, text);
    if (chapter < 0) {
        add_heading(text, "The sequences", "-");
        add_sequences(guide->teacher->puzzle, guide->pages, guide->pages + guide->count, text);
    }
}

void guide_print_sheet(const Guide *guide, int chapter, const Look *look, Text *text)
{
    Canvas canvas = {0};
    sheet_draw(&canvas, guide, look, WIDTH, chapter > 0 ? chapter - 1 : EVERY_STEP, EVERY_STEP);
    canvas_print(&canvas, text);
    canvas_free(&canvas);
}
