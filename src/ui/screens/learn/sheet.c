#include "ui/screens/learn/sheet.h"

#include "base/number.h"
#include "notation/notation.h"
#include "teach/rule.h"
#include "ui/screens/learn/page_picture.h"

#include <string.h>

enum {
    NARROWEST_CARD = 38,
    CARD_GAP = 2,
    DIAGRAM_ROWS = 8, /* With its caption. More are tried where it does not fit. */
    MOST_DIAGRAM_ROWS = 12,
};

typedef struct {
    const Teacher *teacher;
    Look look;
    Canvas *canvas; /* NULL while it is only measured. */
    int width;
} Sheet;

/* Writes a paragraph at the top of the room, and takes its rows off that. */
static void write_in(const Sheet *sheet, Rect *room, Pen pen, const char *words)
{
    int rows = *words ? paragraph_height(words, room->width) : 0;
    if (sheet->canvas && rows > 0)
        canvas_paragraph(sheet->canvas, (Rect){room->x, room->y, room->width, rows}, pen, words);
    room->y += rows;
}

/* Adds a paragraph of the page's text, counted from 0. */
static void add_paragraph(const Page *page, int index, Text *text)
{
    const char *start = text_string(&page->text), *end = strstr(start, "\n\n");
    for (; index > 0 && end; index--) {
        start = end + 2;
        end = strstr(start, "\n\n");
    }
    if (index == 0)
        text_add_bytes(text, start, end ? (size_t)(end - start) : strlen(start));
}

/* A rule's first paragraph says how to get ready. Where the next has the same, it is written once,
 * under the step's name. */
static void add_shared_hold(const Page *goal, Text *hold)
{
    Text next = {0};
    if (goal[1].rule && goal[2].rule) {
        add_paragraph(&goal[1], 0, hold);
        add_paragraph(&goal[2], 0, &next);
    }
    if (strcmp(text_string(hold), text_string(&next)) != 0)
        text_clear(hold);
    text_free(&next);
}

/* The smallest diagram that there is. Returns the cells that it takes. */
static Rect draw_diagram(const Sheet *sheet, const Page *page, int x, int y)
{
    CaseDiagram diagram = page_diagram(sheet->teacher, page);
    Rect room = {0}, extent = {0};
    /* Sloping sides need more cells to be read. */
    int rows = DIAGRAM_ROWS + 2 * (outline_of_face(diagram.puzzle, 0).count != 4);
    for (; rows <= MOST_DIAGRAM_ROWS && rect_is_empty(extent); rows++) {
        room = (Rect){0, 0, 2 * rows, rows};
        extent = diagram_extent(&diagram, &sheet->look, room);
    }
    room.x = x - extent.x;
    room.y = y - extent.y;
    if (sheet->canvas)
        diagram_draw(&diagram, sheet->canvas, room);
    return extent;
}

/* Returns the row after it. */
static int draw_card(const Sheet *sheet, const Page *page, const char *shared_hold, Rect room)
{
    Rect picture = draw_diagram(sheet, page, room.x, room.y);
    Rect words = {room.x + picture.width + 1, room.y, max_int(room.width - picture.width - 1, 1),
                  0};
    write_in(sheet, &words, PEN_BOLD, text_string(&page->title));
    Text text = {0};
    add_paragraph(page, 0, &text);
    if (strcmp(text_string(&text), shared_hold) != 0)
        write_in(sheet, &words, PEN_TEXT, text_string(&text));
    text_clear(&text);
    if (!page->turn_varies) {
        Alg sequence = page_sequence(page);
        text_add(&text, page->times > 1 ? "(" : "");
        alg_format(sheet->teacher->puzzle, &sequence, &text);
        if (page->times > 1)
            text_printf(&text, ") %d times", page->times);
    }
    /* A sequence is easier to follow on one line, so a long one goes under the picture. */
    if ((int)text.length > words.width)
        words = (Rect){room.x, max_int(words.y, room.y + picture.height), room.width, 0};
    write_in(sheet, &words, PEN_ACCENT, text_string(&text));
    text_free(&text);
    return max_int(words.y, room.y + picture.height);
}

