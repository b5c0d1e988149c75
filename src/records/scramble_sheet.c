#include "records/scramble_sheet.h"

#include "base/number.h"
#include "puzzles/scramble_text.h"
#include "records/event_scramble.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In CSS pixels, 96 to the inch. */
enum {
    PAGE_WIDTH = 794,
    PAGE_HEIGHT = 1123,
    MARGIN = 40,
    HEADING_HEIGHT = 76,
    ROOM = PAGE_HEIGHT - 2 * MARGIN - HEADING_HEIGHT,
    ROWS_A_PAGE = 7,
    TALLEST_ROW = 190,
    PADDING = 7,
    TEXT_X = MARGIN + 44,
    PICTURE_WIDTH = 220,
    PICTURE_X = PAGE_WIDTH - MARGIN - PICTURE_WIDTH,
    TEXT_WIDTH = PICTURE_X - TEXT_X - 2 * PADDING,
    LARGEST_FONT = 18,
    SMALLEST_FONT = 8,
};

/* Of a monospaced font, in units of its size. */
static const double character_width = 0.61, line_height = 1.3;

ScrambleLabel round_label(const Round *round, size_t index)
{
    ScrambleLabel label;
    bool extra = index >= round->count;
    snprintf(label.text, sizeof label.text, "%s%zu", extra ? "E" : "",
             index + 1 - (extra ? round->count : 0));
    return label;
}

static void add_escaped(const char *words, Text *text)
{
    Text safe = {0};
    text_add_safe(&safe, words);
    for (const char *next = text_string(&safe); *next; next++) {
        if (strchr("<>&", *next))
            text_printf(text, "&#%d;", *next);
        else
            text_add_bytes(text, next, 1);
    }
    text_free(&safe);
}

/* Puts the moves in columns, so that a scrambler keeps their place, and returns the lines. */
static int lay_out_moves(const char *scramble, int width, Text *lines)
{
    enum { WIDEST_IN_COLUMNS = 5 };
    text_clear(lines);
    text_add(lines, scramble);
    if (scramble_break_into_lines(lines))
        return paragraph_height(text_string(lines), width);
    int widest = 0, count = 1, used = 0;
    for (const char *move = scramble; *move; move += strspn(move, " ")) {
        widest = max_int(widest, (int)strcspn(move, " "));
        move += strcspn(move, " ");
    }
    text_clear(lines);
    for (const char *move = scramble; *move; move += strspn(move, " ")) {
        int length = (int)strcspn(move, " "),
            padded = widest <= WIDEST_IN_COLUMNS ? widest : length;
        if (used > 0 && used + padded > width) {
            text_add(lines, "\n");
            count++;
            used = 0;
        }
        text_printf(lines, "%-*.*s ", padded, length, move);
        used += padded + 1;
        move += length;
    }
    return count;
}

