/* A puzzle is a list of places where a sticker can be, and the axes that its layers turn about.
 * Turns, pieces and ways of holding it are all derived from that geometry. */
#pragma once

#include "base/error.h"
#include "model/vec3.h"

#include <stdint.h>

enum {
    MAX_PLACES = 294,
    MAX_PIECES = 218,
    MAX_FACES = 6,
    MAX_AXES = 4,
    MAX_LAYERS = 7,
    MAX_STEPS = 4,
    MAX_HOLDINGS = 24,
    MAX_PIECE_PLACES = 3,
};

typedef enum {
    PUZZLE_2X2,
    PUZZLE_3X3,
    PUZZLE_4X4,
    PUZZLE_5X5,
    PUZZLE_6X6,
    PUZZLE_7X7,
    PUZZLE_PYRAMINX,
    PUZZLE_KINDS
} PuzzleKind;

typedef enum { SHAPE_CUBE, SHAPE_PYRAMID } Shape;

/* In the order of a cube's faces, so that on a cube a face's index is its colour. */
typedef enum { WHITE, RED, GREEN, YELLOW, ORANGE, BLUE, COLOUR_COUNT } Colour;

enum { FACE_U, FACE_R, FACE_F, FACE_D, FACE_L, FACE_B };
enum { AXIS_R, AXIS_U, AXIS_F };
enum { PYRAMID_FACE_F, PYRAMID_FACE_L, PYRAMID_FACE_R, PYRAMID_FACE_D };
enum { PYRAMID_AXIS_U, PYRAMID_AXIS_L, PYRAMID_AXIS_R, PYRAMID_AXIS_B };

typedef uint16_t PlaceId;
typedef uint8_t PieceId;

/* Layers `first` to `last` of an axis, layer 0 being at the axis's tip, turned by `amount` steps
 * clockwise as seen from that tip. So L on a 3x3 is {AXIS_R, 2, 2, -1}. The amount is never a
 * whole turn or more; its sign is the way that the layer travels, also for a half turn. */
typedef struct {
    uint8_t axis, first, last;
    int8_t amount;
} Move;

/* A sticker's edge is one unit long, and the puzzle's middle is the origin. */
typedef struct {
    Vec3 centre;
    Vec3 outline[4]; /* Anticlockwise from outside; the puzzle's `outline_count` of them. */
    uint8_t face, row, column;
    uint8_t layer[MAX_AXES];
    PieceId piece;
    uint8_t orbit; /* Places share an orbit where turning can carry one to the other. */
} Place;

typedef struct {
    char letter;
    const char *name; /* "top", "front" */
    Colour colour;    /* When solved and held as competitions hold it. */
    Vec3 normal;
    Vec3 right, down; /* Along a row and from row to row, as the face stands in a state's text. */
} Face;

typedef struct {
    char letter;    /* Of the face or corner at the tip. */
    Vec3 direction; /* A unit vector. */
    /* Layer n lies between cuts[n] and cuts[n + 1] along the direction; they descend. */
    float cuts[MAX_LAYERS + 1];
} Axis;

typedef enum {
    PIECE_CORNER,
    PIECE_EDGE,   /* In the middle of an edge. */
    PIECE_WING,   /* On an edge of a big cube, off its middle. */
    PIECE_CENTRE, /* One sticker on a cube; three, under a tip, on the pyraminx. */
    PIECE_TIP
} PieceKind;

/* The places that always move together. They run clockwise from outside, and the first is the one
 * that faces most up or down, or else most front or back: the usual reference for twist and flip.
 */
typedef struct {
    PieceKind kind;
    uint8_t orbit; /* Pieces share an orbit where turning can carry one to the other. */
    bool anchored; /* No turn of an outer layer moves it away, so it says how the puzzle is held. */
    uint8_t faces; /* A bit for each that it touches. */
    uint8_t place_count;
    PlaceId places[MAX_PIECE_PLACES];
} Piece;

/* One of the ways to hold the puzzle, as the fewest rotations from the first, which has none. */
typedef struct {
    Move rotations[2];
    uint8_t rotation_count;
    uint8_t face_landing[MAX_FACES]; /* Where each face goes. */
} Holding;

typedef struct {
    PuzzleKind kind;
    Shape shape;
    const char *name;
    int layer_count; /* A cube's size; 3 on the pyraminx: tip, middle, base. */
    int step_count;  /* Steps in a whole turn. */
    int face_count, axis_count, place_count, outline_count, piece_count, holding_count;
    Face faces[MAX_FACES];
    Axis axes[MAX_AXES];
    Place places[MAX_PLACES]; /* In the order of a state's text. */
    Piece pieces[MAX_PIECES];
    Holding holdings[MAX_HOLDINGS];
    /* Where each place lands when its layer turns by so many steps. */
    PlaceId landing[MAX_AXES][MAX_STEPS][MAX_PLACES];
    /* Layer n's places are by_layer[layer_start[n]] up to by_layer[layer_start[n + 1]]. */
    PlaceId by_layer[MAX_AXES][MAX_PLACES];
    uint16_t layer_start[MAX_AXES][MAX_LAYERS + 1];
} Puzzle;

/* Release it with free(). */
Puzzle *puzzle_create(PuzzleKind kind);

const char *puzzle_name(PuzzleKind kind);
int puzzle_place_count(PuzzleKind kind);

/* One line about the puzzle, for someone choosing. */
const char *puzzle_summary(PuzzleKind kind);

/* Reads any accepted spelling: 3x3, 3, 333, 3x3x3, pyra. */
bool puzzle_parse(const char *name, PuzzleKind *kind, Error *error);

/* Rows and columns count from 0, as the face stands in a state's text. */
PlaceId puzzle_place(const Puzzle *puzzle, int face, int row, int column);

static inline int puzzle_face_size(const Puzzle *puzzle)
{
    return puzzle->place_count / puzzle->face_count;
}

const char *colour_name(Colour colour);

/* The colour of a sticker as a State holds it. */
static inline const char *sticker_colour_name(const Puzzle *puzzle, int sticker)
{
    return colour_name(puzzle->faces[sticker].colour);
}

char colour_letter(Colour colour);
const char *piece_kind_name(PieceKind kind);
