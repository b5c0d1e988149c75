/* A drag of the pointer, from press to release: of one layer, or of the whole puzzle. */
#pragma once

#include "base/date.h"
#include "render/picture.h"

typedef enum { DRAG_NONE, DRAG_STICKER, DRAG_LAYER, DRAG_WHOLE } DragKind;

typedef struct {
    DragKind kind; /* DRAG_STICKER until the pointer has shown which layer it means. */
    const Puzzle *puzzle;
    int place;
    int lower_place; /* The other sticker, where a cell holds two; otherwise the same. */
    /* How far the pointer goes on the screen for a radian about each axis; zero for an axis that
     * cannot move the sticker. */
    Point travels[MAX_AXES];
    float radius;  /* In columns: the same for turning the whole puzzle. */
    Vec3 right;    /* The axis that a drag up or down tips it about. */
    bool by_pixel; /* The terminal reports the pointer more finely than by the cell. */
    Point start;
    Pose pose;
    float speed; /* Of a layer, in radians a millisecond, as of `moved`. */
    Milliseconds moved;
} Drag;

/* A drag that has yet to begin, at a point of a view: the sticker there or NO_PLACE, and how each
 * axis would move it. `whole` is the puzzle's picture, whose size sets how fast it turns over. */
Drag drag_start(const View *view, Point pointer, Rect whole);

void drag_move(Drag *drag, Point pointer, Milliseconds now);

/* Lets go: gives the moves that bring the puzzle nearest to where it was dragged or flicked, and
 * returns how many. `*rest` is the pose that is left over once they are made. */
int drag_release(const Drag *drag, Milliseconds now, Move moves[2], Pose *rest);
