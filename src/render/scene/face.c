#include "render/scene/face.h"

static const Vec3 to_the_right = {1, 0, 0};

int top_face(const Puzzle *puzzle)
{
    int face = puzzle_face_toward(puzzle, UPWARD);
    return vec3_nearly_equal(puzzle->faces[face].normal, UPWARD) ? face : TOP_POINT;
}

static Projection facing(const Puzzle *puzzle, int face)
{
    if (face == TOP_POINT)
        return (Projection){.across = to_the_right, .down = FORWARD};
    return (Projection){.across = puzzle->faces[face].right, .down = puzzle->faces[face].down};
}

bool face_has_place(const Puzzle *puzzle, int face, PlaceId place)
{
    if (face == TOP_POINT)
        return puzzle->places[place].layer[puzzle->upright_axis] < puzzle->layer_count - 1;
    return puzzle->places[place].face == face;
}

Box face_box(const Puzzle *puzzle, int face)
{
    Projection upright = facing(puzzle, face);
    Box box = EMPTY_BOX;
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        for (int i = 0;
             face_has_place(puzzle, face, place) && i < puzzle->places[place].corner_count; i++)
            box_include(&box, project(&upright, puzzle->places[place].outline[i]));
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
    Projection projection = projection_scaled(facing(puzzle, face), scale);
    projection.origin = (Point){box.low.x - own.low.x * scale.x, box.low.y - own.low.y * scale.y};
    scene->polygon_count = 0;
    for (PlaceId place = 0; place < puzzle->place_count && thickness > 0; place++)
        if (puzzle->places[place].face == face)
            add_strips(scene, puzzle, place, &projection, gap * width, (gap + thickness) * width);
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (face_has_place(puzzle, face, place))
            scene_project_place(scene, puzzle, place, &projection)->group = 1;
}

void last_layer_scene(Scene *scene, const Puzzle *puzzle, int face, Box box, float gap,
                      float thickness)
{
    Vec3 toward_foot = face == top_face(puzzle) ? FORWARD : DOWNWARD;
    bool upside_down = vec3_dot(facing(puzzle, face).down, toward_foot) < -0.1F;
    face_scene(scene, puzzle, face, upside_down ? (Box){box.high, box.low} : box, gap, thickness);
}
