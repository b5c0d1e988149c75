/* An Ink names a colour by its purpose, and a Look says what the terminal can show and the player
 * prefers. Together they give the colours that are sent. Inks for text can be read on dark and on
 * light backgrounds. */
#pragma once

#include "model/puzzle.h"

typedef enum { DEPTH_NONE, DEPTH_8, DEPTH_16, DEPTH_256, DEPTH_DIRECT } ColourDepth;
typedef enum { STYLE_BLOCKS, STYLE_ASCII, STYLE_PIXELS } PictureStyle;
typedef enum { PALETTE_STANDARD, PALETTE_COLOUR_BLIND } PaletteKind;

/* SHADE_DEFAULT, an index into the terminal's palette, or SHADE_RGB | 0xRRGGBB. */
typedef int32_t Shade;
enum { SHADE_DEFAULT = -1, SHADE_RGB = 1 << 24 };

/* Whether the terminal shows images. While its answer is awaited, screens are laid out for pixels
 * and draw their text, and the room of each picture stays blank. */
typedef enum { PIXELS_NONE, PIXELS_AWAITED, PIXELS_SHOWN } PixelSupport;

/* A zeroed Look is plain ASCII without colour. */
typedef struct {
    ColourDepth depth;
    bool unicode;
    bool few_glyphs;    /* A console font: of the block glyphs it has only halves. */
    PictureStyle style; /* What the player asked for; look_style() is what they get. */
    bool letters;       /* Every sticker carries its colour's letter. */
    PaletteKind palette;
    Shade own_colours[COLOUR_COUNT]; /* SHADE_RGB | 0xRRGGBB, or 0 to keep the palette's. */
    PixelSupport pixels;
    /* In pixels. Above 0 with PIXELS_SHOWN; otherwise they may be 0. */
    int cell_width, cell_height;
    Shade background; /* The terminal's, as SHADE_RGB | 0xRRGGBB, or 0 where unknown. */
} Look;

/* How brightly a face is lit. The light is fixed to the viewer. A faded sticker is one that does
 * not matter now. */
typedef enum { LIGHT_BRIGHT, LIGHT_MEDIUM, LIGHT_DIM, LIGHT_FADED, LIGHT_COUNT } Light;

/* The colour of a sticker that is greyed out or not yet painted. */
#define NO_COLOUR COLOUR_COUNT

typedef uint8_t Ink;
enum {
    INK_TEXT, /* The terminal's own: its text colour in front, its background behind. */
    INK_DIM,
    INK_ACCENT,
    INK_GOOD,
    INK_WARNING,
    INK_BAD,
    INK_BUTTON,    /* Behind a button or a tab. */
    INK_SELECTION, /* Behind what is chosen: the current tab, a list's row. */
    INK_LABEL,     /* For text: black or white, whichever is easier to read on the ink behind. */
    INK_SEAM,
    INK_PLATE,
    INK_MARK, /* Round the piece that a hint is about, or a cursor. */
    INK_GOAL, /* The ring in a hint's words. */
    INK_ARROW,
    INK_STICKERS, /* See ink_sticker(). */
    INK_COUNT = INK_STICKERS + (NO_COLOUR + 1) * LIGHT_COUNT
};

enum { TEXT_BOLD = 1, TEXT_FAINT = 2, TEXT_UNDERLINE = 4, TEXT_REVERSE = 8 };

typedef struct {
    Ink front, back;
    uint8_t effects; /* TEXT_BOLD and the like. */
} Pen;

#define PEN_TEXT ((Pen){INK_TEXT, INK_TEXT, 0})
#define PEN_BOLD ((Pen){INK_TEXT, INK_TEXT, TEXT_BOLD})
#define PEN_DIM ((Pen){INK_DIM, INK_TEXT, 0})
#define PEN_ACCENT ((Pen){INK_ACCENT, INK_TEXT, TEXT_BOLD})
#define PEN_GOOD ((Pen){INK_GOOD, INK_TEXT, TEXT_BOLD})
#define PEN_WARNING ((Pen){INK_WARNING, INK_TEXT, TEXT_BOLD})
#define PEN_BAD ((Pen){INK_BAD, INK_TEXT, TEXT_BOLD})
#define PEN_BUTTON ((Pen){INK_LABEL, INK_BUTTON, 0})
#define PEN_SELECTION ((Pen){INK_LABEL, INK_SELECTION, TEXT_BOLD})

/* A pen as the terminal is told of it. Effects stand in for colours that it lacks. */
typedef struct {
    Shade front, back;
    uint8_t effects;
} Paint;

static inline Ink ink_sticker(Colour colour, Light light)
{
    return (Ink)(INK_STICKERS + colour * LIGHT_COUNT + light);
}

/* Text on a patch of a sticker's colour. */
static inline Pen pen_sticker(Colour colour)
{
    return (Pen){INK_LABEL, ink_sticker(colour, LIGHT_BRIGHT), 0};
}

static inline bool pen_equal(Pen a, Pen b)
{
    return a.front == b.front && a.back == b.back && a.effects == b.effects;
}

Paint look_paint(const Look *look, Pen pen);

/* Pixels need colour and a terminal that shows them, and fall back to blocks. Blocks need colour
 * and UTF-8, and fall back to ASCII. */
PictureStyle look_style(const Look *look);

/* Whether stickers of this colour carry its letter: by choice, or as the terminal lacks it. */
bool look_letters(const Look *look, Colour colour);

/* 0xRRGGBB, taking xterm's colours for an index. */
uint32_t shade_rgb(Shade shade);

/* How light 0xRRGGBB looks, from 0 to 255. */
int luma(uint32_t rgb);
