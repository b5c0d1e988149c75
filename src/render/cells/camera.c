#include "render/cells/camera.h"

#include "render/appearance.h"
#include "render/scene/solid.h"

enum { LARGEST_SCALE = 130 };

/* The solid, measured along the three edges of a lattice. */
typedef struct {
    Vec3 start;
    Vec3 duals[LATTICE_EDGES]; /* A dot product with one counts the steps along its edge. */
    int corner_count;
    float corners[MAX_FACES * MAX_OUTLINE][LATTICE_EDGES];
} Basis;

static void measure(const Puzzle *puzzle, Basis *basis)
{
    const float fineness = 64; /* Takes off rounding errors, which would add a row or a column. */
    Vec3 edges[LATTICE_EDGES];
    basis->start = puzzle->type->appearance->lattices->edges(puzzle, edges);
    for (int i = 0; i < LATTICE_EDGES; i++) {
        Vec3 dual = vec3_cross(edges[(i + 1) % LATTICE_EDGES], edges[(i + 2) % LATTICE_EDGES]);
        basis->duals[i] = vec3_scale(dual, 1 / vec3_dot(dual, edges[i]));
    }
    basis->corner_count = 0;
    for (int face = 0; face < puzzle->face_count; face++) {
        Outline outline = outline_of_face(puzzle, face);
        for (int corner = 0; corner < outline.count; corner++, basis->corner_count++) {
            Vec3 offset = vec3_subtract(outline.corners[corner], basis->start);
            for (int i = 0; i < LATTICE_EDGES; i++)
                basis->corners[basis->corner_count][i] =
                    roundf(vec3_dot(basis->duals[i], offset) * fineness) / fineness;
        }
    }
}

/* The resting puzzle's cells, counted from the corner that the edges start at. */
static Rect lattice_extent(const Basis *basis, const Lattice *lattice)
{
    Box box = EMPTY_BOX;
    for (int corner = 0; corner < basis->corner_count; corner++) {
        Point at = {0, 0};
        for (int i = 0; i < LATTICE_EDGES; i++)
            at = point_add(at, point_scale(lattice->steps[i], basis->corners[corner][i]));
        box_include(&box, at);
    }
    int x = (int)floorf(box.low.x) - lattice->side_margin;
    int y = (int)floorf(box.low.y) - lattice->top_margin;
    return (Rect){x, y, (int)ceilf(box.high.x + lattice->nudge.x) + lattice->side_margin - x,
                  (int)ceilf(box.high.y) + lattice->bottom_margin - y};
}

static Projection lattice_projection(const Basis *basis, const Lattice *lattice, Point start)
{
    Projection projection = {0};
    for (int i = 0; i < LATTICE_EDGES; i++) {
        Point step = lattice->steps[i];
        projection.across = vec3_add(projection.across, vec3_scale(basis->duals[i], step.x));
        projection.down = vec3_add(projection.down, vec3_scale(basis->duals[i], step.y));
    }
    projection.eye = vec3_unit(vec3_cross(projection.down, projection.across));
    projection.origin = point_subtract(point_add(start, lattice->nudge),
                                       project_direction(&projection, basis->start));
    return projection;
}

static Camera camera_on_lattice(const View *view)
{
    Basis basis;
    measure(view->puzzle, &basis);
    Lattice best = {0};
    Rect extent = {0}, room = view->room;
    for (int scale = 0; scale < LARGEST_SCALE; scale++) {
        Lattice lattice;
        if (!view->puzzle->type->appearance->lattices->solid(view, scale, &lattice))
            continue;
        Rect cells = lattice_extent(&basis, &lattice);
        if (cells.width > 2 * room.width)
            break;
        if (cells.width <= room.width && cells.height <= room.height &&
            cells.width * cells.height > extent.width * extent.height) {
            best = lattice;
            extent = cells;
        }
    }
    if (rect_is_empty(extent))
        return (Camera){0};
    Rect placed = rect_centred(room, extent.width, extent.height);
    Point start = {(float)(placed.x - extent.x), (float)(placed.y - extent.y)};
    return (Camera){lattice_projection(&basis, &best, start), best, placed};
}

static Camera camera_scaled(const View *view)
{
    const float least_columns_a_sticker = 4;
    /* Two columns and a row are for the outline, and any more for the letters. */
    const Point margin =
        view->puzzle->type->appearance->fills_its_corners ? (Point){6, 3} : (Point){2, 1};
    Projection projection =
        projection_scaled(solid_viewpoint(view), (Point){1, 1.0F / CELL_ASPECT});
    Box box = solid_box(view->puzzle, &projection);
    Point size = box_size(box);
    float scale = lesser(((float)view->room.width - margin.x) / size.x,
                         ((float)view->room.height - margin.y) / size.y);
    if (scale * size.x < least_columns_a_sticker * sqrtf((float)view->puzzle->place_count / 2))
        return (Camera){0};
    Rect extent = rect_centred(view->room, (int)(scale * size.x + margin.x + 0.5F),
                               (int)(scale * size.y + margin.y + 0.5F));
    projection = projection_scaled(projection, (Point){scale, scale});
    projection.origin =
        point_subtract(box_middle(box_of_rect(extent)), point_scale(box_middle(box), scale));
    bool blocks = look_style(&view->look) == STYLE_BLOCKS;
    return (Camera){
        projection, {.seam = {0.5F, blocks ? 0.25F : 0.5F}, .grain = GRAIN_QUADRANTS}, extent};
}

Camera camera_for(const View *view)
{
    Camera camera =
        view->puzzle->type->appearance->lattices ? camera_on_lattice(view) : camera_scaled(view);
    camera.projection = projection_after(camera.projection, view_rotation(view));
    return camera;
}
