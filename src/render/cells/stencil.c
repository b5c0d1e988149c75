#include "render/cells/stencil.h"

#include <string.h>

Point stencil_size(const char *stencil)
{
    size_t width = strcspn(stencil, "\n"), height = strlen(stencil) / (width + 1);
    return (Point){(float)width, (float)height};
}

static bool is_upside_down(const Net *net, int face)
{
    return (net->faces[face].middle.y > 0.5F) != (net->faces[net->front].middle.y > 0.5F);
}

static Box cells_of(const char *stencil, int sticker, bool upside_down)
{
    Point size = stencil_size(stencil);
    int stride = (int)size.x + 1;
    Box box = EMPTY_BOX;
    for (int i = 0; stencil[i]; i++) {
        int row = i / stride;
        if (stencil[i] != 'a' + sticker)
            continue;
        Point cell = {(float)(i % stride), upside_down ? size.y - 1 - (float)row : (float)row};
        box_include(&box, cell);
        box_include(&box, point_add(cell, (Point){1, 1}));
    }
    return box;
}

void stencil_align(const char *stencil, Net *net)
{
    Point step = point_add(net->face_size, net->gap);
    int centre = puzzle_middle_place(net->puzzle, 0);
    for (int face = 0; face < net->puzzle->face_count; face++) {
        NetFace *flat = &net->faces[face];
        Point middle = box_middle(cells_of(stencil, centre, is_upside_down(net, face)));
        flat->corner = (Point){roundf(flat->corner.x * step.x) / net->face_size.x,
                               roundf(flat->corner.y * step.y) / net->face_size.y};
        flat->gaps_before = 0;
        flat->middle = (Point){(middle.x - 0.5F) / net->face_size.x, middle.y / net->face_size.y};
    }
    net->gap = (Point){0, 0};
}

/* Which sticker of an upright face lies where this one does in the net. */
static int sticker_seen_as(const Net *net, int place)
{
    const Puzzle *puzzle = net->puzzle;
    int face = puzzle->places[place].face, nearest = 0;
    const NetFace *own = &net->faces[face], *upright = &net->faces[net->front];
    Vec3 at = puzzle->places[place].centre;
    float least = INFINITY, way = is_upside_down(net, face) ? -1 : 1;
    for (int sticker = 0; sticker < puzzle_face_size(puzzle); sticker++) {
        Vec3 other = puzzle->places[puzzle_place(puzzle, net->front, 0, 0) + sticker].centre;
        float gap = fabsf(vec3_dot(own->across, at) - vec3_dot(upright->across, other)) +
                    fabsf(way * vec3_dot(own->down, at) - vec3_dot(upright->down, other));
        if (gap < least) {
            least = gap;
            nearest = sticker;
        }
    }
    return nearest;
}

void stencil_apply(const char *stencil, const Net *net, Scene *scene)
{
    for (Polygon *polygon = scene->polygons; polygon < scene_end(scene); polygon++) {
        int face = net->puzzle->places[polygon->place].face;
        Box box =
            cells_of(stencil, sticker_seen_as(net, polygon->place), is_upside_down(net, face));
        Point corner = net_face_corner(net, face);
        corner = (Point){roundf(corner.x), roundf(corner.y)};
        Point low = point_add(corner, box.low), high = point_add(corner, box.high);
        polygon->corner_count = 4;
        polygon->corners[0] = low;
        polygon->corners[1] = (Point){low.x, high.y};
        polygon->corners[2] = high;
        polygon->corners[3] = (Point){high.x, low.y};
    }
}
