#include "puzzles/square1/state.h"

#include "base/number.h"
#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

static const char piece_names[] = "ABCDEFGH12345678";

bool sq1_is_solved(Sq1State state)
{
    return state.layers[SQ1_TOP] == SQ1_SOLVED.layers[SQ1_TOP] &&
           state.layers[SQ1_BOTTOM] == SQ1_SOLVED.layers[SQ1_BOTTOM] && !state.flipped;
}

void sq1_format_state(Sq1State state, Text *text)
{
    for (int layer = 0; layer < SQ1_LAYERS; layer++)
        for (int slot = 0; slot < SQ1_SLOTS; slot++)
            if (slot == 0 || !sq1_continues(state.layers[layer], slot))
                text_add_bytes(text, &piece_names[sq1_piece(state.layers[layer], slot)], 1);
    text_add(text, state.flipped ? "/" : "-");
}

/* The piece that a character names, or -1. */
static int piece_named(uint32_t character)
{
    const char *name =
        character && character < 0x80 ? strchr(piece_names, toupper((int)character)) : NULL;
    return name ? (int)(name - piece_names) : -1;
}

bool sq1_is_state(const char *text)
{
    enum { FEWEST_LETTERS = 4 };
    if (strpbrk(text, "(')") || strstr(text, "//"))
        return false;
    int letters = 0;
    for (; *text; text++)
        letters += !is_digit(*text) && piece_named((unsigned char)*text) >= 0;
    return letters >= FEWEST_LETTERS;
}

typedef struct {
    Sq1State state;
    int slots; /* Filled so far, through both layers. */
    unsigned seen;
} PartialState;

/* Whether the corner in a layer's first slot is named again for its last. */
static bool ends_its_layer(int corner, const char *rest)
{
    for (int slot = 1; *rest && slot < SQ1_SLOTS; rest++) {
        int piece = piece_named((unsigned char)*rest);
        if (piece == corner)
            return slot == SQ1_SLOTS - 1;
        slot += piece < 0 ? 0 : piece < SQ1_CORNERS ? 2 : 1;
    }
    return false;
}

/* `rest` is the text after the piece's name. */
static bool add_piece(PartialState *partial, int piece, const char *rest, size_t offset,
                      Error *error)
{
    int slot = partial->slots % SQ1_SLOTS, width = piece < SQ1_CORNERS ? 2 : 1;
    char name = piece_names[piece];
    if (partial->slots == SQ1_LAYERS * SQ1_SLOTS)
        return FAIL_AT(error, offset, 1, "both layers are full before this piece");
    Sq1Layer *layer = &partial->state.layers[partial->slots / SQ1_SLOTS];
    bool is_second_half = width == 2 && slot == SQ1_SLOTS - 1 && sq1_piece(*layer, 0) == piece &&
                          !sq1_continues(*layer, 1);
    bool is_first_half = slot == 0 && width == 2 && ends_its_layer(piece, rest);
    if (partial->seen >> piece & 1 && !is_second_half)
        return FAIL_AT(error, offset, 1, "piece %c is here twice", name);
    if (is_first_half || is_second_half)
        width = 1;
    if (slot + width > SQ1_SLOTS)
        return FAIL_AT(error, offset, 1, "the layer has room for an edge here, but not a corner");
    for (int i = 0; i < width; i++)
        *layer |= (Sq1Layer)piece << SQ1_SLOT_BITS * (slot + i);
    partial->slots += width;
    partial->seen |= 1U << piece;
    return true;
}

bool sq1_parse_state(const char *text, Sq1State *state, Error *error)
{
    PartialState partial = {0};
    bool has_middle = false;
    for (const char *cursor = text; *cursor;) {
        const char *at = cursor;
        uint32_t character = utf8_next(&cursor);
        size_t offset = (size_t)(at - text), length = (size_t)(cursor - at);
        int piece = piece_named(character);
        if (is_blank(character) || character == ',' || character == '|')
            continue;
        if (has_middle)
            return FAIL_AT(error, offset, length, "a state ends at the - or / of its middle layer");
        has_middle = character == '-' || character == '/';
        partial.state.flipped = character == '/';
        if (!has_middle && piece < 0)
            return FAIL_AT(error, offset, length,
                           "%.*s is not one of the corners A to H or the edges 1 to 8", (int)length,
                           at);
        if (!has_middle && !add_piece(&partial, piece, cursor, offset, error))
            return false;
    }
    for (int piece = 0; piece < SQ1_PIECES; piece++)
        if (!(partial.seen >> piece & 1))
            return FAIL(error, "piece %c is missing; solved is A1B2C3D45E6F7G8H-",
                        piece_names[piece]);
    if (!has_middle)
        return FAIL(error,
                    "end the state with - for a square middle layer, or / for a flipped one");
    *state = partial.state;
    return true;
}
