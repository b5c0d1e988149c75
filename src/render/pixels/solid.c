/* The 3D view in pixels. */
#include "render/scene/solid.h"

#include "base/memory.h"
#include "render/appearance.h"
#include "render/pixels/arrow.h"
#include "render/pixels/confetti.h"
#include "render/pixels/lettering.h"
#include "render/pixels/pixels.h"

typedef struct {
    Projection projection;
    float unit; /* See Sheet. */
    Rect extent;
} Framing;

/* Leaves a margin for the letters, an arrow, the shadow and the corners of a turning layer. */
static Framing framing_of(const View *view)
{
    const float eye_distance = 11, least_unit = 4; /* In distances of a face, and in pixels. */
    const Point with_margin = {1.32F, 1.22F};
    const Look *look = &view->look;
    Projection projection = solid_viewpoint(view);
    Box flat = solid_box(view->puzzle, &projection);
    projection.perspective =
        1.57F / eye_distance / (greater(box_size(flat).x, box_size(flat).y) / 2);
    Box box = solid_box(view->puzzle, &projection);
    Point size = {box_size(box).x * with_margin.x, box_size(box).y * with_margin.y};
    Point room = room_in_pixels(look, view->room);
    float unit = lesser(room.x / size.x, room.y / size.y);
    if (unit < least_unit)
        return (Framing){0};
    Rect extent = cells_holding(look, view->room, point_scale(size, unit));
    Point scale = in_cells(look, (Point){unit, unit});
    projection.across = vec3_scale(projection.across, scale.x);
    projection.down = vec3_scale(projection.down, scale.y);
    projection.origin = point_subtract(box_middle(box_of_rect(extent)),
                                       in_cells(look, point_scale(box_middle(box), unit)));
    return (Framing){projection_after(projection, view_turn(view)), unit, extent};
}

static Rect extent(const View *view)
{
    return framing_of(view).extent;
}

static void resting_scene(const View *view, Scene *scene)
{
    Framing framing = framing_of(view);
    solid_scene(scene, view, &framing.projection, (Pose){0});
}

/* A puzzle that is turned over can reach beyond its picture, and then draws back to stay whole. */
static void posed_scene(Scene *scene, const View *view, Framing *framing)
{
    solid_scene(scene, view, &framing->projection, view->pose);
    Box bounds = box_of_rect(framing->extent), reach = EMPTY_BOX;
    for (const Polygon *polygon = scene->polygons; polygon < scene_end(scene); polygon++)
        for (int i = 0; i < polygon->corner_count; i++)
            box_include(&reach, polygon->corners[i]);
    Point origin = framing->projection.origin;
    float share = 0.98F * lesser(lesser((bounds.low.x - origin.x) / (reach.low.x - origin.x),
                                        (bounds.high.x - origin.x) / (reach.high.x - origin.x)),
                                 lesser((bounds.low.y - origin.y) / (reach.low.y - origin.y),
                                        (bounds.high.y - origin.y) / (reach.high.y - origin.y)));
    if (share >= 1)
        return;
    framing->projection.across = vec3_scale(framing->projection.across, share);
    framing->projection.down = vec3_scale(framing->projection.down, share);
    solid_scene(scene, view, &framing->projection, view->pose);
}

/* The puzzle floats just above a floor. Its shadow is many faint layers, each smaller than the
 * last. On a dark background a shadow could not be seen, so the floor is lit first. */
static void draw_floor(const Sheet *sheet, const Projection *projection, Box bounds)
{
    enum { LAYERS = 7 };
    const Puzzle *puzzle = sheet->view->puzzle;
    const Vec3 down = {0, -1, 0};
    Outline base = outline_of_face(puzzle, puzzle_face_toward(puzzle, down));
    if (projection->eye.y < 0)
        return;
    Vec3 middle = outline_middle(&base), spoke = vec3_subtract(base.corners[0], middle);
    float radius = sqrtf(vec3_dot(spoke, spoke));
    Point centre = in_pixels(&sheet->view->look, project(projection, middle));
    float width = lesser(1.75F * radius * sheet->unit, box_size(bounds).x / 2);
    float depth = lesser(width * projection->eye.y, bounds.high.y - centre.y);
    for (int layer = 0; layer < LAYERS && sheet->theme.dark; layer++) {
        float share = 1 - 0.055F * (float)layer;
        drawing_area(sheet->drawing, (Rgba){200, 215, 255, 4});
        path_ellipse(sheet->drawing, centre, (Point){width * share, 0}, (Point){0, depth * share});
    }
    for (int layer = 0; layer < LAYERS; layer++) {
        float outness = 1 - (float)layer / (LAYERS - 1), spread = 0.9F + 0.36F * outness;
        Point corners[MAX_CORNERS];
        for (int i = 0; i < base.count; i++) {
            Vec3 corner = vec3_add(vec3_scale(vec3_subtract(base.corners[i], middle), spread),
                                   vec3_add(middle, vec3_scale(down, 0.07F * radius)));
            corners[i] = in_pixels(&sheet->view->look, project(projection, corner));
        }
        int strength = (sheet->theme.dark ? 2 : 1) * (5 + 3 * layer);
        drawing_area(sheet->drawing, (Rgba){0, 0, 0, (uint8_t)strength});
        path_rounded(sheet->drawing, corners, base.count,
                     (0.12F + 0.4F * outness) * radius * sheet->unit);
    }
}

