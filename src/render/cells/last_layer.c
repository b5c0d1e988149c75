/* The last layer in cells, or any other face with the edges of its neighbours round it. A cube's
 * stickers lie on a grid; those of other puzzles are sampled from their polygons. */
#include "base/number.h"
#include "render/cells/cells.h"
#include "render/cells/draw.h"
#include "render/cells/raster.h"
#include "render/scene/face.h"

#include <ctype.h>

/* A pixel is one column wide and half a row high. */
enum { LARGEST_STICKER = 10, FEWEST_SAMPLED_ROWS = 7, MOST_SAMPLED_ROWS = 15 };

/* The grid's outer cells are the sides. */
typedef struct {
    int across;              /* The face's own stickers in a row. */
    int sticker, side, seam; /* In pixels. */
} Measures;

static int diagram_size(Measures measures)
{
    return measures.across * measures.sticker + 2 * measures.side +
           (measures.across + 3) * measures.seam;
}

/* Without half blocks, everything must be whole rows. */
static Measures measures_for(int across, int pixels, bool halves)
{
    int step = halves ? 1 : 2;
    for (int sticker = LARGEST_STICKER; sticker >= 2; sticker -= step) {
        Measures measures = {across, sticker, halves && sticker < 4 ? 1 : 2, step};
        if (diagram_size(measures) <= pixels && (halves || sticker > 2))
            return measures;
    }
    return (Measures){across, 2, 2, 0};
}

static int cell_start(Measures measures, int cell)
{
    return (cell + 1) * measures.seam +
           (cell > 0 ? measures.side + (cell - 1) * measures.sticker : 0);
}

static int cell_size(Measures measures, int cell)
{
    return cell == 0 || cell > measures.across ? measures.side : measures.sticker;
}

/* Paints pixels over what is there, which is what an earlier call painted. */
static void paint(Canvas *canvas, Rect pixels, Ink ink)
{
    for (int y = pixels.y; y < pixels.y + pixels.height; y++)
        for (int x = pixels.x; x < pixels.x + pixels.width; x++) {
            if (!rect_contains(canvas_rect(canvas), x, y / 2))
                continue;
            Cell cell = canvas_cell(canvas, x, y / 2);
            Ink upper = cell.glyph == U'▀' ? cell.pen.front : cell.pen.back;
            Ink lower = cell.glyph == U'▄' ? cell.pen.front : cell.pen.back;
            *(y % 2 ? &lower : &upper) = ink;
            if (upper == INK_TEXT)
                canvas_put(canvas, x, y / 2, U'▄', (Pen){lower, upper, 0});
            else
                canvas_put(canvas, x, y / 2, upper == lower ? ' ' : U'▀', (Pen){upper, lower, 0});
        }
}

/* In ASCII, where there is room for one letter: a small one on the sides, and then any mark. */
static void draw_letter(Canvas *canvas, int x, int y, const View *view, const Polygon *sticker)
{
    Colour colour = view_colour(view, (PlaceId)sticker->place);
    Pen pen = {ink_sticker(colour, LIGHT_BRIGHT), INK_TEXT, 0};
    int letter = colour == NO_COLOUR ? '.' : colour_letter(colour);
    canvas_put(canvas, x, y, (uint32_t)(sticker->group == 0 ? tolower(letter) : letter), pen);
    if (view->marks->places[sticker->place] & MARK_PIECE)
        canvas_put(canvas, x + 1, y, mark_sign(MARK_PIECE, &canvas->look), PEN_TEXT);
}

/* In blocks: the colour's letter if letters are on, and any mark before it. */
static void sign_block(Canvas *canvas, int x, int y, Colour colour, uint8_t marks, Ink ink)
{
    if (colour != NO_COLOUR && look_letters(&canvas->look, colour))
        canvas_put(canvas, x--, y, (uint32_t)colour_letter(colour), pen_sticker(colour));
    if (marks)
        canvas_put(canvas, x, y, mark_sign(marks, &canvas->look), (Pen){INK_LABEL, ink, TEXT_BOLD});
}

