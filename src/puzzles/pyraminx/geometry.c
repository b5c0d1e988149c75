#include "puzzles/pyraminx/geometry.h"

enum { U = PYRAMID_AXIS_U, L = PYRAMID_AXIS_L, R = PYRAMID_AXIS_R, B = PYRAMID_AXIS_B, CORNERS };

static const struct {
    Face face;
    int left, right,
        opposite; /* Its lower corners as seen from outside, and the one that it lacks. */
} sides[CORNERS] = {
    {{.letter = 'F', .symbol = "F", .name = "front", .colour = GREEN}, L, R, B},
    {{.letter = 'L', .symbol = "L", .name = "left", .colour = RED}, B, L, R},
    {{.letter = 'R', .symbol = "R", .name = "right", .colour = BLUE}, R, B, L},
    {{.letter = 'D', .symbol = "D", .name = "bottom", .colour = YELLOW}, R, L, U},
};

static Vec3 corner_direction(int corner)
{
    const Vec3 back = {0, -1.0F / 3, -sqrtf(8) / 3};
    return corner == U ? UPWARD : vec3_rotate(back, UPWARD, FULL_TURN / 3 * (float)corner);
}

void pyramid_geometry(Puzzle *puzzle, int size)
{
    static const char *const symbols[CORNERS] = {"U", "L", "R", "B"};
    const float layer_height = sqrtf(2.0F / 3);

    puzzle->face_distance = (float)size * layer_height / 4;
    float cuts[MAX_LAYERS];
    for (int cut = 0; cut < size; cut++)
        cuts[cut] = 3 * puzzle->face_distance - (float)(cut + 1) * layer_height;
    for (int i = 0; i < CORNERS; i++) {
        puzzle_add_axis(puzzle, symbols[i], corner_direction(i), 3, cuts, size - 1);
        Face face = sides[i].face;
        face.normal = vec3_scale(corner_direction(sides[i].opposite), -1);
        face.right = vec3_unit(
            vec3_subtract(corner_direction(sides[i].right), corner_direction(sides[i].left)));
        face.down = vec3_cross(face.right, face.normal);
        puzzle->faces[puzzle->face_count++] = face;
    }
}
