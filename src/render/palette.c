#include "render/palette.h"

#include "base/number.h"

#include <limits.h>

enum { CUBE_START = 16, CUBE_SIDE = 6, GREY_START = 232, INDEX_COUNT = 256, BRIGHT = 8 };
enum {
    ANSI_BLACK,
    ANSI_RED,
    ANSI_GREEN,
    ANSI_YELLOW,
    ANSI_BLUE,
    ANSI_MAGENTA,
    ANSI_CYAN,
    ANSI_WHITE
};
enum { INDEXED_BLACK = 16, INDEXED_WHITE = 231, NONE = SHADE_DEFAULT };

/* One ink at each depth that has colour. The index serves for direct colour too. */
typedef struct {
    int16_t of_8, of_16, of_256;
} Swatch;

static const Swatch plain_swatches[INK_STICKERS] = {
    [INK_TEXT] = {NONE, NONE, NONE},
    [INK_DIM] = {NONE, NONE, 244},
    [INK_ACCENT] = {ANSI_CYAN, ANSI_CYAN, 32},
    [INK_GOOD] = {ANSI_GREEN, ANSI_GREEN, 34},
    [INK_WARNING] = {ANSI_YELLOW, ANSI_YELLOW, 166},
    [INK_BAD] = {ANSI_RED, BRIGHT + ANSI_RED, 196},
    [INK_BUTTON] = {ANSI_WHITE, ANSI_WHITE, 238},
    [INK_SELECTION] = {ANSI_CYAN, ANSI_CYAN, 25},
    [INK_LABEL] = {NONE, NONE, NONE},
    [INK_SEAM] = {ANSI_BLACK, ANSI_BLACK, INDEXED_BLACK},
    [INK_PLATE] = {ANSI_BLACK, ANSI_BLACK, 235},
    [INK_MARK] = {ANSI_CYAN, ANSI_CYAN, 135},
    [INK_GOAL] = {ANSI_CYAN, ANSI_CYAN, 135},
    [INK_ARROW] = {ANSI_CYAN, ANSI_CYAN, 135},
};

/* The swatches above must be legible on any background. These replace them where the terminal has
 * reported its own. */
static const Swatch on_dark[INK_STICKERS] = {
    [INK_GOOD] = {ANSI_GREEN, BRIGHT + ANSI_GREEN, 41},
    [INK_MARK] = {ANSI_CYAN, BRIGHT + ANSI_CYAN, 141},
    [INK_GOAL] = {ANSI_CYAN, BRIGHT + ANSI_CYAN, 141},
    [INK_ARROW] = {ANSI_CYAN, BRIGHT + ANSI_CYAN, 141},
};
static const Swatch on_light[INK_STICKERS] = {
    [INK_ACCENT] = {ANSI_BLUE, ANSI_BLUE, 32},
    [INK_GOOD] = {ANSI_GREEN, ANSI_GREEN, 28},
    [INK_WARNING] = {ANSI_MAGENTA, ANSI_MAGENTA, 166},
};

/* A sticker's colour at each light. The indices are picked by hand, because the nearest to a dim
 * orange is red and the nearest to a dim yellow is orange. */
typedef struct {
    uint8_t indices[LIGHT_COUNT];
    uint32_t direct;
} Ramp;

/* The colours that no cube has, and a sticker without one. */
#define OTHER_RAMPS                                                                                \
    [PURPLE] = {{129, 92, 55, 53}, 0x8B45D6}, [CREAM] = {{229, 229, 186, 144}, 0xF5E6A3},          \
    [PINK] = {{218, 212, 175, 132}, 0xFF9CCB}, [LIME] = {{154, 118, 112, 64}, 0x8FE03C},           \
    [SKY_BLUE] = {{123, 117, 74, 24}, 0x5CCBF0}, [GREY] = {{246, 245, 244, 239}, 0x8E939C},        \
    [NO_COLOUR] = {{241, 240, 238, 237}, 0x626262}

