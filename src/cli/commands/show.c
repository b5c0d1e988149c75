#include "base/number.h"
#include "cli/positions.h"
#include "cli/report.h"
#include "cli/settings_file.h"
#include "notation/position.h"
#include "render/picture.h"
#include "terminal/tty.h"

#include <string.h>

enum { USUAL_ROWS = 21, ROWS_A_LAYER = 7 };

typedef struct {
    bool facelets, json;
    Views views;
    Look look;
    int width, height;
} Form;

static bool answer(void *context, const Position *position, Text *text, Error *error)
{
    (void)error;
    const Form *form = context;
    const Puzzle *puzzle = position->puzzle;
    if (form->json) {
        Text state = {0};
        state_format(puzzle, &position->state, &state);
        text_add_json(text,
                      json_pack("{sssssb}", "puzzle", puzzle->name, "state", text_string(&state),
                                "solved", state_is_solved(puzzle, &position->state)));
        text_free(&state);
    } else if (form->facelets) {
        state_format(puzzle, &position->state, text);
    } else {
        /* A big cube takes the rows that it needs, where the window has them. */
        int height = clamp_int(ROWS_A_LAYER * puzzle->layer_count, USUAL_ROWS, form->height);
        picture_print(text, &form->look, form->width, height, form->views, puzzle, &position->state,
                      NULL);
        if (!position->in_batch)
            text_drop_last_character(text);
    }
    return true;
}

static bool option_is(const Invocation *invocation, const char *name, const char *choice)
{
    const char *value = option_value(invocation, name);
    return value && strcmp(value, choice) == 0;
}

static int run(const Invocation *invocation)
{
    enum { PROMPT_ROWS = 3, NARROWEST = 40 };
    Form form = {.facelets = option_is(invocation, "view", "facelets"),
                 .json = option_value(invocation, "json") != NULL,
                 .look = command_look(invocation, NULL)};
    if (option_is(invocation, "view", "iso"))
        form.views = VIEWS_SOLID;
    if (option_is(invocation, "view", "net"))
        form.views = VIEWS_NET;
    if (option_value(invocation, "style"))
        form.look.style = option_is(invocation, "style", "ascii") ? STYLE_ASCII : STYLE_BLOCKS;
    form.look.letters |= option_value(invocation, "letters") != NULL;
    TtySize window = tty_size();
    form.width = max_int(window.width, NARROWEST);
    form.height = window.height - PROMPT_ROWS;
    return answer_positions(invocation, &(Answerer){.answer = answer,
                                                    .context = &form,
                                                    .allow_impossible = true,
                                                    .allow_none = true});
}

const Command show_command = {
    .name = "show",
    .rank = 70,
    .operands = "[POSITION...]",
    .summary = "Draw a position, or print its state.",
    .details = "A position is moves from solved, or a state. Blocks need colour and UTF-8; without "
               "them the picture is ASCII, with a letter on each sticker. "
               "With - or a pipe, it shows a position for each line.",
    .example = "cube show \"R U R' U'\"",
    .options = {PUZZLE_OPTION,
                STATE_OPTION,
                {"view", 0, "iso|net|both|facelets", "what to show (default both)"},
                {"style", 0, "blocks|ascii", "how to draw it"},
                {"letters", 0, NULL, "put each colour's letter on its stickers"},
                {"json", 0, NULL, "print the puzzle and its state as JSON"}},
    .run = run,
};
