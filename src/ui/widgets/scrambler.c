#include "ui/widgets/scrambler.h"

#include "base/memory.h"
#include "notation/notation.h"
#include "puzzles/scramble_text.h"

#include <stdlib.h>

struct Drawing {
    Scrambler *owner;
    const Puzzle *puzzle;
    Random random;
    Text scramble;
};

static void draw_ahead(void *data, const atomic_bool *cancelled)
{
    Drawing *drawing = data;
    if (!*cancelled)
        scramble_text_draw(drawing->puzzle, &drawing->random, &drawing->scramble);
}

static void drawn(void *data, bool cancelled)
{
    Drawing *drawing = data;
    Scrambler *owner = drawing->owner;
    if (owner->drawing == drawing)
        owner->drawing = NULL;
    if (cancelled) {
        text_free(&drawing->scramble);
    } else {
        owner->next = drawing->scramble;
        owner->random = drawing->random;
    }
    free(drawing);
}

static void look_ahead(Scrambler *scrambler)
{
    if (scrambler->drawing)
        app_cancel(scrambler->app, scrambler->drawing);
    Drawing *drawing = scrambler->drawing = allocate(1, sizeof *drawing);
    *drawing = (Drawing){scrambler, scrambler->puzzle, scrambler->random, {0}};
    app_compute(scrambler->app, draw_ahead, drawn, drawing);
}

void scrambler_start(Scrambler *scrambler, App *app, const Puzzle *puzzle, uint64_t seed)
{
    text_free(&scrambler->next);
    *scrambler = (Scrambler){app, puzzle, random_seeded(seed), {0}, scrambler->drawing};
    look_ahead(scrambler);
}

void scrambler_free(Scrambler *scrambler)
{
    text_free(&scrambler->next);
}

bool scrambler_is_ready(Scrambler *scrambler)
{
    if (scrambler->next.length == 0 && !scrambler->drawing)
        look_ahead(scrambler);
    return scrambler->next.length > 0;
}

Text scrambler_take_text(Scrambler *scrambler)
{
    Text scramble = scrambler->next;
    scrambler->next = (Text){0};
    if (scramble.length == 0)
        scramble_text_draw(scrambler->puzzle, &scrambler->random, &scramble);
    look_ahead(scrambler);
    return scramble;
}

Alg scrambler_take(Scrambler *scrambler)
{
    Text text = scrambler_take_text(scrambler);
    Alg scramble = alg_of(scrambler->puzzle, text_string(&text));
    text_free(&text);
    return scramble;
}
