#include "render/cells/draw.h"

#include "render/cells/raster.h"

#include <stdlib.h>
#include <string.h>

static Ink rim_ink(uint8_t marks)
{
    if (marks & (MARK_CURSOR | MARK_PIECE))
        return INK_MARK;
    return marks & MARK_SUSPECT ? INK_BAD : INK_SEAM;
}

void style_polygon(Polygon *polygon, const View *view, Light light)
{
    polygon->ink = INK_PLATE;
    polygon->rim = INK_SEAM;
    if (!polygon_is_sticker(polygon))
        return;
    Colour colour = view_colour(view, (PlaceId)polygon->place);
    polygon->face = view->puzzle->places[polygon->place].face;
    polygon->marks = view->marks->places[polygon->place];
    polygon->light = light;
    polygon->ink = ink_sticker(colour, polygon->marks & MARK_FADED ? LIGHT_FADED : light);
    polygon->rim = rim_ink(polygon->marks);
    /* Of sixteen colours a faded sticker is plain grey, with no letter to catch the eye. */
    bool greyed =
        polygon->marks & MARK_FADED && view->look.depth == DEPTH_16 && !view->look.letters;
    polygon->letter = look_letters(&view->look, colour) && !greyed ? colour_letter(colour) : 0;
}

void join_small_stickers(Polygon *first, const Polygon *end, const View *view)
{
    const Puzzle *puzzle = view->puzzle;
    for (Polygon *polygon = first; polygon < end && look_style(&view->look) == STYLE_BLOCKS;
         polygon++) {
        if (!polygon_is_sticker(polygon))
            continue;
        const Face *face = &puzzle->faces[puzzle->places[polygon->place].face];
        Point across = project_direction(&polygon->projection, face->right);
        Point down = project_direction(&polygon->projection, face->down);
        /* Cells in a square unit. Triangles are smaller, and lose more of themselves to seams. */
        float fewest_cells_with_seams = polygon->corner_count == 3 ? 40 : 15;
        polygon->seamless = fabsf(point_cross(across, down)) < fewest_cells_with_seams;
        if (!polygon->seamless && view->kind == VIEW_NET)
            continue;
        /* A face draws in by about half a column, which sets it off from the next. */
        float inset = polygon->seamless && polygon->corner_count > 3
                          ? 0.93F
                          : 1 - 0.4F / greater(point_length(across), point_length(down));
        Point middle =
            project(&polygon->projection, vec3_scale(face->normal, puzzle->face_distance));
        for (int i = 0; i < polygon->corner_count; i++)
            polygon->corners[i] = point_between(middle, polygon->corners[i], inset);
    }
}

static bool is_half_way(const Place *place, Vec3 travel)
{
    float along = vec3_dot(place->centre, travel) / sqrtf(vec3_dot(travel, travel));
    return along > -0.25F && along < 0.75F;
}

void add_small_arrows(Scene *scene, const Puzzle *puzzle, Move move, int face)
{
    /* On a block of layers, one arrow a layer says as much as a swarm of them. */
    bool sparse = move_is_rotation(puzzle, move) || (move.first < move.last && !puzzle->has_tips);
    for (Polygon *polygon = scene->polygons; polygon < scene_end(scene); polygon++) {
        Vec3 travel = place_travel(puzzle, polygon->place, move);
        if (vec3_dot(travel, travel) > 0 && (face == ALL_FACES || polygon->face == face) &&
            (!sparse || is_half_way(&puzzle->places[polygon->place], travel)))
            polygon->arrow_way = project_direction(&polygon->projection, travel);
    }
}

void draw_scene(Canvas *canvas, const Scene *scene, Grain grain, Rect clip)
{
    bool blocks = look_style(&canvas->look) == STYLE_BLOCKS;
    Raster raster = raster_of(scene, rect_intersection(clip, canvas_rect(canvas)), blocks);
    if (blocks)
        draw_blocks(canvas, &raster, grain, false);
    else
        draw_strokes(canvas, &raster);
    draw_tile_lines(canvas, &raster);
    draw_signs(canvas, &raster);
    free(raster.samples);
}

void draw_symbol(Canvas *canvas, int x, int y, const char *symbol, Pen pen)
{
    int width = (int)strlen(symbol);
    canvas_text(canvas, x - (width - 1) / 2, y, width, pen, symbol);
}
