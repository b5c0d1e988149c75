/* Points and directions on the screen, finer than a cell. */
#pragma once

#include <math.h>
#include <stdbool.h>

/* In columns and rows. A cell is taken to be twice as tall as it is wide. */
typedef struct {
    float x, y;
} Point;

enum { CELL_ASPECT = 2 };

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

/* A point that falls between cells goes up and left, whatever the rounding. */
static inline void point_cell(Point point, int *x, int *y)
{
    const float bias = 0.05F;
    *x = (int)floorf(point.x - bias);
    *y = (int)floorf(point.y - bias);
}
