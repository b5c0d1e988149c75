#include "render/camera.h"

#include "base/memory.h"
#include "base/number.h"

enum { EDGES = 3, LARGEST_SCALE = 130 };

/* Where three edges of a sticker go on the screen: on a cube those that run right, down and back,
 * and on a pyramid those from its top corner toward the left, right and back ones. */
typedef struct {
    Point steps[EDGES];
    Point seam;
    Point nudge; /* From the grid, so that each seam touches a cell's border all along its way. */
    Grain grain;
    bool tiled; /* See Camera. */
} Lattice;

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

static bool cube_in_blocks(int scale, Lattice *lattice)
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
static Lattice cube_in_ascii(int scale)
{
    if (scale < 2)
        return oblique((float)scale + 2, (float)scale + 1, 2, (Point){0, 0});
    float rise = (float)scale;
    return (Lattice){.steps = {{2 * rise, 0}, {rise, rise}, {rise, -rise}}, .seam = {0.5F, 0.5F}};
}

/* The front stands on a level base, and the right face falls away behind it. The ridge between them
 * is upright until the stickers are large enough to bear a sloping one. */
static Lattice pyramid_in_blocks(int scale)
{
    const float large = 9;
    float tall = (float)(scale + 3), ridge = tall < large ? 0 : roundf(tall / 3);
    float lean = tall < large ? roundf(tall / 6) : 0;
    return (Lattice){
        .steps = {{-tall - lean, tall}, {ridge, tall}, {tall - lean, roundf(tall * 2 / 3)}},
        .seam = {0.5F, 0.25F},
        .nudge = {0.5F, -0.25F},
        .grain = GRAIN_QUADRANTS};
}

/* The same, with the slopes that strokes draw best: a half, one and two columns a row. */
static Lattice pyramid_in_ascii(int scale)
{
    float tall = (float)(scale + 3), half = floorf(tall / 2);
    return (Lattice){.steps = {{-tall, tall}, {half, tall}, {tall, tall - half}},
                     .seam = {0.5F, 0.5F}};
}

static void look_from_below(Shape shape, Lattice *lattice)
{
    Point *steps = lattice->steps;
    if (shape == SHAPE_PYRAMID) {
        float half = steps[0].y, rise = ceilf(half * 2 / 3);
        steps[0] = (Point){-half, rise};
        steps[1] = (Point){half, rise};
        steps[2] = (Point){0, rise + ceilf(half / 3)};
        return;
    }
    steps[0].y = -steps[0].y;
    steps[1].x = -steps[1].x;
    steps[2].y = -steps[2].y;
}

/* Lattices grow with the scale; some scales have none. */
static bool lattice_at(const Puzzle *puzzle, const Look *look, int scale, Lattice *lattice)
{
    bool blocks = look_style(look) == STYLE_BLOCKS;
    if (puzzle->shape == SHAPE_CUBE && blocks)
        return cube_in_blocks(scale, lattice);
    if (puzzle->shape == SHAPE_CUBE)
        *lattice = cube_in_ascii(scale);
    else
        *lattice = blocks ? pyramid_in_blocks(scale) : pyramid_in_ascii(scale);
    return true;
}

/* The corner that the edges start from, and the edges. */
static Vec3 model_edges(const Puzzle *puzzle, Vec3 edges[EDGES])
{
    if (puzzle->shape == SHAPE_CUBE) {
        edges[0] = (Vec3){1, 0, 0};
        edges[1] = (Vec3){0, -1, 0};
        edges[2] = (Vec3){0, 0, -1};
        return vec3_scale((Vec3){-1, 1, 1}, (float)puzzle->layer_count / 2);
    }
    const Axis *top = &puzzle->axes[PYRAMID_AXIS_U];
    for (int i = 0; i < EDGES; i++)
        edges[i] = vec3_unit(vec3_subtract(top[i + 1].direction, top->direction));
    return vec3_scale(top->direction, top->cuts[0]);
}

/* The resting puzzle's cells, counted from the corner that the edges start from. */
static Rect lattice_extent(const Puzzle *puzzle, const Lattice *lattice, bool blocks)
{
    Point low = {0, 0}, high = {0, 0};
    bool cube = puzzle->shape == SHAPE_CUBE;
    for (int i = 0; i < EDGES; i++) {
        Point step = point_scale(lattice->steps[i], (float)puzzle->layer_count);
        Point from_low = cube ? point_add(low, step) : step;
        Point from_high = cube ? point_add(high, step) : step;
        low = (Point){fminf(low.x, from_low.x), fminf(low.y, from_low.y)};
        high = (Point){fmaxf(high.x, from_high.x), fmaxf(high.y, from_high.y)};
    }
    int top_stroke = cube && !blocks && !point_is_nothing(lattice->seam);
    int margin =
        blocks && (!cube || lattice->tiled); /* For an outline that reaches past the corners. */
    int x = (int)floorf(low.x) - margin, y = (int)floorf(low.y) - top_stroke;
    return (Rect){x, y, (int)ceilf(high.x + lattice->nudge.x) + margin - x, (int)ceilf(high.y) - y};
}

static Camera camera_of(const Puzzle *puzzle, const Lattice *lattice, Point corner_at)
{
    Camera camera = {.seam = lattice->seam, .grain = lattice->grain, .tiled = lattice->tiled};
    Vec3 edges[EDGES];
    Vec3 corner = model_edges(puzzle, edges);
    for (int i = 0; i < EDGES; i++) {
        Vec3 dual = vec3_cross(edges[(i + 1) % EDGES], edges[(i + 2) % EDGES]);
        dual = vec3_scale(dual, 1 / vec3_dot(dual, edges[i]));
        camera.across = vec3_add(camera.across, vec3_scale(dual, lattice->steps[i].x));
        camera.down = vec3_add(camera.down, vec3_scale(dual, lattice->steps[i].y));
    }
    camera.eye = vec3_unit(vec3_cross(camera.down, camera.across));
    camera.origin =
        point_subtract(point_add(corner_at, lattice->nudge), camera_direction(&camera, corner));
    return camera;
}

Camera camera_for(const Puzzle *puzzle, const Look *look, Rect rect, bool from_below)
{
    Lattice best = {0};
    Rect extent = {0};
    for (int scale = 0; scale < LARGEST_SCALE; scale++) {
        Lattice lattice;
        if (!lattice_at(puzzle, look, scale, &lattice))
            continue;
        if (from_below)
            look_from_below(puzzle->shape, &lattice);
        Rect cells = lattice_extent(puzzle, &lattice, look_style(look) == STYLE_BLOCKS);
        if (cells.width > 2 * rect.width)
            break;
        if (cells.width <= rect.width && cells.height <= rect.height &&
            cells.width * cells.height > extent.width * extent.height) {
            best = lattice;
            extent = cells;
        }
    }
    if (rect_is_empty(extent))
        return (Camera){0};
    Rect placed = rect_centred(rect, extent.width, extent.height);
    Point corner_at = {(float)(placed.x - extent.x), (float)(placed.y - extent.y)};
    Camera camera = camera_of(puzzle, &best, corner_at);
    camera.room = rect;
    camera.extent = placed;
    return camera;
}
