/* As scramble sheets draw it: each layer with its sides folded out round it, the top's front at the
 * bottom and the bottom's at the top. A unit is half the width of a square layer. */
#include "puzzles/square1/diagram.h"

#include "base/number.h"
#include "puzzles/square1/state.h"
#include "render/cells/draw.h"
#include "render/pixels/lettering.h"

#include <ctype.h>

/* Three on a corner and two on an edge, and last those of the middle layer. */
enum { MIDDLE_FACETS = 2, MOST_FACETS = (3 + 2) * SQ1_CORNERS + MIDDLE_FACETS };

/* From a layer's centre: to the ends of an edge, and to the tip of a corner. */
static const float to_cut = 1.0353F, to_tip = 1.4142F;
static const float folded_out = 1.4F; /* How much further out the sides reach. */
static const Point whole = {8.6F, 4.1F};

static const char *const layer_names[SQ1_LAYERS] = {"U", "D"};

typedef struct {
    Point corners[4];
    int corner_count;
    Colour colour;
    bool of_edge;
} Facet;

typedef struct {
    Facet facets[MOST_FACETS];
    int count;
} Facets;

static Point layer_centre(int layer)
{
    float aside = (whole.x - whole.y) / 2;
    return (Point){layer == SQ1_TOP ? -aside : aside, 0};
}

static Point name_point(int layer)
{
    float aside = whole.x / 2 - 0.45F;
    return (Point){layer == SQ1_TOP ? -aside : aside, 0.3F - whole.y / 2};
}

/* Where a slot begins, in hours. Slot 0 is just left of the middle of the front. */
static float slot_hours(int layer, int slot)
{
    return (float)slot + (layer == SQ1_TOP ? 6.5F : -0.5F);
}

/* The colour of a piece's first or second side, going clockwise. */
static Colour side_colour(int piece, int side)
{
    static const Colour round[SQ1_LAYERS][4] = {{RED, BLUE, ORANGE, GREEN},
                                                {RED, GREEN, ORANGE, BLUE}};
    int layer = piece / 4 % 2;
    return round[layer][(piece + side + (piece >= SQ1_CORNERS && layer == SQ1_TOP)) % 4];
}

static void add_piece(Facets *all, int piece, Point centre, float hours)
{
    bool is_edge = piece >= SQ1_CORNERS;
    int sides = is_edge ? 1 : 2;
    Facet *face = &all->facets[all->count++];
    *face = (Facet){{centre}, sides + 2, piece / 4 % 2 == SQ1_TOP ? YELLOW : WHITE, is_edge};
    Point outer[3];
    for (int i = 0; i <= sides; i++) {
        float distance = i == 1 && !is_edge ? to_tip : to_cut;
        face->corners[1 + i] = diagram_around(centre, distance, hours + (float)i);
        outer[i] = diagram_around(centre, distance * folded_out, hours + (float)i);
    }
    for (int i = 0; i < sides; i++)
        all->facets[all->count++] =
            (Facet){{face->corners[1 + i], outer[i], outer[i + 1], face->corners[2 + i]},
                    4,
                    side_colour(piece, i),
                    is_edge};
}

/* From the front, a square middle layer has a short red part and a long one. Flipped, it has the
 * back's short orange part on the right instead. */
static void add_middle(Facets *all, bool flipped)
{
    const float left = -0.9F, cut = -0.24F, bottom = whole.y / 2 - 0.05F, top = bottom - 0.36F;
    float right = flipped ? 2 * cut - left : -left;
    all->facets[all->count++] =
        (Facet){{{left, top}, {cut, top}, {cut, bottom}, {left, bottom}}, 4, RED, false};
    all->facets[all->count++] = (Facet){{{cut, top}, {right, top}, {right, bottom}, {cut, bottom}},
                                        4,
                                        flipped ? ORANGE : RED,
                                        true};
}

static Facets facets_of(const View *view)
{
    Sq1State state = SQ1_SOLVED;
    sq1_parse_state(view->state->text, &state, &(Error){0});
    Facets all = {0};
    for (int layer = 0; layer < SQ1_LAYERS; layer++)
        for (int slot = 0; slot < SQ1_SLOTS; slot++)
            if (!sq1_continues(state.layers[layer], slot))
                add_piece(&all, sq1_piece(state.layers[layer], slot), layer_centre(layer),
                          slot_hours(layer, slot));
    add_middle(&all, state.flipped);
    return all;
}

static Point letter_point(const Facet *facet)
{
    Point sum = {0, 0};
    for (int i = 0; i < facet->corner_count; i++)
        sum = point_add(sum, facet->corners[i]);
    return point_scale(sum, 1 / (float)facet->corner_count);
}

static PixelFit fit_in_pixels(const View *view)
{
    const float least_unit = 14;
    return pixel_fit(view, whole, least_unit, INFINITY);
}

static Rect pixel_extent(const View *view)
{
    return fit_in_pixels(view).extent;
}

static void add_path(VectorDrawing *drawing, const PixelFit *fit, const Facet *facet)
{
    for (int i = 0; i < facet->corner_count; i++)
        path_to(drawing, diagram_point(fit, facet->corners[i]));
}