static const Ramp ramps[][NO_COLOUR + 1] = {
    [PALETTE_STANDARD] = {[WHITE] = {{231, 254, 251, 243}, 0xFAFAFA},
                          [RED] = {{196, 160, 124, 95}, 0xF0222E},
                          [GREEN] = {{41, 41, 35, 65}, 0x12D25A},
                          [YELLOW] = {{226, 226, 184, 101}, 0xFFE81A},
                          [ORANGE] = {{208, 208, 166, 137}, 0xFF8C14},
                          [BLUE] = {{33, 27, 26, 60}, 0x1E78FF},
                          OTHER_RAMPS},
    /* Far apart in lightness, and along the blue-yellow axis that most colour-blind eyes keep. */
    [PALETTE_COLOUR_BLIND] = {[WHITE] = {{231, 255, 253, 243}, 0xFFFFFF},
                              [RED] = {{124, 124, 88, 95}, 0xA8101E},
                              [GREEN] = {{43, 43, 37, 66}, 0x10C8B4},
                              [YELLOW] = {{226, 226, 184, 101}, 0xFFF028},
                              [ORANGE] = {{208, 208, 166, 137}, 0xF58200},
                              [BLUE] = {{21, 21, 20, 60}, 0x1432F0},
                              OTHER_RAMPS},
};

/* Orange is in neither small palette: magenta stands in, with a letter. */
static const Swatch small_swatches[NO_COLOUR + 1] = {
    [WHITE] = {ANSI_WHITE, BRIGHT + ANSI_WHITE, 0},
    [RED] = {ANSI_RED, ANSI_RED, 0},
    [GREEN] = {ANSI_GREEN, ANSI_GREEN, 0},
    [YELLOW] = {ANSI_YELLOW, BRIGHT + ANSI_YELLOW, 0},
    [ORANGE] = {ANSI_MAGENTA, ANSI_MAGENTA, 0},
    [BLUE] = {ANSI_BLUE, ANSI_BLUE, 0},
    [PURPLE] = {ANSI_MAGENTA, BRIGHT + ANSI_MAGENTA, 0},
    [CREAM] = {ANSI_YELLOW, ANSI_YELLOW, 0},
    [PINK] = {ANSI_RED, BRIGHT + ANSI_RED, 0},
    [LIME] = {ANSI_GREEN, BRIGHT + ANSI_GREEN, 0},
    [SKY_BLUE] = {ANSI_CYAN, BRIGHT + ANSI_CYAN, 0},
    [GREY] = {ANSI_WHITE, ANSI_WHITE, 0},
    [NO_COLOUR] = {ANSI_BLACK, BRIGHT + ANSI_BLACK, 0},
};

/* A faded colour is mostly grey. Merely darker, it would pass for one in shadow. */
static const int light_percent[LIGHT_COUNT] = {100, 92, 79, 22};
enum { FADED_GREY = 52 };

static int channel(uint32_t rgb, int index)
{
    return (int)(rgb >> (16 - 8 * index) & 0xFF);
}

static uint32_t cube_level(int step)
{
    return step ? 55 + 40 * step : 0;
}

uint32_t shade_rgb(Shade shade)
{
    static const uint32_t ansi[CUBE_START] = {
        0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5,
        0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF};
    if (shade >= SHADE_RGB)
        return shade - SHADE_RGB;
    if (shade >= GREY_START)
        return (8 + 10 * ((uint32_t)shade - GREY_START)) * 0x010101U;
    if (shade < CUBE_START)
        return ansi[max_int(shade, 0)];
    int index = shade - CUBE_START;
    return cube_level(index / (CUBE_SIDE * CUBE_SIDE)) << 16 |
           cube_level(index / CUBE_SIDE % CUBE_SIDE) << 8 | cube_level(index % CUBE_SIDE);
}

static Shade nearest_index(uint32_t rgb)
{
    Shade best = CUBE_START;
    int least = INT_MAX;
    for (Shade index = CUBE_START; index < INDEX_COUNT; index++) {
        int distance = 0;
        for (int i = 0; i < 3; i++) {
            int difference = channel(rgb, i) - channel(shade_rgb(index), i);
            distance += difference * difference;
        }
        if (distance < least) {
            least = distance;
            best = index;
        }
    }
    return best;
}

static uint32_t lit(uint32_t rgb, Light light)
{
    uint32_t result = 0;
    for (int i = 0; i < 3; i++)
        result = result << 8 | (channel(rgb, i) * light_percent[light] / 100 +
                                (light == LIGHT_FADED ? FADED_GREY : 0));
    return result;
}

