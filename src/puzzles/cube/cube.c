/* The cubes, from the 2x2 to the 7x7. */
#include "model/descriptor.h"
#include "puzzles/cube/geometry.h"

/* What the cubes share, and what follows from a cube's size. */
#define CUBE(n)                                                                                    \
    .names = {#n "x" #n, #n, #n #n #n, #n "x" #n "x" #n}, .geometry = cube_geometry, .size = (n),  \
    .sticker_count = CUBE_FACES * (n) * (n)

const PuzzleType cube_2x2 = {CUBE(2), .summary = "The place to start."};
const PuzzleType cube_3x3 = {CUBE(3), .summary = "The classic, in seven steps."};
const PuzzleType cube_4x4 = {CUBE(4), .summary = "No fixed centres; two parities."};
const PuzzleType cube_5x5 = {CUBE(5), .summary = "Centres, edges, then a 3x3."};
const PuzzleType cube_6x6 = {CUBE(6), .summary = "The 4x4's ideas, at length."};
const PuzzleType cube_7x7 = {CUBE(7), .summary = "294 stickers: a whole evening."};