static void add_moves(const char *scramble, int y, int height, Text *text)
{
    Text lines = {0};
    int size = LARGEST_FONT + 1, count;
    do {
        size--;
        count = lay_out_moves(scramble, (int)(TEXT_WIDTH / (size * character_width)), &lines);
    } while (size > SMALLEST_FONT && count * size * line_height > height - PADDING);
    double baseline = y + (height - count * size * line_height) / 2 + size;
    char *rest = NULL;
    for (const char *line = strtok_r(lines.bytes, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        text_printf(text,
                    "<text x=\"%d\" y=\"%.0f\" font-family=\"DejaVu Sans Mono, Menlo, Consolas, "
                    "monospace\" font-size=\"%d\" xml:space=\"preserve\">",
                    TEXT_X, baseline, size);
        add_escaped(line, text);
        text_add(text, "</text>\n");
        baseline += size * line_height;
    }
    text_free(&lines);
}

static double attribute_of(const Text *svg, const char *start)
{
    return strtod(strstr(text_string(svg), start) + strlen(start), NULL);
}

static void add_picture(const Round *round, const Look *look, const char *scramble, Rect room,
                        Text *text)
{
    Text picture = {0};
    scramble_picture_svg(round->puzzle, look, scramble, &picture);
    double width = attribute_of(&picture, "width=\""), height = attribute_of(&picture, "height=\"");
    double scale =
        room.width / width < room.height / height ? room.width / width : room.height / height;
    text_printf(text, "<g transform=\"translate(%.1f %.1f) scale(%.4f)\">\n%s</g>\n",
                room.x + (room.width - width * scale) / 2,
                room.y + (room.height - height * scale) / 2, scale, text_string(&picture));
    text_free(&picture);
}

static void add_rule(int y, bool heavy, Text *text)
{
    text_printf(text, "<path d=\"M%d %dH%d\" stroke=\"%s\" stroke-width=\"%d\"/>\n", MARGIN, y,
                PAGE_WIDTH - MARGIN, heavy ? "#000" : "#999", heavy ? 2 : 1);
}

static void add_heading(const Round *round, size_t page, size_t pages, Text *text)
{
    text_printf(text, "<text x=\"%d\" y=\"%d\" font-size=\"26\" font-weight=\"bold\">", MARGIN,
                MARGIN + 26);
    add_escaped(round->title ? round->title : round->event.title, text);
    text_printf(text, "</text>\n<text x=\"%d\" y=\"%d\" font-size=\"15\" fill=\"#444\">", MARGIN,
                MARGIN + 54);
    if (round->title)
        text_printf(text, "%s: ", round->event.title);
    if (round->event.unit == UNIT_POINTS)
        text_printf(text, "one attempt with %zu cubes", round->count);
    else if (round->count == (size_t)round_format_attempts(round->event.format))
        text_add(text, round_format_name(round->event.format));
    else
        text_printf(text, "%zu scramble%s", round->count, plural((int64_t)round->count));
    if (round->extras > 0)
        text_printf(text, ", and %zu extra%s", round->extras, plural((int64_t)round->extras));
    if (pages > 1)
        text_printf(text, " (page %zu of %zu)", page + 1, pages);
    text_add(text, "</text>\n");
}

static void add_page(const Round *round, const Look *look, size_t page, size_t rows_a_page,
                     Text *text)
{
    size_t all = round->count + round->extras, first = page * rows_a_page;
    int rows = (int)(all - first < rows_a_page ? all - first : rows_a_page);
    int row_height = min_int(TALLEST_ROW, ROOM / (all < ROWS_A_PAGE ? (int)all : ROWS_A_PAGE));
    int height = max_int(PAGE_HEIGHT, PAGE_HEIGHT - ROOM + rows * row_height);
    text_printf(text,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"210mm\" height=\"%dmm\" "
                "viewBox=\"0 0 %d %d\" font-family=\"DejaVu Sans, Helvetica, Arial, "
                "sans-serif\">\n<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n",
                (height * 210 + PAGE_WIDTH / 2) / PAGE_WIDTH, PAGE_WIDTH, height, PAGE_WIDTH,
                height);
    add_heading(round, page, (all + rows_a_page - 1) / rows_a_page, text);
    int y = MARGIN + HEADING_HEIGHT;
    for (size_t i = first; i < first + (size_t)rows; i++, y += row_height) {
        const char *scramble = text_string(&round->scrambles[i]);
        add_rule(y, i == first || i == round->count, text);
        text_printf(text,
                    "<text x=\"%d\" y=\"%d\" font-size=\"17\" font-weight=\"bold\">%s</text>\n",
                    MARGIN, y + row_height / 2 + 6, round_label(round, i).text);
        add_moves(scramble, y, row_height, text);
        add_picture(round, look, scramble,
                    (Rect){PICTURE_X, y + PADDING / 2, PICTURE_WIDTH, row_height - PADDING}, text);
    }
    add_rule(y, true, text);
    text_add(text, "</svg>\n");
}

void round_sheet_svg(const Round *round, const Look *look, Text *text)
{
    add_page(round, look, 0, round->count + round->extras, text);
}

void round_sheet_html(const Round *round, const Look *look, Text *text)
{
    text_add(text, "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>");
    add_escaped(round->title ? round->title : round->event.title, text);
    text_add(text,
             "</title>\n<style>\n@page { margin: 0 }\nbody { margin: 0 }\n"
             "body > svg { display: block; margin: auto; break-inside: avoid }\n"
             "@media print { body > svg { width: auto; height: 275mm } }\n</style>\n<body>\n");
    for (size_t page = 0; page * ROWS_A_PAGE < round->count + round->extras; page++)
        add_page(round, look, page, ROWS_A_PAGE, text);
    text_add(text, "</body>\n</html>\n");
}
