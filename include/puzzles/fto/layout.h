/* An FTO's position in the form that its solver turns: four sets of twelve stickers, one on each
 * piece but two on a corner. */
#pragma once

#include "model/pieces.h"
#include "puzzles/fto/geometry.h"

/* A set is three stickers on each face of a tetrad, clockwise. The faces are in the order of
 * fto_turned_faces. */
typedef enum {
    SET_EDGES,         /* On R, L, B and D. */
    SET_INNER_CENTRES, /* On the same faces. */
    SET_OUTER_CENTRES, /* On U, F, BR and BL. */
    SET_CORNERS,       /* On the same faces, each next to the outer centre of its number. */
    SETS
} StickerSet;

enum { SET_SIZE = 12, FTO_CORNERS = 6, TETRAD = 4 };

/* Move 2n turns the nth of these clockwise, and move 2n + 1 turns it back. Each phase has the first
 * so many. Faces n and 7 - n are opposite. */
extern const uint8_t fto_turned_faces[FTO_FACES];
enum { PHASE1_MOVES = 16, PHASE2_MOVES = 10, PHASE3_MOVES = 8 };

/* By set and place, the number of the place where that sticker belongs. A third of it is its
 * colour. A move is the Layout that it makes from solved. */
typedef struct {
    uint8_t homes[SETS][SET_SIZE];
} Layout;

/* What follows from the geometry. */
typedef struct {
    PlaceId places[SETS][SET_SIZE];
    uint8_t number[FTO_STICKERS]; /* Of a place within its set. */
    uint8_t corner_stickers[FTO_CORNERS][2];
    uint8_t corner_side[SET_SIZE]; /* Its index in corner_stickers, read as one row. */
    Layout solved, moves[PHASE1_MOVES];
    Layout spin; /* A rotation round U. */
} LayoutRules;

void layout_rules_init(const Puzzle *puzzle, LayoutRules *rules);
Move fto_move(const Puzzle *puzzle, int number);

Layout layout_then(const Layout *first, const Layout *second);

/* Every sticker of the state must be on the tetrad of its colour. */
Layout layout_of_state(const Puzzle *puzzle, const LayoutRules *rules, const State *state);
State layout_state(const Puzzle *puzzle, const LayoutRules *rules, const Layout *layout);

/* Edges and corners are each in an even order, and an even number of corners are flipped. */
FlawKind layout_flaw(const LayoutRules *rules, const Layout *layout);
