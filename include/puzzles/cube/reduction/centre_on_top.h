/* Every centre is built on top, whether from bars or a piece at a time. */
#pragma once

#include "puzzles/cube/reduction/cases.h"
#include "puzzles/cube/reduction/centre_progress.h"

/* The one sequence that both ways use. */
#define CENTRE_LIFT .name = "Centre lift", .moves = "Rw U Rw'"

PlaceSet centre_of_face(const Puzzle *puzzle, int face);

/* Gives the centre to work on, and plans the change of hold if it is not on top yet. The first
 * paragraph of the step's lesson must say what to hold on top. */
NextCentre hold_next_centre(Planner *planner, CentreMeasure *measure);

/* The piece's name gets the colour before it, and `aim` ends a sentence that begins with both. */
Subject centre_subject(const Puzzle *puzzle, int colour, const char *piece, const char *aim);

static inline bool has_colour(const Puzzle *puzzle, const State *state, int face, int row,
                              int column, int colour)
{
    return state->stickers[puzzle_place(puzzle, face, row, column)] == colour;
}
