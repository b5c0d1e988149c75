#include "puzzles/square1/moves.h"

#include "base/number.h"
#include "base/utf8.h"
#include "notation/notation.h"
#include "puzzles/mechanism.h"

#include <string.h>

static Sq1Turn turn_of(int top, int bottom)
{
    return (Sq1Turn){(uint8_t)wrap_int(top, SQ1_SLOTS), (uint8_t)wrap_int(bottom, SQ1_SLOTS)};
}

int sq1_length(const Sq1Moves *moves)
{
    int length = moves->slashes;
    for (int i = 0; i <= moves->slashes; i++)
        length += !sq1_turn_is_none(moves->turns[i]);
    return length;
}

Sq1Moves sq1_inverse(const Sq1Moves *moves)
{
    Sq1Moves inverse = {.slashes = moves->slashes};
    for (int i = 0; i <= moves->slashes; i++)
        inverse.turns[moves->slashes - i] = turn_of(-moves->turns[i].top, -moves->turns[i].bottom);
    return inverse;
}

/* These two add to moves that began at `start` in the text. The spacing is csTimer's, in which no
 * line wraps before a slash, and which cubing.js reads. */
static void format_turn(Sq1Turn turn, Text *text, size_t start)
{
    if (!sq1_turn_is_none(turn))
        text_printf(text, "%s(%d,%d)", text->length > start ? " " : "",
                    turn.top > SQ1_HALF ? turn.top - SQ1_SLOTS : turn.top,
                    turn.bottom > SQ1_HALF ? turn.bottom - SQ1_SLOTS : turn.bottom);
}

static void format_slash(Text *text, size_t start)
{
    text_add(text, text->length > start && text->bytes[text->length - 1] == '/' ? " /" : "/");
}

void sq1_format_moves(const Sq1Moves *moves, Text *text)
{
    size_t start = text->length;
    for (int i = 0; i <= moves->slashes; i++) {
        format_turn(moves->turns[i], text, start);
        if (i < moves->slashes)
            format_slash(text, start);
    }
}

typedef struct {
    const char *text, *cursor;
    Error *error;
    Sq1Reading reading;
    Text tidy;
    /* For sq1_order: the slot that each slot's contents started in, within its layer and then which
     * layer; and by starting slot, a bit for each other one from which a slash has parted it. */
    Sq1State origin_slots, origin_layers;
    uint32_t parted[SQ1_LAYERS * SQ1_SLOTS];
} Reader;

static int origin_of(const Reader *reader, int layer, int slot)
{
    return SQ1_SLOTS * sq1_piece(reader->origin_layers.layers[layer], slot) +
           sq1_piece(reader->origin_slots.layers[layer], slot);
}

static void skip_blanks(Reader *reader)
{
    for (const char *next = reader->cursor; is_blank(utf8_next(&next));)
        reader->cursor = next;
}

static bool accept(Reader *reader, char wanted)
{
    skip_blanks(reader);
    bool found = *reader->cursor == wanted;
    reader->cursor += found;
    return found;
}

/* Blames what lies from `start` to the cursor, or else one character. */
static bool mistake(const Reader *reader, const char *start, const char *message)
{
    const char *end = reader->cursor;
    if (end == start)
        utf8_next(&end);
    return FAIL_AT(reader->error, (size_t)(start - reader->text), (size_t)(end - start), "%s",
                   message);
}

static bool read_steps(Reader *reader, int most_digits, int *steps)
{
    skip_blanks(reader);
    const char *cursor = reader->cursor;
    int sign = read_sign(&cursor) < 0 ? -1 : 1, digits = 0, value = 0;
    for (; digits < most_digits && is_digit(*cursor); digits++)
        value = 10 * value + *cursor++ - '0';
    if (digits > 0) {
        *steps = sign * value;
        reader->cursor = cursor;
    }
    return digits > 0;
}

/* Without a comma each digit is a number, and one alone turns the top. */
static bool read_turn(Reader *reader, Sq1Turn *turn)
{
    enum { MOST_DIGITS = 6 };
    const char *start = reader->cursor;
    bool bracketed = accept(reader, '(');
    const char *numbers = reader->cursor;
    int top = 0, bottom = 0;
    bool complete = read_steps(reader, MOST_DIGITS, &top);
    if (!complete && !bracketed)
        return mistake(reader, start, "a square-1's moves are turns like (1,-3) and the slash /");
    if (complete && accept(reader, ',')) {
        complete = read_steps(reader, MOST_DIGITS, &bottom);
    } else if (complete) {
        reader->cursor = numbers;
        read_steps(reader, 1, &top);
        const char *end = reader->cursor;
        if (!read_steps(reader, 1, &bottom))
            reader->cursor = end;
    }
    if (!complete || is_digit(*reader->cursor) || (bracketed && !accept(reader, ')')))
        return mistake(reader, start, "a turn is two numbers, for the top and the bottom: (1,-3)");
    if (max_int(top, bottom) > SQ1_SLOTS || min_int(top, bottom) < -SQ1_SLOTS)
        return mistake(reader, start, "a layer turns by at most 12 steps of 30 degrees");
    *turn = turn_of(top, bottom);
    return true;
}

