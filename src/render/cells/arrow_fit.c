#include "render/cells/arrow_fit.h"

#include <stdlib.h>
#include <string.h>

/* A head is sharp only where its edges are level, upright or at a slope that block glyphs draw
 * exactly. So it stands on the grid, and points the nearest of eight ways. In ASCII it is a single
 * cell. */
static Polygon head_at(const ArrowSpace *space, Point middle, Point way)
{
    const float nearly_upright = 0.36F, nearly_level = 0.6F;
    Polygon head = {.place = NO_PLACE, .corner_count = 3, .ink = INK_ARROW};
    Point *corners = head.corners, sign = {copysignf(1, way.x), copysignf(1, way.y)};
    if (!space->blocks) {
        corners[0] = corners[1] = corners[2] = middle;
    } else if (fabsf(way.x) < nearly_upright) {
        float half = space->barb + 0.25F;
        Point base = {floorf(middle.x) + 0.5F, roundf(middle.y - sign.y * half / 3)};
        corners[0] = (Point){base.x, base.y + sign.y * half};
        corners[1] = (Point){base.x - half, base.y};
        corners[2] = (Point){base.x + half, base.y};
    } else if (fabsf(way.y) * CELL_ASPECT < nearly_level) {
        float half = (space->barb + 0.5F) / CELL_ASPECT, length = 2 * space->barb;
        Point base = {roundf(middle.x - sign.x * length / 3), middle_of_half_row(middle.y)};
        corners[0] = (Point){base.x + sign.x * length, base.y};
        corners[1] = (Point){base.x, base.y - half};
        corners[2] = (Point){base.x, base.y + half};
    } else {
        float leg = 2 * space->barb + 0.5F;
        corners[0] = (Point){roundf(middle.x + sign.x * leg / 3),
                             roundf(middle.y * CELL_ASPECT + sign.y * leg / 3) / CELL_ASPECT};
        corners[1] = (Point){corners[0].x - sign.x * leg, corners[0].y};
        corners[2] = (Point){corners[0].x, corners[0].y - sign.y * leg / CELL_ASPECT};
    }
    return head;
}

static bool head_fits(const ArrowSpace *space, const Polygon *head)
{
    const float inward = 0.1F; /* A corner on a cell's border does not need that cell. */
    Point middle = polygon_middle(head);
    for (int i = 0; i < 3; i++)
        for (int quarter = 0; quarter < 4; quarter++) {
            Point edge =
                point_between(head->corners[i], head->corners[(i + 1) % 3], (float)quarter / 4);
            if (!is_free_point(space, point_between(edge, middle, inward)))
                return false;
        }
    return true;
}

static bool is_level_or_upright(Point way)
{
    return lesser(fabsf(way.x), fabsf(way.y)) < 0.01F;
}

/* Puts the head as near to the end of the route as it has room: further on, further back, or a
 * little to one side. False where it has none. */
static bool place_head(const ArrowSpace *space, CellArrow *arrow)
{
    enum { REACH = 10, SIDEWAYS = 3, SIDEWAYS_COST = 3 };
    Route *route = &arrow->route;
    Point *end = &route->points[route->count - 1];
    Point last = point_subtract(*end, end[-1]), way = point_unit(last), best = *end;
    Point aside = point_across(way);
    int back = (int)lesser(point_length(last) - 2 * space->barb, REACH), least = -1;
    for (int along = -back; along <= REACH; along++)
        for (int across = -SIDEWAYS; across <= SIDEWAYS; across++) {
            int cost = abs(along) + SIDEWAYS_COST * abs(across);
            if (least >= 0 && cost >= least)
                continue;
            Point at = point_add(
                *end, point_add(point_scale(way, (float)along), point_scale(aside, (float)across)));
            Polygon head = head_at(space, at, way);
            if (head_fits(space, &head)) {
                least = cost;
                arrow->head = head;
                best = polygon_middle(&head);
            }
        }
    /* A straight arrow moves aside with its head. A bent one stays by the puzzle, and only its last
     * part bends to the head. If that part is level or upright it bends just before the head,
     * because a slight slope would look ragged. */
    Point shift = point_scale(aside, point_dot(point_subtract(best, *end), aside));
    if (route->count == 2)
        route->points[0] = point_add(route->points[0], shift);
    else if (point_length(shift) >= 1 && is_level_or_upright(way)) {
        *end = point_subtract(point_subtract(best, shift), point_scale(way, 2 * space->barb));
        route->count++;
    }
    route->points[route->count - 1] = best;
    return least >= 0;
}

