/* The pyraminx. */
#include "model/descriptor.h"
#include "puzzles/pyraminx/geometry.h"

const PuzzleType pyraminx = {
    .names = {"pyraminx", "pyramid", "pyra", "pyram"},
    .summary = "Turns in thirds; soon learnt.",
    .geometry = pyramid_geometry,
    .size = 3,
    .sticker_count = 36,
};
