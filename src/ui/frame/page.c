/* Text to read, in two columns where it has headings and the room, scrolled where it is long. */
#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "ui/frame/frame.h"

#include <stdlib.h>
#include <string.h>

enum { COLUMN_GAP = 2, NARROWEST_COLUMN = 36, WIDEST_COLUMN = 50, WIDEST_PAGE = 74 };

typedef struct {
    const char *term; /* NULL for a paragraph; empty for a heading. */
    const char *text;
    const char *action; /* What a click on it runs, or NULL. */
} Paragraph;

typedef struct {
    App *app;
    char *title, *storage;
    Paragraph *paragraphs;
    size_t count, capacity;
    int top, rows, shown;
} TextPage;

static void destroy(void *self)
{
    TextPage *page = self;
    free(page->title);
    free(page->storage);
    free(page->paragraphs);
    free(page);
}

static bool is_heading(const Paragraph *paragraph)
{
    return paragraph->term && !*paragraph->term;
}

/* Draws the rows of a text that fall in the window, unless `canvas` is NULL, and counts them. */
static int lay_text(Canvas *canvas, Rect window, int x, int row, Pen pen, const char *text)
{
    int rows = 0, width = max_int(window.width - x, 1);
    Text line = {0};
    do {
        const char *start = text;
        size_t length = utf8_first_line(start, width, &text);
        if (canvas && row + rows >= 0 && row + rows < window.height) {
            text_clear(&line);
            text_add_bytes(&line, start, length);
            canvas_text(canvas, window.x + x, window.y + row + rows, width, pen,
                        text_string(&line));
        }
        rows++;
    } while (*text);
    text_free(&line);
    return rows;
}

static void run_action(void *self, int index)
{
    const TextPage *page = self;
    App *app = page->app;
    char *name = copy_string(page->paragraphs[index].action);
    frame_close_overlay(self, 0);
    const Binding *binding = keymap_binding_of(&app->frame->keymap, name);
    free(name);
    if (binding)
        frame_run(app, binding);
}

static int lay_paragraph(const Paragraph *paragraph, Canvas *canvas, Rect window, int term_width,
                         int row)
{
    if (!paragraph->term || is_heading(paragraph))
        return lay_text(canvas, window, 0, row, paragraph->term ? PEN_BOLD : PEN_TEXT,
                        paragraph->text);
    Rect terms = {window.x, window.y, term_width - 1, window.height};
    return max_int(lay_text(canvas, terms, 0, row, PEN_ACCENT, paragraph->term),
                   lay_text(canvas, window, term_width, row, PEN_TEXT, paragraph->text));
}

static int lay_column(const TextPage *page, size_t first, size_t end, Canvas *canvas, Rect window)
{
    int term_width = 0, row = 0;
    for (size_t i = first; i < end; i++)
        if (page->paragraphs[i].term)
            term_width = max_int(term_width, utf8_width(page->paragraphs[i].term) + COLUMN_GAP);
    term_width = min_int(term_width, window.width / 2);
    for (size_t i = first; i < end; i++) {
        const Paragraph *paragraph = &page->paragraphs[i];
        row += is_heading(paragraph) && i > first;
        Rect cells = {window.x, window.y + row - page->top, window.width,
                      lay_paragraph(paragraph, canvas, window, term_width, row - page->top)};
        if (canvas && paragraph->action)
            app_hot(page->app, rect_intersection(cells, window), run_action, (int)i);
        row += cells.height;
    }
    return row;
}

/* The heading at which two columns come out most even, or the count where there is none. */
static size_t best_split(const TextPage *page, Rect column, int *rows)
{
    size_t best = page->count;
    *rows = lay_column(page, 0, page->count, NULL, column);
    for (size_t split = 1; split < page->count; split++) {
        if (!is_heading(&page->paragraphs[split]))
            continue;
        int taller = max_int(lay_column(page, 0, split, NULL, column),
                             lay_column(page, split, page->count, NULL, column));
        if (taller < *rows) {
            *rows = taller;
            best = split;
        }
    }
    return best;
}

static void scroll(void *self, int rows)
{
    TextPage *page = self;
    page->top = clamp_int(page->top + rows, 0, page->rows - page->shown);
}

static void turn_page(void *self, int way)
{
    scroll(self, way * max_int(((const TextPage *)self)->shown - 1, 1));
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    TextPage *page = self;
    int room = area.width - 4, width = min_int((room - COLUMN_GAP) / 2, WIDEST_COLUMN);
    size_t split = width >= NARROWEST_COLUMN ? best_split(page, (Rect){.width = width}, &page->rows)
                                             : page->count;
    bool double_column = split < page->count;
    if (!double_column) {
        width = min_int(room, WIDEST_PAGE);
        page->rows = lay_column(page, 0, split, NULL, (Rect){.width = width});
    }
    Rect window = frame_dialog(canvas, area, double_column ? 2 * width + COLUMN_GAP : width,
                               page->rows, page->title);
    page->shown = window.height;
    page->top = clamp_int(page->top, 0, page->rows - page->shown);
    if (page->top + page->shown < page->rows)
        frame_more_below(page->app, canvas, window, turn_page);
    window.width = width;
    lay_column(page, 0, split, canvas, window);
    window.x += width + COLUMN_GAP;
    lay_column(page, split, page->count, canvas, window);
    return NEVER;
}

static bool scrolls(const void *self)
{
    const TextPage *page = self;
    return page->rows > page->shown;
}

static bool take_event(void *self, const Event *event)
{
    if (event->kind == EVENT_WHEEL)
        scroll(self, 3 * event->wheel);
    if (event->kind == EVENT_PRESS)
        frame_close_overlay(self, 0);
    return event->kind != EVENT_KEY;
}

static const Action actions[] = {
    {"cancel", "Esc", "close", NULL, frame_close_overlay, 0, NULL},
    {"accept", "Enter", NULL, NULL, frame_close_overlay, 0, NULL},
    {"help", "? F1", NULL, NULL, frame_close_overlay, 0, NULL},
    {"page-down", "Space PageDown", "more", NULL, turn_page, 1, scrolls},
    {"page-up", "PageUp", "back", NULL, turn_page, -1, scrolls},
    {"up", "Up k", NULL, NULL, scroll, -1, NULL},
    {"down", "Down j", NULL, NULL, scroll, 1, NULL},
};

const Screen page_overlay = {.title = "Pages",
                             SCREEN_ACTIONS(actions),
                             .destroy = destroy,
                             .event = take_event,
                             .draw = draw};

/* Ends the text at the first such character, and returns what follows it, or NULL. */
static char *cut_at(char *text, char separator)
{
    char *found = strchr(text, separator);
    if (found)
        *found++ = '\0';
    return found;
}

void app_page(App *app, const char *title, const char *text)
{
    TextPage *page = allocate(1, sizeof *page);
    *page = (TextPage){.app = app, .title = copy_string(title), .storage = copy_string(text)};
    for (char *line = page->storage, *next; line && *line; line = next) {
        next = cut_at(line, '\n');
        char *meaning = cut_at(line, '\t');
        const char *action = meaning ? cut_at(meaning, '\t') : NULL;
        page->paragraphs =
            reserve(page->paragraphs, &page->capacity, page->count + 1, sizeof(Paragraph));
        page->paragraphs[page->count++] =
            meaning ? (Paragraph){line, meaning, action} : (Paragraph){NULL, line, NULL};
    }
    frame_overlay(app, &page_overlay, page);
}
