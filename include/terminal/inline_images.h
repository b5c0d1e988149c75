/* Images among a command's lines of output, with no full screen. */
#pragma once

#include "render/canvas.h"
#include "terminal/graphics.h"

/* Asks the terminal on standard output how it shows images, and waits for its answer. False, with
 * the reason, where it shows none or cannot be asked. */
bool inline_images_ask(ColourDepth depth, Graphics *graphics, Error *error);

/* Like canvas_print, with the images. It ends with a newline, below the last of them. */
void inline_images_print(const Canvas *canvas, const Graphics *graphics, Text *output);
