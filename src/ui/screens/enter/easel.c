#include "ui/screens/enter/easel.h"

#include "base/number.h"

enum { OUTSIDE = -1 };
enum { UPPER_HALF_BLOCK = 0x2580, LOWER_HALF_BLOCK = 0x2584 };
enum { RIM = 2, LARGEST_PITCH = 16, SMALLEST_SQUARE = 4, SMALLEST_TRIANGLE = 6 };

/* The face's side, with a seam after its last sticker as well as before the first. */
static int side_of(const Easel *easel)
{
    return easel->pitch * easel->puzzle->layer_count + 1;
}

Easel easel_fit(const Puzzle *puzzle, int face, Rect area)
{
    bool is_cube = puzzle->shape == SHAPE_CUBE;
    int smallest = is_cube ? SMALLEST_SQUARE : SMALLEST_TRIANGLE;
    for (int rim = is_cube ? RIM : 0; rim >= 0; rim -= RIM) {
        for (int pitch = LARGEST_PITCH; pitch >= smallest; pitch -= 2) {
            Easel easel = {puzzle, face, .pitch = pitch, .rim = rim};
            int dots = side_of(&easel) + 2 * rim;
            easel.rect = rect_centred(area, dots, (dots + 1) / 2);
            if (easel.rect.width <= area.width && easel.rect.height <= area.height)
                return easel;
        }
    }
    return (Easel){puzzle, face, .pitch = 0};
}

/* The place whose share of the face, seam included, holds a dot that is counted from the face. */
static int region_at(const Easel *easel, int x, int y)
{
    const Puzzle *puzzle = easel->puzzle;
    int pitch = easel->pitch;
    int size = puzzle->layer_count;
    if (y < 0 || y >= pitch * size)
        return OUTSIDE;
    int row = y / pitch;
    if (puzzle->shape == SHAPE_CUBE)
        return x < 0 || x >= pitch * size ? OUTSIDE
                                          : puzzle_place(puzzle, easel->face, row, x / pitch);
    int from_left = x - (pitch * size - y) / 2;
    int column = 2 * (from_left / pitch) + (from_left % pitch > y % pitch);
    return from_left < 0 || column > 2 * row ? OUTSIDE
                                             : puzzle_place(puzzle, easel->face, row, column);
}

/* The sticker of a neighbouring face that shows in the rim, beside the face's own at (x, y). */
static int neighbour_at(const Easel *easel, int x, int y)
{
    const Puzzle *puzzle = easel->puzzle;
    int last = side_of(easel) - 1;
    int across = (x > last) - (x < 0);
    int down = (y > last) - (y < 0);
    if (easel->rim == 0 || (across != 0) == (down != 0) || (across ? y : x) % easel->pitch == 0)
        return OUTSIDE;
    int beside = region_at(easel, clamp_int(x, 0, last - 1), clamp_int(y, 0, last - 1));
    const Face *face = &puzzle->faces[easel->face];
    Vec3 outward =
        across ? vec3_scale(face->right, (float)across) : vec3_scale(face->down, (float)down);
    const Piece *piece = &puzzle->pieces[puzzle->places[beside].piece];
    for (int i = 0; i < piece->place_count; i++)
        if (vec3_dot(puzzle->faces[puzzle->places[piece->places[i]].face].normal, outward) > 0.5F)
            return piece->places[i];
    return OUTSIDE;
}

typedef struct {
    const Easel *easel;
    const State *state;
    const Marks *marks;
} Scene;

static Colour colour_at(const Scene *scene, int place)
{
    if (scene->marks->places[place] & MARK_GREY)
        return NO_COLOUR;
    return scene->easel->puzzle->faces[scene->state->stickers[place]].colour;
}

/* A dot is a seam where the regions at, left of and above it differ. */
static Ink ink_at(const Scene *scene, int x, int y)
{
    const Easel *easel = scene->easel;
    const int regions[] = {region_at(easel, x, y), region_at(easel, x - 1, y),
                           region_at(easel, x, y - 1), region_at(easel, x - 1, y - 1)};
    bool on_row_line = y % easel->pitch == 0;
    int corners = easel->puzzle->shape == SHAPE_CUBE ? 4 : on_row_line ? 3 : 2;
    bool is_seam = false;
    uint8_t marks = 0;
    for (int i = 0; i < corners; i++) {
        is_seam |= regions[i] != regions[0];
        marks |= regions[i] == OUTSIDE ? 0 : scene->marks->places[regions[i]];
    }
    if (is_seam)
        return marks & MARK_CURSOR ? INK_MARK : INK_SEAM;
    if (regions[0] != OUTSIDE)
        return ink_sticker(colour_at(scene, regions[0]), LIGHT_BRIGHT);
    bool in_rim = min_int(x, y) >= -1 && max_int(x, y) <= side_of(easel);
    int neighbour = in_rim ? neighbour_at(easel, x, y) : OUTSIDE;
    if (neighbour == OUTSIDE || colour_at(scene, neighbour) == NO_COLOUR)
        return INK_TEXT;
    return ink_sticker(colour_at(scene, neighbour), LIGHT_MEDIUM);
}

