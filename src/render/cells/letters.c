#include "render/cells/letters.h"

#include "base/memory.h"
#include "render/appearance.h"
#include "render/cells/draw.h"
#include "render/cells/raster.h"
#include "render/scene/solid.h"

#include <string.h>

typedef struct {
    Canvas *canvas;
    const Scene *scene;
    const Projection *projection;
    bool at_corners;
} LetterSpace;

static bool has_arrow(const Canvas *canvas, int x, int y)
{
    if (!rect_contains(canvas_rect(canvas), x, y))
        return false;
    Pen pen = canvas_cell(canvas, x, y).pen;
    return pen.front == INK_ARROW || pen.back == INK_ARROW;
}

/* Whether a symbol in the cell would stand within the bounds, and apart from the puzzle and
 * any arrow. */
static bool is_clear(const LetterSpace *space, Rect bounds, int x, int y, int width)
{
    static const Point around[] = {{-1.4F, -0.6F}, {1.4F, -0.6F}, {-1.4F, 0.6F},
                                   {1.4F, 0.6F},   {0, -0.9F},    {0, 0.7F}};
    for (int column = x - (width - 1) / 2; column <= x + width / 2; column++) {
        if (!rect_contains(bounds, column, y))
            return false;
        for (size_t i = 0; i < COUNT_OF(around); i++)
            if (scene_polygon_at(space->scene, point_add(cell_middle(column, y), around[i])))
                return false;
        for (int beside = column - 1; beside <= column + 1; beside++)
            if (has_arrow(space->canvas, beside, y))
                return false;
    }
    return true;
}

/* Puts a symbol on the first clear cell along a line. False where none is near. */
static bool put_beyond(const LetterSpace *space, Rect bounds, Vec3 start, Point way,
                       const char *symbol)
{
    enum { REACH = 10 };
    /* A corner often lies exactly between two cells, and rounding must not choose which. */
    const float rounding = 1e-3F;
    Point step = point_unit(way);
    for (int i = 2; i <= REACH; i++) {
        Point at = point_add(project(space->projection, start), point_scale(step, (float)i));
        int x = (int)floorf(at.x + rounding), y = (int)floorf(at.y + rounding);
        if (is_clear(space, bounds, x, y, (int)strlen(symbol))) {
            /* A turning layer passes in front of it. */
            if (is_free_cell(space->canvas, bounds, x, y))
                draw_symbol(space->canvas, x, y, symbol, PEN_BOLD);
            return true;
        }
    }
    return false;
}

/* An edge's letter goes straight out from it, or more to the side where an arrow is in the way.
 * A corner has room on several sides. */
static bool put_label(const LetterSpace *space, Rect bounds, const Label *label)
{
    static const Point ways[] = {{-1, -1}, {1, -1}, {0, -1}, {1, 0}, {1, -0.1F}, {-1, 0.1F}};
    for (const Vec3 *anchor = label->anchors; anchor < label->anchors + label->anchor_count;
         anchor++) {
        for (size_t i = 0; i < COUNT_OF(ways) && space->at_corners; i++)
            if (put_beyond(space, bounds, *anchor, ways[i], label->symbol))
                return true;
        Point out = project_direction(space->projection, *anchor);
        if (put_beyond(space, bounds, *anchor, out, label->symbol) ||
            put_beyond(space, bounds, *anchor, (Point){out.x, out.y / 3}, label->symbol))
            return true;
    }
    return false;
}

void draw_letters(Canvas *canvas, const View *view, const Scene *scene, const Camera *camera)
{
    LetterSpace space = {canvas, scene, &camera->projection,
                         view->puzzle->type->appearance->letters_at_corners};
    Label labels[MAX_FACES];
    int count = solid_labels(view->puzzle, &camera->projection, labels);
    /* Letters keep close where they can. */
    for (int i = 0; i < count; i++)
        if (!put_label(&space, camera->extent, &labels[i]))
            put_label(&space, view->room, &labels[i]);
}
