#include "model/shapes.h"

enum { U = PYRAMID_AXIS_U, L = PYRAMID_AXIS_L, R = PYRAMID_AXIS_R, B = PYRAMID_AXIS_B, CORNERS };

typedef struct {
    char letter;
    const char *name;
    Colour colour;
    int top, left, right; /* Its corners, seen from outside. */
} Side;

static const Side sides[CORNERS] = {
    {'F', "front", GREEN, U, L, R},
    {'L', "left", RED, U, B, L},
    {'R', "right", BLUE, U, R, B},
    {'D', "bottom", YELLOW, B, R, L},
};

static Vec3 corner_direction(int corner)
{
    const Vec3 up = {0, 1, 0}, back = {0, -1.0F / 3, -sqrtf(8) / 3};
    return corner == U ? up : vec3_rotate(back, up, FULL_TURN / 3 * (float)corner);
}

static Vec3 corner_point(const Puzzle *puzzle, int corner)
{
    return vec3_scale(puzzle->axes[corner].direction, puzzle->axes[corner].cuts[0]);
}

/* The point `across` edges from the left, on the line `row` edges down from the top corner. */
static Vec3 grid_point(const Puzzle *puzzle, const Side *side, int row, int across)
{
    Vec3 top = corner_point(puzzle, side->top), left = corner_point(puzzle, side->left);
    Vec3 down = vec3_unit(vec3_subtract(left, top));
    Vec3 along = vec3_unit(vec3_subtract(corner_point(puzzle, side->right), left));
    return vec3_add(top, vec3_add(vec3_scale(down, (float)row), vec3_scale(along, (float)across)));
}

static void add_face(Puzzle *puzzle, const Side *side, int size)
{
    for (int row = 0; row < size; row++)
        for (int column = 0; column <= 2 * row; column++) {
            int across = column / 2, points_down = column % 2;
            puzzle->places[puzzle->place_count++] = (Place){
                .outline = {grid_point(puzzle, side, row, across),
                            grid_point(puzzle, side, row + 1, across + points_down),
                            grid_point(puzzle, side, row + !points_down, across + 1)},
                .face = (uint8_t)puzzle->face_count,
                .row = (uint8_t)row,
                .column = (uint8_t)column,
            };
        }
    Vec3 top = corner_point(puzzle, side->top), left = corner_point(puzzle, side->left),
         right = corner_point(puzzle, side->right);
    Vec3 normal = vec3_unit(vec3_add(top, vec3_add(left, right)));
    Vec3 along = vec3_unit(vec3_subtract(right, left));
    puzzle->faces[puzzle->face_count++] =
        (Face){side->letter, side->name, side->colour, normal, along, vec3_cross(along, normal)};
}

void shape_pyramid(Puzzle *puzzle, int size)
{
    const float layer_height = sqrtf(2.0F / 3), radius = (float)size * layer_height * 3 / 4;
    puzzle->shape = SHAPE_PYRAMID;
    puzzle->layer_count = size;
    puzzle->step_count = puzzle->outline_count = 3;
    puzzle->axis_count = CORNERS;
    for (int corner = 0; corner < CORNERS; corner++) {
        Axis *axis = &puzzle->axes[corner];
        *axis = (Axis){.letter = "ULRB"[corner], .direction = corner_direction(corner)};
        for (int cut = 0; cut <= size; cut++)
            axis->cuts[cut] = radius - (float)cut * layer_height;
    }
    for (int side = 0; side < CORNERS; side++)
        add_face(puzzle, &sides[side], size);
}