/* The sides' stickers are too thin for a sign. */
static uint8_t marks_to_sign(const View *view, const Polygon *sticker)
{
    return sticker->group > 0 ? view->marks->places[sticker->place] & (MARK_PIECE | MARK_GOAL) : 0;
}

/* Some of the smallest stickers with seams lie across two rows, where a sign would spill over. */
static bool has_room_for_signs(Measures measures)
{
    return measures.seam == 0 || measures.sticker > 2;
}

static void draw_sticker(Canvas *canvas, Rect pixels, const View *view, const Polygon *sticker,
                         Light light, uint8_t marks)
{
    Colour colour = view_colour(view, (PlaceId)sticker->place);
    Rect cells = {pixels.x, (pixels.y + 1) / 2, pixels.width, pixels.height / 2};
    Ink ink = ink_sticker(colour, light);
    if (look_style(&canvas->look) != STYLE_ASCII) {
        paint(canvas, pixels, ink);
        sign_block(canvas, cells.x + cells.width / 2, cells.y + (cells.height - 1) / 2, colour,
                   marks, ink);
    } else if (cells.width * cells.height > 2) {
        canvas_fill(canvas, cells, colour == NO_COLOUR ? '.' : (uint32_t)colour_letter(colour),
                    (Pen){ink, INK_TEXT, 0});
    } else {
        draw_letter(canvas, cells.x, cells.y, view, sticker);
    }
}

static Measures measures_of(const View *view)
{
    return measures_for(view->puzzle->layer_count, min_int(view->room.width, 2 * view->room.height),
                        look_style(&view->look) == STYLE_BLOCKS);
}

static bool has_grid(const View *view)
{
    int across = view->puzzle->layer_count;
    return puzzle_face_size(view->puzzle) == across * across &&
           view->puzzle->places[0].corner_count == 4;
}

static Rect extent(const View *view)
{
    if (!has_grid(view)) {
        int rows = min_int(min_int(view->room.height, view->room.width / 2), MOST_SAMPLED_ROWS);
        return rows >= FEWEST_SAMPLED_ROWS ? rect_centred(view->room, 2 * rows, rows) : (Rect){0};
    }
    int size = diagram_size(measures_of(view));
    bool fits = size <= view->room.width && size <= 2 * view->room.height;
    return fits ? rect_centred(view->room, size, (size + 1) / 2) : (Rect){0};
}

/* Where stickers touch, a dark line still parts the face from the sides. It takes the inner half of
 * each side's sticker. */
static void paint_rim(Canvas *canvas, Rect box)
{
    paint(canvas, (Rect){box.x + 1, 2 * box.y + 1, box.width - 2, box.width - 2}, INK_SEAM);
}

static Rect thinned(Rect pixels, int column, int row, int across)
{
    if (column == 0 || column > across)
        return (Rect){pixels.x + (column > 0), pixels.y, 1, pixels.height};
    if (row == 0 || row > across)
        return (Rect){pixels.x, pixels.y + (row > 0), pixels.width, 1};
    return pixels;
}

static void draw_grid(const View *view, Canvas *canvas, Rect box)
{
    Measures measures = measures_of(view);
    float across = (float)measures.across;
    /* Without seams, a big cube's stickers of one colour could not be counted. */
    bool is_chequered =
        measures.seam == 0 && measures.across > 3 && look_style(&view->look) == STYLE_BLOCKS;
    Scene scene;
    /* Each sticker is one unit square, at its cell of the grid. */
    last_layer_scene(&scene, view->puzzle, view->face, (Box){{1, 1}, {across + 1, across + 1}}, 0,
                     1 / across);
    if (is_chequered)
        paint_rim(canvas, box);
    enum { SEAMS, FRAMES, STICKERS }; /* A marked piece's seams are its frame. */
    for (int pass = look_style(&view->look) == STYLE_BLOCKS ? SEAMS : STICKERS; pass <= STICKERS;
         pass++)
        for (const Polygon *sticker = scene.polygons; sticker < scene_end(&scene); sticker++) {
            int column = (int)polygon_middle(sticker).x, row = (int)polygon_middle(sticker).y;
            Rect pixels = {box.x + cell_start(measures, column),
                           2 * box.y + cell_start(measures, row), cell_size(measures, column),
                           cell_size(measures, row)};
            if (is_chequered)
                pixels = thinned(pixels, column, row, measures.across);
            if (pass == STICKERS)
                draw_sticker(canvas, pixels, view, sticker,
                             is_chequered && (row + column) % 2 ? LIGHT_MEDIUM : LIGHT_BRIGHT,
                             has_room_for_signs(measures) ? marks_to_sign(view, sticker) : 0);
            else if (pass == SEAMS || view->marks->places[sticker->place] & MARK_PIECE)
                paint(canvas, rect_inset(pixels, -measures.seam, -measures.seam),
                      pass == SEAMS ? INK_SEAM : INK_MARK);
        }
}