static void make_turn(Reader *reader, Sq1Turn turn)
{
    Sq1Moves *merged = &reader->reading.merged;
    Sq1Turn *last = &merged->turns[merged->slashes];
    *last = turn_of(last->top + turn.top, last->bottom + turn.bottom);
    reader->reading.state = sq1_turn(reader->reading.state, turn);
    reader->origin_slots = sq1_turn(reader->origin_slots, turn);
    reader->origin_layers = sq1_turn(reader->origin_layers, turn);
    format_turn(turn, &reader->tidy, 0);
}

static void merge_slash(Sq1Reading *reading)
{
    Sq1Moves *merged = &reading->merged;
    if (merged->slashes > 0 && sq1_turn_is_none(merged->turns[merged->slashes]))
        merged->slashes--;
    else if (merged->slashes < SQ1_MOST_SLASHES)
        merged->turns[++merged->slashes] = (Sq1Turn){0};
    else
        reading->too_long = true;
}

static bool make_slash(Reader *reader)
{
    for (int layer = 0; layer < SQ1_LAYERS; layer++) {
        if (sq1_blocks_slash(reader->reading.state.layers[layer]))
            return FAIL_AT(reader->error, (size_t)(reader->cursor - reader->text), 1,
                           "this slash is impossible: a corner of the %s layer is in its way",
                           layer == SQ1_TOP ? "top" : "bottom");
        for (int slot = 0; slot < SQ1_SLOTS; slot += SQ1_HALF)
            reader->parted[origin_of(reader, layer, slot)] |=
                1U << origin_of(reader, layer, (slot + SQ1_SLOTS - 1) % SQ1_SLOTS);
    }
    reader->cursor++;
    reader->reading.state = sq1_slash(reader->reading.state);
    reader->origin_slots = sq1_slash(reader->origin_slots);
    reader->origin_layers = sq1_slash(reader->origin_layers);
    merge_slash(&reader->reading);
    format_slash(&reader->tidy, 0);
    return true;
}

/* Release `reader->tidy` afterwards. */
static bool read_all(Reader *reader, const char *text, Error *error)
{
    const Sq1Layer counting = 0xBA9876543210, ones = 0x111111111111;
    *reader = (Reader){.text = text,
                       .cursor = text,
                       .error = error,
                       .reading.state = SQ1_SOLVED,
                       .origin_slots.layers = {counting, counting},
                       .origin_layers.layers = {0, ones}};
    if (strlen(text) > MAX_ALG_BYTES)
        return FAIL(error, "moves are at most 1 MB of text");
    while (*(reader->cursor = skip_between_moves(text, reader->cursor))) {
        Sq1Turn turn = {0};
        if (*reader->cursor == '/' ? !make_slash(reader) : !read_turn(reader, &turn))
            return false;
        make_turn(reader, turn);
    }
    return true;
}

bool sq1_read_moves(const char *text, Sq1Reading *reading, Text *tidy, Error *error)
{
    Reader reader;
    bool valid = read_all(&reader, text, error);
    *reading = reader.reading;
    if (valid && tidy)
        text_add(tidy, text_string(&reader.tidy));
    text_free(&reader.tidy);
    return valid;
}

/* Makes the moves that were read once more, unless a slash would cut through a corner. */
static bool repeat(const Reader *reader, Sq1State *state)
{
    Sq1State next = {.flipped = state->flipped != reader->reading.state.flipped};
    for (int layer = 0; layer < SQ1_LAYERS; layer++)
        for (int slot = 0; slot < SQ1_SLOTS; slot++) {
            int before = SQ1_SLOTS * layer + (slot + SQ1_SLOTS - 1) % SQ1_SLOTS;
            if (sq1_continues(state->layers[layer], slot) &&
                reader->parted[SQ1_SLOTS * layer + slot] >> before & 1)
                return false;
            int from = origin_of(reader, layer, slot);
            next.layers[layer] |=
                (Sq1Layer)sq1_piece(state->layers[from / SQ1_SLOTS], from % SQ1_SLOTS)
                << SQ1_SLOT_BITS * slot;
        }
    *state = next;
    return true;
}

bool sq1_order(const char *text, int *order, Error *error)
{
    Reader reader;
    bool valid = read_all(&reader, text, error);
    text_free(&reader.tidy);
    if (!valid)
        return false;
    *order = 1;
    for (Sq1State state = reader.reading.state; !sq1_is_solved(state); ++*order)
        if (!repeat(&reader, &state))
            return FAIL(error,
                        "these moves have no order: after %d time%s, a corner is in the way of one "
                        "of their slashes",
                        *order, plural(*order));
    return true;
}