static bool is_within(Box bounds, Point point, Point reach)
{
    return point.x - reach.x > bounds.low.x && point.x + reach.x < bounds.high.x &&
           point.y - reach.y > bounds.low.y && point.y + reach.y < bounds.high.y;
}

/* What a letter must keep clear of. */
typedef struct {
    const Projection *projection;
    Hull silhouette;
    Arrow arrow;
    Box bounds;
} Surroundings;

/* Draws a letter just off the silhouette, `aside` pixels from an anchor. False where it has no
 * room. */
static bool draw_label(const Sheet *sheet, const Surroundings *around, const char *symbol,
                       Vec3 anchor, float height, float aside)
{
    const Look *look = &sheet->view->look;
    Point reach = {lettering_width(symbol, height) / 2 + 1, height / 2 + 1}, outward;
    Point at = in_pixels(look, project(around->projection, anchor));
    if (hull_clearance(&around->silhouette, at, &outward) < -height)
        return false;
    if (sheet->view->puzzle->type->appearance->letters_at_corners) {
        outward = point_subtract(at, in_pixels(look, around->projection->origin));
        outward = point_scale(outward, 1 / pixel_length(outward));
    }
    at = point_add(at,
                   point_scale(outward, 0.04F * sheet->unit + 0.5F * height + pixel_length(reach)));
    at = point_add(at, point_scale((Point){-outward.y, outward.x}, aside));
    if (!is_within(around->bounds, at, reach) ||
        arrow_distance(&around->arrow, at) < pixel_length(reach) + 1.1F * around->arrow.width)
        return false;
    draw_lettering(sheet->drawing, symbol, at, height, sheet->theme.letter);
    return true;
}

static void draw_labels(const Sheet *sheet, const Surroundings *around)
{
    static const float asides[] = {0, 1.5F, -1.5F, 3, -3};
    const float least_height = 6;
    float size = box_size(around->bounds).y;
    float height = lesser(0.5F * cell_size(&sheet->view->look).y + 0.005F * size, 0.045F * size);
    Label labels[MAX_FACES];
    int count = solid_labels(sheet->view->puzzle, around->projection, labels);
    for (const Label *label = labels; label < labels + count && height >= least_height; label++)
        for (int i = 0; i < label->anchor_count * (int)COUNT_OF(asides); i++)
            if (draw_label(sheet, around, label->symbol, label->anchors[i % label->anchor_count],
                           height, height * asides[i / label->anchor_count]))
                break;
}

/* The letters and the arrow belong to the resting puzzle, and lie behind it. */
static void draw_surroundings(const Sheet *sheet, const Framing *framing, Scene *scene)
{
    const View *view = sheet->view;
    solid_scene(scene, view, &framing->projection, (Pose){0});
    Surroundings around = {&framing->projection,
                           hull_of(&view->look, scene->polygons, scene_end(scene)),
                           .bounds = box_in_pixels(&view->look, framing->extent)};
    if (view->marks->arrow.amount && pose_is_at_rest(view->pose))
        around.arrow = arrow_for(sheet, around.projection, &around.silhouette, around.bounds);
    draw_floor(sheet, around.projection, around.bounds);
    draw_arrow(sheet, &around.arrow);
    if (!view->marks->no_face_letters && vec3_dot(view->pose.tilt, view->pose.tilt) == 0)
        draw_labels(sheet, &around);
}

static void add_shapes(const View *view, VectorDrawing *drawing)
{
    Framing framing = framing_of(view);
    Sheet sheet = sheet_for(drawing, view, framing.unit);
    Scene scene;
    draw_surroundings(&sheet, &framing, &scene);
    if (!pose_is_at_rest(view->pose))
        posed_scene(&scene, view, &framing);
    for (const Polygon *first = scene.polygons, *end; first < scene_end(&scene); first = end) {
        end = scene_group_end(&scene, first);
        draw_body(&sheet, first, end);
        draw_stickers(&sheet, first, end);
    }
    draw_confetti(&sheet, box_in_pixels(&view->look, framing.extent));
}

const Renderer pixel_solid = {extent, resting_scene, .add_shapes = add_shapes};
