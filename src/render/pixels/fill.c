/* FreeType's rasteriser gives each shape as runs of pixels with their exact coverage. */
#include "render/pixels/fill.h"

#include "base/memory.h"
#include "base/number.h"
#include "render/pixels/mixer.h"

#include <ft2build.h>
#include <stdlib.h>
#include FT_OUTLINE_H
#include FT_STROKER_H

enum { SUBPIXELS = 64 };

/* A colour this faint has no visible edge to smooth. */
enum { FAINT = 24 };

/* Widening a line costs more than filling it, and a lettered puzzle has the same few lines many
 * times over. So the latest are kept, and moved to where they are needed again. */
enum { KEPT_LINES = 24 };

typedef struct {
    const PathShape *shape; /* NULL where none is kept. */
    const PathPoint *points;
    FT_Vector start; /* Where the line now begins. */
    FT_Outline outline;
} WideLine;

typedef struct {
    Image *image;
    Point origin;
    FT_Library library;
    FT_Stroker stroker;
    Mixer *mixer;
    bool faint;         /* The current shape's colour is fainter than FAINT. */
    FT_Outline outline; /* Its path. */
    size_t point_capacity, tag_capacity;
    WideLine lines[KEPT_LINES];
    size_t line_count;
} Filler;

static void fill_spans(int y, int count, const FT_Span *spans, void *context)
{
    Filler *filler = context;
    uint8_t *row = image_row(filler->image, y);
    for (const FT_Span *span = spans; span < spans + count; span++) {
        int steps = filler->faint ? (span->coverage >> 7) * MIX_STEPS
                                  : (span->coverage * MIX_STEPS + 128) >> 8;
        if (steps)
            mixer_apply(filler->mixer, row + span->x, span->len, steps);
    }
}

static void outline_path(Filler *filler, const PathPoint *points, int count)
{
    FT_Outline *outline = &filler->outline;
    outline->points =
        reserve(outline->points, &filler->point_capacity, (size_t)count, sizeof(FT_Vector));
    outline->tags =
        reserve(outline->tags, &filler->tag_capacity, (size_t)count, sizeof *outline->tags);
    for (int i = 0; i < count; i++) {
        Point at = point_scale(point_subtract(points[i].at, filler->origin), SUBPIXELS);
        outline->points[i] = (FT_Vector){(FT_Pos)at.x, (FT_Pos)at.y};
        outline->tags[i] = points[i].control ? FT_CURVE_TAG_CONIC : FT_CURVE_TAG_ON;
    }
    outline->n_points = (short)count;
    outline->contours[0] = (short)(count - 1);
}

static bool has_same_form(const WideLine *line, const PathPoint *points, const PathShape *shape)
{
    const float tolerance = 0.02F;
    if (line->shape->count != shape->count ||
        fabsf(line->shape->line_width - shape->line_width) > tolerance ||
        line->shape->closed != shape->closed)
        return false;
    Point shift = point_subtract(points[0].at, line->points[0].at);
    for (int i = 0; i < shape->count; i++) {
        Point error = point_subtract(points[i].at, point_add(line->points[i].at, shift));
        if (fabsf(error.x) + fabsf(error.y) > tolerance ||
            points[i].control != line->points[i].control)
            return false;
    }
    return true;
}

/* The outline of a line along the path in hand, or NULL where FreeType cannot make one. */
static FT_Outline *widened(Filler *filler, const PathPoint *points, const PathShape *shape)
{
    FT_Vector start = filler->outline.points[0];
    for (WideLine *line = filler->lines; line < filler->lines + KEPT_LINES; line++)
        if (line->shape && has_same_form(line, points, shape)) {
            FT_Outline_Translate(&line->outline, start.x - line->start.x, start.y - line->start.y);
            line->start = start;
            return &line->outline;
        }
    WideLine *line = &filler->lines[filler->line_count++ % KEPT_LINES];
    FT_Outline_Done(filler->library, &line->outline);
    *line = (WideLine){0};
    FT_UInt point_count, contour_count;
    FT_Stroker_Set(filler->stroker, (FT_Fixed)(shape->line_width * SUBPIXELS / 2),
                   FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
    if (FT_Stroker_ParseOutline(filler->stroker, &filler->outline, !shape->closed) ||
        FT_Stroker_GetCounts(filler->stroker, &point_count, &contour_count) ||
        FT_Outline_New(filler->library, point_count, (FT_Int)contour_count, &line->outline))
        return NULL;
    line->outline.n_points = line->outline.n_contours = 0;
    FT_Stroker_Export(filler->stroker, &line->outline);
    *line = (WideLine){shape, points, start, line->outline};
    return &line->outline;
}

static void fill_shape(Filler *filler, const VectorDrawing *drawing, const PathShape *shape)
{
    if (shape->count < 2 || shape->count > FT_OUTLINE_POINTS_MAX || shape->colour.alpha == 0)
        return;
    const PathPoint *points = drawing->points + shape->first;
    outline_path(filler, points, shape->count);
    FT_Outline *outline = shape->line_width > 0 ? widened(filler, points, shape) : &filler->outline;
    if (!outline)
        return;
    mixer_choose(filler->mixer, shape->colour);
    filler->faint = shape->colour.alpha < FAINT;
    FT_Raster_Params parameters = {.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT |
                                            FT_RASTER_FLAG_CLIP,
                                   .gray_spans = fill_spans,
                                   .user = filler};
    /* The rasteriser's time grows with the rows of its clipping box, not those of the shape. */
    FT_BBox box;
    FT_Outline_Get_CBox(outline, &box);
    parameters.clip_box =
        (FT_BBox){max_int((int)box.xMin / SUBPIXELS, 0), max_int((int)box.yMin / SUBPIXELS, 0),
                  min_int((int)box.xMax / SUBPIXELS + 1, filler->image->width),
                  min_int((int)box.yMax / SUBPIXELS + 1, filler->image->height)};
    FT_Outline_Render(filler->library, outline, &parameters);
}

void fill_drawing(Image *image, const VectorDrawing *drawing, Point origin)
{
    Filler filler = {.image = image, .origin = origin, .mixer = mixer_create(image)};
    filler.outline.contours = allocate(1, sizeof *filler.outline.contours);
    filler.outline.n_contours = 1;
    if (FT_Init_FreeType(&filler.library) || FT_Stroker_New(filler.library, &filler.stroker))
        abort(); /* Only for want of memory. */
    const PathShape *end = drawing->shapes + drawing->shape_count;
    for (const PathShape *shape = drawing->shapes; shape < end; shape++)
        mixer_choose(filler.mixer, shape->colour);
    for (const PathShape *shape = drawing->shapes; shape < end; shape++)
        fill_shape(&filler, drawing, shape);
    for (int i = 0; i < KEPT_LINES; i++)
        FT_Outline_Done(filler.library, &filler.lines[i].outline);
    mixer_free(filler.mixer);
    free(filler.outline.points);
    free(filler.outline.tags);
    free(filler.outline.contours);
    FT_Stroker_Done(filler.stroker);
    FT_Done_FreeType(filler.library);
}
