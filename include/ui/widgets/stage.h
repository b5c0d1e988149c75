/* The two views of a puzzle as they were last drawn, against which the pointer is read. */
#pragma once

#include "ui/widgets/drag.h"

typedef struct {
    const Puzzle *puzzle;
    PictureLayout layout;
    Look look;
    bool from_below;
} Stage;

/* A drag that has yet to begin at a cell: the sticker there or NO_PLACE, and how each axis would
 * move it. Its radius is 0 where no view was drawn. */
Drag stage_grip(const Stage *stage, int x, int y);

/* Finds the cell in the middle of a place's sticker in VIEWS_SOLID or VIEWS_NET, where it shows. */
bool stage_cell_of(const Stage *stage, Views which, PlaceId place, int *x, int *y);
