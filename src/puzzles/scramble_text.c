#include "puzzles/scramble_text.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "notation/notation.h"
#include "notation/position.h"
#include "puzzles/mechanism.h"
#include "render/files/picture_file.h"
#include "search/scramble.h"

#include <stdlib.h>

typedef struct {
    const Puzzle *puzzle;
    const ScrambleRecipe *recipe;
    Random *randoms; /* One each, so that the order of the threads does not matter. */
    Text *scrambles;
} Draws;

static void draw_one(void *context, size_t item, int worker)
{
    (void)worker;
    const Draws *draws = context;
    if (!puzzle_has_layers(draws->puzzle)) {
        draws->puzzle->type->mechanism->scramble(&draws->randoms[item], &draws->scrambles[item]);
        return;
    }
    Alg moves = {0};
    draws->recipe->draw(draws->puzzle, draws->recipe, &draws->randoms[item], &moves);
    alg_format(draws->puzzle, &moves, &draws->scrambles[item]);
    alg_free(&moves);
}

void scramble_text_draw(const Puzzle *puzzle, const ScrambleRecipe *recipe, Random *random,
                        Text *scrambles, size_t count, int jobs)
{
    if (!puzzle_has_layers(puzzle) || (recipe && recipe->draw)) {
        Draws draws = {puzzle, recipe, allocate(count, sizeof(Random)), scrambles};
        for (size_t i = 0; i < count; i++)
            draws.randoms[i] = random_seeded(random_next(random));
        parallel_for(jobs, count, draw_one, &draws);
        free(draws.randoms);
        return;
    }
    Alg *algs = allocate(count, sizeof *algs);
    scramble_draw_many(puzzle, random, algs, count, jobs);
    for (size_t i = 0; i < count; i++) {
        alg_format(puzzle, &algs[i], &scrambles[i]);
        alg_free(&algs[i]);
    }
    free(algs);
}

bool scramble_text_check(const Puzzle *puzzle, const char *typed, Text *tidy, Error *error)
{
    if (!puzzle_has_layers(puzzle)) {
        Text state = {0};
        bool valid = puzzle->type->mechanism->read_moves(typed, tidy, &state, error);
        text_free(&state);
        return valid;
    }
    Alg alg = {0};
    bool valid = alg_parse(puzzle, typed, &alg, error);
    alg_format(puzzle, &alg, tidy);
    alg_free(&alg);
    return valid;
}

static State state_after(const Puzzle *puzzle, const char *scramble)
{
    State state;
    if (!puzzle_has_layers(puzzle)) {
        if (!mechanism_read_position(puzzle, scramble, false, &state, &(Error){0}))
            mechanism_read_position(puzzle, "", false, &state, &(Error){0});
        return state;
    }
    Alg alg = {0};
    alg_parse(puzzle, scramble, &alg, &(Error){0});
    state = alg_state(puzzle, &alg);
    alg_free(&alg);
    return state;
}

void scramble_text_state(const Puzzle *puzzle, const char *scramble, Text *state)
{
    State scrambled = state_after(puzzle, scramble);
    state_format(puzzle, &scrambled, state);
}

void scramble_picture_svg(const Puzzle *puzzle, const Look *look, const char *scramble, Text *svg)
{
    State scrambled = state_after(puzzle, scramble);
    picture_file_encode(FORMAT_SVG, *look, VIEWS_NET, puzzle, &scrambled, svg);
}

void scramble_picture_draw(Canvas *canvas, Rect room, const Puzzle *puzzle, const char *scramble)
{
    State scrambled = state_after(puzzle, scramble);
    picture_draw(canvas, (PictureLayout){.net = room}, puzzle, &scrambled, NULL);
}
