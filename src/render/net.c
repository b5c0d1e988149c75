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

/* A size of net. The origin holds the nudge that puts each seam against a cell's border. */
#define SIZE(width, height, gap_x, gap_y, seam_x, seam_y, nudge_x, nudge_y)                        \
    ((Net){{width, height}, {gap_x, gap_y}, {seam_x, seam_y}, {nudge_x, nudge_y}, {0, 0, 0, 0}})

static bool cube_in_blocks(int scale, bool lettered, Net *net)
{
    const Net small[] = {
        SIZE(1, 0.5F, 1, 0.5F, 0, 0, 0, 0),
        SIZE(2, 1, 1, 0, 0, 0, 0, 0),
        SIZE(2, 1, 2, 1, 0, 0, 0, 0),
        SIZE(3, 1, 1, 1, 0.5F, 0.125F, 0.5F, 0.125F),
    };
    if (scale < (int)COUNT_OF(small)) {
        *net = small[scale];
    } else {
        float size = (float)(scale - (int)COUNT_OF(small) + 3);
        *net = SIZE(size, size / 2, 2, 1, 0.5F, 0.25F, 0.5F, 0.25F);
    }
    return !lettered || net->sticker.y == floorf(net->sticker.y);
}

static bool cube_in_ascii(int scale, bool coloured, Net *net)
{
    const Net small[] = {
        SIZE(1, 1, 1, 0, 0, 0, 0, 0),
        SIZE(2, 1, 1, 0, 0, 0, 0, 0),
        SIZE(2, 1, 2, 1, 0, 0, 0, 0),
        SIZE(3, 1, 1, 1, 0.5F, 0.5F, 0.5F, 1),
    };
    float size = (float)(scale - (int)COUNT_OF(small) + 2);
    *net = scale < (int)COUNT_OF(small) ? small[scale]
                                        : SIZE(2 * size, size, 2, 1, 0.5F, 0.5F, 0.5F, 1);
    return coloured || net->sticker.x != 3;
}

static bool pyramid_size(int scale, bool blocks, Net *net)
{
    float rise = (float)(scale + 1);
    if (scale == 0)
        *net = SIZE(4, 1, 2, 1, 0, 0, 0, 0);
    else if (!blocks)
        *net = SIZE(2 * rise, rise, 0, 0, 0.5F, 0.5F, 0, 1);
    else if (scale == 1)
        *net = SIZE(4, 2, 2, 0, 0, 0, 0, 0);
    else
        *net = SIZE(2 * rise, rise, 2, 1, 0.5F, 0.25F, 1, 0.25F);
    return true;
}

static bool size_at(const Puzzle *puzzle, const Look *look, int scale, Net *net)
{
    bool blocks = look_style(look) == STYLE_BLOCKS;
    if (puzzle->shape == SHAPE_PYRAMID)
        return pyramid_size(scale, blocks, net);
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
    return (Rect){0, 0, (int)ceilf(far.x), (int)ceilf(far.y + (blocks ? net->seam.y : 0))};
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
    Move arrow = subject->marks->arrow;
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
        if (arrow.amount && move_takes(puzzle, arrow, id) && !move_is_rotation(puzzle, arrow))
            facet->heading = net_direction(
                net, puzzle, place->face,
                vec3_scale(place_heading(puzzle, id, arrow.axis), move_angle(puzzle, arrow)));
    }
}

/* Beside the face, on the ground. The front has no such side, so its letter stands at the corner.
 */
static Point letter_point(const Net *net, const Puzzle *puzzle, int face)
{
    Point corner = face_corner(net, puzzle, face), size = face_size(net, puzzle);
    Point middle = face_middle(net, puzzle, face);
    if (puzzle->shape == SHAPE_PYRAMID) {
        float side = face == PYRAMID_FACE_R ? 1 : -1;
        return (Point){middle.x + side * (size.x / 4 + 3), corner.y + size.y * 0.6F};
    }
    if (face == FACE_U || face == FACE_D)
        return (Point){corner.x - 2, middle.y};
    return (Point){middle.x, corner.y - 0.8F};
}

void net_draw(Canvas *canvas, Rect rect, const Subject *subject)
{
    const Puzzle *puzzle = subject->puzzle;
    Net net = net_for(puzzle, subject->look, rect);
    if (rect_is_empty(net.extent))
        return;
    for (int face = 0; face < puzzle->face_count && !subject->marks->no_face_letters; face++) {
        Point at = letter_point(&net, puzzle, face);
        canvas_put(canvas, (int)at.x, (int)at.y, (uint32_t)puzzle->faces[face].letter, PEN_DIM);
    }
    Sketch sketch;
    net_sketch(&sketch, subject, &net);
    sketch_draw(&sketch, canvas, rect);
}
