#include "render/pixels/image.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void image_reset(Image *image, int width, int height)
{
    size_t count = (size_t)width * height;
    if (image->pixels && image->width == width && image->height == height) {
        memset(image->pixels, CLEAR_PIXEL, count);
    } else {
        free(image->pixels);
        image->pixels = allocate(count + 1, 1);
    }
    image->width = width;
    image->height = height;
    image->stride = (size_t)width;
    image->colour_count = 1;
    image->colours[CLEAR_PIXEL] = (Rgba){0};
}

void image_free(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}
