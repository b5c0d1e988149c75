/* How the cubes look. */
#include "render/appearance.h"
#include "base/memory.h"
#include "base/number.h"
#include "puzzles/cube/cube.h"
#include "render/cells/lattice.h"

/* They run right, down and back from the top left corner of the front. */
static Vec3 sticker_edges(const Puzzle *puzzle, Vec3 edges[LATTICE_EDGES])
{
    edges[0] = (Vec3){1, 0, 0};
    edges[1] = (Vec3){0, -1, 0};
    edges[2] = (Vec3){0, 0, -1};
    return vec3_scale((Vec3){-1, 1, 1}, puzzle->face_distance);
}

#define EIGHTHS(count) ((float)(count) / 8)

/* An upright seam takes a column of its own, so no cell needs to be split both ways. */
static Lattice isometric(float across, float drop, float tall, float seam)
{
    bool whole_rows = drop == floorf(drop) && tall == floorf(tall);
    return (Lattice){.steps = {{across, drop}, {0, tall}, {across, -drop}},
                     .seam = {0.5F, seam},
                     .nudge = {0.5F, drop == floorf(drop) ? 0 : EIGHTHS(1)},
                     .grain = whole_rows ? GRAIN_EIGHTHS : GRAIN_HALVES};
}

/* Seams between sloping edges would swallow stickers this small, so the front is square on. */
static Lattice oblique(float across, float tall, float back, Point seam)
{
    return (Lattice){.steps = {{across, 0}, {0, tall}, {back, -1}},
                     .seam = seam,
                     .grain = GRAIN_EIGHTHS,
                     .tiled = true};
}

static bool solid_in_blocks(int scale, Lattice *lattice)
{
    const Point thin = {0.25F, 0.125F};
    const Lattice small[] = {
        oblique(2, 1, 1, thin),
        oblique(2, 1, 2, thin),
        oblique(3, 1, 2, thin),
        oblique(3, 2, 2, thin),
        oblique(4, 2, 2, thin),
        isometric(3, 1, 2, EIGHTHS(1.5)),
        isometric(4, 1, 2, EIGHTHS(1.5)),
        isometric(4, 1, 3, EIGHTHS(1.5)),
        isometric(5, 1, 3, EIGHTHS(1.5)),
        isometric(6, 1.5F, 3, EIGHTHS(2)),
        isometric(6, 1.5F, 3.5F, EIGHTHS(2)),
        isometric(6, 2, 3, EIGHTHS(2.5)),
        isometric(7, 2, 4, EIGHTHS(2.5)),
        isometric(9, 3, 4, EIGHTHS(2.5)),
    };
    enum { FIRST_WIDTH = 8 };
    int beyond = scale - (int)COUNT_OF(small);
    if (beyond < 0) {
        *lattice = small[scale];
        return true;
    }
    /* Edges that drop a row in three or four columns are the smoothest. */
    int width = FIRST_WIDTH + beyond / 2, run = beyond % 2 ? 3 : 4;
    float across = (float)width, tall = roundf(across * (run == 3 ? 0.54F : 0.62F));
    *lattice = isometric(across, across / (float)run, tall, EIGHTHS(2.5));
    lattice->nudge.y = run == 4 ? EIGHTHS(1) : 0;
    return width % run == 0;
}

/* Rolled, so that the three edges are exactly `_`, `\` and `/`. The smallest are tiles. */
static Lattice solid_in_ascii(int scale)
{
    if (scale < 2)
        return oblique((float)scale + 2, (float)scale + 1, 2, (Point){0, 0});
    float rise = (float)scale;
    return (Lattice){.steps = {{2 * rise, 0}, {rise, rise}, {rise, -rise}},
                     .seam = {0.5F, 0.5F},
                     .top_margin = 1};
}

static bool solid_lattice(const View *view, int scale, Lattice *lattice)
{
    if (look_style(&view->look) != STYLE_BLOCKS)
        *lattice = solid_in_ascii(scale);
    else if (solid_in_blocks(scale, lattice))
        lattice->side_margin = lattice->tiled;
    else
        return false;
    if (view->from_below) {
        lattice->steps[0].y *= -1;
        lattice->steps[1].x *= -1;
        lattice->steps[2].y *= -1;
    }
    return true;
}

static NetLattice net_in_blocks(int scale)
{
    static const Point seamless[] = {{1, 0.5F}, {2, 1}, {3, 1}, {4, 2}, {5, 2}};
    if (scale < (int)COUNT_OF(seamless))
        return (NetLattice){.sticker = seamless[scale], .gap = 1, .framed = true, .nudge.x = 1};
    float size = (float)scale + 1;
    return (NetLattice){.sticker = {size, size / 2},
                        .seam = NET_BLOCK_SEAM,
                        .gap = 1,
                        .framed = true,
                        .nudge = {0.5F, 0.25F}};
}

static NetLattice net_in_ascii(int scale, bool coloured)
{
    enum { FIRST_WITH_STROKES = 2 };
    /* Bare letters read better than letters cramped by strokes. */
    if (scale < FIRST_WITH_STROKES || (scale == FIRST_WITH_STROKES && !coloured))
        return (NetLattice){.sticker = {scale ? 2 : 1, 1}, .gap = (float)max_int(scale, 1)};
    float rise = (float)scale - 1;
    return (NetLattice){.sticker = {fmaxf(2 * rise, 3), rise},
                        .seam = NET_STROKE_SEAM,
                        .gap = fminf(rise, 2),
                        .nudge.x = 0.5F};
}

static NetLattice net_lattice(const Look *look, int scale)
{
    NetLattice net = look_style(look) == STYLE_BLOCKS
                         ? net_in_blocks(scale)
                         : net_in_ascii(scale, look->depth != DEPTH_NONE);
    net.fewest_headings = net.sticker.y > 1                          ? HEADINGS_ALL
                          : net.sticker.y == 1 && net.sticker.x <= 2 ? HEADINGS_NONE
                                                                     : HEADINGS_FRONT_ROW;
    return net;
}

static const CellLattices lattices = {sticker_edges, solid_lattice, net_lattice, NULL};

const Appearance cube_appearance = {
    .hinges = {[FACE_F] = FACE_F,
               [FACE_U] = FACE_F,
               [FACE_D] = FACE_F,
               [FACE_L] = FACE_F,
               [FACE_R] = FACE_F,
               [FACE_B] = FACE_R},
    .resting = {.round = 0.62F, .above = 0.52F},
    .lattices = &lattices,
};
