/* A view as flat polygons, back to front. Both views make one, and both styles draw one. */
#pragma once

#include "render/picture.h"

enum { MAX_FACETS = MAX_PLACES + 16, MAX_CORNERS = 4 };

/* In columns and rows. A cell is taken to be twice as tall as it is wide. */
typedef struct {
    float x, y;
} Point;

enum { CELL_ASPECT = 2 };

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
    Point seam;
    char letter;   /* A sticker's colour's, the 2 on a half turn's arrow, or 0. */
    Point heading; /* The way that a sign on it points, or nothing for none. */
    int place;     /* A sticker's; NO_PLACE otherwise. */
} Facet;

typedef struct {
    Point seam; /* A seam's half width and half height; nothing where there is no room for one. */
    /* Its grid is of half rows, where only half blocks give every sticker the same shape. */
    bool halves_only;
    int facet_count;
    Facet facets[MAX_FACETS];
} Sketch;

static inline Point point_add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_subtract(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point point_scale(Point point, float factor)
{
    return (Point){point.x * factor, point.y * factor};
}

/* As the eye measures it, in squared columns. */
static inline float point_dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y * (CELL_ASPECT * CELL_ASPECT);
}

static inline float point_length(Point point)
{
    return sqrtf(point_dot(point, point));
}

static inline Point point_unit(Point point)
{
    return point_scale(point, 1 / point_length(point));
}

static inline bool point_is_nothing(Point point)
{
    return point.x == 0 && point.y == 0;
}

static inline Point cell_middle(int x, int y)
{
    return (Point){(float)x + 0.5F, (float)y + 0.5F};
}

void sketch_start(Sketch *sketch, Point seam);

/* Adds a sticker with its colour, letter and marks, for the caller to give it corners. */
Facet *sketch_add_sticker(Sketch *sketch, const Look *look, const Puzzle *puzzle, PlaceId place,
                          Colour colour, Light light, uint8_t marks);

Point facet_middle(const Facet *facet);

/* Twice the area; its sign tells which way round the corners run. */
float facet_area(const Facet *facet);

/* The cell that carries the facet's letter. */
void facet_cell(const Facet *facet, int *x, int *y);

/* The frontmost sticker or plate at a point, or NULL. */
const Facet *sketch_facet_at(const Sketch *sketch, Point point);

/* A place's sticker, or NULL where it faces away. */
const Facet *sketch_facet_of(const Sketch *sketch, PlaceId place);

/* The character that points that way, or 0 for no way. */
uint32_t arrow_sign(Point heading, bool blocks);

/* Draws it in the canvas's style. Cells that it does not touch are left alone. */
void sketch_draw(const Sketch *sketch, Canvas *canvas, Rect clip);