static void add_shapes(const View *view, VectorDrawing *drawing)
{
    PixelFit fit = fit_in_pixels(view);
    Theme theme = theme_of(&view->look);
    Facets all = facets_of(view);
    const Facet *end = all.facets + all.count;
    float seam = greater(0.045F * fit.unit, 1.2F);
    for (int layer = 0; layer < SQ1_LAYERS; layer++) {
        drawing_line(drawing, theme.letter, seam / 2, false); /* The cut of a slash. */
        for (int slot = 0; slot < SQ1_SLOTS; slot += SQ1_HALF)
            path_to(drawing, diagram_point(&fit, diagram_around(layer_centre(layer), 1.75F,
                                                                slot_hours(layer, slot))));
        draw_lettering(drawing, layer_names[layer], diagram_point(&fit, name_point(layer)),
                       0.22F * fit.unit, theme.letter);
    }
    for (const Facet *facet = all.facets; facet < end; facet++) {
        drawing_line(drawing, theme.contour, seam + 2, true);
        add_path(drawing, &fit, facet);
    }
    for (const Facet *facet = all.facets; facet < end; facet++) {
        Rgba colour = ink_rgba(&view->look, ink_sticker(facet->colour, LIGHT_BRIGHT));
        drawing_area(drawing, colour);
        add_path(drawing, &fit, facet);
        if (view->look.letters)
            draw_lettering(drawing, (char[]){colour_letter(facet->colour), 0},
                           diagram_point(&fit, letter_point(facet)), 0.18F * fit.unit,
                           rgba_contrast(colour));
    }
    for (const Facet *facet = all.facets; facet < end; facet++) {
        drawing_line(drawing, theme.body, seam, true);
        add_path(drawing, &fit, facet);
    }
}

/* The columns in a unit. */
static float cell_unit(int rows)
{
    return (float)(CELL_ASPECT * rows) / whole.y;
}

static Rect cell_extent(const View *view)
{
    enum { FEWEST_ROWS = 9, MOST_ROWS = 21, MOST_ROWS_OF_LETTERS = 13 };
    int most = look_style(&view->look) == STYLE_BLOCKS ? MOST_ROWS : MOST_ROWS_OF_LETTERS;
    for (int rows = min_int(view->room.height, most); rows >= FEWEST_ROWS; rows--) {
        int columns = 2 * (int)ceilf(cell_unit(rows) * whole.x / 2);
        if (columns <= view->room.width)
            return rect_centred(view->room, columns, rows);
    }
    return (Rect){0};
}

static Point in_extent(Rect extent, Point point)
{
    float unit = cell_unit(extent.height);
    return point_add(box_middle(box_of_rect(extent)),
                     (Point){point.x * unit, point.y * unit / CELL_ASPECT});
}

static void scene_of(const Facets *all, Rect extent, const Look *look, Scene *scene)
{
    enum { FEWEST_ROWS_FOR_SEAMS = 16 };
    bool has_seams = extent.height >= FEWEST_ROWS_FOR_SEAMS;
    scene->polygon_count = 0;
    for (const Facet *facet = all->facets; facet < all->facets + all->count; facet++) {
        /* Without seams, a dimmer light tells the edges from the corners. */
        Light light = facet->of_edge && !has_seams ? LIGHT_DIM : LIGHT_BRIGHT;
        Polygon *polygon = scene_add(scene, (Polygon){.corner_count = facet->corner_count,
                                                      .ink = ink_sticker(facet->colour, light),
                                                      .rim = INK_SEAM});
        if (has_seams)
            polygon->seam = (Point){0.25F, 0.125F};
        if (look_letters(look, facet->colour))
            polygon->letter = colour_letter(facet->colour);
        for (int i = 0; i < facet->corner_count; i++) {
            Point at = in_extent(extent, facet->corners[i]);
            bool of_middle = facet >= all->facets + all->count - MIDDLE_FACETS;
            polygon->corners[i] = of_middle ? (Point){roundf(at.x), roundf(at.y)} : at;
        }
    }
}

/* Strokes would hide such narrow pieces. Each is filled with its colours' letters instead: capitals
 * on a corner, and small ones on an edge. */
static void draw_letters(Canvas *canvas, const Facets *all, const Scene *scene, Rect extent)
{
    for (int y = extent.y; y < extent.y + extent.height; y++)
        for (int x = extent.x; x < extent.x + extent.width; x++) {
            const Polygon *polygon = scene_polygon_at(scene, cell_middle(x, y));
            if (!polygon)
                continue;
            const Facet *facet = &all->facets[polygon - scene->polygons];
            char letter = colour_letter(facet->colour);
            canvas_put(canvas, x, y, (uint32_t)(facet->of_edge ? tolower(letter) : letter),
                       pen_sticker(facet->colour));
        }
}

static void draw_cells(const View *view, Canvas *canvas)
{
    Rect extent = cell_extent(view);
    if (rect_is_empty(extent))
        return;
    Facets all = facets_of(view);
    Scene scene;
    scene_of(&all, extent, &view->look, &scene);
    if (look_style(&view->look) == STYLE_BLOCKS)
        draw_scene(canvas, &scene, GRAIN_EIGHTHS, extent);
    else
        draw_letters(canvas, &all, &scene, extent);
    for (int layer = 0; layer < SQ1_LAYERS; layer++) {
        int x, y;
        point_cell(in_extent(extent, name_point(layer)), &x, &y);
        draw_symbol(canvas, x, y, layer_names[layer], PEN_DIM);
    }
}

const Diagram square1_diagram = {
    .cells = {cell_extent, .draw = draw_cells},
    .pixels = {pixel_extent, .add_shapes = add_shapes},
};
