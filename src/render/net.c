/* Where the net's faces lie, at each of the sizes that are crisp. */
#include "render/net.h"

#include "base/memory.h"
#include "base/number.h"

enum { LARGEST_SCALE = 70, LETTER_COLUMNS = 3, BRACKETED_COLUMNS = 4 };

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

/* A seam takes the column before a sticker. In blocks it takes the half row above it too, but an
 * underscore takes no room. */
static const Point block_seam = {0.5F, 0.25F}, stroke_seam = {0.5F, 0};

static Net cube_in_blocks(int scale)
{
    static const Point seamless[] = {{1, 0.5F}, {2, 1}, {3, 1}, {4, 2}, {5, 2}};
    if (scale < (int)COUNT_OF(seamless))
        return (Net){.sticker = seamless[scale], .gap = 1, .framed = true, .origin.x = 1};
    float size = (float)scale + 1;
    return (Net){.sticker = {size, size / 2},
                 .seam = block_seam,
                 .gap = 1,
                 .framed = true,
                 .origin = {0.5F, 0.25F}};
}

static Net cube_in_ascii(int scale, bool coloured)
{
    enum { FIRST_WITH_STROKES = 2 };
    /* Bare letters read better than letters cramped by strokes. */
    if (scale < FIRST_WITH_STROKES || (scale == FIRST_WITH_STROKES && !coloured))
        return (Net){.sticker = {scale ? 2 : 1, 1}, .gap = (float)max_int(scale, 1)};
    float rise = (float)scale - 1;
    return (Net){.sticker = {fmaxf(2 * rise, 3), rise},
                 .seam = stroke_seam,
                 .gap = fminf(rise, 2),
                 .origin.x = 0.5F};
}

static Net pyramid_net(int scale, bool blocks)
{
    float rise = (float)scale + 1;
    if (scale == 0)
        return (Net){.sticker = {4, 1}, .gap = 2};
    if (!blocks)
        return (Net){.sticker = {2 * rise, rise}, .seam = stroke_seam, .gap = 2};
    /* The smallest have seams of half a column at their sides, and a line under their bases. */
    if (scale == 1)
        return (Net){.sticker = {4, 2}, .seam = {0.25F, 0}, .gap = 3, .origin = {0.5F, 0}};
    return (Net){
        .sticker = {2 * rise, rise}, .seam = block_seam, .gap = 3, .origin = {0.25F, 0.25F}};
}

static Net net_at(const Puzzle *puzzle, const Look *look, int scale)
{
    bool blocks = look_style(look) == STYLE_BLOCKS;
    if (puzzle->shape == SHAPE_PYRAMID)
        return pyramid_net(scale, blocks);
    return blocks ? cube_in_blocks(scale) : cube_in_ascii(scale, look->depth != DEPTH_NONE);
}

/* A letter needs a whole row, and only a small net is worth a squeeze. */
static bool is_legible(const Net *net, const Puzzle *puzzle, const Look *look)
{
    if (look_letters(look, ORANGE) && net->sticker.y != floorf(net->sticker.y))
        return false;
    if (net->headings == HEADINGS_NONE)
        return puzzle->shape == SHAPE_CUBE && net->sticker.x <= 2 && net->sticker.y == 1;
    return net->headings == HEADINGS_ALL || net->sticker.y <= (puzzle->shape == SHAPE_CUBE ? 1 : 2);
}

static const Flap *flap_of(const Puzzle *puzzle, int face)
{
    return puzzle->shape == SHAPE_CUBE ? &cube_flaps[face] : &pyramid_flaps[face];
}

static bool row_has_heading(const Net *net, const Puzzle *puzzle, int row)
{
    int front_row =
        puzzle->shape == SHAPE_CUBE ? cube_flaps[FACE_F].row : pyramid_flaps[PYRAMID_FACE_F].row;
    return net->headings == HEADINGS_ALL ||
           (net->headings == HEADINGS_FRONT_ROW && row == front_row);
}

bool net_has_heading(const Net *net, const Puzzle *puzzle, int face)
{
    return row_has_heading(net, puzzle, flap_of(puzzle, face)->row);
}

Point net_face_size(const Net *net, const Puzzle *puzzle)
{
    return point_scale(net->sticker, (float)puzzle->layer_count);
}

Point net_face_corner(const Net *net, const Puzzle *puzzle, int face)
{
    Point size = net_face_size(net, puzzle);
    const Flap *flap = flap_of(puzzle, face);
    float stride = (puzzle->shape == SHAPE_CUBE ? size.x : size.x / 2) + net->gap;
    Point corner = {stride * (float)flap->column,
                    ceilf(size.y + 2 * net->seam.y) * (float)flap->row};
    for (int row = 0; row <= flap->row; row++)
        corner.y += row_has_heading(net, puzzle, row) ? 1 : 0;
    return point_add(net->origin, corner);
}

Point net_face_middle(const Net *net, const Puzzle *puzzle, int face)
{
    Point size = net_face_size(net, puzzle);
    float down = puzzle->shape == SHAPE_CUBE ? 0.5F : face == PYRAMID_FACE_F ? 2.0F / 3 : 1.0F / 3;
    return point_add(net_face_corner(net, puzzle, face), (Point){size.x / 2, size.y * down});
}

static Rect natural_extent(const Net *net, const Puzzle *puzzle)
{
    Point far = {0, 0};
    for (int face = 0; face < puzzle->face_count; face++) {
        Point corner = point_add(net_face_corner(net, puzzle, face), net_face_size(net, puzzle));
        far = (Point){fmaxf(far.x, corner.x), fmaxf(far.y, corner.y)};
    }
    return (Rect){0, 0, net->framed ? (int)far.x + 1 : (int)ceilf(far.x),
                  (int)ceilf(far.y + net->seam.y)};
}

Net net_for(const Puzzle *puzzle, const Look *look, Rect rect)
{
    Net best = {0};
    for (int choice = 0; choice < LARGEST_SCALE * HEADINGS_COUNT; choice++) {
        Net net = net_at(puzzle, look, choice / HEADINGS_COUNT);
        net.headings = choice % HEADINGS_COUNT;
        if (net_face_size(&net, puzzle).x > (float)rect.width)
            break;
        if (!is_legible(&net, puzzle, look))
            continue;
        if (net.headings == HEADINGS_NONE)
            net.gap = net.origin.x = look->depth == DEPTH_NONE ? BRACKETED_COLUMNS : LETTER_COLUMNS;
        net.extent = natural_extent(&net, puzzle);
        if (net.extent.width <= rect.width && net.extent.height <= rect.height)
            best = net;
    }
    /* The frame's lower edge has a row only where there is one to spare. */
    if (best.framed && best.headings == HEADINGS_ALL && point_is_nothing(best.seam))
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
    int y =
        (int)ceilf(net_face_corner(net, puzzle, FACE_D).y) + (net->headings == HEADINGS_FRONT_ROW);
    Rect extent = net->extent;
    return (Rect){x, y, extent.x + extent.width - x, extent.y + extent.height - y};
}
