/* One face, flat and upright, with the nearest stickers of its neighbours as strips round it. */
#pragma once

#include "render/scene/scene.h"

/* In place of a face: the top layers of a puzzle that has a point on top, seen from above. */
enum { TOP_POINT = -1 };

/* The face on top, or TOP_POINT. */
int top_face(const Puzzle *puzzle);

bool face_has_place(const Puzzle *puzzle, int face, PlaceId place);

/* The box round a face, in the puzzle's own units, with the face's middle at 0, 0. */
Box face_box(const Puzzle *puzzle, int face);

/* Stretches the face over a box on the screen. The strips begin `gap` beyond it and are `thickness`
 * wide, both as shares of its width; there are none where `thickness` is 0. They are group 0, and
 * the face's own stickers are group 1. */
void face_scene(Scene *scene, const Puzzle *puzzle, int face, Box box, float gap, float thickness);

/* The same, but as the puzzle is held: upright, or for the top with the front at the bottom. */
void last_layer_scene(Scene *scene, const Puzzle *puzzle, int face, Box box, float gap,
                      float thickness);
