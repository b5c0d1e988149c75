/* The colours that stickers come in. */
#pragma once

/* The first six are in the order of a cube's faces, so that on a cube a face's index is its colour.
 * The others are for puzzles with more faces. */
typedef enum {
    WHITE,
    RED,
    GREEN,
    YELLOW,
    ORANGE,
    BLUE,
    PURPLE,
    CREAM,
    PINK,
    LIME,
    SKY_BLUE,
    GREY,
    COLOUR_COUNT,
} Colour;

#define CUBE_COLOURS (BLUE + 1)

const char *colour_name(Colour colour);
/* A capital, which no other colour has. */
char colour_letter(Colour colour);
