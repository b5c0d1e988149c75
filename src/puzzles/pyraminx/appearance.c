/* How the pyraminx looks. */
#include "render/appearance.h"
#include "puzzles/pyraminx/pyraminx.h"
#include "render/cells/lattice.h"

/* They run from the top corner toward the left, right and back ones. */
static Vec3 sticker_edges(const Puzzle *puzzle, Vec3 edges[LATTICE_EDGES])
{
    const Axis *top = &puzzle->axes[PYRAMID_AXIS_U];
    for (int i = 0; i < LATTICE_EDGES; i++)
        edges[i] = vec3_unit(vec3_subtract(top[i + 1].direction, top->direction));
    return vec3_scale(top->direction, top->cuts[0]);
}

/* The front stands on a level base, and the right face falls away behind it. The ridge between them
 * is upright until the stickers are large enough to bear a sloping one. */
static Lattice solid_in_blocks(int scale)
{
    const float large = 9;
    float tall = (float)(scale + 3), ridge = tall < large ? 0 : roundf(tall / 3);
    float lean = tall < large ? roundf(tall / 6) : 0;
    return (Lattice){
        .steps = {{-tall - lean, tall}, {ridge, tall}, {tall - lean, roundf(tall * 2 / 3)}},
        .seam = {0.5F, 0.25F},
        .nudge = {0.5F, -0.25F},
        .grain = GRAIN_QUADRANTS,
        .side_margin = 1};
}

/* The same, with the slopes that strokes draw best: a half, one and two columns a row. */
static Lattice solid_in_ascii(int scale)
{
    float tall = (float)(scale + 3), half = floorf(tall / 2);
    return (Lattice){.steps = {{-tall, tall}, {half, tall}, {tall, tall - half}},
                     .seam = {0.5F, 0.5F}};
}

static bool solid_lattice(const View *view, int scale, Lattice *lattice)
{
    bool blocks = look_style(&view->look) == STYLE_BLOCKS;
    *lattice = blocks ? solid_in_blocks(scale) : solid_in_ascii(scale);
    if (view->from_below) {
        float half = lattice->steps[0].y, rise = ceilf(half * 2 / 3);
        lattice->steps[0] = (Point){-half, rise};
        lattice->steps[1] = (Point){half, rise};
        lattice->steps[2] = (Point){0, rise + ceilf(half / 3)};
    }
    return true;
}

static bool is_centre(const Place *place)
{
    return place->column % 2;
}

static NetLattice net_size(int scale, bool blocks)
{
    float rise = (float)scale + 1;
    if (scale == 0)
        return (NetLattice){.sticker = {4, 1}, .gap = 2, .letters_only = true};
    if (!blocks)
        return (NetLattice){.sticker = {2 * rise, rise}, .seam = NET_STROKE_SEAM, .gap = 2};
    /* The smallest have seams at their sides alone. Shades part each from the one under it. */
    if (scale == 1)
        return (NetLattice){.sticker = {4, 2},
                            .seam = {0.25F, 0},
                            .gap = 3,
                            .nudge.x = 0.5F,
                            .is_shaded = is_centre};
    return (NetLattice){
        .sticker = {2 * rise, rise}, .seam = NET_BLOCK_SEAM, .gap = 3, .nudge = {0.25F, 0.25F}};
}

static NetLattice net_lattice(const Look *look, int scale)
{
    NetLattice net = net_size(scale, look_style(look) == STYLE_BLOCKS);
    net.fewest_headings = net.sticker.y > 2 ? HEADINGS_ALL : HEADINGS_FRONT_ROW;
    return net;
}

static Light light(Vec3 facing)
{
    return facing.y < -0.6F ? LIGHT_MEDIUM : facing.x > 0.4F ? LIGHT_DIM : LIGHT_BRIGHT;
}

static const CellLattices lattices = {sticker_edges, solid_lattice, net_lattice, light};

const Appearance pyraminx_appearance = {
    .hinges = {PYRAMID_FACE_F, PYRAMID_FACE_F, PYRAMID_FACE_F, PYRAMID_FACE_F},
    .resting = {.round = 0.88F, .above = 0.34F},
    .from_below = {.round = 0.42F, .above = -0.55F},
    .letters_at_corners = true,
    .turns_from_tip = true,
    .lattices = &lattices,
};
