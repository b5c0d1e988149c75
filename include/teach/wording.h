/* How a puzzle is spoken of to someone who does not know the notation yet: a part of its
 * descriptor. */
#pragma once

#include "base/text.h"
#include "model/descriptor.h"
#include "model/state.h"

typedef struct {
    char text[64];
} MoveWords;

/* A page of the guide on which some of the notation is tried out. */
typedef struct Exercise {
    const char *title, *text, *moves;
    bool (*suits)(const Puzzle *puzzle); /* NULL where it is for every size. */
} Exercise;

/* How to hold a real puzzle while one of its faces is copied. */
typedef struct {
    int face;
    int above;           /* The face that is on top meanwhile, or -1 where none is. */
    const char *turning; /* How to get there from the face before. */
    const char *upright; /* Where no face is on top: what follows "with the". */
} FaceHold;

typedef struct Wording {
    MoveWords (*move)(const Puzzle *puzzle, Move move);
    void (*hold)(const Puzzle *puzzle, const State *state, Text *text);
    const Exercise *exercises;  /* Ended by one without a title. */
    const FaceHold *face_order; /* One for each face, in an order that needs little turning. */
} Wording;

/* "right side up", "top to the left": the way that it goes as its holder sees it. */
static inline MoveWords move_words(const Puzzle *puzzle, Move move)
{
    return puzzle->type->wording->move(puzzle, move);
}

/* Adds what follows "hold it with": two stickers that anyone can find. */
static inline void hold_describe(const Puzzle *puzzle, const State *state, Text *text)
{
    puzzle->type->wording->hold(puzzle, state, text);
}

/* The name of the colour at a place. */
static inline const char *colour_name_at(const Puzzle *puzzle, const State *state, int face,
                                         int row, int column)
{
    return sticker_colour_name(puzzle, state->stickers[puzzle_place(puzzle, face, row, column)]);
}
