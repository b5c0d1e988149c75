#include "render/canvas.h"

#include "base/memory.h"

#include <string.h>

/* The slot that was used for this rectangle in the last frame, or else the free one that was used
 * longest ago, so that a picture that changes does not push out one that stays. */
static CanvasImage *choose_slot(Canvas *canvas, Rect rect)
{
    CanvasImage *chosen = NULL;
    for (CanvasImage *slot = canvas->images; slot < canvas->images + CANVAS_IMAGES; slot++) {
        if (slot->in_use)
            continue;
        if (rect_equal(slot->whole.cells, rect))
            return slot;
        if (!chosen || slot->last_frame < chosen->last_frame)
            chosen = slot;
    }
    return chosen;
}

Image *canvas_add_image(Canvas *canvas, Rect rect, uint64_t key)
{
    canvas_fill(canvas, rect, ' ', PEN_TEXT);
    if (canvas->look.pixels != PIXELS_SHOWN || rect_is_empty(rect))
        return NULL;
    if (!canvas->images)
        canvas->images = allocate(CANVAS_IMAGES, sizeof *canvas->images);
    CanvasImage *slot = choose_slot(canvas, rect);
    if (!slot)
        return NULL;
    Rect visible = rect_intersection(rect, canvas_rect(canvas));
    for (int y = visible.y; y < visible.y + visible.height; y++)
        for (int x = visible.x; x < visible.x + visible.width; x++)
            canvas->cells[y * canvas->width + x].image = (uint8_t)(slot - canvas->images + 1);

    int width = rect.width * canvas->look.cell_width;
    int height = rect.height * canvas->look.cell_height;
    Image *image = &slot->whole.image;
    bool kept = slot->whole.key == key && image->width == width && image->height == height;
    *slot = (CanvasImage){{rect, *image, key}, true, canvas->frame};
    if (kept)
        return NULL;
    image_reset(image, width, height);
    return image;
}

void canvas_copy(Canvas *canvas, int x, int y, const Canvas *source)
{
    for (int i = 0; source->images && i < CANVAS_IMAGES; i++) {
        const ImagePart *from = &source->images[i].whole;
        Rect rect = {from->cells.x + x, from->cells.y + y, from->cells.width, from->cells.height};
        Image *copy = source->images[i].in_use ? canvas_add_image(canvas, rect, from->key) : NULL;
        if (copy) {
            uint8_t *pixels = copy->pixels;
            *copy = from->image;
            copy->pixels = memcpy(pixels, from->image.pixels, copy->stride * copy->height);
        }
    }
    for (int row = 0; row < source->height; row++)
        for (int column = 0; column < source->width; column++) {
            Cell cell = canvas_cell(source, column, row);
            if (!cell.image)
                canvas_put(canvas, x + column, y + row, cell.glyph, cell.pen);
        }
}

ImagePart image_part_within(const ImagePart *part, Rect cells)
{
    int cell_width = part->image.width / part->cells.width;
    int cell_height = part->image.height / part->cells.height;
    ImagePart within = {rect_intersection(cells, part->cells), part->image, part->key};
    int column = within.cells.x - part->cells.x, row = within.cells.y - part->cells.y;
    within.image.pixels = image_row(&part->image, row * cell_height) + (size_t)column * cell_width;
    within.image.width = within.cells.width * cell_width;
    within.image.height = within.cells.height * cell_height;
    const int region[] = {column, row, within.image.width, within.image.height, within.cells.width};
    for (size_t i = 0; i < COUNT_OF(region); i++)
        within.key = within.key * 1000003 + (uint64_t)region[i];
    return within;
}

bool image_part_piece(const ImagePart *part, int width, int height, int index, ImagePart *piece)
{
    Rect all = part->cells;
    int columns = width / (part->image.width / all.width);
    int rows = height / (part->image.height / all.height);
    int across = (all.width + columns - 1) / columns;
    Rect cells = {all.x + index % across * columns, all.y + index / across * rows, columns, rows};
    if (cells.y >= all.y + all.height)
        return false;
    *piece = image_part_within(part, cells);
    return true;
}

/* Makes a part one row taller where the run of cells lies exactly under it. */
static bool extend_down(Rect *parts, int count, Rect run)
{
    for (Rect *part = parts; part < parts + count; part++)
        if (part->x == run.x && part->width == run.width && part->y + part->height == run.y) {
            part->height++;
            return true;
        }
    return false;
}

static int uncovered_rects(const Canvas *canvas, int slot, Rect *rects, int most)
{
    Rect cells = rect_intersection(canvas->images[slot].whole.cells, canvas_rect(canvas));
    int count = 0, right = cells.x + cells.width;
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < right; x++) {
            Rect run = {x, y, 0, 1};
            for (; x < right && canvas_cell(canvas, x, y).image == slot + 1; x++)
                run.width++;
            if (run.width && !extend_down(rects, count, run) && count < most)
                rects[count++] = run;
        }
    return count;
}

int canvas_image_parts(const Canvas *canvas, ImagePart parts[MAX_IMAGE_PARTS])
{
    int count = 0;
    for (int slot = 0; canvas->images && slot < CANVAS_IMAGES; slot++) {
        if (!canvas->images[slot].in_use)
            continue;
        Rect rects[MAX_IMAGE_PARTS];
        int found = uncovered_rects(canvas, slot, rects, MAX_IMAGE_PARTS - count);
        for (int i = 0; i < found; i++)
            parts[count++] = image_part_within(&canvas->images[slot].whole, rects[i]);
    }
    return count;
}
