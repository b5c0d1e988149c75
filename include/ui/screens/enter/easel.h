/* One face, large and flat, as it stands in front of someone who is copying its colours. */
#pragma once

#include "render/picture.h"

/* Lengths are in dots: a dot is a cell wide and half a cell high, so about square. */
typedef struct {
    const Puzzle *puzzle;
    int face;
    Rect rect; /* In cells; empty where the face does not fit. */
    int pitch; /* From one sticker to the next. */
    int rim;   /* Round a cube's face, where the edges of its neighbours show; may be 0. */
} Easel;

Easel easel_fit(const Puzzle *puzzle, int face, Rect area);

/* Shows MARK_GREY, MARK_CURSOR and MARK_SUSPECT. */
void easel_draw(const Easel *easel, Canvas *canvas, const State *state, const Marks *marks);

/* The face's place under a cell, or -1. */
int easel_place_at(const Easel *easel, int x, int y);
