/* Samples to block glyphs. A cell has two colours, so it keeps the two things that matter most in
 * it and takes the glyph that parts them best. */
#include "render/cells/raster.h"

#include "base/memory.h"

#include <limits.h>
#include <string.h>

/* A bit for each sample of a cell: a hexadecimal digit is a row, the lowest being the top. */
typedef uint32_t Mask;

typedef struct {
    Mask mask;
    uint32_t glyph, inverse; /* The inverse is 0 where fonts cannot be trusted to have it. */
} Block;

/* Plainest first, as the first wins a tie. */
static const Block blocks[] = {
    {0x00000000, ' ', U'█'},  {0xFFFF0000, U'▄', U'▀'}, {0x33333333, U'▌', U'▐'},
    {0x33330000, U'▖', U'▜'}, {0xCCCC0000, U'▗', U'▛'}, {0x00003333, U'▘', U'▟'},
    {0x0000CCCC, U'▝', U'▙'}, {0xFF000000, U'▂', 0},    {0xFFFFFF00, U'▆', 0},
    {0xFFF00000, U'▃', 0},    {0xFFFFF000, U'▅', 0},    {0xF0000000, U'▁', 0},
    {0xFFFFFFF0, U'▇', 0},    {0x11111111, U'▎', 0},    {0x77777777, U'▊', 0},
};

static const size_t block_counts[] = {
    [GRAIN_HALVES] = 3, [GRAIN_QUADRANTS] = 7, [GRAIN_EIGHTHS] = COUNT_OF(blocks)};

/* A lost seam shows far more than a sticker that is a little small. */
enum { PATCH_WEIGHT = 4, SEAM_WEIGHT = 5, SEAM_PRIORITY = 3 };

typedef struct {
    Sample sample;
    Mask mask;
    int area;
} Patch;

