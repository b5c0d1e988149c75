/* One line of typed text, above the key line. */
#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "notation/notation.h"
#include "ui/frame/frame.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    App *app;
    char *question;
    Text before, after; /* The text on each side of the cursor. */
    Accept *accept;
    void *asker;
    bool refused;
    Error error;
} Prompt;

static void destroy(void *self)
{
    Prompt *prompt = self;
    free(prompt->question);
    text_free(&prompt->before);
    text_free(&prompt->after);
    free(prompt);
}

/* Puts the cursor so many bytes into the whole text, or at its end. */
static void move_cursor(Prompt *prompt, size_t offset)
{
    Text *before = &prompt->before;
    text_add(before, text_string(&prompt->after));
    text_clear(&prompt->after);
    if (offset >= before->length)
        return;
    text_add(&prompt->after, before->bytes + offset);
    while (before->length > offset)
        text_drop_last_character(before);
}

static void submit(void *self, int unused)
{
    (void)unused;
    Prompt *prompt = self;
    Frame *frame = prompt->app->frame;
    /* The prompt is taken off the screen first, because accepting the answer may open another
     * overlay or screen. */
    frame->overlay = (OpenScreen){0};
    keymap_rebuild(prompt->app);
    move_cursor(prompt, SIZE_MAX);
    prompt->refused = !prompt->accept(prompt->asker, text_string(&prompt->before), &prompt->error);
    if (!prompt->refused) {
        destroy(prompt);
        return;
    }
    frame_overlay(prompt->app, &prompt_overlay, prompt);
}

static void insert(Prompt *prompt, const char *text)
{
    if (prompt->before.length + prompt->after.length + strlen(text) > MAX_ALG_BYTES)
        prompt->refused = !FAIL(&prompt->error, "the text is at most 1 MB");
    else
        text_add(&prompt->before, text);
}

static bool step_on(Prompt *prompt)
{
    const char *start = text_string(&prompt->after), *next = start;
    utf8_next(&next);
    size_t length = (size_t)(next - start);
    move_cursor(prompt, prompt->before.length + length);
    return length > 0;
}

static bool edit(Prompt *prompt, Key key)
{
    if (key == KEYCODE_BACKSPACE || (key == KEYCODE_DELETE && step_on(prompt))) {
        text_drop_last_character(&prompt->before);
    } else if (key == (KEYMOD_CTRL | 'u')) {
        text_clear(&prompt->before);
    } else if (key == KEYCODE_LEFT) {
        move_cursor(prompt, utf8_back(text_string(&prompt->before), prompt->before.length));
    } else if (key == KEYCODE_RIGHT) {
        step_on(prompt);
    } else if (key == KEYCODE_HOME || key == KEYCODE_END) {
        move_cursor(prompt, key == KEYCODE_HOME ? 0 : SIZE_MAX);
    } else if (key < KEYCODE_ENTER && character_width(key) >= 0) {
        Text character = {0};
        text_add_character(&character, key);
        insert(prompt, text_string(&character));
        text_free(&character);
    } else {
        return false;
    }
    return true;
}

static bool take_event(void *self, const Event *event)
{
    Prompt *prompt = self;
    if (event->kind != EVENT_KEY && event->kind != EVENT_PASTE)
        return false;
    prompt->refused = false;
    if (event->kind == EVENT_PASTE)
        insert(prompt, event->text);
    return event->kind == EVENT_PASTE || edit(prompt, event->key);
}

/* Draws the end of the text before the cursor, with any mistake picked out. Returns its width. */
static int draw_before(const Prompt *prompt, Canvas *canvas, Rect line)
{
    enum { LONGEST_CHARACTER = 4 };
    const char *text = text_string(&prompt->before), *cursor = text;
    if (prompt->before.length > (size_t)line.width * LONGEST_CHARACTER)
        cursor += prompt->before.length - (size_t)line.width * LONGEST_CHARACTER;
    while (*cursor && utf8_width(cursor) >= line.width)
        utf8_next(&cursor);
    int x = 0;
    while (*cursor) {
        size_t offset = (size_t)(cursor - text);
        bool wrong = prompt->refused && offset >= prompt->error.offset &&
                     offset - prompt->error.offset < prompt->error.length;
        uint32_t character = utf8_next(&cursor);
        if (wrong)
            canvas_put(canvas, line.x + x, line.y + 1, '^', PEN_BAD);
        x += canvas_put(canvas, line.x + x, line.y, character == '\n' ? ' ' : character,
                        wrong ? PEN_BAD : PEN_TEXT);
    }
    return x;
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    const Prompt *prompt = self;
    int width = area.width - 2;
    int error_rows =
        prompt->refused ? min_int(paragraph_height(prompt->error.message, width), 3) : 0;
    int rows = 1 + (prompt->refused ? error_rows + 1 : 0), y = area.y + area.height - rows;
    canvas_fill(canvas, (Rect){area.x, y, area.width, rows}, ' ', PEN_TEXT);
    canvas_paragraph(canvas, (Rect){1, y + 2, width, error_rows}, PEN_BAD, prompt->error.message);
    int x = 1 + canvas_printf(canvas, 1, y, width / 2, PEN_ACCENT, "%s: ", prompt->question);
    x += draw_before(prompt, canvas, (Rect){x, y, width - x, 1});
    const char *after = text_string(&prompt->after);
    uint32_t under = *after ? utf8_next(&after) : ' ';
    x += canvas_put(canvas, x, y, under, (Pen){INK_TEXT, INK_TEXT, TEXT_REVERSE});
    canvas_text(canvas, x, y, area.width - x, PEN_TEXT, after);
    return NEVER;
}

static const Action actions[] = {
    {"accept", "Enter", "done", NULL, submit, 0, NULL},
    {"cancel", "Esc", "cancel", NULL, frame_close_overlay, 0, NULL},
};

const Screen prompt_overlay = {.title = "Typing",
                               SCREEN_ACTIONS(actions),
                               .destroy = destroy,
                               .event = take_event,
                               .draw = draw};

void frame_prompt(App *app, const char *question, const char *initial, Accept *accept, void *self)
{
    Prompt *prompt = allocate(1, sizeof *prompt);
    *prompt =
        (Prompt){.app = app, .question = copy_string(question), .accept = accept, .asker = self};
    text_add(&prompt->before, initial ? initial : "");
    frame_overlay(app, &prompt_overlay, prompt);
}

void app_prompt(App *app, const char *question, const char *initial, Accept *accept)
{
    frame_prompt(app, question, initial, accept, app->frame->current->self);
}
