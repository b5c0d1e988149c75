/* A puzzle is a list of places where a sticker can be, and the axes that its layers turn about.
 * Turns, pieces and ways of holding it are all derived from that geometry.
 *
 * A place is where a sticker can be (a facelet), a slot is where a piece can be, and a holding is
 * one of the ways in which the whole puzzle can be oriented in the hand. */
#pragma once

#include "base/error.h"
#include "model/colour.h"
#include "model/vec3.h"

#include <stdint.h>

/* Capacities, with room for the 7x7 and the megaminx. Loops use a Puzzle's own counts. */
enum {
    MAX_PLACES = 294,
    MAX_PIECES = 218,
    MAX_FACES = 12,
    MAX_AXES = 7,
    MAX_LAYERS = 7,
    MAX_STEPS = 5,
    MAX_HOLDINGS = 60,
    MAX_PIECE_PLACES = 4,
    MAX_OUTLINE = 6,
    MAX_CORNERS = 10,
};

/* A puzzle's number in the list of puzzles: see puzzles/list.h. */
typedef int PuzzleKind;

/* See model/descriptor.h. */
typedef struct PuzzleType PuzzleType;

typedef uint16_t PlaceId;
typedef uint8_t PieceId;

/* Layers `first` to `last` of an axis, layer 0 being at the axis's tip, turned by `amount` steps
 * clockwise as seen from that tip. So L on a 3x3 is layer 2 of R's axis, turned by -1. The amount
 * is never a whole turn or more; its sign is the way that the layer travels, also for a half turn.
 */
typedef struct {
    uint8_t axis, first, last;
    int8_t amount;
} Move;

/* A flat convex shape: see model/outline.h. */
typedef struct {
    int count;
    Vec3 corners[MAX_CORNERS]; /* Anticlockwise, seen from the side that `normal` points to. */
    Vec3 normal;
} Outline;

/* Where a sticker can be. The puzzle's middle is the origin, and a sticker is about one unit wide.
 */
typedef struct {
    Vec3 centre;
    Vec3 outline[MAX_OUTLINE]; /* Anticlockwise from outside, starting at the top. */
    uint8_t corner_count;
    uint8_t face;
    uint8_t row, column; /* As the face stands in a state's text. Rows may differ in length. */
    uint8_t layer[MAX_AXES];
    PieceId piece;
    uint8_t orbit; /* Places share an orbit where turning can carry one to the other. */
} Place;

typedef struct {
    char letter;        /* Stands for its colour in a state's text. */
    const char *symbol; /* Its name in notation and on pictures: "U", "BR". */
    const char *name;   /* "top", "front" */
    Colour colour;      /* When solved and held as competitions hold it. */
    Vec3 normal;
    Vec3 right, down; /* Along a row and from row to row, as the face stands in a state's text. */
} Face;

typedef struct {
    /* Of the face or corner at the tip. NULL where it has no usual name. Holdings then avoid it
     * where they can. */
    const char *symbol;
    Vec3 direction;  /* A unit vector. */
    int layer_count; /* 1 where only the whole puzzle turns about it. */
    int step_count;  /* Steps in a whole turn. */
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
    uint8_t orbit;  /* Pieces share an orbit where turning can carry one to the other. */
    bool anchored;  /* It is fixed to the core, like a 3x3's centre, so it says how the puzzle is
                       held. */
    uint16_t faces; /* A bit for each that it touches. */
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
    const PuzzleType *type;
    PuzzleKind kind;

    const char *name;
    float face_distance; /* From the middle to each face. */
    /* Layers turn about the first `axis_count` axes. Any further ones, up to `all_axis_count`, only
     * rotate the whole puzzle, as x, y and z do on the skewb. */
    int axis_count, all_axis_count;
    int layer_count, step_count; /* Of each axis that has layers. */
    int upright_axis;            /* The one that points at the ceiling. */
    int face_count, place_count, piece_count, holding_count;
    bool has_anchors; /* Whether any piece is anchored. */
    bool has_tips;    /* Whether layer 0 of each axis is a tip, which mixes with nothing. */
    Face faces[MAX_FACES];
    Outline face_outlines[MAX_FACES];
    Axis axes[MAX_AXES];
    Place places[MAX_PLACES]; /* In the order of a state's text. */
    Piece pieces[MAX_PIECES];
    Holding holdings[MAX_HOLDINGS];
    /* Where each place lands when its layer turns by so many steps. */
    PlaceId landing[MAX_AXES][MAX_STEPS][MAX_PLACES];
    uint16_t row_start[MAX_LAYERS]; /* Within a face; all faces are cut alike. */
    /* Layer n's places are by_layer[layer_start[n]] up to by_layer[layer_start[n + 1]]. */
    PlaceId by_layer[MAX_AXES][MAX_PLACES];
    uint16_t layer_start[MAX_AXES][MAX_LAYERS + 1];
} Puzzle;

/* Rows and columns count from 0, as the face stands in a state's text. */
PlaceId puzzle_place(const Puzzle *puzzle, int face, int row, int column);

/* The piece that has this place while the puzzle is solved. */
static inline const Piece *puzzle_piece_at(const Puzzle *puzzle, int place)
{
    return &puzzle->pieces[puzzle->places[place].piece];
}

/* Whether any sticker of that piece is on the face. */
static inline bool piece_touches_face(const Puzzle *puzzle, PlaceId place, int face)
{
    return puzzle_piece_at(puzzle, place)->faces >> face & 1;
}

static inline int puzzle_face_size(const Puzzle *puzzle)
{
    return puzzle->place_count / puzzle->face_count;
}

/* The sticker in the very middle of a face, or -1 where there is none. */
int puzzle_middle_place(const Puzzle *puzzle, int face);

/* The face that looks most nearly in a direction. */
int puzzle_face_toward(const Puzzle *puzzle, Vec3 direction);
/* The face itself where none is opposite, as on a pyramid. */
int puzzle_opposite_face(const Puzzle *puzzle, int face);

/* The colour of a sticker as a State holds it. */
static inline const char *sticker_colour_name(const Puzzle *puzzle, int sticker)
{
    return colour_name(puzzle->faces[sticker].colour);
}

const char *piece_kind_name(PieceKind kind);
