#include "model/puzzle.h"

PlaceId puzzle_place(const Puzzle *puzzle, int face, int row, int column)
{
    return (PlaceId)(face * puzzle_face_size(puzzle) + puzzle->row_start[row] + column);
}

int puzzle_middle_place(const Puzzle *puzzle, int face)
{
    Vec3 middle = vec3_scale(puzzle->faces[face].normal, puzzle->face_distance);
    for (int place = 0; place < puzzle->place_count; place++)
        if (vec3_nearly_equal(puzzle->places[place].centre, middle))
            return place;
    return -1;
}

int puzzle_face_toward(const Puzzle *puzzle, Vec3 direction)
{
    int nearest = 0;
    for (int face = 1; face < puzzle->face_count; face++)
        if (vec3_dot(puzzle->faces[face].normal, direction) >
            vec3_dot(puzzle->faces[nearest].normal, direction))
            nearest = face;
    return nearest;
}

int puzzle_opposite_face(const Puzzle *puzzle, int face)
{
    Vec3 away = vec3_scale(puzzle->faces[face].normal, -1);
    int nearest = puzzle_face_toward(puzzle, away);
    return vec3_nearly_equal(puzzle->faces[nearest].normal, away) ? nearest : face;
}

const char *piece_kind_name(PieceKind kind)
{
    static const char *const names[] = {"corner", "edge", "edge piece", "centre", "tip"};
    return names[kind];
}
