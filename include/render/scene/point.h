/* Points and directions on the screen, finer than a cell. */
#pragma once

#include <math.h>
#include <stdbool.h>

/* In columns and rows. A cell is taken to be twice as tall as it is wide. */
typedef struct {
    float x, y;
} Point;

enum { CELL_ASPECT = 2 };

/* Unlike fminf and fmaxf, these need no call into the maths library. */
static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float greater(float a, float b)
{
    return a > b ? a : b;
}

static inline float clamp_float(float value, float low, float high)
{
    return lesser(greater(value, low), high);
}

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

/* `share` of the way from one point to another. */
static inline Point point_between(Point from, Point to, float share)
{
    return point_add(from, point_scale(point_subtract(to, from), share));
}

static inline float point_cross(Point a, Point b)
{
    return a.x * b.y - a.y * b.x;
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

static inline bool point_is_zero(Point point)
{
    return point.x == 0 && point.y == 0;
}

/* The smallest upright rectangle round some points. Start with EMPTY_BOX. */
typedef struct {
    Point low, high;
} Box;

#define EMPTY_BOX ((Box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

static inline void box_include(Box *box, Point point)
{
    box->low = (Point){lesser(box->low.x, point.x), lesser(box->low.y, point.y)};
    box->high = (Point){greater(box->high.x, point.x), greater(box->high.y, point.y)};
}

static inline Point box_size(Box box)
{
    return point_subtract(box.high, box.low);
}

static inline Point box_middle(Box box)
{
    return point_scale(point_add(box.low, box.high), 0.5F);
}

static inline Point cell_middle(int x, int y)
{
    return (Point){(float)x + 0.5F, (float)y + 0.5F};
}

/* A point that falls between cells goes up and left, whatever the rounding. */
static inline void point_cell(Point point, int *x, int *y)
{
    const float bias = 0.05F;
    *x = (int)floorf(point.x - bias);
    *y = (int)floorf(point.y - bias);
}
