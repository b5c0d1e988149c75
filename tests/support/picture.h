/* Questions that tests ask of pictures. */
#pragma once

#include "render/picture.h"

/* The canvas as `cube show` would print it, valid until the next call. */
const char *printed(const Canvas *canvas);

/* Whether the 3D view shows a place at rest. */
bool picture_shows(const Puzzle *puzzle, PlaceId place, bool from_below);

/* A place's sticker, or NULL where it faces away. */
const Polygon *scene_sticker(const Scene *scene, PlaceId place);

/* Finds the middle of a place's sticker, where the view shows it. */
bool view_point_of(const View *view, PlaceId place, Point *point);