static float length_in_view(const ArrowSpace *space, const Route *route)
{
    float length = 0;
    for (const Point *at = route->points; at + 1 < route->points + route->count; at++) {
        int steps = (int)point_length(point_subtract(at[1], at[0]));
        for (int i = 0; i < steps; i++)
            length +=
                (float)is_free_point(space, point_between(at[0], at[1], (float)i / (float)steps));
    }
    return length;
}

static CellArrow arrow_along(const ArrowSpace *space, Route route)
{
    CellArrow arrow = {.route = route};
    if (route.count && place_head(space, &arrow))
        arrow.length = length_in_view(space, &arrow.route);
    if (arrow.length < 2 * space->barb)
        arrow.length = 0;
    return arrow;
}

static Point nearest_within(Box box, Point point)
{
    return (Point){clamp_float(point.x, box.low.x, box.high.x),
                   clamp_float(point.y, box.low.y, box.high.y)};
}

/* Pulls one end of a line back along it, until it is in the box. A line that runs outside the box
 * moves onto its side. */
static Point end_within(Box box, Point end, Point other)
{
    int steps = (int)(4 * point_length(point_subtract(other, end)));
    for (int i = 0; i < steps / 2; i++) {
        Point at = point_between(end, other, (float)i / (float)steps);
        if (point_is_zero(point_subtract(at, nearest_within(box, at))))
            return at;
    }
    return nearest_within(box, end);
}

static Route within_room(Route route, Rect room)
{
    const Point half_shaft = {0.5F, 0.25F};
    Box box = box_of_rect(room);
    box = (Box){point_add(box.low, half_shaft), point_subtract(box.high, half_shaft)};
    Route inside = route;
    for (int i = 0; i < route.count; i++)
        inside.points[i] = end_within(box, route.points[i], route.points[i ^ 1]);
    return inside;
}

/* Whether most of the route's part from this point to the next is behind the puzzle. */
static bool is_hidden(const ArrowSpace *space, const Point *start)
{
    Route part = {2, {start[0], start[1]}};
    return 2 * length_in_view(space, &part) < point_length(point_subtract(start[1], start[0]));
}

/* A puzzle that fills its room leaves none for a part along that side. Left in, such a part would
 * cut the head off from the shaft. */
static Route without_hidden_ends(const ArrowSpace *space, Route route)
{
    while (route.count > 2 && is_hidden(space, &route.points[route.count - 2]))
        route.count -= 2;
    while (route.count > 2 && is_hidden(space, route.points)) {
        route.count -= 2;
        memmove(route.points, route.points + 2, (size_t)route.count * sizeof(Point));
    }
    return route;
}

/* The arrow goes round the face or the corner that turns. Failing that, it is the clearest straight
 * one in line with the layer: long, level or upright, and pointing away from the puzzle. */
CellArrow best_arrow(const ArrowSpace *space, const View *view, const Scene *scene,
                     const Camera *camera)
{
    const float gap = space->barb + (space->blocks ? 1 : 2), length = 6 * space->barb;
    const float leaving_bonus = 3, square_bonus = 4;
    const Puzzle *puzzle = view->puzzle;
    Move move = view->marks->arrow;
    bool end_on =
        fabsf(vec3_dot(puzzle->axes[move.axis].direction, camera->projection.eye)) > 0.99F;
    Route round = end_on ? route_round_middle(puzzle, &camera->projection, move, gap)
                  : face_of_move(puzzle, move) >= 0
                      ? route_round_face(puzzle, &camera->projection, move, gap)
                      : route_round_corner(scene, puzzle, &camera->projection, move, gap);
    CellArrow best =
        arrow_along(space, without_hidden_ends(space, within_room(round, space->room)));
    if (best.length > 0)
        return best;
    float best_score = 0;
    for (int choice = 0; choice < 2 * puzzle->face_count; choice++) {
        bool leaving = choice % 2;
        Route route = route_in_line(scene, puzzle, move, choice / 2, leaving, length);
        CellArrow arrow = arrow_along(space, route);
        bool square = is_level_or_upright(point_subtract(route.points[1], route.points[0]));
        float score = lesser(arrow.length, length) + (leaving ? leaving_bonus : 0) +
                      (square ? square_bonus : 0);
        if (arrow.length > 0 && score > best_score) {
            best = arrow;
            best_score = score;
        }
    }
    return best;
}
