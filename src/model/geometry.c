#include "model/geometry.h"

#include "base/memory.h"
#include "model/derive.h"
#include "model/outline.h"

#include <assert.h>

void puzzle_add_axis(Puzzle *puzzle, const char *symbol, Vec3 direction, int step_count,
                     const float *cuts, int cut_count)
{
    assert(puzzle->all_axis_count < MAX_AXES && cut_count < MAX_LAYERS);
    if (vec3_nearly_equal(direction, UPWARD))
        puzzle->upright_axis = puzzle->all_axis_count;
    Axis *axis = &puzzle->axes[puzzle->all_axis_count++];
    *axis = (Axis){symbol, direction, cut_count + 1, step_count, {0}};
    for (int cut = 0; cut < cut_count; cut++)
        axis->cuts[cut + 1] = cuts[cut];
    if (cut_count > 0) {
        puzzle->axis_count++;
        puzzle->layer_count = axis->layer_count;
        puzzle->step_count = step_count;
    }
}

/* Whether one point of a face is met before another when it is read like a page. */
static bool reads_before(const Face *face, Vec3 first, Vec3 second)
{
    Vec3 way = vec3_subtract(second, first);
    float drop = vec3_dot(way, face->down);
    return fabsf(drop) > 0.01F ? drop > 0 : vec3_dot(way, face->right) > 0;
}

/* The centre, moved to halfway between the sticker's top and bottom. That puts triangles which
 * point up and down in one row. */
static Vec3 reading_point(const Face *face, const Place *place)
{
    float top = vec3_dot(place->outline[0], face->down), bottom = top;
    for (int i = 1; i < place->corner_count; i++) {
        float depth = vec3_dot(place->outline[i], face->down);
        bottom = depth > bottom ? depth : bottom;
    }
    return vec3_add(place->centre, vec3_scale(face->down, (top + bottom) / 2 -
                                                              vec3_dot(place->centre, face->down)));
}

static bool has_flat_top(const Face *face, const Place *place)
{
    Vec3 top = vec3_subtract(place->outline[place->corner_count - 1], place->outline[0]);
    return fabsf(vec3_dot(top, face->down)) < 0.01F;
}

/* How far the second sticker is below the first. Two that hang from one level line are in one row,
 * however far down each reaches. */
static float drop_between(const Face *face, const Place *first, const Place *second)
{
    float tops = vec3_dot(vec3_subtract(second->outline[0], first->outline[0]), face->down);
    if (fabsf(tops) < 0.01F && has_flat_top(face, first) && has_flat_top(face, second))
        return 0;
    return vec3_dot(vec3_subtract(reading_point(face, second), reading_point(face, first)),
                    face->down);
}

static bool sticker_reads_before(const Face *face, const Place *first, const Place *second)
{
    float drop = drop_between(face, first, second);
    return fabsf(drop) > 0.01F
               ? drop > 0
               : vec3_dot(vec3_subtract(second->centre, first->centre), face->right) > 0;
}

/* Adds it among its face's places, in reading order. */
static void add_place(Puzzle *puzzle, Place place, const Outline *sticker)
{
    assert(puzzle->place_count < MAX_PLACES && sticker->count <= MAX_OUTLINE);
    const Face *face = &puzzle->faces[place.face];
    int first = 0;
    for (int i = 1; i < sticker->count; i++)
        if (reads_before(face, sticker->corners[i], sticker->corners[first]))
            first = i;
    for (int i = 0; i < sticker->count; i++) {
        place.outline[place.corner_count++] = sticker->corners[(first + i) % sticker->count];
        place.centre = vec3_add(place.centre, place.outline[i]);
    }
    place.centre = vec3_scale(place.centre, 1 / (float)sticker->count);

    Place *at = &puzzle->places[puzzle->place_count++];
    for (; at > puzzle->places && at[-1].face == place.face &&
           sticker_reads_before(face, &place, at - 1);
         at--)
        *at = at[-1];
    *at = place;
}

/* Slices part of a face along one axis after another, noting in `place` which layer each slice is.
 */
static void slice(Puzzle *puzzle, Outline rest, Place *place, int axis)
{
    if (axis == puzzle->axis_count) {
        add_place(puzzle, *place, &rest);
        return;
    }
    const Axis *along = &puzzle->axes[axis];

    for (int layer = along->layer_count - 1; layer >= 0 && rest.count > 0; layer--) {
        Outline part = rest;
        if (layer > 0) {
            outline_clip(&part, along->direction, along->cuts[layer]);
            outline_clip(&rest, vec3_scale(along->direction, -1), -along->cuts[layer]);
        }
        place->layer[axis] = (uint8_t)layer;
        if (part.count > 0)
            slice(puzzle, part, place, axis + 1);
    }
}

static void number_rows(Puzzle *puzzle)
{
    for (int id = 1; id < puzzle->place_count; id++) {
        Place *place = &puzzle->places[id];
        const Place *before = place - 1;
        const Face *face = &puzzle->faces[place->face];
        if (place->face != before->face)
            continue;
        bool starts_row = drop_between(face, before, place) > 0.01F;
        place->row = before->row + starts_row;
        place->column = starts_row ? 0 : before->column + 1;
        assert(place->row < MAX_LAYERS);
        if (place->face == 0 && starts_row)
            puzzle->row_start[place->row] = (uint16_t)id;
    }
}

/* An axis's first and last cuts are where the solid ends. */
static void find_ends(Axis *axis, const Outline *face)
{
    for (int i = 0; i < face->count; i++) {
        float depth = vec3_dot(face->corners[i], axis->direction);
        axis->cuts[0] = fmaxf(axis->cuts[0], depth);
        axis->cuts[axis->layer_count] = fminf(axis->cuts[axis->layer_count], depth);
    }
}

Puzzle *puzzle_of_geometry(Geometry *geometry, int size)
{
    Puzzle *puzzle = allocate(1, sizeof *puzzle);
    geometry(puzzle, size);
    for (int face = 0; face < puzzle->face_count; face++) {
        Outline whole =
            outline_of_section(puzzle, puzzle->faces[face].normal, puzzle->face_distance);
        puzzle->face_outlines[face] = whole;
        slice(puzzle, whole, &(Place){.face = (uint8_t)face}, 0);
        for (int axis = 0; axis < puzzle->all_axis_count; axis++)
            find_ends(&puzzle->axes[axis], &whole);
    }
    number_rows(puzzle);
    puzzle_derive(puzzle);
    return puzzle;
}
