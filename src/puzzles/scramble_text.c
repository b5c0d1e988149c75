#include "puzzles/scramble_text.h"

#include "base/memory.h"
#include "notation/notation.h"
#include "notation/position.h"
#include "render/picture.h"
#include "search/scramble.h"

#include <stdlib.h>

void scramble_text_draw_many(const Puzzle *puzzle, Random *random, Text *scrambles, size_t count,
                             int jobs)
{
    Alg *algs = allocate(count, sizeof *algs);
    scramble_draw_many(puzzle, random, algs, count, jobs);
    for (size_t i = 0; i < count; i++) {
        alg_format(puzzle, &algs[i], &scrambles[i]);
        alg_free(&algs[i]);
    }
    free(algs);
}

void scramble_text_draw(const Puzzle *puzzle, Random *random, Text *scramble)
{
    scramble_text_draw_many(puzzle, random, scramble, 1, 1);
}

bool scramble_text_check(const Puzzle *puzzle, const char *typed, Text *tidy, Error *error)
{
    Alg alg = {0};
    bool valid = alg_parse(puzzle, typed, &alg, error);
    alg_format(puzzle, &alg, tidy);
    alg_free(&alg);
    return valid;
}

static State state_after(const Puzzle *puzzle, const char *scramble)
{
    Alg alg = {0};
    alg_parse(puzzle, scramble, &alg, &(Error){0});
    State state = alg_state(puzzle, &alg);
    alg_free(&alg);
    return state;
}

void scramble_text_state(const Puzzle *puzzle, const char *scramble, Text *state)
{
    State scrambled = state_after(puzzle, scramble);
    state_format(puzzle, &scrambled, state);
}

Rect scramble_picture_extent(const Puzzle *puzzle, const Look *look, Rect room)
{
    return picture_net_extent(puzzle, look, room);
}

void scramble_picture_draw(Canvas *canvas, Rect room, const Puzzle *puzzle, const char *scramble)
{
    State scrambled = state_after(puzzle, scramble);
    picture_draw(canvas, (PictureLayout){.net = room}, puzzle, &scrambled, NULL);
}
