/* The letters round the solid view, which tell a newcomer what each key turns. */
#include "render/solid.h"

#include "base/memory.h"

typedef struct {
    Canvas *canvas;
    const Puzzle *puzzle;
    const Sketch *sketch;
    const Camera *camera;
    Rect bounds;
} Page;

/* Whether a letter in the cell would stand apart from the puzzle. */
static bool is_clear(const Page *page, int x, int y)
{
    static const Point around[] = {{-1.4F, -0.6F}, {1.4F, -0.6F}, {-1.4F, 0.6F},
                                   {1.4F, 0.6F},   {0, -0.9F},    {0, 0.9F}};
    if (!rect_contains(page->bounds, x, y))
        return false;
    for (size_t i = 0; i < COUNT_OF(around); i++)
        if (sketch_facet_at(page->sketch, point_add(cell_middle(x, y), around[i])))
            return false;
    return true;
}

/* Puts a letter on the first clear cell along a line. False where none is near. */
static bool put_beyond(const Page *page, Vec3 start, Point way, char letter)
{
    enum { REACH = 7 };
    Point step = point_unit(way);
    for (int i = 2; i <= REACH; i++) {
        Point at = point_add(camera_project(page->camera, start), point_scale(step, (float)i));
        int x = (int)floorf(at.x), y = (int)floorf(at.y);
        if (is_clear(page, x, y)) {
            canvas_put(page->canvas, x, y, (uint32_t)letter, PEN_BOLD);
            return true;
        }
    }
    return false;
}

/* Beside the middle of one of the face's outer edges. */
static bool name_face(const Page *page, int index)
{
    const Puzzle *puzzle = page->puzzle;
    const Face *face = &puzzle->faces[index];
    if (!camera_sees(page->camera, face->normal))
        return true;
    for (int other = puzzle->face_count - 1; other >= 0; other--) {
        Vec3 beyond = puzzle->faces[other].normal, edge = vec3_add(face->normal, beyond);
        if (!camera_sees(page->camera, beyond) && vec3_dot(edge, edge) > 1 &&
            put_beyond(page, vec3_scale(edge, (float)puzzle->layer_count / 2),
                       camera_direction(page->camera, edge), face->letter))
            return true;
    }
    return false;
}

/* A pyramid's turns are named after its corners. */
static bool name_corner(const Page *page, int index)
{
    static const Point ways[] = {{-1, -1}, {1, -1}, {0, -1}, {1, 0}, {1, -0.1F}, {-1, 0.1F}};
    const Axis *axis = &page->puzzle->axes[index];
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        if (put_beyond(page, vec3_scale(axis->direction, axis->cuts[0]), ways[i], axis->symbol[0]))
            return true;
    return false;
}

void solid_draw_letters(Canvas *canvas, Rect rect, const Puzzle *puzzle, const Sketch *sketch,
                        const Camera *camera)
{
    bool (*name)(const Page *, int) = puzzle->shape == SHAPE_CUBE ? name_face : name_corner;
    /* A pyramid has as many corners as faces. Letters keep close where they can. */
    for (int i = 0; i < puzzle->face_count; i++)
        if (!name(&(Page){canvas, puzzle, sketch, camera, camera->extent}, i))
            name(&(Page){canvas, puzzle, sketch, camera, rect}, i);
}