/* The face is stretched to fill the box, but for the strips round it. */
static void sampled_scene(const View *view, Rect box, Scene *scene)
{
    bool has_strips = view->face != TOP_POINT;
    float margin = has_strips ? 3 : 0, width = (float)box.width - 2 * margin;
    Box face = box_of_rect(box);
    face.low = point_add(face.low, (Point){margin, margin / 2});
    face.high = point_subtract(face.high, (Point){margin, margin / 2});
    last_layer_scene(scene, view->puzzle, view->face, face, 1 / width, 2 / width);
}

/* There is no room for seams, so a face's other pieces are shaded to set its edges off. A hidden
 * colour is dark, as a megaminx has a grey face of its own. */
static Ink seamless_ink(const View *view, const Polygon *sticker)
{
    Colour colour = view_colour(view, (PlaceId)sticker->place);
    bool shaded =
        sticker->group > 0 && puzzle_piece_at(view->puzzle, sticker->place)->kind != PIECE_EDGE;
    return colour == NO_COLOUR ? INK_PLATE
                               : ink_sticker(colour, shaded ? LIGHT_MEDIUM : LIGHT_BRIGHT);
}

static void paint_samples(const View *view, Canvas *canvas, Rect box, const Scene *scene)
{
    for (int y = 2 * box.y; y < 2 * (box.y + box.height); y++)
        for (int x = box.x; x < box.x + box.width; x++) {
            const Polygon *sticker =
                scene_polygon_at(scene, (Point){(float)x + 0.5F, ((float)y + 0.5F) / 2});
            if (sticker)
                paint(canvas, (Rect){x, y, 1, 1}, seamless_ink(view, sticker));
        }
}

/* Letters alone do not show a triangle's shape. Other faces have no room for lines. */
static void draw_outlines(const View *view, Canvas *canvas, Rect box, const Scene *scene)
{
    if (outline_of_face(view->puzzle, 0).count != 3)
        return;
    Scene own;
    own.polygon_count = 0;
    for (const Polygon *sticker = scene->polygons; sticker < scene_end(scene); sticker++) {
        if (sticker->group == 0)
            continue;
        Polygon *outline = scene_add(&own, *sticker);
        style_polygon(outline, view, LIGHT_BRIGHT);
        outline->seam = NET_STROKE_SEAM;
        outline->rim = INK_SEAM;
        outline->marks = outline->letter = 0;
    }
    draw_scene(canvas, &own, GRAIN_QUADRANTS, box);
}

static void draw_sampled(const View *view, Canvas *canvas, Rect box)
{
    bool blocks = look_style(&view->look) != STYLE_ASCII;
    Scene scene;
    sampled_scene(view, box, &scene);
    (blocks ? paint_samples : draw_outlines)(view, canvas, box, &scene);
    for (const Polygon *sticker = scene.polygons; sticker < scene_end(&scene); sticker++) {
        int x, y;
        polygon_cell(sticker, &x, &y);
        if (blocks)
            sign_block(canvas, x, y, view_colour(view, (PlaceId)sticker->place),
                       marks_to_sign(view, sticker), seamless_ink(view, sticker));
        else
            draw_letter(canvas, x, y, view, sticker);
    }
}

static void draw(const View *view, Canvas *canvas)
{
    Rect box = extent(view);
    if (!rect_is_empty(box))
        (has_grid(view) ? draw_grid : draw_sampled)(view, canvas, box);
}

const Renderer cell_last_layer = {extent, NULL, .draw = draw};
