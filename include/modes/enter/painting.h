/* The colours of a real puzzle, as far as its owner has entered them. */
#pragma once

#include "base/text.h"
#include "model/remedy.h"

/* What a sticker holds until it is painted. Only a finished painting's stickers are a real State.
 */
enum { UNPAINTED = MAX_FACES };

typedef struct {
    State stickers;
    PlaceId cursor;
} PaintedColours;

typedef struct {
    const Puzzle *puzzle;
    PaintedColours painted;
    PaintedColours *history; /* Every version so far. The current one is at `undo_count`. */
    size_t undo_count, count, capacity;
} Painting;

/* The puzzle must outlive it. */
Painting painting_blank(const Puzzle *puzzle);
void painting_free(Painting *painting);

/* The faces are entered in an order that needs little turning. These convert between a face and its
 * number in that order, from 0. */
int painting_face_at(const Puzzle *puzzle, int order);
int painting_order_of(const Puzzle *puzzle, int face);

/* The face that the cursor is on. */
int painting_face(const Painting *painting);

/* Each adds how to hold the puzzle so that the cursor's face stands as it is drawn: the first for
 * someone who comes from the face before, the second for someone who comes from anywhere. */
void painting_describe_turn_to_face(const Painting *painting, Text *text);
void painting_describe_hold(const Painting *painting, Text *text);

/* The sticker that has this colour letter, in either case, or -1. */
int sticker_of_letter(const Puzzle *puzzle, uint32_t letter);

/* Paints the sticker at the cursor and moves on, or clears it with UNPAINTED. One undo takes it
 * back. */
void painting_paint(Painting *painting, int sticker);

/* Takes a whole state, or else colour letters to paint from the cursor on, as one step to undo. */
bool painting_type(Painting *painting, const char *text, Error *error);

/* One undo takes back either of these. */
void painting_replace(Painting *painting, const State *stickers);
void painting_clear(Painting *painting);

/* For when there is nothing to undo: clears the sticker at or before the cursor. Redo restores it.
 */
void painting_backspace(Painting *painting);

bool painting_undo(Painting *painting);
bool painting_redo(Painting *painting);

/* Left and right run on through the rows and faces; up and down stay on the face. */
void painting_move_along(Painting *painting, int places);
void painting_move_rows(Painting *painting, int rows);
void painting_move_faces(Painting *painting, int faces);

/* The first goes to the first unpainted sticker, and the second to the next wanted one after the
 * cursor, wrapping round. Each stays put where there is none. */
void painting_move_to_gap(Painting *painting);
void painting_move_to_next(Painting *painting, const bool *wanted_places);

/* For a finished painting that is impossible. False where no single slip explains any of it. */
bool painting_find_remedy(const Painting *painting, Remedy *remedy);

/* How many places hold this sticker, which may be UNPAINTED. */
int painting_count(const Painting *painting, int sticker);
