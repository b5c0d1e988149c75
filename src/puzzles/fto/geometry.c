#include "puzzles/fto/geometry.h"

static const struct {
    Face face;
    int height;    /* Of its normal, in thirds. */
    int bearing;   /* In sixths of a turn to the right of the front. */
    bool in_front; /* Whether it touches the front corner, and not the back one. */
} sides[FTO_FACES] = {
    {{.letter = 'U', .symbol = "U", .name = "top", .colour = WHITE}, 3, 0, true},
    {{.letter = 'F', .symbol = "F", .name = "front", .colour = GREEN}, -1, 0, true},
    {{.letter = 'A', .symbol = "BR", .name = "back right", .colour = GREY}, -1, 2, false},
    {{.letter = 'C', .symbol = "BL", .name = "back left", .colour = ORANGE}, -1, -2, false},
    {{.letter = 'D', .symbol = "D", .name = "bottom", .colour = YELLOW}, -3, 0, false},
    {{.letter = 'B', .symbol = "B", .name = "back", .colour = BLUE}, 1, 3, false},
    {{.letter = 'R', .symbol = "R", .name = "right", .colour = RED}, 1, 1, true},
    {{.letter = 'L', .symbol = "L", .name = "left", .colour = PURPLE}, 1, -1, true},
};

static Vec3 direction(float height, int bearing)
{
    return vec3_rotate((Vec3){0, height, sqrtf(1 - height * height)}, UPWARD,
                       FULL_TURN * (float)bearing / 6);
}

void fto_geometry(Puzzle *puzzle, int size)
{
    static const int tips[] = {FTO_U, FTO_F, FTO_R, FTO_L};
    const float corner_height = 1 / sqrtf(3);
    puzzle->face_distance = (float)size / sqrtf(6);
    /* In a state's text, each face stands with its point at the front or the back corner. */
    for (int i = 0; i < FTO_FACES; i++) {
        Face face = sides[i].face;
        Vec3 point = vec3_scale(direction(corner_height, 0), sides[i].in_front ? 1 : -1);
        face.normal = direction((float)sides[i].height / 3, sides[i].bearing);
        face.right = vec3_unit(vec3_cross(point, face.normal));
        face.down = vec3_cross(face.right, face.normal);
        puzzle->faces[puzzle->face_count++] = face;
    }
    const float cuts[] = {puzzle->face_distance / 3, -puzzle->face_distance / 3};
    for (int axis = 0; axis < FTO_AXIS_T; axis++) {
        const Face *tip = &puzzle->faces[tips[axis]];
        puzzle_add_axis(puzzle, tip->symbol, tip->normal, 3, cuts, 2);
    }
    puzzle_add_axis(puzzle, "T", direction(corner_height, 0), 4, NULL, 0);
    puzzle_add_axis(puzzle, NULL, direction(corner_height, 2), 4, NULL, 0);
    puzzle_add_axis(puzzle, NULL, direction(corner_height, -2), 4, NULL, 0);
}
