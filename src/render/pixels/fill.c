/* FreeType's rasteriser gives each shape as runs of pixels with their exact coverage. */
#include "render/pixels/fill.h"

#include "base/memory.h"
#include "base/number.h"
#include "render/pixels/mixer.h"

#include <ft2build.h>
#include <stdlib.h>
#include <string.h>
#include FT_OUTLINE_H
#include FT_STROKER_H

enum { SUBPIXELS = 64 };

/* A colour this faint has no visible edge to smooth. */
enum { FAINT = 24 };

typedef struct {
    Image *image;
    Point origin;
    FT_Library library;
    FT_Stroker stroker;
    Mixer *mixer; /* For the shape in hand. */
    FT_Outline outline;
    size_t point_capacity, tag_capacity, contour_capacity;
} Filler;

static void fill_spans(int y, int count, const FT_Span *spans, void *context)
{
    Filler *filler = context;
    uint8_t *row = image_row(filler->image, y);
    bool faint = filler->mixer->colour.alpha < FAINT;
    for (const FT_Span *span = spans; span < spans + count; span++) {
        int steps =
            faint ? (span->coverage >> 7) * MIX_STEPS : (span->coverage * MIX_STEPS + 128) >> 8;
        if (steps)
            mixer_apply(filler->mixer, filler->image, row + span->x, span->len, steps);
    }
}

static void empty_outline(Filler *filler, size_t points, size_t contours)
{
    FT_Outline *outline = &filler->outline;
    outline->points = reserve(outline->points, &filler->point_capacity, points, sizeof(FT_Vector));
    outline->tags = reserve(outline->tags, &filler->tag_capacity, points, sizeof *outline->tags);
    outline->contours =
        reserve(outline->contours, &filler->contour_capacity, contours, sizeof *outline->contours);
    outline->n_points = outline->n_contours = 0;
}

static void outline_path(Filler *filler, const PathPoint *points, int count)
{
    FT_Outline *outline = &filler->outline;
    empty_outline(filler, (size_t)count, 1);
    for (int i = 0; i < count; i++) {
        Point at = point_scale(point_subtract(points[i].at, filler->origin), SUBPIXELS);
        outline->points[i] = (FT_Vector){(FT_Pos)at.x, (FT_Pos)at.y};
        outline->tags[i] = points[i].control ? FT_CURVE_TAG_CONIC : FT_CURVE_TAG_ON;
    }
    outline->n_points = (short)count;
    outline->contours[outline->n_contours++] = (short)(count - 1);
}

/* Replaces the outline with that of a line along it. */
static void widen_outline(Filler *filler, const PathShape *shape)
{
    FT_UInt points = 0, contours = 0;
    FT_Stroker_Set(filler->stroker, (FT_Fixed)(shape->line_width * SUBPIXELS / 2),
                   FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
    bool widened = !FT_Stroker_ParseOutline(filler->stroker, &filler->outline, !shape->closed) &&
                   !FT_Stroker_GetCounts(filler->stroker, &points, &contours) &&
                   points <= FT_OUTLINE_POINTS_MAX;
    empty_outline(filler, points, contours);
    if (widened)
        FT_Stroker_Export(filler->stroker, &filler->outline);
}

static void fill_shape(Filler *filler, const VectorDrawing *drawing, const PathShape *shape)
{
    if (shape->count < 2)
        return;
    outline_path(filler, drawing->points + shape->first, shape->count);
    if (shape->line_width > 0)
        widen_outline(filler, shape);
    FT_Raster_Params parameters = {.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT |
                                            FT_RASTER_FLAG_CLIP,
                                   .gray_spans = fill_spans,
                                   .user = filler};
    /* The rasteriser's time grows with the rows of its clipping box, not with those of the shape.
     */
    FT_BBox box;
    FT_Outline_Get_CBox(&filler->outline, &box);
    parameters.clip_box =
        (FT_BBox){max_int((int)box.xMin / SUBPIXELS, 0), max_int((int)box.yMin / SUBPIXELS, 0),
                  min_int((int)box.xMax / SUBPIXELS + 1, filler->image->width),
                  min_int((int)box.yMax / SUBPIXELS + 1, filler->image->height)};
    FT_Outline_Render(filler->library, &filler->outline, &parameters);
}

typedef struct {
    Mixer *items;
    size_t count, capacity;
} Mixers;

static Mixer *mixer_for(Mixers *mixers, Image *image, Rgba colour)
{
    for (size_t i = 0; i < mixers->count; i++)
        if (memcmp(&mixers->items[i].colour, &colour, sizeof colour) == 0)
            return &mixers->items[i];
    mixers->items = reserve(mixers->items, &mixers->capacity, mixers->count + 1, sizeof(Mixer));
    mixer_start(&mixers->items[mixers->count], image, colour);
    return &mixers->items[mixers->count++];
}

void fill_drawing(Image *image, const VectorDrawing *drawing, Point origin)
{
    Filler filler = {.image = image, .origin = origin};
    if (FT_Init_FreeType(&filler.library) || FT_Stroker_New(filler.library, &filler.stroker))
        abort(); /* Only for want of memory. */
    const PathShape *end = drawing->shapes + drawing->shape_count;
    Mixers mixers = {0};
    for (const PathShape *shape = drawing->shapes; shape < end; shape++)
        mixer_for(&mixers, image, shape->colour);
    for (const PathShape *shape = drawing->shapes; shape < end; shape++) {
        filler.mixer = mixer_for(&mixers, image, shape->colour);
        if (shape->colour.alpha)
            fill_shape(&filler, drawing, shape);
    }
    free(mixers.items);
    free(filler.outline.points);
    free(filler.outline.tags);
    free(filler.outline.contours);
    FT_Stroker_Done(filler.stroker);
    FT_Done_FreeType(filler.library);
}
