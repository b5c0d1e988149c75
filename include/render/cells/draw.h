/* From a scene to characters, for any view. */
#pragma once

#include "render/cells/lattice.h"

/* Gives a sticker or a plate its inks, letter and marks. */
void dress_polygon(Polygon *polygon, const View *view, Light light);

/* Draws a dressed scene in the canvas's style. Cells that it does not touch are left alone. */
void draw_scene(Canvas *canvas, const Scene *scene, Grain grain, Rect clip);

/* A face's or a corner's symbol, with its middle in a cell. */
void draw_symbol(Canvas *canvas, int x, int y, const char *symbol, Pen pen);
