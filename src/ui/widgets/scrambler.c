#include "ui/widgets/scrambler.h"

#include "notation/notation.h"

static void generate(Scrambler *scrambler, Text *scramble)
{
    if (scrambler->cubes == 0)
        scramble_text_draw(scrambler->puzzle, &scrambler->recipe, &scrambler->random, scramble, 1,
                           1);
    for (int i = 0; i < scrambler->cubes; i++) {
        Text one = {0};
        scramble_text_draw(scrambler->puzzle, &scrambler->recipe, &scrambler->random, &one, 1, 1);
        scramble_list_add(scramble, i, text_string(&one));
        text_free(&one);
    }
}

/* The job works on a copy of the Scrambler. */
static void generate_next(void *data, const atomic_bool *cancelled)
{
    Scrambler *copy = data;
    if (!*cancelled)
        generate(copy, &copy->next);
}

static void take_next(void *owner, void *data)
{
    Scrambler *scrambler = owner;
    const Scrambler *copy = data;
    text_add(&scrambler->next, text_string(&copy->next));
    scrambler->random = copy->random;
}

static void release_copy(void *data)
{
    scrambler_free(data);
}

static void look_ahead(Scrambler *scrambler)
{
    static const ComputationKind kind = {generate_next, take_next, release_copy};
    computation_start(&scrambler->generating, &kind, scrambler, sizeof *scrambler);
}

void scrambler_start_event(Scrambler *scrambler, App *app, const Puzzle *puzzle,
                           ScrambleRecipe recipe, int cubes, uint64_t seed)
{
    text_free(&scrambler->next);
    *scrambler = (Scrambler){puzzle, random_seeded(seed),
                             {0},    {app, scrambler, scrambler->generating.running},
                             recipe, cubes};
    look_ahead(scrambler);
}

void scrambler_start(Scrambler *scrambler, App *app, const Puzzle *puzzle, uint64_t seed)
{
    scrambler_start_event(scrambler, app, puzzle, (ScrambleRecipe){0}, 0, seed);
}

void scrambler_free(Scrambler *scrambler)
{
    text_free(&scrambler->next);
}

bool scrambler_is_ready(Scrambler *scrambler)
{
    if (scrambler->next.length == 0 && !scrambler->generating.running)
        look_ahead(scrambler);
    return scrambler->next.length > 0;
}

Text scrambler_take_text(Scrambler *scrambler)
{
    Text scramble = scrambler->next;
    scrambler->next = (Text){0};
    if (scramble.length == 0)
        generate(scrambler, &scramble);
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
