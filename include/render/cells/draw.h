/* From a scene to characters, for any view. */
#pragma once

#include "render/cells/lattice.h"

/* Gives a sticker or a plate its inks, letter and marks. */
void style_polygon(Polygon *polygon, const View *view, Light light);

enum { ALL_FACES = -1 };

/* Has each dressed sticker of a face that the move carries along show which way it goes. */
void add_small_arrows(Scene *scene, const Puzzle *puzzle, Move move, int face);

/* Draws a dressed scene in the canvas's style. Cells that it does not touch are left alone. */
void draw_scene(Canvas *canvas, const Scene *scene, Grain grain, Rect clip);

/* A face's or a corner's symbol, with its middle in a cell. */
void draw_symbol(Canvas *canvas, int x, int y, const char *symbol, Pen pen);

/* Where seams would take most of a face's stickers, has them touch, with a seam round the face
 * alone. For the polygons of one group in a picture that is simply scaled. */
void join_small_stickers(Polygon *first, const Polygon *end, const View *view);
