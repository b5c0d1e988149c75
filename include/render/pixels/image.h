/* A bitmap with a palette: one byte a pixel, which is what sixel needs and what an indexed PNG
 * (kitty's f=100, or a file) deflates fastest. No frame has to be quantised. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Alpha is not multiplied in: 0 is see-through and 255 is solid. Only the soft edge of a picture
 * and its shadow lie between. Sixel has no alpha, so there such a colour is mixed with the
 * terminal's background, which the Look gives where it is known. */
typedef struct {
    uint8_t red, green, blue, alpha;
} Rgba;

enum {
    IMAGE_COLOURS = 256,
    CLEAR_PIXEL = 0, /* The palette's first entry is always wholly see-through. */
};

/* Each image has its own palette, which may differ from one frame to the next. */
typedef struct {
    int width, height;
    size_t stride;   /* Bytes from one row to the next: more than `width` in a part of an image. */
    uint8_t *pixels; /* Indices into `colours`, from the top left. */
    int colour_count;
    Rgba colours[IMAGE_COLOURS];
} Image;

static inline uint8_t *image_row(const Image *image, int y)
{
    return image->pixels + (size_t)y * image->stride;
}

/* Makes a zeroed or used image wholly see-through, at this size and with only that one colour. */
void image_reset(Image *image, int width, int height);
void image_free(Image *image);
