#include "puzzles/cube/geometry.h"

static const Face faces[] = {
    {'U', "U", "top", WHITE, {0, 1, 0}, {1, 0, 0}, {0, 0, 1}},
    {'R', "R", "right", RED, {1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
    {'F', "F", "front", GREEN, {0, 0, 1}, {1, 0, 0}, {0, -1, 0}},
    {'D', "D", "bottom", YELLOW, {0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
    {'L', "L", "left", ORANGE, {-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
    {'B', "B", "back", BLUE, {0, 0, -1}, {-1, 0, 0}, {0, -1, 0}},
};

void cube_add_faces(Puzzle *puzzle, float edge)
{
    puzzle->face_distance = edge / 2;
    for (int face = 0; face < CUBE_FACES; face++)
        puzzle->faces[puzzle->face_count++] = faces[face];
}

void cube_geometry(Puzzle *puzzle, int size)
{
    static const int tips[CUBE_AXES] = {[AXIS_R] = FACE_R, [AXIS_U] = FACE_U, [AXIS_F] = FACE_F};
    cube_add_faces(puzzle, (float)size);
    float cuts[MAX_LAYERS];
    for (int cut = 0; cut < size; cut++)
        cuts[cut] = puzzle->face_distance - (float)(cut + 1);
    for (int axis = 0; axis < CUBE_AXES; axis++)
        puzzle_add_axis(puzzle, faces[tips[axis]].symbol, faces[tips[axis]].normal, CUBE_STEPS,
                        cuts, size - 1);
}
