#include "render/scene/face.h"

Box face_box(const Puzzle *puzzle, int face)
{
    Projection upright = {.across = puzzle->faces[face].right, .down = puzzle->faces[face].down};
    Box box = EMPTY_BOX;
    box_include_face(&box, puzzle, face, &upright);
    return box;
}

/* The sticker of the same piece that is round the puzzle's edge from one side of a sticker. */
static int place_across_edge(const Puzzle *puzzle, PlaceId place, const Outline *outline, int side)
{
    int face = face_across_edge(puzzle, outline, side);
    const Piece *piece = puzzle_piece_at(puzzle, place);
    for (int i = 0; i < piece->place_count; i++)
        if (puzzle->places[piece->places[i]].face == face)
            return piece->places[i];
    return NO_PLACE;
}

static void add_strips(Scene *scene, const Puzzle *puzzle, PlaceId place,
                       const Projection *projection, float inner, float outer)
{
    Outline own = outline_of_place(puzzle, place);
    for (int side = 0; side < own.count; side++) {
        int neighbour = place_across_edge(puzzle, place, &own, side);
        if (neighbour == NO_PLACE)
            continue;
        Vec3 from = own.corners[side], to = own.corners[(side + 1) % own.count];
        Vec3 outward = vec3_unit(vec3_cross(vec3_subtract(to, from), own.normal));
        Vec3 near = vec3_scale(outward, inner), far = vec3_scale(outward, outer);
        Outline strip = {
            4,
            {vec3_add(to, near), vec3_add(from, near), vec3_add(from, far), vec3_add(to, far)},
            own.normal};
        scene_project(scene, neighbour, &strip, projection);
    }
}

void face_scene(Scene *scene, const Puzzle *puzzle, int face, Box box, float gap, float thickness)
{
    Box own = face_box(puzzle, face);
    float width = box_size(own).x;
    Point scale = {box_size(box).x / width, box_size(box).y / box_size(own).y};
    Projection projection = {
        .across = vec3_scale(puzzle->faces[face].right, scale.x),
        .down = vec3_scale(puzzle->faces[face].down, scale.y),
        .origin = {box.low.x - own.low.x * scale.x, box.low.y - own.low.y * scale.y}};
    PlaceId first = puzzle_place(puzzle, face, 0, 0);
    PlaceId end = (PlaceId)(first + puzzle_face_size(puzzle));
    scene->polygon_count = 0;
    for (PlaceId place = first; place < end && thickness > 0; place++)
        add_strips(scene, puzzle, place, &projection, gap * width, (gap + thickness) * width);
    for (PlaceId place = first; place < end; place++)
        scene_project_place(scene, puzzle, place, &projection)->group = 1;
}
