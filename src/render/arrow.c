/* The arrow of a hint. Every layer, even one whose own face is hidden, crosses a face in view. */
#include "render/solid.h"

enum { ARROW_GROUP = UINT8_MAX };

/* The part of one face that the turning layers cross, along the way that they go and across it. */
typedef struct {
    Vec3 origin, along, across;
    float start, end, low, high;
    float area; /* On the screen. */
} Strip;

static Vec3 travel_of(const Puzzle *puzzle, Move move, int place)
{
    if (place == NO_PLACE || !move_takes(puzzle, move, (PlaceId)place))
        return (Vec3){0, 0, 0};
    return vec3_scale(place_heading(puzzle, (PlaceId)place, move.axis), move_angle(puzzle, move));
}

static Strip strip_on(const Sketch *sketch, const Puzzle *puzzle, Move move, int face)
{
    Strip strip = {0};
    for (const Facet *facet = sketch->facets; facet < sketch->facets + sketch->facet_count;
         facet++) {
        Vec3 travel = travel_of(puzzle, move, facet->place);
        if (vec3_dot(travel, travel) == 0 || puzzle->places[facet->place].face != face)
            continue;
        Vec3 centre = puzzle->places[facet->place].centre;
        if (strip.area == 0) {
            strip.origin = centre;
            strip.along = vec3_unit(travel);
            strip.across = vec3_cross(puzzle->faces[face].normal, strip.along);
        }
        Vec3 offset = vec3_subtract(centre, strip.origin);
        strip.start = fminf(strip.start, vec3_dot(offset, strip.along));
        strip.end = fmaxf(strip.end, vec3_dot(offset, strip.along));
        strip.low = fminf(strip.low, vec3_dot(offset, strip.across));
        strip.high = fmaxf(strip.high, vec3_dot(offset, strip.across));
        strip.area += fabsf(facet_area(facet));
    }
    return strip;
}

/* A side shows its stickers better than the top does, and the front is where eyes go first. */
static Strip best_strip(const Sketch *sketch, const Puzzle *puzzle, Move move)
{
    Strip best = {0};
    for (int face = 0; face < puzzle->face_count; face++) {
        Strip strip = strip_on(sketch, puzzle, move, face);
        Vec3 normal = puzzle->faces[face].normal;
        strip.area *= 2 + normal.z - fabsf(normal.y);
        if (strip.area > best.area)
            best = strip;
    }
    return best;
}

/* A piece of the arrow from `start` to `end`, tapering from one half width to another. */
static void add_piece(Sketch *sketch, const Camera *camera, const Strip *strip, float start,
                      float end, float start_width, float end_width)
{
    const Point corners[MAX_CORNERS] = {
        {start, -start_width}, {end, -end_width}, {end, end_width}, {start, start_width}};
    Facet *facet = &sketch->facets[sketch->facet_count++];
    *facet = (Facet){.kind = FACET_ARROW,
                     .corner_count = MAX_CORNERS,
                     .group = ARROW_GROUP,
                     .ink = INK_MARK,
                     .place = NO_PLACE};
    float middle = (strip->low + strip->high) / 2;
    for (int i = 0; i < MAX_CORNERS; i++) {
        Vec3 offset = vec3_add(vec3_scale(strip->along, corners[i].x),
                               vec3_scale(strip->across, middle + corners[i].y));
        facet->corners[i] = camera_project(camera, vec3_add(strip->origin, offset));
    }
}

static void add_drawn_arrow(Sketch *sketch, const Puzzle *puzzle, const Camera *camera, Move move)
{
    Strip strip = best_strip(sketch, puzzle, move);
    /* In stickers: a big cube's arrow is as bold as a small one's. */
    float size =
        puzzle->shape == SHAPE_CUBE ? fmaxf(0.8F, (float)puzzle->layer_count / 3.2F) : 0.55F;
    float shaft = 0.13F * size, barb = 0.45F * size, head = 0.7F * size;
    float tail = strip.start - 0.2F, tip = strip.end + 0.35F;
    add_piece(sketch, camera, &strip, tail, tip - head / 2, shaft, shaft);
    add_piece(sketch, camera, &strip, tip - head, tip, barb, 0);
    if (2 * (move.amount < 0 ? -move.amount : move.amount) == puzzle->step_count)
        add_piece(sketch, camera, &strip, tip - 1.9F * head, tip - 0.9F * head, barb, 0);
}

void solid_add_arrow(Sketch *sketch, const Subject *subject, const Camera *camera)
{
    Move move = subject->marks->arrow;
    if (look_style(subject->look) == STYLE_BLOCKS) {
        add_drawn_arrow(sketch, subject->puzzle, camera, move);
        return;
    }
    for (Facet *facet = sketch->facets; facet < sketch->facets + sketch->facet_count; facet++)
        facet->heading = camera_direction(camera, travel_of(subject->puzzle, move, facet->place));
}
