/* The arrow of a hint. */
#pragma once

#include "render/cells/camera.h"

/* Draws it on the blank cells round a resting puzzle that is already on the canvas. False where
 * there is no room for it. */
bool draw_arrow_outside(Canvas *canvas, const View *view, const Scene *scene, const Camera *camera);

/* Whether an arrow outside the puzzle is enough to tell which layers turn. That is so for a single
 * layer that ends in a face. */
bool arrow_tells_layers(const Puzzle *puzzle, Move move);