static void draw_blocks(const Scene *scene, Canvas *canvas, int column, int row)
{
    const Easel *easel = scene->easel;
    Ink upper = ink_at(scene, column - easel->rim, 2 * row - easel->rim);
    Ink lower = ink_at(scene, column - easel->rim, 2 * row + 1 - easel->rim);
    int x = easel->rect.x + column;
    int y = easel->rect.y + row;
    if (upper == lower)
        canvas_put(canvas, x, y, ' ', (Pen){INK_TEXT, upper, 0});
    else if (upper == INK_TEXT)
        canvas_put(canvas, x, y, LOWER_HALF_BLOCK, (Pen){lower, INK_TEXT, 0});
    else
        canvas_put(canvas, x, y, UPPER_HALF_BLOCK, (Pen){upper, lower, 0});
}

static char stroke_at(const Easel *easel, int x, int y)
{
    int here = region_at(easel, x, y);
    int left = region_at(easel, x - 1, y);
    if (easel->puzzle->shape == SHAPE_PYRAMID) {
        int inside = here == OUTSIDE ? left : here;
        if (here != left)
            return (easel->puzzle->places[inside].column % 2 == 0) == (here == inside) ? '/' : '\\';
        return here != OUTSIDE && y % easel->pitch == easel->pitch - 1 ? '_' : 0;
    }
    if (x < 0 || y < 0 || x >= side_of(easel) || y > side_of(easel))
        return 0;
    bool upright = x % easel->pitch == 0;
    if (y % easel->pitch == 1)
        return upright ? '+' : '-';
    return upright ? '|' : 0;
}

static void draw_strokes(const Scene *scene, Canvas *canvas, int column, int row)
{
    const Easel *easel = scene->easel;
    int x = column - easel->rim;
    int y = 2 * row + 1 - easel->rim;
    char stroke = stroke_at(easel, x, y);
    int place = region_at(easel, x, y);
    if (stroke)
        canvas_put(canvas, easel->rect.x + column, easel->rect.y + row, stroke, PEN_DIM);
    else if (place != OUTSIDE && colour_at(scene, place) != NO_COLOUR &&
             canvas->look.depth != DEPTH_NONE)
        canvas_put(canvas, easel->rect.x + column, easel->rect.y + row, ' ',
                   pen_sticker(colour_at(scene, place)));
}

/* Each sticker carries its letter, since that is the key that paints it. */
static void draw_label(const Scene *scene, Canvas *canvas, PlaceId place)
{
    const Easel *easel = scene->easel;
    const Place *at = &easel->puzzle->places[place];
    int pitch = easel->pitch;
    int x = at->column * pitch + pitch / 2;
    int y = at->row * pitch + pitch / 2;
    if (easel->puzzle->shape == SHAPE_PYRAMID) {
        x = (easel->puzzle->layer_count - at->row + at->column) * pitch / 2;
        y = at->row * pitch + (at->column % 2 == 0 ? 2 * pitch / 3 : pitch / 4);
    }
    x += easel->rect.x + easel->rim;
    y = easel->rect.y + (y + easel->rim) / 2;
    Colour colour = colour_at(scene, place);
    bool bare = colour == NO_COLOUR && look_style(&canvas->look) == STYLE_ASCII;
    Pen pen = bare || canvas->look.depth == DEPTH_NONE ? PEN_TEXT : pen_sticker(colour);
    uint8_t marks = scene->marks->places[place];
    const char *sides = marks & MARK_CURSOR ? "[]" : marks & MARK_SUSPECT ? "??" : NULL;
    if (sides) {
        pen.effects |= TEXT_BOLD;
        canvas_put(canvas, x - 1, y, sides[0], pen);
        canvas_put(canvas, x + 1, y, sides[1], pen);
    }
    if (colour != NO_COLOUR)
        canvas_put(canvas, x, y, colour_letter(colour), pen);
}

void easel_draw(const Easel *easel, Canvas *canvas, const State *state, const Marks *marks)
{
    if (rect_is_empty(easel->rect))
        return;
    Scene scene = {easel, state, marks};
    bool blocks = look_style(&canvas->look) == STYLE_BLOCKS;
    for (int row = 0; row < easel->rect.height; row++)
        for (int column = 0; column < easel->rect.width; column++)
            (blocks ? draw_blocks : draw_strokes)(&scene, canvas, column, row);
    for (PlaceId place = 0; place < easel->puzzle->place_count; place++)
        if (easel->puzzle->places[place].face == easel->face)
            draw_label(&scene, canvas, place);
}

int easel_place_at(const Easel *easel, int x, int y)
{
    if (!rect_contains(easel->rect, x, y))
        return OUTSIDE;
    return region_at(easel, x - easel->rect.x - easel->rim,
                     2 * (y - easel->rect.y) + 1 - easel->rim);
}
