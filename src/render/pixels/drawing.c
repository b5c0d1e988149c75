#include "render/pixels/drawing.h"

#include "base/memory.h"
#include "model/vec3.h"

#include <stdlib.h>

void drawing_free(VectorDrawing *drawing)
{
    free(drawing->shapes);
    free(drawing->points);
    *drawing = (VectorDrawing){0};
}

void drawing_line(VectorDrawing *drawing, Rgba colour, float width, bool closed)
{
    drawing->shapes = reserve(drawing->shapes, &drawing->shape_capacity, drawing->shape_count + 1,
                              sizeof *drawing->shapes);
    drawing->shapes[drawing->shape_count++] =
        (PathShape){colour, width, closed, drawing->point_count, 0};
}

void drawing_area(VectorDrawing *drawing, Rgba colour)
{
    drawing_line(drawing, colour, 0, true);
}

static void add_point(VectorDrawing *drawing, Point at, bool control)
{
    drawing->points = reserve(drawing->points, &drawing->point_capacity, drawing->point_count + 1,
                              sizeof *drawing->points);
    drawing->points[drawing->point_count++] = (PathPoint){at, control};
    drawing->shapes[drawing->shape_count - 1].count++;
}

void path_to(VectorDrawing *drawing, Point point)
{
    add_point(drawing, point, false);
}

void path_curve_to(VectorDrawing *drawing, Point control, Point point)
{
    add_point(drawing, control, true);
    add_point(drawing, point, false);
}

void path_ellipse(VectorDrawing *drawing, Point middle, Point first, Point second)
{
    enum { ARCS = 8 };
    const float half_arc = FULL_TURN / ARCS / 2;
    path_to(drawing, point_add(middle, first));
    for (int half = 1; half <= 2 * ARCS; half++) {
        float angle = half_arc * (float)half, reach = half % 2 ? 1 / cosf(half_arc) : 1;
        Point offset = point_add(point_scale(first, cosf(angle)), point_scale(second, sinf(angle)));
        add_point(drawing, point_add(middle, point_scale(offset, reach)), half % 2);
    }
}

void path_circle(VectorDrawing *drawing, Point middle, float radius)
{
    path_ellipse(drawing, middle, (Point){radius, 0}, (Point){0, radius});
}

/* Never past the middle of the side, where the next corner's curve begins. */
static Point along_side(Point from, Point to, float distance)
{
    return point_between(from, to, lesser(distance / pixel_length(point_subtract(to, from)), 0.5F));
}

void path_rounded(VectorDrawing *drawing, const Point *corners, int count, float radius)
{
    for (int i = 0; i < count; i++) {
        path_to(drawing, along_side(corners[i], corners[(i + count - 1) % count], radius));
        path_curve_to(drawing, corners[i],
                      along_side(corners[i], corners[(i + 1) % count], radius));
    }
}

void path_box(VectorDrawing *drawing, Box box, float radius)
{
    const Point corners[] = {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
    path_rounded(drawing, corners, 4, radius);
}
