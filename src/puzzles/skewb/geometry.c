#include "puzzles/skewb/geometry.h"

void skewb_geometry(Puzzle *puzzle, int size)
{
    static const struct {
        const char *symbol;
        Vec3 corner;
    } diagonals[] = {
        {"R", {1, -1, -1}}, {"U", {-1, 1, -1}}, {"L", {-1, -1, 1}}, {"B", {-1, -1, -1}}};
    static const char *const rotations[CUBE_AXES] = {"x", "y", "z"};
    cube_add_faces(puzzle, (float)size);
    for (int axis = 0; axis < SKEWB_AXIS_X; axis++)
        puzzle_add_axis(puzzle, diagonals[axis].symbol, vec3_unit(diagonals[axis].corner), 3,
                        &(float){0}, 1);
    for (int axis = 0; axis < CUBE_AXES; axis++)
        puzzle_add_axis(puzzle, rotations[axis],
                        (Vec3){axis == AXIS_R, axis == AXIS_U, axis == AXIS_F}, CUBE_STEPS, NULL,
                        0);
}

int skewb_tetrad(const Puzzle *puzzle, PieceId slot)
{
    Vec3 at = puzzle->places[puzzle->pieces[slot].places[0]].centre;
    return at.x * at.y * at.z < 0;
}
