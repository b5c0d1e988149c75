#include "render/net.h"

#include "base/memory.h"
#include "base/number.h"

enum { LARGEST_SCALE = 70 };

/* Where a face lies. A cube's are counted in faces; a pyramid's in half faces across. */
typedef struct {
    int column, row;
    float turn; /* Clockwise, as a share of a whole turn. */
} Flap;

static const Flap cube_flaps[] = {
    [FACE_U] = {1, 0, 0}, [FACE_L] = {0, 1, 0}, [FACE_F] = {1, 1, 0},
    [FACE_R] = {2, 1, 0}, [FACE_B] = {3, 1, 0}, [FACE_D] = {1, 2, 0},
};

static const Flap pyramid_flaps[] = {
    [PYRAMID_FACE_L] = {0, 0, 1.0F / 6},
    [PYRAMID_FACE_F] = {1, 0, 0},
    [PYRAMID_FACE_R] = {2, 0, -1.0F / 6},
    [PYRAMID_FACE_D] = {1, 1, 0.5F},
};

/* Each seam is nudged to lie in the first column and at the top of the first row of a sticker. */
static Net net_of(Point sticker, Point gap, Point seam)
{
    return (Net){.sticker = sticker, .gap = gap, .seam = seam, .origin = seam};
}

static bool cube_in_blocks(int scale, bool lettered, Net *net)
{
    const Point none = {0, 0}, tight = lettered ? none : (Point){0.25F, 0.25F};
    const Net small[] = {
        net_of((Point){1, 0.5F}, (Point){1, 0.5F}, none),
        /* Its seams are under its stickers, which leaves a 7x7's corner seven whole rows. */
        {.sticker = {2, 1}, .gap = {1, 0}, .seam = tight, .origin = {tight.x, -tight.y}},
        net_of((Point){2, 1}, lettered ? (Point){1, 0} : (Point){1.5F, 0.5F}, tight),
        net_of((Point){2, 1}, (Point){lettered ? 1 : 1.5F, 1}, tight),
        net_of((Point){3, 1}, (Point){1, 1}, (Point){0.5F, 0.125F}),
    };
    int beyond = scale - (int)COUNT_OF(small);
    float size = (float)(beyond + 3);
    *net = beyond < 0 ? small[scale]
                      : net_of((Point){size, size / 2}, (Point){2, 1}, (Point){0.5F, 0.25F});
    return !lettered || net->sticker.y == floorf(net->sticker.y);
}

static bool cube_in_ascii(int scale, bool coloured, Net *net)
{
    const Point none = {0, 0}, strokes = {0.5F, 1};
    const Net small[] = {
        net_of((Point){1, 1}, (Point){1, 0}, none),
        net_of((Point){2, 1}, (Point){1, 0}, none),
        net_of((Point){2, 1}, (Point){2, 1}, none),
        net_of((Point){3, 1}, (Point){1, 1}, strokes),
    };
    int beyond = scale - (int)COUNT_OF(small);
    float size = (float)(beyond + 2);
    *net = beyond < 0 ? small[scale] : net_of((Point){2 * size, size}, (Point){2, 1}, strokes);
    /* Bare letters read better than letters cramped by strokes. */
    return coloured || net->sticker.x != 3;
}

static Net pyramid_net(int scale, bool blocks)
{
    enum { FIRST_WITH_SEAMS = 3 };
    float rise = scale == 0 ? 1 : (float)max_int(scale, 2);
    Point sticker = {fmaxf(2 * rise, 4), rise};
    if (scale == 0)
        return net_of(sticker, (Point){2, 1}, (Point){0, 0});
    if (!blocks)
        return (Net){.sticker = sticker, .seam = {0.5F, 1}, .origin = {0, 1}};
    /* A quarter of a column off the grid, the sloping edges are exactly quadrant glyphs. */
    if (scale < FIRST_WITH_SEAMS)
        return (Net){.sticker = sticker, .gap = {2, (float)(scale - 1)}, .origin = {0.25F, 0}};
    return (Net){
        .sticker = sticker, .gap = {3, 1}, .seam = {0.5F, 0.25F}, .origin = {1.25F, 0.25F}};
}

static bool size_at(const Puzzle *puzzle, const Look *look, int scale, Net *net)
{
    bool blocks = look_style(look) == STYLE_BLOCKS;
    if (puzzle->shape == SHAPE_PYRAMID) {
        *net = pyramid_net(scale, blocks);
        return true;
    }
    return blocks ? cube_in_blocks(scale, look_letters(look, ORANGE), net)
                  : cube_in_ascii(scale, look->depth != DEPTH_NONE, net);
}

/* The box round a face. */
static Point face_size(const Net *net, const Puzzle *puzzle)
{
    return point_scale(net->sticker, (float)puzzle->layer_count);
}