/* A step with a hold of its own describes that in its lesson's first paragraph, and its goal in the
 * second. */
static void draw_step_heading(const Sheet *sheet, const Page *goal, const char *shared_hold,
                              Rect *room)
{
    const Teacher *teacher = sheet->teacher;
    const Step *step = teacher->method->steps[goal->step];
    Text text = {0};
    text_printf(&text, "%d. %s", goal->step + 1, teacher_step_name(teacher, goal->step).text);
    if (!step->lesson_hold)
        teacher_say(teacher, step->first_on_top ? ", with {white} on top" : ", with {white} down",
                    &text);
    write_in(sheet, room, PEN_ACCENT, text_string(&text));
    text_clear(&text);
    add_paragraph(goal, 0, &text);
    if (step->lesson_hold || !goal[1].rule) {
        text_add(&text, " ");
        add_paragraph(goal, 1, &text);
    }
    text_printf(&text, "%s%s", *shared_hold ? " " : "", shared_hold);
    write_in(sheet, room, PEN_TEXT, text_string(&text));
    text_free(&text);
}

static int draw_step(const Sheet *sheet, const Page *goal, int y)
{
    Text hold = {0};
    add_shared_hold(goal, &hold);
    Rect room = {0, y, sheet->width, 0};
    draw_step_heading(sheet, goal, text_string(&hold), &room);
    int columns = max_int((sheet->width + CARD_GAP) / (NARROWEST_CARD + CARD_GAP), 1);
    int pitch = (sheet->width + CARD_GAP) / columns, bottom = room.y;
    for (int i = 0; goal + 1 + i < page_practice(goal); i++) {
        if (i % columns == 0)
            y = bottom + 1;
        Rect card = {i % columns * pitch, y, pitch - CARD_GAP, 0};
        bottom = max_int(bottom, draw_card(sheet, goal + 1 + i, text_string(&hold), card));
    }
    text_free(&hold);
    return bottom;
}

/* Returns its height. */
static int lay_out(const Sheet *sheet, const Guide *guide, int only_step, int sought_step,
                   int *sought_row)
{
    const Method *method = sheet->teacher->method;
    Text text = {0};
    text_printf(&text, "The %s on one page%s%s", sheet->teacher->puzzle->name,
                method->label ? ": " : "", method->label ? method->label : "");
    Rect room = {0, 0, sheet->width, 0};
    write_in(sheet, &room, PEN_BOLD, text_string(&text));
    text_free(&text);
    write_in(sheet, &room, PEN_DIM,
             look_style(&sheet->look) == STYLE_ASCII
                 ? "Small letters are the sides next to the one shown, and * marks the piece. From "
                   "above, the front is at the bottom."
                 : "Each picture is one side, with the edges of the sides next to it. A dot or a "
                   "frame marks the piece. From above, the front is at the bottom.");
    int y = room.y;
    for (const Page *page = guide->pages; page < guide->pages + guide->count; page++) {
        if (page->kind != PAGE_GOAL || (only_step != EVERY_STEP && page->step != only_step))
            continue;
        if (page->step == sought_step)
            *sought_row = y + 1;
        y = draw_step(sheet, page, y + 1);
    }
    return y;
}

int sheet_draw(Canvas *canvas, const Guide *guide, const Look *look, int width, int only_step,
               int sought_step)
{
    Sheet sheet = {guide->teacher, *look, NULL, max_int(width, 1)};
    /* A canvas holds only a few images, and a sheet may have a hundred pictures. */
    sheet.look.pixels = PIXELS_NONE;
    int row = 0;
    canvas_reset(canvas, sheet.width, lay_out(&sheet, guide, only_step, sought_step, &row),
                 &sheet.look);
    sheet.canvas = canvas;
    lay_out(&sheet, guide, only_step, sought_step, &row);
    return row;
}
