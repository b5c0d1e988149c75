/* How the cubes look. */
#include "render/appearance.h"
#include "base/memory.h"
#include "base/number.h"
#include "puzzles/cube/appearance.h"
#include "puzzles/cube/cube.h"
#include "render/cells/cube_lattices.h"

/* Seams between sloping edges would swallow stickers this small, so the front is square on. */
static Lattice oblique(float across, float tall, float back, Point seam)
{
    return (Lattice){.steps = {{across, 0}, {0, tall}, {back, -1}},
                     .seam = seam,
                     .grain = GRAIN_EIGHTHS,
                     .tiled = true,
                     .side_margin = 1};
}

enum { TILED_SIZES = 5 };

static Lattice tiled_in_blocks(int scale)
{
    static const float sizes[TILED_SIZES][3] = {
        {2, 1, 1}, {2, 1, 2}, {3, 1, 2}, {3, 2, 2}, {4, 2, 2}};
    return oblique(sizes[scale][0], sizes[scale][1], sizes[scale][2], (Point){0.25F, 0.125F});
}

static bool solid_in_blocks(int scale, Lattice *lattice)
{
    static const struct {
        float across, drop, tall, seam_eighths;
    } small[] = {{3, 1, 2, 1.5F}, {4, 1, 2, 1.5F}, {4, 1, 3, 1.5F},
                 {5, 1, 3, 1.5F}, {6, 1.5F, 3, 2}, {6, 1.5F, 3.5F, 2},
                 {6, 2, 3, 2.5F}, {7, 2, 4, 2.5F}, {9, 3, 4, 2.5F}};
    enum { FIRST_WIDTH = 8 };
    int beyond = scale - (int)COUNT_OF(small);
    if (beyond < 0) {
        *lattice = lattice_isometric(small[scale].across, small[scale].drop, small[scale].tall,
                                     EIGHTHS(small[scale].seam_eighths));
        return true;
    }
    /* Edges that drop a row in three or four columns are the smoothest. */
    int width = FIRST_WIDTH + beyond / 2, run = beyond % 2 ? 3 : 4;
    float across = (float)width, tall = roundf(across * (run == 3 ? 0.54F : 0.62F));
    *lattice = lattice_isometric(across, across / (float)run, tall, EIGHTHS(2.5));
    lattice->nudge.y = run == 4 ? EIGHTHS(1) : 0;
    return width % run == 0;
}

static Lattice solid_in_ascii(int scale)
{
    const Point no_seam = {0, 0};
    const Lattice tiled[] = {oblique(2, 1, 2, no_seam), oblique(3, 2, 2, no_seam),
                             oblique(4, 2, 2, no_seam)};
    if (scale < (int)COUNT_OF(tiled))
        return tiled[scale];
    return lattice_square_on_in_ascii((float)scale + 2);
}

static bool solid_lattice(const View *view, int scale, Lattice *lattice)
{
    if (look_style(&view->look) != STYLE_BLOCKS)
        *lattice = solid_in_ascii(scale);
    else if (scale < TILED_SIZES)
        *lattice = tiled_in_blocks(scale);
    else if (view->from_below)
        *lattice = lattice_square_on_in_blocks((float)(scale - TILED_SIZES + 4));
    else if (!solid_in_blocks(scale - TILED_SIZES, lattice))
        return false;
    if (view->from_below)
        lattice_look_from_below(lattice);
    return true;
}

static NetLattice net_in_blocks(int scale)
{
    static const Point small[] = {{1, 0.5F}, {2, 1}, {3, 1}, {4, 2}, {5, 2}};
    if (scale < 2)
        return (NetLattice){.sticker = small[scale],
                            .gap = 1,
                            .framed = true,
                            .tiled = scale == 1,
                            .no_letters = scale == 0,
                            .nudge.x = 1};
    /* A seam takes the column before a sticker, and the top of its first row. */
    if (scale < (int)COUNT_OF(small))
        return (NetLattice){.sticker = small[scale],
                            .seam = {0.5F, EIGHTHS(1)},
                            .gap = 1,
                            .framed = true,
                            .thin_seams = true,
                            .nudge = {0.5F, EIGHTHS(1)}};
    float size = (float)scale + 1;
    return (NetLattice){.sticker = {size, size / 2},
                        .seam = NET_BLOCK_SEAM,
                        .gap = 1,
                        .framed = true,
                        .no_letters = scale % 2 == 0,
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
    net.fewest_headings = net.sticker.y > 1 || net.thin_seams        ? HEADINGS_ALL
                          : net.sticker.y == 1 && net.sticker.x <= 2 ? HEADINGS_NONE
                                                                     : HEADINGS_FRONT_ROW;
    return net;
}

static const CellLattices lattices = {lattice_cube_edges, solid_lattice, net_lattice, NULL};

const Appearance cube_appearance = {
    CUBE_SHAPE_APPEARANCE,
    .lattices = &lattices,
};
