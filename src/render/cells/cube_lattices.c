#include "render/cells/cube_lattices.h"

Vec3 lattice_cube_edges(const Puzzle *puzzle, Vec3 edges[LATTICE_EDGES])
{
    edges[0] = (Vec3){1, 0, 0};
    edges[1] = (Vec3){0, -1, 0};
    edges[2] = (Vec3){0, 0, -1};
    return vec3_scale((Vec3){-1, 1, 1}, puzzle->face_distance);
}

/* An upright seam takes a column of its own, so no cell needs to be split both ways. */
Lattice lattice_isometric(float across, float drop, float tall, float seam)
{
    bool whole_rows = drop == floorf(drop) && tall == floorf(tall);
    return (Lattice){.steps = {{across, drop}, {0, tall}, {across, -drop}},
                     .seam = {0.5F, seam},
                     .nudge = {0.5F, drop == floorf(drop) ? 0 : EIGHTHS(1)},
                     .grain = whole_rows ? GRAIN_EIGHTHS : GRAIN_HALVES};
}

/* The margins leave room for a hint's arrow. */
Lattice lattice_square_on_in_blocks(float columns)
{
    float back = ceilf(columns / 2);
    return (Lattice){.steps = {{columns, 0}, {0, columns / 2}, {back, -back / 2}},
                     .seam = {0.5F, 0.25F},
                     .nudge = {0.5F, 0.25F},
                     .grain = GRAIN_HALVES,
                     .side_margin = 2,
                     .top_margin = 2,
                     .bottom_margin = 2};
}

Lattice lattice_square_on_in_ascii(float columns)
{
    float back = roundf(columns / 3.6F);
    bool large = columns > 6; /* Smaller stickers cannot spare the rows for an arrow. */
    return (Lattice){.steps = {{columns, 0}, {0, floorf(columns / 2)}, {ceilf(1.5F * back), -back}},
                     .seam = {0.5F, 0.5F},
                     .nudge.x = 0.5F,
                     .side_margin = 1,
                     .top_margin = 1 + large,
                     .bottom_margin = 2 * large};
}

void lattice_look_from_below(Lattice *lattice)
{
    lattice->steps[0].y *= -1;
    lattice->steps[2].y *= -1;
}
