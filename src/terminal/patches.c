#include "terminal/patches.h"

#include "base/memory.h"
#include "base/number.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHORT_JUMP_BYTES = 4, /* Esc [ 9 C */
    BLOCK_BYTES = 3,
    LOOKAHEAD = 24, /* Patches among which the nearest is sought. */
};

void patches_free(Patches *patches)
{
    free(patches->shown);
    free(patches->items);
}

void patches_forget(Patches *patches)
{
    patches->width = patches->height = 0;
}

static bool same_colours(const Look *a, const Look *b)
{
    return a->depth == b->depth && a->palette == b->palette &&
           memcmp(a->own_colours, b->own_colours, sizeof a->own_colours) == 0;
}

static void start_blank(Patches *patches, const Canvas *canvas)
{
    size_t count = (size_t)canvas->width * canvas->height;
    patches->width = canvas->width;
    patches->height = canvas->height;
    patches->look = canvas->look;
    memset(patches->paints, 0, sizeof patches->paints);
    patches->shown =
        reserve(patches->shown, &patches->shown_capacity, count, sizeof *patches->shown);
    for (size_t cell = 0; cell < count; cell++)
        patches->shown[cell] = (ShownCell){{' ', PEN_TEXT, 0}, {SHADE_ANY, SHADE_DEFAULT, 0}};
}

static Paint paint_of(Patches *patches, Cell cell)
{
    KnownPaint *known =
        &patches->paints[(cell.pen.front * INK_COUNT + cell.pen.back) % KNOWN_PAINTS];
    if (!known->known || !pen_equal(known->pen, cell.pen))
        *known = (KnownPaint){true, cell.pen, look_paint(&patches->look, cell.pen)};
    Paint paint = known->paint;
    if (cell.glyph == ' ' && !(paint.effects & (TEXT_UNDERLINE | TEXT_REVERSE)))
        return (Paint){SHADE_ANY, paint.back, 0};
    return paint;
}

/* Records the cell as shown. False where it looks as it did. */
static bool update(Patches *patches, ShownCell *shown, Cell cell)
{
    shown->source.image = cell.image;
    if (cell_equal(shown->source, cell))
        return false;
    ShownCell old = *shown;
    *shown = (ShownCell){cell, paint_of(patches, cell)};
    return old.source.glyph != cell.glyph || old.paint.front != shown->paint.front ||
           old.paint.back != shown->paint.back || old.paint.effects != shown->paint.effects;
}

/* Whether one paint can draw the cells of both. If so, `paint` becomes it. */
static bool merge(Paint *paint, Paint other)
{
    if (paint->back != other.back)
        return false;
    if (paint->front != SHADE_ANY && other.front != SHADE_ANY)
        return paint->front == other.front && paint->effects == other.effects;
    if ((paint->effects | other.effects) & (TEXT_UNDERLINE | TEXT_REVERSE))
        return false;
    if (paint->front == SHADE_ANY)
        *paint = other;
    return true;
}

/* Takes the patch on to column `x`, writing any cells between again if that beats a jump. A
 * space that is written on an image would take a bite out of it. */
static bool extend(Patch *patch, const ShownCell *row, int x)
{
    Paint paint = patch->paint;
    int bytes = 0;
    for (int column = patch->x + patch->width; column <= x; column++) {
        if (column < x)
            bytes += row[column].source.glyph < 0x80 ? 1 : BLOCK_BYTES;
        if (bytes > SHORT_JUMP_BYTES || (column < x && row[column].source.image) ||
            !merge(&paint, row[column].paint))
            return false;
    }
    patch->paint = paint;
    patch->width = x + 1 - patch->x;
    return true;
}

static void find_in_row(Patches *patches, const Canvas *canvas, int y)
{
    ShownCell *row = &patches->shown[y * canvas->width];
    Patch *last = NULL;
    for (int x = 0; x < canvas->width; x++) {
        if (!update(patches, &row[x], canvas_cell(canvas, x, y)) || (last && extend(last, row, x)))
            continue;
        patches->items =
            reserve(patches->items, &patches->capacity, patches->count + 1, sizeof *last);
        last = &patches->items[patches->count++];
        *last = (Patch){x, y, 1, row[x].paint};
    }
}

/* Sorts by what takes most bytes to change: an effect that only a reset ends, a colour, an
 * underline. */
static int compare_paints(Paint a, Paint b)
{
    if ((a.effects ^ b.effects) & ~TEXT_UNDERLINE)
        return (a.effects & ~TEXT_UNDERLINE) - (b.effects & ~TEXT_UNDERLINE);
    if (a.back != b.back)
        return b.back - a.back;
    return a.effects != b.effects ? b.effects - a.effects : b.front - a.front;
}

static int compare_patches(const void *first, const void *second)
{
    const Patch *a = first, *b = second;
    int by_paint = compare_paints(a->paint, b->paint);
    return by_paint ? by_paint : a->y != b->y ? a->y - b->y : a->x - b->x;
}

/* The paints in the opposite order, but each one's patches still from top to bottom. */
static int compare_backwards(const void *first, const void *second)
{
    const Patch *a = first, *b = second;
    int by_paint = compare_paints(b->paint, a->paint);
    return by_paint ? by_paint : compare_patches(a, b);
}

/* A line feed and a backspace are one byte each; up and right take a sequence. */
static int step_bytes(int by_single_bytes)
{
    return by_single_bytes < 0 ? SHORT_JUMP_BYTES : min_int(by_single_bytes, SHORT_JUMP_BYTES);
}

static int jump_bytes(const Patch *from, const Patch *to)
{
    return step_bytes(to->y - from->y) + step_bytes(from->x + from->width - to->x);
}

static void bring_nearest_next(Patch *last, const Patch *end)
{
    Patch *next = last + 1, *nearest = next;
    for (Patch *other = next + 1; other < end && other < next + LOOKAHEAD; other++) {
        if (compare_paints(other->paint, next->paint) != 0)
            break;
        if (jump_bytes(last, other) < jump_bytes(last, nearest))
            nearest = other;
    }
    Patch chosen = *nearest;
    memmove(next + 1, next, (nearest - next) * sizeof *next);
    *next = chosen;
}

/* Every other frame takes its paints backwards, and so starts with the one that is still set. */
static void put_in_order(Patches *patches)
{
    Patch *items = patches->items, *end = items + patches->count;
    qsort(items, patches->count, sizeof *items,
          patches->backwards ? compare_backwards : compare_patches);
    patches->backwards = !patches->backwards;
    for (Patch *last = items; last + 1 < end; last++)
        bring_nearest_next(last, end);
}

bool patches_find(Patches *patches, const Canvas *canvas)
{
    bool afresh = patches->width != canvas->width || patches->height != canvas->height ||
                  !same_colours(&patches->look, &canvas->look);
    if (afresh)
        start_blank(patches, canvas);
    patches->count = 0;
    for (int y = 0; y < canvas->height; y++)
        find_in_row(patches, canvas, y);
    if (patches->count)
        put_in_order(patches);
    return afresh;
}
