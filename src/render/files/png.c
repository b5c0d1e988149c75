#include "render/files/png.h"

#include <png.h>
#include <stdlib.h>

enum { FAST_LEVEL = 1, SMALL_LEVEL = 6, BITS_A_PIXEL = 8 };

/* NOLINTNEXTLINE(readability-non-const-parameter): the type is libpng's. */
static void add_bytes(png_structp png, png_bytep bytes, size_t length)
{
    text_add_bytes(png_get_io_ptr(png), (const char *)bytes, length);
}

static void set_palette(png_structp png, png_infop info, const Image *image)
{
    png_color colours[IMAGE_COLOURS];
    png_byte alphas[IMAGE_COLOURS];
    for (int index = 0; index < image->colour_count; index++) {
        Rgba colour = image->colours[index];
        colours[index] = (png_color){colour.red, colour.green, colour.blue};
        alphas[index] = colour.alpha;
    }
    png_set_PLTE(png, info, colours, image->colour_count);
    png_set_tRNS(png, info, alphas, image->colour_count, NULL);
}

void png_encode(const Image *image, PngEffort effort, Text *bytes)
{
    /* Writing to memory can fail only for lack of memory. With no setjmp, libpng then aborts. */
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    if (!info)
        abort();
    png_set_write_fn(png, bytes, add_bytes, NULL);
    png_set_IHDR(png, info, image->width, image->height, BITS_A_PIXEL, PNG_COLOR_TYPE_PALETTE,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    set_palette(png, info, image);
    png_set_compression_level(png, effort == PNG_FAST ? FAST_LEVEL : SMALL_LEVEL);
    png_set_check_for_invalid_index(png, 0); /* It would read every pixel once more. */
    png_write_info(png, info);
    for (int y = 0; y < image->height; y++)
        png_write_row(png, image_row(image, y));
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
}
