#include "model/shapes.h"

static const Face faces[] = {
    {'U', "top", WHITE, {0, 1, 0}, {1, 0, 0}, {0, 0, 1}},
    {'R', "right", RED, {1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
    {'F', "front", GREEN, {0, 0, 1}, {1, 0, 0}, {0, -1, 0}},
    {'D', "bottom", YELLOW, {0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
    {'L', "left", ORANGE, {-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
    {'B', "back", BLUE, {0, 0, -1}, {-1, 0, 0}, {0, -1, 0}},
};

static Vec3 grid_point(const Face *face, int size, int row, int column)
{
    float half = (float)size / 2;
    return vec3_add(vec3_scale(face->normal, half),
                    vec3_add(vec3_scale(face->down, (float)row - half),
                             vec3_scale(face->right, (float)column - half)));
}

static void add_face(Puzzle *puzzle, const Face *face, int size)
{
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++)
            puzzle->places[puzzle->place_count++] = (Place){
                .outline = {grid_point(face, size, row, column),
                            grid_point(face, size, row + 1, column),
                            grid_point(face, size, row + 1, column + 1),
                            grid_point(face, size, row, column + 1)},
                .face = (uint8_t)puzzle->face_count,
                .row = (uint8_t)row,
                .column = (uint8_t)column,
            };
    puzzle->faces[puzzle->face_count++] = *face;
}

static void add_axis(Puzzle *puzzle, const Face *tip, int size)
{
    Axis *axis = &puzzle->axes[puzzle->axis_count++];
    *axis = (Axis){.letter = tip->letter, .direction = tip->normal};
    for (int cut = 0; cut <= size; cut++)
        axis->cuts[cut] = (float)size / 2 - (float)cut;
}

void shape_cube(Puzzle *puzzle, int size)
{
    puzzle->shape = SHAPE_CUBE;
    puzzle->layer_count = size;
    puzzle->step_count = puzzle->outline_count = 4;
    for (int face = 0; face < MAX_FACES; face++)
        add_face(puzzle, &faces[face], size);
    add_axis(puzzle, &faces[FACE_R], size);
    add_axis(puzzle, &faces[FACE_U], size);
    add_axis(puzzle, &faces[FACE_F], size);
}
