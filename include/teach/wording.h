/* How a puzzle is spoken of to someone who does not know the notation yet: a part of its
 * descriptor. */
#pragma once

#include "base/text.h"
#include "model/descriptor.h"
#include "model/state.h"

#include <stdio.h>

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
    void (*move)(const Puzzle *puzzle, Move move, Text *text);
    void (*hold)(const Puzzle *puzzle, const State *state, Text *text);
    const Exercise *exercises;  /* Ended by one without a title. */
    const FaceHold *face_order; /* One for each face, in an order that needs little turning. */
} Wording;

/* "right side up", "top to the left": the way that it goes as its holder sees it. */
static inline MoveWords move_words(const Puzzle *puzzle, Move move)
{
    Text text = {0};
    puzzle->type->wording->move(puzzle, move, &text);
    MoveWords words;
    snprintf(words.text, sizeof words.text, "%s", text_string(&text));
    text_free(&text);
    return words;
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

/* A `hold` for a puzzle with a sticker in the very middle of each face. */
static inline void describe_hold_by_centres(const Puzzle *puzzle, const State *state, Text *text)
{
    int top = puzzle_middle_place(puzzle, puzzle_face_toward(puzzle, UPWARD));
    int front = puzzle_middle_place(puzzle, puzzle_face_toward(puzzle, FORWARD));
    text_printf(text, "the %s centre on top and the %s in front",
                sticker_colour_name(puzzle, state->stickers[top]),
                sticker_colour_name(puzzle, state->stickers[front]));
}
