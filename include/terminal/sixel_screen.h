/* Which cells of the screen hold which sixel pixels, so that a frame sends only the cells that have
 * changed, and nothing of an old picture stays behind. */
#pragma once

#include "render/canvas.h"
#include "terminal/sixel.h"

/* A zeroed one has nothing on the screen. The arrays have an item a cell, row by row. */
typedef struct {
    int width, height;
    uint64_t *shown, *wanted;       /* A hash of the cell's pixels, or 0 where it has none. */
    bool *erased;                   /* A space must be written here, before any text or image. */
    bool *wiped;                    /* As in Wipe. */
    uint64_t keys[MAX_IMAGE_PARTS]; /* The parts of the last frame. */
    Rect places[MAX_IMAGE_PARTS];
    int part_count;
} SixelScreen;

/* The screen has been cleared. This also frees the memory. */
void sixel_screen_clear(SixelScreen *screen);

/* Whatever is shown no longer counts as right. False where nothing is. */
bool sixel_screen_outdate(SixelScreen *screen);

/* Takes in a frame: fills `erased` and `wiped`, and cuts the parts down to what must be sent.
 * Returns how many of them are left. */
int sixel_screen_update(SixelScreen *screen, const Canvas *canvas, const Graphics *graphics,
                        ImagePart *parts, int count);
