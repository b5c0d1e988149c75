/* A view as flat polygons, back to front. Both views make one, and both styles draw one. */
#pragma once

#include "render/picture.h"
#include "render/point.h"

enum { MAX_FACETS = MAX_PLACES + 16, MAX_CORNERS = 4 };

typedef enum { FACET_STICKER, FACET_PLATE, FACET_ARROW } FacetKind;

/* A convex polygon. */
typedef struct {
    FacetKind kind;
    Point corners[MAX_CORNERS];
    uint8_t corner_count;
    uint8_t group; /* Facets of a group never hide each other; a later group hides an earlier. */
    uint8_t marks;
    Light light;
    Ink ink, rim; /* The rim is the seam round it, coloured where it is marked. */
    Point seam; /* The seam's half width and half height; nothing where there is no room for one. */
    bool tile;  /* It fills whole cells: its seam shows only outside, and thin lines part it from
                   other tiles. */
    char letter;   /* A sticker's colour's, the 2 on a half turn's arrow, or 0. */
    Point heading; /* The way that a sign on it points, or nothing for none. */
    uint8_t face;
    int place; /* A sticker's; NO_PLACE otherwise. */
} Facet;

/* The finest block glyphs that suit a sketch. Finer ones than its grid make like stickers differ.
 */
typedef enum { GRAIN_HALVES, GRAIN_QUADRANTS, GRAIN_EIGHTHS } Grain;

typedef struct {
    Grain grain;
    int facet_count;
    Facet facets[MAX_FACETS];
} Sketch;

static inline void sketch_start(Sketch *sketch, Grain grain)
{
    sketch->grain = grain;
    sketch->facet_count = 0;
}

/* In front of those that are there. */
static inline Facet *sketch_add(Sketch *sketch, Facet facet)
{
    sketch->facets[sketch->facet_count] = facet;
    return &sketch->facets[sketch->facet_count++];
}

static inline const Facet *sketch_end(const Sketch *sketch)
{
    return sketch->facets + sketch->facet_count;
}

static inline bool facet_has_rim(const Facet *facet)
{
    return facet->rim != INK_SEAM && !point_is_nothing(facet->seam);
}

Point facet_middle(const Facet *facet);

/* Twice the area; its sign tells which way round the corners run. */
float facet_area(const Facet *facet);

/* The cell that carries the facet's letter. */
void facet_cell(const Facet *facet, int *x, int *y);

/* The frontmost sticker or plate at a point, or NULL. */
const Facet *sketch_facet_at(const Sketch *sketch, Point point);

/* A place's sticker, or NULL where it faces away. */
const Facet *sketch_facet_of(const Sketch *sketch, PlaceId place);

/* Draws it in the canvas's style. Cells that it does not touch are left alone. */
void sketch_draw(const Sketch *sketch, Canvas *canvas, Rect clip);
