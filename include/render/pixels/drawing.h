/* A picture as vector shapes, from back to front. The pixel style makes one of each view; it is
 * then filled into an Image, or written out as it is. Lengths are in pixels. */
#pragma once

#include "render/pixels/image.h"
#include "render/scene/point.h"

/* A control point bends the path as a quadratic Bézier curve from the point before it to the point
 * after it, neither of which is a control point. No path starts or ends with one. */
typedef struct {
    Point at;
    bool control;
} PathPoint;

typedef struct {
    Rgba colour;      /* Laid over what is behind, by its alpha. */
    float line_width; /* Of a line along the path, with round ends and joins; 0 fills it instead. */
    bool closed;      /* Whether that line returns to its start. */
    size_t first;     /* Its path, in the drawing's points. */
    int count;
} PathShape;

/* A zeroed VectorDrawing is empty. */
typedef struct {
    PathShape *shapes;
    size_t shape_count, shape_capacity;
    PathPoint *points;
    size_t point_count, point_capacity;
} VectorDrawing;

void drawing_free(VectorDrawing *drawing);

/* Each starts a shape, whose path the calls below then give. */
void drawing_area(VectorDrawing *drawing, Rgba colour);
void drawing_line(VectorDrawing *drawing, Rgba colour, float width, bool closed);

void path_to(VectorDrawing *drawing, Point point);
void path_curve_to(VectorDrawing *drawing, Point control, Point point);

/* A whole path: the ellipse whose two radii are these. */
void path_ellipse(VectorDrawing *drawing, Point middle, Point first, Point second);
void path_circle(VectorDrawing *drawing, Point middle, float radius);

/* A whole path: a polygon whose corners are rounded from `radius` before them to as far after. */
void path_rounded(VectorDrawing *drawing, const Point *corners, int count, float radius);
void path_box(VectorDrawing *drawing, Box box, float radius);

/* Pixels are square, so point_dot() and point_length(), which are for cells, will not do. */
static inline float pixel_dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float pixel_length(Point point)
{
    return sqrtf(pixel_dot(point, point));
}

/* `length` long, and to the left of the way from one point to another. */
static inline Point pixel_perpendicular(Point from, Point to, float length)
{
    Point along = point_subtract(to, from);
    return point_scale((Point){along.y, -along.x}, length / greater(pixel_length(along), 1e-3F));
}
