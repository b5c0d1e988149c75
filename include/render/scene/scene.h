/* A view as flat convex polygons, from back to front. Every view makes one, and every style draws
 * one. */
#pragma once

#include "model/outline.h"
#include "render/scene/projection.h"
#include "render/scene/view.h"

enum { MAX_POLYGONS = MAX_PLACES + 16 };

typedef struct {
    /* A sticker's. With NO_PLACE it is a plate, such as the inside that shows during a turn. */
    int place;
    uint8_t group; /* Polygons of a group never hide each other; a later group hides an earlier. */
    Outline outline;
    Projection projection; /* Takes `outline` to `corners`. */
    Vec3 facing;           /* Its normal, after any turn that is under way. */
    Point corners[MAX_CORNERS];
    int corner_count;

    /* The rest is for the cell styles, which fill it in. */
    uint8_t face, marks;
    Light light;
    Ink ink, rim;  /* The rim is the seam round it, which is coloured where it is marked. */
    Point seam;    /* The seam's half width and half height; zero where there is no room for one. */
    bool tile;     /* It fills whole cells, and only thin lines part it from other tiles. */
    bool seamless; /* Too small for seams of its own: only its face has one round it. */
    char letter;   /* Its colour's, or 0. */
    Point arrow_way; /* The way that a small arrow on it points, or zero for none. */
} Polygon;

/* Start with `polygon_count = 0`. */
typedef struct {
    int polygon_count;
    Polygon polygons[MAX_POLYGONS];
} Scene;

static inline bool polygon_is_sticker(const Polygon *polygon)
{
    return polygon->place != NO_PLACE;
}

/* In front of those that are there. */
static inline Polygon *scene_add(Scene *scene, Polygon polygon)
{
    scene->polygons[scene->polygon_count] = polygon;
    return &scene->polygons[scene->polygon_count++];
}

/* Adds a sticker, or a plate for NO_PLACE. */
Polygon *scene_project(Scene *scene, int place, const Outline *outline,
                       const Projection *projection);

/* Adds a sticker with its own outline. */
Polygon *scene_project_place(Scene *scene, const Puzzle *puzzle, PlaceId place,
                             const Projection *projection);

static inline const Polygon *scene_end(const Scene *scene)
{
    return scene->polygons + scene->polygon_count;
}

/* Where the group that begins with a polygon ends. */
static inline const Polygon *scene_group_end(const Scene *scene, const Polygon *first)
{
    const Polygon *end = first;
    while (end < scene_end(scene) && end->group == first->group)
        end++;
    return end;
}

static inline Box box_of_rect(Rect rect)
{
    return (Box){{(float)rect.x, (float)rect.y},
                 {(float)(rect.x + rect.width), (float)(rect.y + rect.height)}};
}

/* The box round a run of polygons. */
Box polygons_box(const Polygon *first, const Polygon *end);

/* Widens a box to hold one of the puzzle's faces. */
void box_include_face(Box *box, const Puzzle *puzzle, int face, const Projection *projection);

Point polygon_middle(const Polygon *polygon);

/* Twice the area; its sign tells which way round the corners run. */
float polygon_area(const Polygon *polygon);

/* The frontmost sticker or plate at a point, or NULL. */
const Polygon *scene_polygon_at(const Scene *scene, Point point);
