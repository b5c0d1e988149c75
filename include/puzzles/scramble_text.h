/* Scrambles as text, for every puzzle. The square-1 and the clock have no layers, and so no Move or
 * Alg. Code that only prints, stores or pictures scrambles works on text through these
 * functions, and then serves them too:
 *
 *     Text scramble = {0};
 *     scramble_text_draw(puzzle, NULL, &random, &scramble, 1, 1);
 *     Rect net = picture_net_extent(puzzle, &canvas->look, room);
 *     scramble_picture_draw(canvas, net, puzzle, text_string(&scramble));
 *
 * Code that needs the moves themselves asks puzzle_has_layers() first, and then uses alg_parse. */
#pragma once

#include "base/text.h"
#include "puzzles/special_scrambles.h"
#include "render/picture.h"

/* Adds a scramble to each of `scrambles`, as one line: by the recipe, or by the regulations where
 * that is NULL or zeroed. They are the same for any number of `jobs`, and any number of threads may
 * call it at once. */
void scramble_text_draw(const Puzzle *puzzle, const ScrambleRecipe *recipe, Random *random,
                        Text *scrambles, size_t count, int jobs);

/* Checks a scramble that was typed or pasted, and adds it to `tidy` as we print it. On a mistake
 * nothing is added, and the error has a place in `typed`. */
bool scramble_text_check(const Puzzle *puzzle, const char *typed, Text *tidy, Error *error);

/* Adds the state that a scramble leads to, as `cube show --view facelets` prints it. Here and
 * below, a scramble that cannot be read counts as no moves. */
void scramble_text_state(const Puzzle *puzzle, const char *scramble, Text *state);

/* Adds the flat picture of that state as an SVG element, in the look's colours. */
void scramble_picture_svg(const Puzzle *puzzle, const Look *look, const char *scramble, Text *svg);

/* Draws that picture in the canvas's style. It is quick enough to call for every frame. */
void scramble_picture_draw(Canvas *canvas, Rect room, const Puzzle *puzzle, const char *scramble);
