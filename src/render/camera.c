#include "render/camera.h"

#include "base/memory.h"
#include "base/number.h"

enum { EDGES = 3, LARGEST_SCALE = 130, CORNER_LETTER_ROOM = 1 };

/* Where three edges of a sticker go on the screen: on a cube those that run right, down and back,
 * and on a pyramid those from its top corner toward the left, right and back ones. */
typedef struct {
    Point steps[EDGES];
    Point seam;
    Point nudge;  /* From the grid, so that each seam touches a cell's border all along its way. */
    bool stepped; /* See Camera. */
} Lattice;

#define EIGHTHS(count) ((float)(count) / 8)

/* An upright seam takes a column of its own, so no cell needs to be split both ways. */
static Lattice isometric(float across, float drop, float tall, float seam)
{
    return (Lattice){{{across, drop}, {0, tall}, {across, -drop}},
                     {0.5F, seam},
                     {0.5F, drop == floorf(drop) ? 0 : EIGHTHS(1)},
                     false};
}

/* Seams between sloping edges would swallow stickers this small, so the front is square on. */
static Lattice oblique(float across, float tall, Point seam)
{
    return (Lattice){{{across, 0}, {0, tall}, {2, -1}}, seam, seam, true};
}

static bool cube_in_blocks(int scale, Lattice *lattice)
{
    const Lattice small[] = {
        {.steps = {{2, 0}, {0, 1}, {1, -0.5F}}}, {.steps = {{3, 0}, {0, 1.5F}, {1, -0.5F}}},
        oblique(3, 1.5F, (Point){0.25F, 0.25F}), oblique(3, 2, (Point){0.25F, 0.25F}),
        oblique(4, 2, (Point){0.25F, 0.25F}),    isometric(3, 1, 2, EIGHTHS(1.5)),
        isometric(4, 1, 2, EIGHTHS(1.5)),        isometric(4, 1, 3, EIGHTHS(1.5)),
        isometric(5, 1, 3, EIGHTHS(1.5)),        isometric(6, 1.5F, 3, EIGHTHS(2)),
        isometric(6, 1.5F, 3.5F, EIGHTHS(2)),    isometric(6, 2, 3, EIGHTHS(2.5)),
        isometric(7, 2, 4, EIGHTHS(2.5)),        isometric(9, 3, 4, EIGHTHS(2.5)),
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

/* Rolled, so that the three edges are exactly `_`, `\` and `/`. The smallest have no room for
 * strokes, and are letters in rows and columns. */
static bool cube_in_ascii(int scale, Lattice *lattice)
{
    const Lattice small[] = {oblique(2, 1, (Point){0, 0}), oblique(3, 2, (Point){0, 0})};
    float rise = (float)scale;
    *lattice = scale < (int)COUNT_OF(small)
                   ? small[scale]
                   : (Lattice){.steps = {{2 * rise, 0}, {rise, rise}, {rise, -rise}},
                               .seam = {0.5F, 0.5F}};
    return true;
}

/* Edge on, so that the front and right faces show alike. */
static bool pyramid_in_blocks(int scale, Lattice *lattice)
{
    float across = (float)(scale + 3), drop = roundf(across / 3), tall = across;
    *lattice = (Lattice){{{-across, tall - drop}, {0, tall}, {across, tall - drop}},
                         {0.5F, EIGHTHS(2.5)},
                         {0.5F, 0},
                         false};
    return true;
}

/* The front is square on, so that its edges are exactly `_`, `\` and `/`; the ridge
 * behind it drops a row in about four columns. */
static bool pyramid_in_ascii(int scale, Lattice *lattice)
{
    float rise = (float)(scale + 3), side = roundf(rise * 0.6F);
    *lattice = (Lattice){.steps = {{-rise, rise}, {rise, rise}, {rise + side, rise - side}},
                         .seam = {0.5F, 0.5F}};
    return true;
}

static void look_from_below(Shape shape, Lattice *lattice)
{
    Point *steps = lattice->steps;
    if (shape == SHAPE_PYRAMID) {
        float half = -steps[0].x, rise = ceilf(half * 2 / 3);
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
    if (puzzle->shape == SHAPE_CUBE)
        return blocks ? cube_in_blocks(scale, lattice) : cube_in_ascii(scale, lattice);
    return blocks ? pyramid_in_blocks(scale, lattice) : pyramid_in_ascii(scale, lattice);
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
    int margin = !cube && blocks ? CORNER_LETTER_ROOM : 0;
    int x = (int)floorf(low.x) - margin, y = (int)floorf(low.y) - top_stroke;
    return (Rect){x, y, (int)ceilf(high.x + lattice->nudge.x) + margin - x, (int)ceilf(high.y) - y};
}

static Camera camera_of(const Puzzle *puzzle, const Lattice *lattice, Point corner_at)
{
    Camera camera = {.seam = lattice->seam, .stepped = lattice->stepped};
    Vec3 edges[EDGES];
    Vec3 corner = model_edges(puzzle, edges);
    for (int i = 0; i < EDGES; i++) {
        Vec3 dual = vec3_cross(edges[(i + 1) % EDGES], edges[(i + 2) % EDGES]);
        dual = vec3_scale(dual, 1 / vec3_dot(dual, edges[i]));
        camera.halves_only |=
            !lattice->stepped && lattice->steps[i].y != floorf(lattice->steps[i].y);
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
    camera.extent = placed;
    return camera;
}
