/* What differs between the screen and a canvas, as runs of cells that need no change of paint.
 * A change of colour costs more bytes than a jump of the cursor, so they are ordered by paint and
 * not by place: all of one paint, each near the one before, and then the next paint. */
#pragma once

#include "render/canvas.h"

/* As the front colour of a space, where any colour will do. */
enum { SHADE_ANY = -2 };

enum { KNOWN_PAINTS = 251 }; /* A prime, several times the pens of a screen. */

typedef struct {
    int x, y, width;
    Paint paint;
} Patch;

/* A cell as it is on the screen. */
typedef struct {
    Cell source;
    Paint paint;
} ShownCell;

typedef struct {
    bool known;
    Pen pen;
    Paint paint;
} KnownPaint;

/* A zeroed one knows nothing of the screen. */
typedef struct {
    int width, height;
    Look look;
    ShownCell *shown;
    size_t shown_capacity;
    KnownPaint paints[KNOWN_PAINTS]; /* What look_paint has said, by a hash of the pen. */

    Patch *items;
    size_t count, capacity;
    bool backwards; /* Whether the next frame takes its paints in reverse order. */
} Patches;

void patches_free(Patches *patches);

/* The next canvas is drawn whole. */
void patches_forget(Patches *patches);

/* Fills `items` with what turns the last canvas into this one. True where the screen must be
 * cleared first. */
bool patches_find(Patches *patches, const Canvas *canvas);
