#include "render/scene/net.h"

#include "render/appearance.h"

/* Takes off the rounding errors of unfolding, so that faces which are level are exactly so. */
static float snap(float share)
{
    const float twelfths = roundf(share * 12) / 12;
    return fabsf(share - twelfths) < 1e-3F ? twelfths : share;
}

/* Swings a face about the edge that it shares with its hinge, until the two lie in one plane. */
static Projection unfolded(const Puzzle *puzzle, int face)
{
    const Face *own = &puzzle->faces[face];
    int hinge = puzzle->type->appearance->hinges[face];
    if (hinge == face)
        return (Projection){.across = own->right, .down = own->down};
    Projection flat = unfolded(puzzle, hinge);
    Vec3 other = puzzle->faces[hinge].normal;
    float cosine = vec3_dot(own->normal, other);
    Vec3 on_edge = vec3_scale(vec3_add(own->normal, other), puzzle->face_distance / (1 + cosine));
    Projection swung = projection_after(
        flat, quaternion_about(vec3_unit(vec3_cross(own->normal, other)), acosf(cosine)));
    swung.origin = point_subtract(project(&flat, on_edge), project_direction(&swung, on_edge));
    return swung;
}

Net net_unfold(const Puzzle *puzzle)
{
    Net net = {.puzzle = puzzle, .in_rows = true};
    Projection flats[MAX_FACES];
    Box boxes[MAX_FACES], whole = EMPTY_BOX;
    for (int face = 0; face < puzzle->face_count; face++) {
        flats[face] = unfolded(puzzle, face);
        boxes[face] = EMPTY_BOX;
        box_include_face(&boxes[face], puzzle, face, &flats[face]);
        box_include(&whole, boxes[face].low);
        if (puzzle->type->appearance->hinges[face] == face) {
            net.front = face;
            net.face_box = box_size(boxes[face]);
        }
    }
    Point box = net.face_box;
    float stride = 1; /* Triangles interlock, so their boxes are only half a box apart. */
    for (int face = 0; face < puzzle->face_count; face++) {
        Point corner = point_subtract(boxes[face].low, whole.low);
        Point middle = point_subtract(flats[face].origin, boxes[face].low);
        NetFace *flat = &net.faces[face];
        *flat = (NetFace){.corner = {snap(corner.x / box.x), snap(corner.y / box.y)},
                          .middle = {snap(middle.x / box.x), snap(middle.y / box.y)},
                          .across = vec3_scale(flats[face].across, 1 / box.x),
                          .down = vec3_scale(flats[face].down, 1 / box.y)};
        net.in_rows &= flat->corner.y == floorf(flat->corner.y);
        stride = flat->corner.x == 0.5F ? 0.5F : stride;
    }
    for (int face = 0; face < puzzle->face_count; face++)
        net.faces[face].gaps_before = net.faces[face].corner.x / (net.in_rows ? stride : 1);
    return net;
}

static int headings_down_to(const Net *net, float row)
{
    if (!net->in_rows || net->headings == HEADINGS_NONE)
        return 0;
    return net->headings == HEADINGS_ALL ? (int)row + 1 : row >= net->faces[net->front].corner.y;
}

bool net_has_heading(const Net *net, int face)
{
    float row = net->faces[face].corner.y;
    return headings_down_to(net, row) > headings_down_to(net, row - 1);
}

Point net_face_corner(const Net *net, int face)
{
    const NetFace *flat = &net->faces[face];
    float headings = net->heading_height * (float)headings_down_to(net, flat->corner.y);
    return point_add(net->origin,
                     (Point){flat->corner.x * net->face_size.x + flat->gaps_before * net->gap.x,
                             flat->corner.y * (net->face_size.y + net->gap.y) + headings});
}

Point net_far_corner(const Net *net)
{
    Box box = EMPTY_BOX;
    for (int face = 0; face < net->puzzle->face_count; face++)
        box_include(&box, net_face_corner(net, face));
    return point_add(box.high, net->face_size);
}

static Projection face_projection(const Net *net, int face)
{
    const NetFace *flat = &net->faces[face];
    Point middle = {flat->middle.x * net->face_size.x, flat->middle.y * net->face_size.y};
    return (Projection){.across = vec3_scale(flat->across, net->face_size.x),
                        .down = vec3_scale(flat->down, net->face_size.y),
                        .origin = point_add(net_face_corner(net, face), middle)};
}

Point net_letter_point(const Net *net, int face, float aside)
{
    Point corner = net_face_corner(net, face), size = net->face_size;
    if (!net->in_rows)
        return face_projection(net, face).origin;
    if (net_has_heading(net, face))
        return (Point){corner.x + size.x / 2, corner.y - net->heading_height / 2};
    /* Half way down, a triangle's side is a quarter of the way across its box. */
    float indent = net->faces[face].middle.y == 0.5F ? 0 : size.x / 4;
    return (Point){corner.x + indent - aside, corner.y + size.y / 2};
}

Rect net_free_corner(const Net *net)
{
    const NetFace *front = &net->faces[net->front];
    if (!net->in_rows || front->middle.y != 0.5F)
        return (Rect){0};
    Point corner = point_add(net_face_corner(net, net->front), point_add(net->face_size, net->gap));
    int x = (int)corner.x + 1, y = (int)ceilf(corner.y) + (net->headings != HEADINGS_NONE);
    Rect extent = net->extent;
    return (Rect){x, y, extent.x + extent.width - x, extent.y + extent.height - y};
}

void net_scene(Scene *scene, const Net *net)
{
    int face_size = puzzle_face_size(net->puzzle);
    for (int face = 0; face < net->puzzle->face_count; face++) {
        Projection projection = face_projection(net, face);
        for (int place = face * face_size; place < (face + 1) * face_size; place++)
            scene_project_place(scene, net->puzzle, (PlaceId)place, &projection)->group = 1;
    }
}
