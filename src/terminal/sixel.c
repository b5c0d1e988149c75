#include "terminal/sixel.h"

#include "base/memory.h"
#include "base/number.h"
#include "terminal/sixel_palette.h"

#include <stdlib.h>
#include <string.h>

enum {
    EMPTY_SIXEL = '?',
    SHORTEST_REPEAT = 4, /* "!4~" is shorter than "~~~~". */
    WORD = sizeof(uint64_t),
    /* The most that is written for a span, with the gap before it, and to begin a colour's pass. */
    SPAN_BYTES = 2 * sizeof "!99999~",
    PASS_BYTES = sizeof "$#255;2;100;100;100#255",
};

/* Neighbouring columns of a band, in which a colour has the same ones of the six pixels. */
typedef struct {
    int x, width, bits;
    int next; /* The colour's next span to the right, or 0. */
} Span;

typedef struct {
    SixelPalette palette;
    bool defined[IMAGE_COLOURS];
    int width;

    /* The band: its rows of pixels, and last a row that has the bits to wipe in each column. */
    const uint8_t *rows[SIXEL_BAND + 1];
    int height;
    Span *spans; /* From 1. */
    int span_count;
    int first[IMAGE_COLOURS], last[IMAGE_COLOURS]; /* Each register's spans. */
    uint8_t used[IMAGE_COLOURS];                   /* The registers that have any. */
    int used_count;
} Encoder;

static void add_span(Encoder *encoder, uint8_t colour, int x, int width, int bits)
{
    Span *last = &encoder->spans[encoder->last[colour]];
    if (last->bits == bits && last->x + last->width == x) {
        last->width += width;
        return;
    }
    int index = ++encoder->span_count;
    encoder->spans[index] = (Span){x, width, bits, 0};
    if (encoder->last[colour]) {
        last->next = index;
    } else {
        encoder->first[colour] = index;
        encoder->used[encoder->used_count++] = colour;
    }
    encoder->last[colour] = index;
}

/* Takes in `width` columns that are all like column x. */
static void add_columns(Encoder *encoder, int x, int width)
{
    uint8_t colours[SIXEL_BAND];
    for (int row = 0; row < SIXEL_BAND; row++)
        colours[row] = encoder->palette.register_of[encoder->rows[row][x]];
    for (int left = (1 << encoder->height) - 1, bits; left; left &= ~bits) {
        uint8_t colour = colours[__builtin_ctz(left)];
        bits = 0;
        for (int row = 0; row < SIXEL_BAND; row++)
            bits |= (colours[row] == colour) << row;
        int painted = bits & (colour == CLEAR_REGISTER ? encoder->rows[SIXEL_BAND][x] : left);
        if (painted)
            add_span(encoder, colour, x, width, painted);
    }
}

/* Whether so many columns from x on are each like the one before. */
static inline bool columns_repeat(const Encoder *encoder, int x, size_t count)
{
    uint64_t difference = 0;
    for (int row = 0; row <= SIXEL_BAND; row++) {
        uint64_t these = 0, before = 0;
        memcpy(&these, encoder->rows[row] + x, count);
        memcpy(&before, encoder->rows[row] + x - 1, count);
        difference |= these ^ before;
    }
    return !difference;
}

/* Most of a picture is flat, so it is crossed a word at a time. */
static void find_spans(Encoder *encoder)
{
    for (int x = 0, end; x < encoder->width; x = end) {
        for (end = x + 1; end < encoder->width && columns_repeat(encoder, end, 1);)
            end += end + WORD <= encoder->width && columns_repeat(encoder, end, WORD) ? WORD : 1;
        add_columns(encoder, x, end - x);
    }
}

static char *write_number(char *at, char prefix, int number)
{
    *at++ = prefix;
    int digits = 1;
    for (int rest = number; rest >= 10; rest /= 10)
        digits++;
    for (int digit = digits - 1; digit >= 0; digit--, number /= 10)
        at[digit] = (char)('0' + number % 10);
    return at + digits;
}

static char *write_run(char *at, int bits, int width)
{
    if (width >= SHORTEST_REPEAT) {
        at = write_number(at, '!', width);
        width = 1;
    }
    memset(at, EMPTY_SIXEL + bits, SHORTEST_REPEAT);
    return at + width;
}

static char *write_pass(Encoder *encoder, uint8_t colour, char *at)
{
    if (!encoder->defined[colour]) {
        encoder->defined[colour] = true;
        at = write_number(write_number(at, '#', colour), ';', 2);
        for (int channel = 0; channel < 3; channel++)
            at = write_number(at, ';', encoder->palette.percents[colour][channel]);
    }
    at = write_number(at, '#', colour);
    for (int x = 0, index = encoder->first[colour]; index; index = encoder->spans[index].next) {
        const Span *span = &encoder->spans[index];
        at = write_run(write_run(at, 0, span->x - x), span->bits, span->width);
        x = span->x + span->width;
    }
    encoder->last[colour] = 0;
    return at;
}

static char *write_band(Encoder *encoder, char *at)
{
    encoder->span_count = encoder->used_count = 0;
    find_spans(encoder);
    for (int index = 0; index < encoder->used_count; index++) {
        if (index)
            *at++ = '$';
        at = write_pass(encoder, encoder->used[index], at);
    }
    return at;
}

static void find_wiped_bits(Wipe wipe, PixelSize cell, int top, const Encoder *encoder,
                            uint8_t *bits)
{
    const bool *cells[SIXEL_BAND];
    for (int row = 0; row < encoder->height; row++)
        cells[row] = wipe.cells + (top + row) / cell.height * wipe.stride;
    for (int column = 0, x = 0; x < encoder->width; column++, x += cell.width) {
        int wiped = 0;
        for (int row = 0; row < encoder->height; row++)
            wiped |= cells[row][column] << row;
        memset(bits + x, wiped, cell.width);
    }
}

void sixel_show(const Image *image, const Graphics *graphics, Wipe wipe, Text *output)
{
    size_t most_spans = (size_t)image->width * SIXEL_BAND + 1;
    Encoder encoder = {.palette = sixel_palette(image, graphics),
                       .width = image->width,
                       .spans = allocate(most_spans, sizeof(Span))};
    char *band = allocate(most_spans * SPAN_BYTES + (size_t)IMAGE_COLOURS * PASS_BYTES, 1);
    uint8_t *wiped_bits = allocate(image->width, 1);
    encoder.rows[SIXEL_BAND] = wiped_bits;
    /* Square pixels, of which those that are not painted keep what they show. */
    text_printf(output, "\033P9;1q\"1;1;%d;%d", image->width, image->height);
    for (int top = 0; top < image->height; top += SIXEL_BAND) {
        encoder.height = min_int(SIXEL_BAND, image->height - top);
        for (int row = 0; row < SIXEL_BAND; row++)
            encoder.rows[row] = image_row(image, top + min_int(row, encoder.height - 1));
        if (wipe.cells)
            find_wiped_bits(wipe, graphics->cell, top, &encoder, wiped_bits);
        text_add(output, top ? "-" : "");
        text_add_bytes(output, band, write_band(&encoder, band) - band);
    }
    text_add(output, "\033\\");
    free(wiped_bits);
    free(band);
    free(encoder.spans);
}
