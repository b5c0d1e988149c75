#include "base/number.h"
#include "cli/json.h"
#include "cli/output_file.h"
#include "cli/positions.h"
#include "cli/report.h"
#include "cli/settings_file.h"
#include "notation/position.h"
#include "puzzles/mechanism.h"
#include "render/files/picture_file.h"
#include "terminal/inline_images.h"
#include "terminal/tty.h"

#include <string.h>

enum { USUAL_ROWS = 21, ROWS_A_LAYER = 7, EXTENSION_LENGTH = sizeof ".png" - 1 };

typedef struct {
    bool facelets, json;
    Views views;
    Look look;
    Graphics graphics;
    int width, height;
    const char *output; /* The file to write instead, or NULL. */
    PictureFormat format;
    int files_written;
} Form;

static void print_picture(const Form *form, const Position *position, Text *text)
{
    const Puzzle *puzzle = position->puzzle;
    /* A big cube takes the rows that it needs, where the window has them. */
    int height = clamp_int(ROWS_A_LAYER * puzzle->layer_count, USUAL_ROWS, form->height);
    if (look_style(&form->look) == STYLE_PIXELS) {
        Canvas canvas = {0};
        Rect area = {0, 0, min_int(form->width, MAX_PIXELS_ACROSS / form->look.cell_width), height};
        PictureLayout layout = picture_printed_layout(puzzle, &form->look, area, form->views);
        /* One view may be under the other. */
        canvas_reset(&canvas, area.width, 2 * height + 3, &form->look);
        picture_draw(&canvas, layout, puzzle, &position->state, NULL);
        inline_images_print(&canvas, &form->graphics, text);
        canvas_free(&canvas);
    } else {
        picture_print(text, &form->look, form->width, height, form->views, puzzle, &position->state,
                      NULL);
    }
    if (!position->in_batch)
        text_drop_last_character(text);
}

/* The pictures of a batch are x.png, x-2.png and so on. */
static bool save_picture(Form *form, const Position *position, Text *name, Error *error)
{
    int stem = (int)strlen(form->output) - EXTENSION_LENGTH;
    Text path = {0}, bytes = {0};
    text_printf(&path, "%.*s", stem, form->output);
    if (form->files_written)
        text_printf(&path, "-%d", form->files_written + 1);
    text_add(&path, form->output + stem);
    picture_file_encode(form->format, form->look, form->views, position->puzzle, &position->state,
                        &bytes);
    bool written = output_file_write(path.bytes, &bytes, error);
    form->files_written += written;
    text_add_safe(name, path.bytes);
    text_free(&bytes);
    text_free(&path);
    return written;
}

static json_t *describe(const Position *position)
{
    bool solved = puzzle_has_layers(position->puzzle)
                      ? state_is_solved(position->puzzle, &position->state)
                      : mechanism_is_solved(position->puzzle, &position->state);
    return json_pack("{ss so sb}", "puzzle", position->puzzle->name, "state",
                     json_state(position->puzzle, &position->state), "solved", solved);
}

static bool answer(void *context, const Position *position, Text *text, Error *error)
{
    Form *form = context;
    if (form->output && !save_picture(form, position, text, error))
        return false;
    if (form->json) {
        json_t *object = describe(position);
        if (form->output)
            json_object_set_new(object, "file", json_from_text(text));
        text_add_json(text, object);
    } else if (form->facelets) {
        state_format(position->puzzle, &position->state, text);
    } else if (!form->output) {
        print_picture(form, position, text);
    }
    return true;
}

static int choose_format(const Invocation *invocation, Form *form)
{
    form->format = has_extension(form->output, ".svg") ? FORMAT_SVG : FORMAT_PNG;
    if (form->format == FORMAT_PNG && !has_extension(form->output, ".png"))
        return usage_error(invocation, "--output takes a name that ends in .png or .svg");
    if (form->facelets)
        return usage_error(invocation, "--output writes a picture, and --view facelets is text");
    if (option_value(invocation, "style") && form->look.style != STYLE_PIXELS)
        return usage_error(invocation, "--output writes pixels; save the other styles with >");
    return EXIT_DONE;
}

/* Falling back to cells is worth a message only where pixels were asked for by name. */
static void ask_for_pixels(const Invocation *invocation, Form *form)
{
    Error why_not;
    if (inline_images_ask(form->look.depth, &form->graphics, &why_not))
        graphics_apply(&form->graphics, &form->look);
    else if (option_value(invocation, "style"))
        report("no pixels, because %s. --output FILE.png writes them to a file", why_not.message);
}

static int run(const Invocation *invocation)
{
    enum { PROMPT_ROWS = 3, NARROWEST = 40 };
    TtySize window = tty_size();
    Form form = {.facelets = option_is(invocation, "view", "facelets"),
                 .json = option_value(invocation, "json") != NULL,
                 .views = option_is(invocation, "view", "iso")    ? VIEWS_SOLID
                          : option_is(invocation, "view", "net")  ? VIEWS_NET
                          : option_is(invocation, "view", "back") ? VIEWS_BACK
                                                                  : VIEWS_BOTH,
                 .look = command_look(invocation, NULL),
                 .width = window.width,
                 .height = window.height - PROMPT_ROWS,
                 .output = option_value(invocation, "output")};
    if (option_value(invocation, "style"))
        form.look.style = option_is(invocation, "style", "ascii")    ? STYLE_ASCII
                          : option_is(invocation, "style", "blocks") ? STYLE_BLOCKS
                                                                     : STYLE_PIXELS;
    form.look.letters |= option_value(invocation, "letters") != NULL;
    if (form.output && choose_format(invocation, &form) != EXIT_DONE)
        return EXIT_USAGE;
    if (form.look.style == STYLE_PIXELS && !form.output && !form.json && !form.facelets)
        ask_for_pixels(invocation, &form);
    if (look_style(&form.look) != STYLE_PIXELS)
        form.width = max_int(form.width, NARROWEST);
    return answer_positions(invocation, &(Answerer){.answer = answer,
                                                    .answer_without_layers = answer,
                                                    .context = &form,
                                                    .allow_impossible = true,
                                                    .allow_none = true});
}

const Command show_command = {
    .name = "show",
    .rank = 70,
    .operands = "[POSITION...]",
    .summary = "Draw a position, or print its state.",
    .details = "A position is moves from solved, or a state. The picture is pixels where the "
               "terminal shows images, blocks where it has colour and UTF-8, and otherwise ASCII "
               "with a letter on each sticker. With - or a pipe, it shows a position for each "
               "line; --output then writes x.png, x-2.png and so on.",
    .example = "cube show \"R U R' U'\"",
    .options = {PUZZLE_OPTION,
                STATE_OPTION,
                {"view", 0, "iso|net|both|back|facelets", "what to show (default both)"},
                {"style", 0, "pixels|blocks|ascii", "how to draw it"},
                {"output", 'o', "FILE",
                 "write the picture to a .png or .svg file, and print its name"},
                {"letters", 0, NULL, "put each colour's letter on its stickers"},
                {"json", 0, NULL, "print the puzzle and its state as JSON"}},
    .works_without_layers = true,
    .run = run,
};