static const Flap *flap_of(const Puzzle *puzzle, int face)
{
    return puzzle->shape == SHAPE_CUBE ? &cube_flaps[face] : &pyramid_flaps[face];
}

static Point face_corner(const Net *net, const Puzzle *puzzle, int face)
{
    Point size = face_size(net, puzzle);
    const Flap *flap = flap_of(puzzle, face);
    float stride = (puzzle->shape == SHAPE_CUBE ? size.x : size.x / 2) + net->gap.x;
    return point_add(net->origin, (Point){stride * (float)flap->column,
                                          (size.y + net->gap.y) * (float)flap->row});
}

static Point face_middle(const Net *net, const Puzzle *puzzle, int face)
{
    Point size = face_size(net, puzzle);
    float down = puzzle->shape == SHAPE_CUBE ? 0.5F : face == PYRAMID_FACE_F ? 2.0F / 3 : 1.0F / 3;
    return point_add(face_corner(net, puzzle, face), (Point){size.x / 2, size.y * down});
}

static Rect natural_extent(const Net *net, const Puzzle *puzzle, bool blocks)
{
    Point far = {0, 0};
    for (int face = 0; face < puzzle->face_count; face++) {
        Point corner = point_add(face_corner(net, puzzle, face), face_size(net, puzzle));
        far = (Point){fmaxf(far.x, corner.x), fmaxf(far.y, corner.y)};
    }
    /* Under the smallest stickers the last seam is not worth a row, and shows only where it has
     * one. */
    if (blocks)
        far.y += net->sticker.y > 1 ? net->seam.y : -net->seam.y;
    return (Rect){0, 0, (int)ceilf(far.x), (int)ceilf(far.y)};
}

Net net_for(const Puzzle *puzzle, const Look *look, Rect rect)
{
    Net best = {0};
    for (int scale = 0; scale < LARGEST_SCALE; scale++) {
        Net net;
        if (!size_at(puzzle, look, scale, &net))
            continue;
        net.extent = natural_extent(&net, puzzle, look_style(look) == STYLE_BLOCKS);
        if (net.extent.width > 2 * rect.width)
            break;
        if (net.extent.width <= rect.width && net.extent.height <= rect.height)
            best = net;
    }
    if (best.origin.y > 0 && best.sticker.y == 1 && look_style(look) == STYLE_BLOCKS)
        best.extent.height = min_int(best.extent.height + 1, rect.height);
    best.extent = rect_centred(rect, best.extent.width, best.extent.height);
    best.origin = point_add(best.origin, (Point){(float)best.extent.x, (float)best.extent.y});
    return best;
}

Point net_direction(const Net *net, const Puzzle *puzzle, int face, Vec3 direction)
{
    float right = vec3_dot(direction, puzzle->faces[face].right);
    float down = vec3_dot(direction, puzzle->faces[face].down);
    if (puzzle->shape == SHAPE_CUBE)
        return (Point){right * net->sticker.x, down * net->sticker.y};
    const float triangle_height = sqrtf(3) / 2;
    float angle = pyramid_flaps[face].turn * FULL_TURN, cosine = cosf(angle), sine = sinf(angle);
    return (Point){(right * cosine - down * sine) * net->sticker.x,
                   (right * sine + down * cosine) * net->sticker.y / triangle_height};
}

Rect net_free_corner(const Net *net, const Puzzle *puzzle)
{
    if (puzzle->shape != SHAPE_CUBE)
        return (Rect){0};
    int x = (int)face_corner(net, puzzle, FACE_R).x + 1;
    int y = (int)ceilf(face_corner(net, puzzle, FACE_D).y);
    Rect extent = net->extent;
    return (Rect){x, y, extent.x + extent.width - x, extent.y + extent.height - y};
}

void net_sketch(Sketch *sketch, const Subject *subject, const Net *net)
{
    const Puzzle *puzzle = subject->puzzle;
    sketch_start(sketch, net->seam);
    for (PlaceId id = 0; id < puzzle->place_count; id++) {
        const Place *place = &puzzle->places[id];
        Facet *facet = sketch_add_sticker(sketch, subject->look, puzzle, id,
                                          puzzle->faces[subject->state->stickers[id]].colour,
                                          LIGHT_BRIGHT, subject->marks->places[id]);
        Point middle = face_middle(net, puzzle, place->face);
        for (int i = 0; i < puzzle->outline_count; i++)
            facet->corners[i] =
                point_add(middle, net_direction(net, puzzle, place->face, place->outline[i]));
    }
}

