/* An image as an indexed PNG, for a file or for kitty's graphics protocol. */
#pragma once

#include "base/text.h"
#include "render/pixels/image.h"

/* The smaller takes about twice as long, and saves a fifth to a third of the bytes. */
typedef enum { PNG_FAST, PNG_SMALL } PngEffort;

/* Adds the bytes of the file. The image must have at least one pixel. */
void png_encode(const Image *image, PngEffort effort, Text *bytes);
