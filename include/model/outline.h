/* Flat convex shapes in the puzzle's own space: stickers, faces, and what a cut lays bare. */
#pragma once

#include "model/move.h"

enum { NO_PLACE = -1 };

Outline outline_of_place(const Puzzle *puzzle, PlaceId place);
Outline outline_of_face(const Puzzle *puzzle, int face);

/* Where the plane at `distance` along a unit normal cuts the solid. */
Outline outline_of_section(const Puzzle *puzzle, Vec3 normal, float distance);

/* Keeps the part whose distance along the unit `normal` is at most `distance`. No corners are left
 * where that part is only an edge or a point. */
void outline_clip(Outline *outline, Vec3 normal, float distance);

Vec3 outline_middle(const Outline *outline);

/* The other face on which the edge from a corner of the outline to the next lies, or -1. */
int face_across_edge(const Puzzle *puzzle, const Outline *outline, int corner);

/* The direction in which a sticker starts to move along its face when its layer turns by a positive
 * angle. The length is its speed, and is zero on a face that only spins. */
Vec3 place_velocity(const Puzzle *puzzle, PlaceId place, int axis);

/* The same for a move; zero where the move leaves the place alone, or for NO_PLACE. */
Vec3 place_travel(const Puzzle *puzzle, int place, Move move);
