#include "render/sketch.h"

#include "render/raster.h"

void sketch_start(Sketch *sketch, Point seam)
{
    sketch->seam = seam;
    sketch->halves_only = false;
    sketch->facet_count = 0;
}

/* Without seams, neighbours are told apart by light, like the squares of a chessboard. */
static Light chequered(const Puzzle *puzzle, PlaceId id, Light light)
{
    static const Light others[] = {
        [LIGHT_BRIGHT] = LIGHT_CHEQUER, [LIGHT_MEDIUM] = LIGHT_CHEQUER, [LIGHT_DIM] = LIGHT_MEDIUM};
    const Place *place = &puzzle->places[id];
    bool odd = (place->column + (puzzle->shape == SHAPE_CUBE ? place->row : 0)) % 2;
    return odd ? others[light] : light;
}

static Ink rim_ink(uint8_t marks)
{
    if (marks & (MARK_CURSOR | MARK_PIECE))
        return INK_MARK;
    if (marks & MARK_SUSPECT)
        return INK_BAD;
    return marks & MARK_GOAL ? INK_GOAL : INK_SEAM;
}

Facet *sketch_add_sticker(Sketch *sketch, const Look *look, const Puzzle *puzzle, PlaceId place,
                          Colour colour, Light light, uint8_t marks)
{
    bool seamless = point_is_nothing(sketch->seam);
    if (marks & MARK_GREY)
        colour = NO_COLOUR;
    bool lettered = look_letters(look, colour) ||
                    (seamless && look_style(look) == STYLE_ASCII && colour != NO_COLOUR);
    Light shown = seamless && !lettered ? chequered(puzzle, place, light) : light;
    /* With no seam round it, pure white would be lost on a light background. */
    if (seamless && colour == WHITE && shown == LIGHT_BRIGHT)
        shown = LIGHT_MEDIUM;
    Facet *facet = &sketch->facets[sketch->facet_count++];
    *facet = (Facet){
        .kind = FACET_STICKER,
        .corner_count = (uint8_t)puzzle->outline_count,
        .marks = marks,
        .light = light,
        .ink = ink_sticker(colour, marks & MARK_FADED ? LIGHT_FADED : shown),
        .rim = seamless ? INK_SEAM : rim_ink(marks),
        .seam = sketch->seam,
        .letter = lettered ? colour_letter(colour) : 0,
        .place = place,
    };
    return facet;
}

Point facet_middle(const Facet *facet)
{
    Point sum = {0, 0};
    for (int i = 0; i < facet->corner_count; i++)
        sum = point_add(sum, facet->corners[i]);
    return point_scale(sum, 1.0F / (float)facet->corner_count);
}

static float cross(Point a, Point b)
{
    return a.x * b.y - a.y * b.x;
}

float facet_area(const Facet *facet)
{
    float area = 0;
    for (int i = 2; i < facet->corner_count; i++)
        area += cross(point_subtract(facet->corners[i - 1], facet->corners[0]),
                      point_subtract(facet->corners[i], facet->corners[0]));
    return area;
}

void facet_cell(const Facet *facet, int *x, int *y)
{
    /* A middle that falls between cells goes up and left, whatever the rounding. */
    const float bias = 0.05F;
    Point middle = facet_middle(facet);
    *x = (int)floorf(middle.x - bias);
    *y = (int)floorf(middle.y - bias);
}

static bool facet_contains(const Facet *facet, Point point)
{
    const float tolerance = 1e-3F;
    float way = facet_area(facet) > 0 ? 1 : -1;
    for (int i = 0; i < facet->corner_count; i++) {
        Point from = facet->corners[i], to = facet->corners[(i + 1) % facet->corner_count];
        if (way * cross(point_subtract(to, from), point_subtract(point, from)) < -tolerance)
            return false;
    }
    return true;
}

const Facet *sketch_facet_at(const Sketch *sketch, Point point)
{
    for (int i = sketch->facet_count - 1; i >= 0; i--)
        if (sketch->facets[i].kind != FACET_ARROW && facet_contains(&sketch->facets[i], point))
            return &sketch->facets[i];
    return NULL;
}

const Facet *sketch_facet_of(const Sketch *sketch, PlaceId place)
{
    for (int i = 0; i < sketch->facet_count; i++)
        if (sketch->facets[i].place == place)
            return &sketch->facets[i];
    return NULL;
}

void sketch_draw(const Sketch *sketch, Canvas *canvas, Rect clip)
{
    bool blocks = look_style(&canvas->look) == STYLE_BLOCKS;
    Raster raster = raster_of(sketch, rect_intersection(clip, canvas_rect(canvas)), blocks);
    if (blocks)
        draw_blocks(canvas, sketch, &raster);
    else
        draw_strokes(canvas, sketch, &raster);
    draw_signs(canvas, sketch, &raster);
    raster_free(&raster);
}
