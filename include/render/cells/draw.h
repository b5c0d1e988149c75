/* From a scene to characters, for any view. */
#pragma once

#include "render/cells/lattice.h"

/* Gives a sticker or a plate its inks, letter and marks. */
void style_polygon(Polygon *polygon, const View *view, Light light);

enum { ALL_FACES = -1 };

/* Puts a small arrow on each sticker of the face that the move carries along. The stickers must
 * have been styled. */
void add_small_arrows(Scene *scene, const Puzzle *puzzle, Move move, int face);

/* Draws a scene of styled polygons in blocks or ASCII, as the canvas asks. Cells that it does not
 * touch are left alone. */
void draw_scene(Canvas *canvas, const Scene *scene, Grain grain, Rect clip);

/* A face's or a corner's symbol, with its middle in a cell. */
void draw_symbol(Canvas *canvas, int x, int y, const char *symbol, Pen pen);

/* Where seams would cover most of a face's stickers, makes them touch, and leaves a seam only round
 * the face. It is for one group of polygons of a puzzle without lattices. */
void join_small_stickers(Polygon *first, const Polygon *end, const View *view);
