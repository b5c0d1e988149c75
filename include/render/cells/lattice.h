/* The sizes at which a puzzle is crisp in character cells. A lattice puts every corner of a resting
 * sticker on the grid of cells, so that all the stickers of a face have one shape. A puzzle's
 * Appearance may give these; without them its pictures are simply scaled to fit. */
#pragma once

#include "render/scene/net.h"

/* The finest block glyphs that a picture may use. With finer ones, stickers of one shape would be
 * drawn differently. */
typedef enum { GRAIN_HALVES, GRAIN_QUADRANTS, GRAIN_EIGHTHS } Grain;

enum { LATTICE_EDGES = 3 };

/* One size of the 3D view. */
typedef struct {
    Point steps[LATTICE_EDGES]; /* Where three edges of a sticker go on the screen. */
    Point seam;                 /* See Polygon. */
    /* Shifts the picture off the grid, so that each seam lies along the border of its cells. */
    Point nudge;
    Grain grain;
    bool tiled; /* At rest the stickers are tiles, and the faces that recede are stairs of them. */
    /* Cells for an outline that reaches past the corners, or for an arrow. */
    int side_margin, top_margin, bottom_margin;
} Lattice;

/* One size of the net. */
typedef struct {
    Point sticker; /* From one sticker to the next. */
    Point seam;    /* See Polygon. Zero where the stickers fill their cells. */
    float gap;     /* Between faces that are side by side. */
    Point nudge;
    /* Only a small net may do without headings and put its letters at the side. */
    Headings fewest_headings;
    bool framed;       /* It lies on a dark card, or white would be lost on a light background. */
    bool letters_only; /* No block glyph has the shape of so small a sticker. */
    bool tiled;        /* Its stickers fill whole cells, with thin lines between them. */
    bool no_letters;   /* Some of its stickers have no whole row for one. */
    /* Optional. Where there is no room for seams, stickers are told apart by their shades. */
    bool (*is_shaded)(const Place *place);
    bool thin_seams; /* Its level seams are a quarter of a row, and need eighths to draw. */
} NetLattice;

typedef struct CellLattices {
    /* Fills in the three edges that Lattice.steps places, and returns the corner they start at. */
    Vec3 (*edges)(const Puzzle *puzzle, Vec3 edges[LATTICE_EDGES]);
    /* Sizes grow with the scale, from 0. False for a scale that has none. */
    bool (*solid)(const View *view, int scale, Lattice *lattice);
    NetLattice (*net)(const Look *look, int scale);
    /* Optional: how brightly to draw a surface that faces this way. */
    Light (*light)(Vec3 facing);
} CellLattices;

/* In a net a seam takes the column before a sticker. In blocks it takes the half row above it too,
 * but an underscore takes no room. */
#define NET_BLOCK_SEAM ((Point){0.5F, 0.25F})
#define NET_STROKE_SEAM ((Point){0.5F, 0})