static Shade swatch_shade(const Swatch *swatch, ColourDepth depth)
{
    return depth == DEPTH_8 ? swatch->of_8 : depth == DEPTH_16 ? swatch->of_16 : swatch->of_256;
}

static Shade sticker_shade(const Look *look, Colour colour, Light light)
{
    if (look->depth <= DEPTH_16)
        return swatch_shade(&small_swatches[light == LIGHT_FADED ? NO_COLOUR : colour],
                            look->depth);
    const Ramp *ramp = &ramps[look->palette][colour];
    Shade own = colour == NO_COLOUR ? 0 : look->own_colours[colour];
    if (look->depth == DEPTH_DIRECT)
        return SHADE_RGB | (Shade)lit(own ? shade_rgb(own) : ramp->direct, light);
    /* A player's colours are shaded only to fade them, so that none drifts into another. */
    if (own)
        return nearest_index(lit(shade_rgb(own), light == LIGHT_FADED ? light : LIGHT_BRIGHT));
    return ramp->indices[light];
}

int luma(uint32_t rgb)
{
    return (30 * channel(rgb, 0) + 59 * channel(rgb, 1) + 11 * channel(rgb, 2)) / 100;
}

static const Swatch *swatch_of(const Look *look, Ink ink)
{
    enum { MID_GREY = 128 };
    const Swatch *suited = luma(shade_rgb(look->background)) < MID_GREY ? on_dark : on_light;
    return look->background && suited[ink].of_256 ? &suited[ink] : &plain_swatches[ink];
}

static Shade ink_shade(const Look *look, Ink ink)
{
    if (look->depth == DEPTH_NONE)
        return SHADE_DEFAULT;
    if (ink >= INK_STICKERS) {
        int index = ink - INK_STICKERS;
        return sticker_shade(look, index / LIGHT_COUNT, index % LIGHT_COUNT);
    }
    return swatch_shade(swatch_of(look, ink), look->depth);
}

static Shade label_shade(const Look *look, Shade back)
{
    enum { DARKEST_UNDER_BLACK = 105 };
    if (back == SHADE_DEFAULT)
        return SHADE_DEFAULT;
    if (luma(shade_rgb(back)) >= DARKEST_UNDER_BLACK)
        return ink_shade(look, INK_SEAM);
    if (look->depth >= DEPTH_256)
        return INDEXED_WHITE;
    return look->depth == DEPTH_16 ? BRIGHT + ANSI_WHITE : ANSI_WHITE;
}

Paint look_paint(const Look *look, Pen pen)
{
    Paint paint = {.back = ink_shade(look, pen.back), .effects = pen.effects};
    paint.front =
        pen.front == INK_LABEL ? label_shade(look, paint.back) : ink_shade(look, pen.front);
    if (pen.front == INK_DIM && paint.front == SHADE_DEFAULT)
        paint.effects |= TEXT_FAINT;
    if (paint.front == ANSI_BLACK) /* Many terminals show bold black as grey. */
        paint.effects &= (uint8_t)~TEXT_BOLD;
    if (look->depth == DEPTH_NONE && pen.back == INK_SELECTION)
        paint.effects ^= TEXT_REVERSE;
    if (look->depth == DEPTH_NONE && pen.back == INK_BUTTON)
        paint.effects |= TEXT_UNDERLINE;
    return paint;
}

PictureStyle look_style(const Look *look)
{
    if (look->depth == DEPTH_NONE || look->style == STYLE_ASCII)
        return STYLE_ASCII;
    if (look->style == STYLE_PIXELS && look->pixels != PIXELS_NONE)
        return STYLE_PIXELS;
    return look->unicode ? STYLE_BLOCKS : STYLE_ASCII;
}

bool look_letters(const Look *look, Colour colour)
{
    if (colour == NO_COLOUR)
        return false;
    /* Of eight colours none is orange, and the yellow is often brown. */
    if (look->letters || look->depth <= DEPTH_8)
        return true;
    /* No twelve colours are all far enough apart for the colour-blind. */
    bool few = look->depth == DEPTH_16, colour_blind = look->palette == PALETTE_COLOUR_BLIND;
    return colour >= CUBE_COLOURS ? few || colour_blind : few && (colour == ORANGE || colour_blind);
}
