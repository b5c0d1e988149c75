/* How the skewb looks. */
#include "render/appearance.h"

#include "puzzles/cube/appearance.h"
#include "puzzles/skewb/skewb.h"
#include "render/cells/cube_lattices.h"

/* A step is half an edge, since that is where the cuts cross it. */
static Vec3 half_edges(const Puzzle *puzzle, Vec3 edges[LATTICE_EDGES])
{
    Vec3 start = lattice_cube_edges(puzzle, edges);
    for (int i = 0; i < LATTICE_EDGES; i++)
        edges[i] = vec3_scale(edges[i], puzzle->face_distance);
    return start;
}

static bool solid_lattice(const View *view, int scale, Lattice *lattice)
{
    float size = (float)scale + 2;
    if (look_style(&view->look) != STYLE_BLOCKS) {
        *lattice = lattice_square_on_in_ascii(2 * size + 2);
    } else if (view->from_below) {
        *lattice = lattice_square_on_in_blocks(2 * size + 2);
    } else {
        *lattice = lattice_isometric(2 * size, size / 2, size + 1, EIGHTHS(2));
        lattice->grain = GRAIN_HALVES;
        lattice->nudge.y = EIGHTHS(1);
    }
    if (view->from_below)
        lattice_look_from_below(lattice);
    /* Room for the corners' letters, and for an arrow. */
    lattice->side_margin = 2;
    return true;
}

static bool is_corner(const Place *place)
{
    return place->corner_count == 3;
}

/* The smallest faces are wider than they are tall, so that each corner has a cell for its sign. */
static NetLattice net_lattice(const Look *look, int scale)
{
    const float units_across = 3; /* A face is as wide as a 3x3's. */
    bool blocks = look_style(look) == STYLE_BLOCKS;
    float rows = (float)scale + 3, columns = fmaxf(2 * rows, look->depth == DEPTH_NONE ? 0 : 8);
    NetLattice net = {.sticker = {columns / units_across, rows / units_across},
                      .gap = blocks ? 1 : 2,
                      .fewest_headings = HEADINGS_ALL,
                      .framed = blocks};
    if (scale < 2 && look->depth != DEPTH_NONE) {
        net.is_shaded = is_corner;
        net.nudge.x = blocks;
    } else {
        net.seam = blocks ? NET_BLOCK_SEAM : NET_STROKE_SEAM;
        net.nudge = (Point){0.5F, blocks ? 0.25F : 0};
    }
    return net;
}

static const CellLattices lattices = {half_edges, solid_lattice, net_lattice, NULL};

const Appearance skewb_appearance = {
    CUBE_SHAPE_APPEARANCE,
    .letters_at_corners = true,
    .far_corners = skewb_far_corners,
    .lattices = &lattices,
};
