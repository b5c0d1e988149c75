/* The rounded shape of a sticker. It is worked out on the puzzle and then projected, so that seams
 * and corners narrow with the face that they are on. */
#pragma once

#include "render/pixels/context.h"

/* As shares of a sticker's size. Corners are rounder inside a face than at its edge, as they are on
 * a speedcube. */
#define HALF_SEAM 0.042F
#define OUTER_RADIUS 0.13F
#define INNER_RADIUS 0.22F

/* A polygon's corners, with what it takes to move its sides in and to round them. */
typedef struct {
    const DrawContext *context;
    const Polygon *polygon;
    Vec3 sides[MAX_CORNERS];   /* Unit vectors, each from a corner to the next. */
    Vec3 inwards[MAX_CORNERS]; /* How far a corner moves when the sides move in by one unit. */
    float radii[MAX_CORNERS];
} StickerShape;

void shape_sticker(StickerShape *shape, const DrawContext *context, const Polygon *polygon);

/* Where a point of the polygon's plane is, in pixels. */
Point on_screen(const StickerShape *shape, Vec3 point);

/* The polygon with its sides moved in and its corners rounded, and then shifted by some pixels. */
void draw_inset(const StickerShape *shape, float inset, Point shift, Rgba colour);
