/* One large face in cells. */
#include "render/scene/face.h"

#include "render/cells/cells.h"
#include "render/cells/draw.h"
#include "render/cells/raster.h"

enum { MARGIN = 2, LARGEST_PITCH = 16, SMALLEST_PITCH = 4 };

/* A face is stretched to a square, whose slopes are the ones that characters draw best. */
typedef struct {
    Rect extent; /* Empty where the face does not fit. */
    int side;    /* In columns, or half rows. */
    int margin;  /* Where the edges of its neighbours show; may be 0. */
} Square;

static Square largest_square(const View *view)
{
    Outline outline = outline_of_face(view->puzzle, view->face);
    int across = (int)ceilf(sqrtf((float)puzzle_face_size(view->puzzle)));
    /* A sloping strip would be a staircase, and a sloping side leaves less room for a letter. */
    bool upright = outline.count == 4;
    for (int margin = upright ? MARGIN : 0; margin >= 0; margin -= MARGIN)
        for (int pitch = LARGEST_PITCH; pitch >= SMALLEST_PITCH + (upright ? 0 : 2); pitch -= 2) {
            int columns = pitch * across + 1 + 2 * margin;
            Rect cells = rect_centred(view->room, columns, (columns + 1) / 2);
            if (cells.width <= view->room.width && cells.height <= view->room.height)
                return (Square){cells, pitch * across, margin};
        }
    return (Square){0};
}

static Rect extent(const View *view)
{
    return largest_square(view).extent;
}

static void scene_with(Scene *scene, const View *view, bool strips)
{
    Square square = largest_square(view);
    bool blocks = look_style(&view->look) == STYLE_BLOCKS;
    float side = (float)square.side, margin = (float)square.margin;
    Point low = point_add(box_of_rect(square.extent).low,
                          (Point){margin + 0.5F, margin / 2 + (blocks ? 0.25F : 1)});
    face_scene(scene, view->puzzle, view->face, (Box){low, point_add(low, (Point){side, side / 2})},
               0.5F / side, strips && blocks && square.margin ? 1 / side : 0);
}

static void resting_scene(const View *view, Scene *scene)
{
    scene_with(scene, view, false);
}

/* Each sticker carries its letter, since that is the key that paints it. */
static void draw_label(Canvas *canvas, const View *view, const Polygon *sticker)
{
    Colour colour = view_colour(view, (PlaceId)sticker->place);
    uint8_t marks = view->marks->places[sticker->place];
    Pen pen = canvas->look.depth == DEPTH_NONE ? PEN_TEXT : pen_sticker(colour);
    const char *sides = marks & MARK_CURSOR ? "[]" : marks & MARK_SUSPECT ? "??" : NULL;
    int x, y;
    polygon_cell(sticker, &x, &y);
    if (sides) {
        pen.effects |= TEXT_BOLD;
        canvas_put(canvas, x - 1, y, sides[0], pen);
        canvas_put(canvas, x + 1, y, sides[1], pen);
    }
    if (colour != NO_COLOUR)
        canvas_put(canvas, x, y, colour_letter(colour), pen);
}

/* Its letter and signs are left to its label. */
static void style(Polygon *polygon, const View *view)
{
    bool strip = polygon->group == 0, blocks = look_style(&view->look) == STYLE_BLOCKS;
    style_polygon(polygon, view, strip ? LIGHT_MEDIUM : LIGHT_BRIGHT);
    if (!strip)
        polygon->seam = blocks ? NET_BLOCK_SEAM : NET_STROKE_SEAM;
    polygon->rim = polygon->marks & MARK_CURSOR ? INK_MARK : INK_SEAM;
    polygon->marks = polygon->letter = 0;
}

static void draw(const View *view, Canvas *canvas)
{
    if (rect_is_empty(extent(view)))
        return;
    Scene scene;
    scene_with(&scene, view, true);
    int count = scene.polygon_count;
    scene.polygon_count = 0;
    for (int i = 0; i < count; i++) {
        const Polygon *polygon = &scene.polygons[i];
        if (polygon->group > 0 || view_colour(view, (PlaceId)polygon->place) != NO_COLOUR)
            style(scene_add(&scene, *polygon), view);
    }
    bool square = outline_of_face(view->puzzle, view->face).count == 4;
    draw_scene(canvas, &scene, square ? GRAIN_HALVES : GRAIN_QUADRANTS, view->room);
    for (const Polygon *polygon = scene.polygons; polygon < scene_end(&scene); polygon++)
        if (polygon->group > 0)
            draw_label(canvas, view, polygon);
}

const Renderer cell_face = {extent, resting_scene, .draw = draw};
