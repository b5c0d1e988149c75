#include "render/cells/arrow.h"

#include "render/cells/arrow_fit.h"
#include <stdlib.h>

#define PEN_ARROW ((Pen){INK_ARROW, INK_TEXT, TEXT_BOLD})

/* One straight part of the shaft. Its ends are cut along the grid, where glyphs draw them cleanly,
 * and overlap the next part. */
static Polygon shaft_between(Point start, Point end)
{
    Point way = point_unit(point_subtract(end, start));
    bool level = fabsf(way.y) < 0.01F, steep = fabsf(way.x) < fabsf(way.y) * CELL_ASPECT;
    Point aside = steep ? (Point){0.25F / way.y, 0} : (Point){0, level ? 0.25F : 0.3125F};
    if (level)
        start.y = end.y = middle_of_half_row(end.y);
    start = point_subtract(start, point_scale(way, 0.5F));
    end = point_add(end, point_scale(way, 0.5F));
    return (Polygon){.place = NO_PLACE,
                     .corners = {point_add(start, aside), point_subtract(start, aside),
                                 point_subtract(end, aside), point_add(end, aside)},
                     .corner_count = 4,
                     .ink = INK_ARROW};
}

static void draw_behind(Canvas *canvas, const Scene *scene, Rect clip, Grain grain)
{
    Raster raster = raster_of(scene, clip, false);
    draw_blocks(canvas, &raster, grain, true);
    free(raster.samples);
}

/* Eighths of a row make shallow slopes smooth. A head's steep sides are sharper in quadrants. */
static void draw_in_blocks(const ArrowSpace *space, const CellArrow *arrow)
{
    const Route *route = &arrow->route;
    Scene scene;
    scene.polygon_count = 0;
    for (const Point *at = route->points; at + 1 < route->points + route->count; at++)
        if (point_length(point_subtract(at[1], at[0])) > 0)
            scene_add(&scene, shaft_between(at[0], at[1]));
    scene_add(&scene, arrow->head);
    Box head = polygons_box(&arrow->head, &arrow->head + 1);
    int x = (int)floorf(head.low.x), y = (int)floorf(head.low.y);
    Rect cells = {x, y, (int)ceilf(head.high.x) - x, (int)ceilf(head.high.y) - y};
    bool level = arrow->head.corners[1].x == arrow->head.corners[2].x;
    draw_behind(space->canvas, &scene, rect_intersection(cells, space->room),
                level ? GRAIN_EIGHTHS : GRAIN_QUADRANTS);
    draw_behind(space->canvas, &scene, space->room, GRAIN_EIGHTHS);
}

static void put_if_free(const ArrowSpace *space, Point point, uint32_t glyph)
{
    if (is_free_point(space, point))
        canvas_put(space->canvas, (int)point.x, (int)point.y, glyph, PEN_ARROW);
}

/* The puzzle is made of strokes too, so the shaft is double and has a head every few cells:
 * `===>===>`. */
static void draw_in_ascii(const ArrowSpace *space, const CellArrow *arrow)
{
    const Route *route = &arrow->route;
    for (const Point *at = route->points + route->count - 1; at > route->points; at--) {
        Point way = point_subtract(at[0], at[-1]);
        if (point_length(way) < 2 * space->barb)
            continue;
        bool by_rows = fabsf(way.y) > 0.3F * fabsf(way.x),
             upright = fabsf(way.x) < fabsf(way.y) / 3;
        char stroke = !by_rows ? '=' : upright ? '|' : way.x * way.y > 0 ? '\\' : '/';
        float cells = fabsf(by_rows ? way.y : way.x);
        for (int i = 0; (float)i <= cells; i++) {
            Point point = point_between(at[0], at[-1], (float)i / cells);
            uint32_t glyph =
                (i % (by_rows ? 2 : 4)) ? (uint32_t)stroke : arrow_sign(way, &space->canvas->look);
            put_if_free(space, point, glyph);
            if (by_rows && !upright)
                put_if_free(space, (Point){point.x + 1, point.y}, glyph);
        }
    }
}

/* A 2 on the head; in ASCII, whose head is a single cell, in the middle of the shaft. */
static void mark_half_turn(const ArrowSpace *space, const CellArrow *arrow)
{
    const Point *end = &arrow->route.points[arrow->route.count - 1];
    Point at =
        space->blocks ? *end : point_between(arrow->route.points[0], arrow->route.points[1], 0.5F);
    int x = (int)at.x, y = (int)at.y;
    if (rect_contains(space->room, x, y) &&
        canvas_cell(space->canvas, x, y).pen.back < INK_STICKERS)
        canvas_put(space->canvas, x, y, '2', (Pen){INK_LABEL, INK_ARROW, TEXT_BOLD});
}

bool draw_arrow_outside(Canvas *canvas, const View *view, const Scene *scene, const Camera *camera)
{
    const int large_puzzle = 60; /* In columns. */
    ArrowSpace space = {canvas, rect_intersection(view->room, canvas_rect(canvas)),
                        look_style(&view->look) == STYLE_BLOCKS,
                        camera->extent.width < large_puzzle ? 2 : 3};
    CellArrow arrow = best_arrow(&space, view, scene, camera);
    if (arrow.length == 0)
        return false;
    (space.blocks ? draw_in_blocks : draw_in_ascii)(&space, &arrow);
    Move move = view->marks->arrow;
    if (move_steps(view->puzzle, move) * 2 == view->puzzle->axes[move.axis].step_count)
        mark_half_turn(&space, &arrow);
    return true;
}

bool arrow_tells_layers(const Puzzle *puzzle, Move move)
{
    return move.first == move.last && !move_is_rotation(puzzle, move) &&
           face_of_move(puzzle, move) >= 0;
}