static int count_of(Mask mask)
{
    mask -= mask >> 1 & 0x55555555;
    mask = (mask & 0x33333333) + (mask >> 2 & 0x33333333);
    return (int)(((mask + (mask >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

static bool is_seam(Sample sample)
{
    return sample != INK_TEXT && sample < INK_COUNT;
}

/* Half a cell at a time and from a table, so that the compiler compares eight samples at once. */
static Mask mask_of(const Sample samples[CELL_SAMPLES], Sample wanted)
{
    enum { HALF = CELL_SAMPLES / 2 };
    static const uint16_t bits[HALF] = {0x1,   0x2,   0x4,   0x8,   0x10,   0x20,   0x40,   0x80,
                                        0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000};
    uint16_t upper = 0, lower = 0;
    for (int i = 0; i < HALF; i++) {
        upper |= bits[i] & (uint16_t) - (samples[i] == wanted);
        lower |= bits[i] & (uint16_t) - (samples[HALF + i] == wanted);
    }
    return (Mask)lower << HALF | upper;
}

/* The patches of a cell that cover most, largest first. Rims count as seams, and the background as
 * a sticker. */
typedef struct {
    Patch seams[2], stickers[2];
    Mask all_seams;
} Contents;

static void keep_largest(Patch largest[2], Patch patch)
{
    if (patch.area > largest[0].area) {
        largest[1] = largest[0];
        largest[0] = patch;
    } else if (patch.area > largest[1].area) {
        largest[1] = patch;
    }
}

static Contents contents_of(const Sample samples[CELL_SAMPLES])
{
    Contents found = {0};
    for (Mask left = ~(Mask)0; left;) {
        Patch patch = {.sample = samples[__builtin_ctz(left)]};
        patch.mask = mask_of(samples, patch.sample);
        patch.area = count_of(patch.mask);
        left &= ~patch.mask;
        if (is_seam(patch.sample)) {
            found.all_seams |= patch.mask;
            keep_largest(found.seams, patch);
        } else {
            keep_largest(found.stickers, patch);
        }
    }
    return found;
}

/* Chooses the two patches that a cell shows. The terminal's background can only be the cell's back
 * colour. */
static void choose_two(Contents found, Patch *front, Patch *back)
{
    Patch sticker = found.stickers[0], other = found.stickers[1];
    if (sticker.area == 0) {
        *front = found.seams[0];
        *back = found.seams[1];
    } else if (count_of(found.all_seams) * SEAM_PRIORITY >= other.area) {
        /* The second sticker cannot be shown, so its part of the cell is drawn as seam. */
        *front = (Patch){found.seams[0].sample, ~sticker.mask, 0};
        *back = sticker;
    } else {
        *front = sticker.sample == INK_TEXT ? other : sticker;
        *back = sticker.sample == INK_TEXT ? sticker : other;
    }
}

/* The block that best covers `inside` and not `outside`. If `*swapped` is set, it does the
 * opposite. */
static const Block *best_block(Mask inside, Mask outside, int inside_weight, size_t block_count,
                               bool *swapped)
{
    const Block *best = blocks;
    int least = INT_MAX,
        total = inside_weight * count_of(inside) + PATCH_WEIGHT * count_of(outside);
    for (const Block *block = blocks; block < blocks + block_count; block++) {
        int error = inside_weight * count_of(inside & ~block->mask) +
                    PATCH_WEIGHT * count_of(outside & block->mask);
        bool other_way = total - error < error;
        if (other_way)
            error = total - error;
        if (error < least) {
            least = error;
            best = block;
            *swapped = other_way;
        }
    }
    return best;
}

static Ink ink_of(const Scene *scene, Sample sample)
{
    return sample < INK_COUNT ? (Ink)sample : scene->polygons[sample - INK_COUNT].ink;
}

/* The seam stays the front colour wherever it can, so that a row needs few changes of colour. */
static Cell block_cell(const Block *block, bool swapped, Ink front, Ink back)
{
    if (block == blocks || front == back)
        return (Cell){' ', {INK_SEAM, swapped ? front : back, 0}, 0};
    if (!swapped)
        return (Cell){block->glyph, {front, back, 0}, 0};
    if (block->inverse)
        return (Cell){block->inverse, {front, back, 0}, 0};
    return (Cell){block->glyph, {front, back, TEXT_REVERSE}, 0};
}

static Cell cell_of(const Scene *scene, const Sample samples[CELL_SAMPLES], Grain finest,
                    bool few_glyphs)
{
    if (memcmp(samples, samples + 1, (CELL_SAMPLES - 1) * sizeof(Sample)) == 0)
        return block_cell(blocks, false, INK_SEAM, ink_of(scene, samples[0]));
    Patch front, back;
    choose_two(contents_of(samples), &front, &back);
    bool swapped = false;
    Grain grain = few_glyphs ? GRAIN_HALVES : finest;
    int weight = is_seam(front.sample) ? SEAM_WEIGHT : PATCH_WEIGHT;
    const Block *block = best_block(front.mask, back.mask, weight, block_counts[grain], &swapped);
    return block_cell(block, swapped, ink_of(scene, front.sample), ink_of(scene, back.sample));
}

/* A cell has room for two patches, so seamless stickers of one colour count as one. */
static void merge_seamless(const Scene *scene, Sample samples[CELL_SAMPLES])
{
    for (int i = 1; i < CELL_SAMPLES; i++) {
        if (samples[i] == samples[i - 1] || samples[i] < INK_COUNT ||
            !scene->polygons[samples[i] - INK_COUNT].seamless)
            continue;
        for (int j = 0; j < i; j++)
            if (samples[j] >= INK_COUNT && ink_of(scene, samples[j]) == ink_of(scene, samples[i]))
                samples[i] = samples[j];
    }
}

void draw_blocks(Canvas *canvas, const Raster *raster, Grain grain, bool behind)
{
    Rect cells = raster->cells;
    bool has_seamless = false;
    for (int i = 0; i < raster->scene->polygon_count; i++)
        has_seamless |= raster->scene->polygons[i].seamless;
    /* A cell often has the same samples as the one before, whose glyph is then used again. */
    Sample last[CELL_SAMPLES] = {INK_TEXT};
    Cell cell = {' ', PEN_TEXT, 0};
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            Sample samples[CELL_SAMPLES];
            for (int row = 0; row < SAMPLE_ROWS; row++)
                memcpy(&samples[row * SAMPLE_COLUMNS], raster_row(raster, x, y, row),
                       SAMPLE_COLUMNS * sizeof(Sample));
            if (has_seamless)
                merge_seamless(raster->scene, samples);
            if (memcmp(samples, last, sizeof last) != 0) {
                cell = cell_of(raster->scene, samples, grain, canvas->look.few_glyphs);
                memcpy(last, samples, sizeof last);
            }
            if (!cell_is_blank(cell) && (!behind || is_free_cell(canvas, cells, x, y)))
                canvas_put(canvas, x, y, cell.glyph, cell.pen);
        }
}
