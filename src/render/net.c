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

static bool cube_in_blocks(int scale, bool lettered, bool big, Net *net)
{
    /* Seams halve a sticker of two cells, which pays only where there are many to count. */
    const Point none = {0, 0}, tight = big && !lettered ? (Point){0.25F, 0.25F} : none;
    const Net small[] = {
        net_of((Point){1, 0.5F}, (Point){1, 0.5F}, none),
        /* Its seams are under its stickers, which leaves a 7x7's corner seven whole rows. */
        {.sticker = {2, 1}, .gap = {1, 0}, .seam = tight, .origin = {tight.x, -tight.y}},
        net_of((Point){2, 1}, (Point){1, lettered ? 0 : 0.5F}, tight),
        net_of((Point){2, 1}, (Point){1, 1}, tight),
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
    return blocks ? cube_in_blocks(scale, look_letters(look, ORANGE), puzzle->layer_count > 4, net)
                  : cube_in_ascii(scale, look->depth != DEPTH_NONE, net);
}

Point net_face_size(const Net *net, const Puzzle *puzzle)
{
    return point_scale(net->sticker, (float)puzzle->layer_count);
}

static const Flap *flap_of(const Puzzle *puzzle, int face)
{
    return puzzle->shape == SHAPE_CUBE ? &cube_flaps[face] : &pyramid_flaps[face];
}

Point net_face_corner(const Net *net, const Puzzle *puzzle, int face)
{
    Point size = net_face_size(net, puzzle);
    const Flap *flap = flap_of(puzzle, face);
    float stride = (puzzle->shape == SHAPE_CUBE ? size.x : size.x / 2) + net->gap.x;
    return point_add(net->origin, (Point){stride * (float)flap->column,
                                          (size.y + net->gap.y) * (float)flap->row});
}

Point net_face_middle(const Net *net, const Puzzle *puzzle, int face)
{
    Point size = net_face_size(net, puzzle);
    float down = puzzle->shape == SHAPE_CUBE ? 0.5F : face == PYRAMID_FACE_F ? 2.0F / 3 : 1.0F / 3;
    return point_add(net_face_corner(net, puzzle, face), (Point){size.x / 2, size.y * down});
}

static Rect natural_extent(const Net *net, const Puzzle *puzzle, bool blocks)
{
    Point far = {0, 0};
    for (int face = 0; face < puzzle->face_count; face++) {
        Point corner = point_add(net_face_corner(net, puzzle, face), net_face_size(net, puzzle));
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
    /* The row of the last seam, where there is one to spare. */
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
    int x = (int)net_face_corner(net, puzzle, FACE_R).x + 1;
    int y = (int)ceilf(net_face_corner(net, puzzle, FACE_D).y);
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
        /* A hint's rims would swamp small stickers, so these have its signs alone. */
        if (net->sticker.y < 2 && !(facet->marks & (MARK_CURSOR | MARK_SUSPECT)))
            facet->rim = INK_SEAM;
        Point middle = net_face_middle(net, puzzle, place->face);
        for (int i = 0; i < puzzle->outline_count; i++)
            facet->corners[i] =
                point_add(middle, net_direction(net, puzzle, place->face, place->outline[i]));
    }
}