/* Beside the face, on the ground. */
static Point letter_point(const Net *net, const Puzzle *puzzle, int face)
{
    Point corner = face_corner(net, puzzle, face), size = face_size(net, puzzle);
    Point middle = face_middle(net, puzzle, face);
    if (puzzle->shape == SHAPE_PYRAMID && face == PYRAMID_FACE_F)
        return (Point){middle.x, corner.y + size.y};
    if (puzzle->shape == SHAPE_PYRAMID) {
        float side = face == PYRAMID_FACE_R ? 1 : -1;
        return (Point){middle.x + side * (size.x / 4 + 3), corner.y + size.y * 0.6F};
    }
    if (face == FACE_U || face == FACE_D)
        return (Point){corner.x - 2.5F, middle.y};
    return (Point){middle.x, corner.y - 0.8F};
}

static bool is_free(const Canvas *canvas, Rect rect, int x, int y)
{
    if (!rect_contains(rect_intersection(rect, canvas_rect(canvas)), x, y))
        return false;
    Pen pen = canvas_cell(canvas, x, y).pen;
    return pen.front < INK_STICKERS && pen.back < INK_STICKERS;
}

/* A cell that holds part of a seam becomes all seam, so that the seam is not broken. */
static void put_sign(Canvas *canvas, int x, int y, uint32_t sign, Pen pen)
{
    if (!pen_equal(canvas_cell(canvas, x, y).pen, PEN_TEXT))
        pen.back = INK_SEAM;
    canvas_put(canvas, x, y, sign, pen);
}

static void draw_face_letters(Canvas *canvas, Rect rect, const Puzzle *puzzle, const Net *net)
{
    for (int face = 0; face < puzzle->face_count; face++) {
        Point at = letter_point(net, puzzle, face);
        int x = (int)at.x, y = (int)at.y;
        if (!is_free(canvas, rect, x, y))
            continue;
        put_sign(canvas, x, y, (uint32_t)puzzle->faces[face].letter, PEN_DIM);
        /* Without colour, R for right must not be taken for R for red. */
        if (canvas->look.depth == DEPTH_NONE && is_free(canvas, rect, x + 1, y)) {
            canvas_put(canvas, x - 1, y, '[', PEN_DIM);
            canvas_put(canvas, x + 1, y, ']', PEN_DIM);
        }
    }
}

/* Small arrows stand where the turning layers leave each face, as the stickers have no room. */
static void draw_arrows(Canvas *canvas, Rect rect, const Subject *subject, const Net *net,
                        const Sketch *sketch)
{
    const Puzzle *puzzle = subject->puzzle;
    Move move = subject->marks->arrow;
    for (const Facet *facet = sketch->facets; facet < sketch->facets + sketch->facet_count;
         facet++) {
        Point way = net_direction(net, puzzle, puzzle->places[facet->place].face,
                                  place_travel(puzzle, facet->place, move));
        if (point_is_nothing(way))
            continue;
        Point past = {(net->sticker.x + 1) / 2 - net->seam.x, (net->sticker.y + 1) / 2};
        bool upright = fabsf(way.y) * CELL_ASPECT > fabsf(way.x);
        Point step = upright ? (Point){0, copysignf(past.y, way.y)}
                             : (Point){copysignf(past.x + 0.2F, way.x), 0};
        Point at = point_add(facet_middle(facet), step);
        int x = (int)floorf(at.x - 0.05F), y = (int)floorf(at.y - 0.3F);
        const Facet *beside = sketch_facet_at(sketch, point_add(at, point_scale(step, 0.2F)));
        bool within_face =
            beside && puzzle->places[beside->place].face == puzzle->places[facet->place].face;
        if (!within_face && is_free(canvas, rect, x, y))
            put_sign(canvas, x, y, arrow_sign(way, look_style(subject->look) == STYLE_BLOCKS),
                     (Pen){INK_ARROW, INK_TEXT, TEXT_BOLD});
    }
}

void net_draw(Canvas *canvas, Rect rect, const Subject *subject)
{
    const Puzzle *puzzle = subject->puzzle;
    Net net = net_for(puzzle, subject->look, rect);
    if (rect_is_empty(net.extent))
        return;
    /* No block glyph makes a triangle one row tall, so the smallest pyramid is letters. */
    Canvas styled = *canvas;
    if (puzzle->shape == SHAPE_PYRAMID && net.sticker.y == 1)
        styled.look.style = STYLE_ASCII;
    Sketch sketch;
    net_sketch(&sketch, &(Subject){puzzle, subject->state, subject->marks, &styled.look}, &net);
    sketch_draw(&sketch, &styled, rect);
    if (!subject->marks->no_face_letters)
        draw_face_letters(canvas, rect, puzzle, &net);
    Move arrow = subject->marks->arrow;
    if (arrow.amount && puzzle->shape == SHAPE_CUBE &&
        (!move_is_rotation(puzzle, arrow) || net.sticker.x > 2))
        draw_arrows(canvas, rect, subject, &net, &sketch);
}
