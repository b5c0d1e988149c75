#include "terminal/sixel_palette.h"

#include <string.h>

enum { SOLID = 255, FARTHER_THAN_ANY = 3 * 100 * 100 + 1 };

Shade sixel_colour(Rgba colour, Shade background)
{
    if (colour.alpha < (background ? 1 : SOLID / 2))
        return 0;
    int alpha = background ? colour.alpha : SOLID;
    const uint8_t channels[] = {colour.red, colour.green, colour.blue};
    Shade mixed = SHADE_RGB;
    for (int channel = 0, shift = 16; channel < 3; channel++, shift -= 8) {
        int behind = background >> shift & 0xFF;
        mixed |= (channels[channel] * alpha + behind * (SOLID - alpha) + SOLID / 2) / SOLID
                 << shift;
    }
    return mixed;
}

static void set_percents(uint8_t percents[3], Shade colour)
{
    for (int channel = 0; channel < 3; channel++)
        percents[channel] = (uint8_t)(((colour >> (16 - 8 * channel) & 0xFF) * 100 + 127) / 255);
}

static int squared_distance(const uint8_t a[3], const uint8_t b[3])
{
    int red = a[0] - b[0], green = a[1] - b[1], blue = a[2] - b[2];
    return red * red + green * green + blue * blue;
}

/* Gives the next register, again and again, to the colour that suffers most from sharing one: its
 * number of pixels times its distance from the nearest. The stickers' colours so come first. */
static SixelPalette reduce(const SixelPalette *full, const Image *image, int registers)
{
    int64_t pixels[IMAGE_COLOURS] = {0};
    int distance[IMAGE_COLOURS] = {0};
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            pixels[image_row(image, y)[x]]++;
    /* A faint shadow may end up not painted at all, which is better than as dark as the plastic. */
    for (int index = 0; index < image->colour_count; index++)
        distance[index] =
            full->register_of[index] == CLEAR_REGISTER ? 0
            : image->colours[index].alpha >= SOLID / 2
                ? FARTHER_THAN_ANY
                : squared_distance(full->percents[index], full->percents[CLEAR_REGISTER]);
    SixelPalette reduced = {0};
    memcpy(reduced.percents[CLEAR_REGISTER], full->percents[CLEAR_REGISTER], 3);
    for (int next = CLEAR_REGISTER + 1; next < registers; next++) {
        int worst = 0;
        for (int index = 1; index < image->colour_count; index++)
            if (pixels[index] * distance[index] > pixels[worst] * distance[worst])
                worst = index;
        memcpy(reduced.percents[next], full->percents[worst], 3);
        for (int index = 1; index < image->colour_count; index++) {
            int to_next = squared_distance(full->percents[index], reduced.percents[next]);
            if (to_next < distance[index]) {
                distance[index] = to_next;
                reduced.register_of[index] = (uint8_t)next;
            }
        }
    }
    return reduced;
}

SixelPalette sixel_palette(const Image *image, const Graphics *graphics)
{
    SixelPalette palette = {0};
    set_percents(palette.percents[CLEAR_REGISTER], graphics->background);
    for (int index = CLEAR_PIXEL + 1; index < image->colour_count; index++) {
        Shade colour = sixel_colour(image->colours[index], graphics->background);
        palette.register_of[index] = colour ? (uint8_t)index : CLEAR_REGISTER;
        set_percents(palette.percents[index], colour);
    }
    return image->colour_count <= graphics->sixel_registers
               ? palette
               : reduce(&palette, image, graphics->sixel_registers);
}
