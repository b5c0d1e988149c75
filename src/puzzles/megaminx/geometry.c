/* A dodecahedron with a cut under each face. */
#include "model/move.h"
#include "puzzles/megaminx/megaminx.h"

static const struct {
    Face face;
    int ring;    /* Its height: 1 round the top, -1 round the bottom, and twice that for those. */
    int bearing; /* In tenths of a turn to the right of the front. */
    int above;   /* The face beyond its flat top side, as it stands in a state's text. */
} sides[MINX_FACES] = {
    {{.letter = 'U', .symbol = "U", .name = "top", .colour = WHITE}, 2, 0, MINX_F},
    {{.letter = 'F', .symbol = "F", .name = "front", .colour = GREEN}, 1, 0, MINX_U},
    {{.letter = 'R', .symbol = "R", .name = "right", .colour = RED}, 1, 2, MINX_U},
    {{.letter = 'A', .symbol = "BR", .name = "back right", .colour = BLUE}, 1, 4, MINX_U},
    {{.letter = 'C', .symbol = "BL", .name = "back left", .colour = YELLOW}, 1, -4, MINX_U},
    {{.letter = 'L', .symbol = "L", .name = "left", .colour = PURPLE}, 1, -2, MINX_U},
    {{.letter = 'B', .symbol = "B", .name = "back", .colour = LIME}, -1, 5, MINX_D},
    {{.letter = 'E', .symbol = "DR", .name = "down right", .colour = PINK}, -1, 3, MINX_D},
    {{.letter = 'G', .symbol = "FR", .name = "front right", .colour = CREAM}, -1, 1, MINX_D},
    {{.letter = 'H', .symbol = "FL", .name = "front left", .colour = SKY_BLUE}, -1, -1, MINX_D},
    {{.letter = 'I', .symbol = "DL", .name = "down left", .colour = ORANGE}, -1, -3, MINX_D},
    {{.letter = 'D', .symbol = "D", .name = "bottom", .colour = GREY}, -2, 0, MINX_B},
};

static Vec3 normal_of(int face)
{
    int ring = sides[face].ring;
    if (ring % 2 == 0)
        return ring > 0 ? UPWARD : DOWNWARD;
    return vec3_rotate(vec3_unit((Vec3){0, (float)ring, 2}), UPWARD,
                       FULL_TURN * (float)sides[face].bearing / 10);
}

void megaminx_geometry(Puzzle *puzzle, int size)
{
    const float edge = 0.75F * (float)size, corner_side = 0.385F * edge;
    puzzle->face_distance = 1.1135164F * edge;
    /* A pentagon's sides meet at 72 degrees from straight on, and its neighbour slopes 2 in root 5.
     */
    float cut = puzzle->face_distance - corner_side * sinf(FULL_TURN / 5) * 2 / sqrtf(5);
    for (int i = 0; i < MINX_FACES; i++) {
        Face face = sides[i].face;
        Vec3 above = normal_of(sides[i].above);
        face.normal = normal_of(i);
        face.right = vec3_unit(vec3_cross(above, face.normal));
        face.down = vec3_cross(face.right, face.normal);
        puzzle->faces[puzzle->face_count++] = face;
        if (i < MINX_B)
            puzzle_add_axis(puzzle, face.symbol, face.normal, 5, (const float[]){cut, -cut}, 2);
    }
}

Move megaminx_turn_all_but(const Puzzle *puzzle, int face, int steps)
{
    return move_of_face(puzzle, face, 1, 2, -steps);
}
