#include "notation/slot_name.h"

#include "notation/spelling.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static bool has_long_symbols(const Puzzle *puzzle)
{
    for (int face = 0; face < puzzle->face_count; face++)
        if (puzzle->faces[face].symbol[1])
            return true;
    return false;
}

static bool has_namesake(const Puzzle *puzzle, const Piece *piece)
{
    for (const Piece *other = puzzle->pieces; other < puzzle->pieces + puzzle->piece_count; other++)
        if (other != piece && other->faces == piece->faces && other->orbit == piece->orbit)
            return true;
    return false;
}

static bool is_face_of(const Puzzle *puzzle, const Piece *piece, const char *symbol)
{
    for (int i = 0; i < piece->place_count; i++)
        if (strcmp(puzzle->faces[puzzle->places[piece->places[i]].face].symbol, symbol) == 0)
            return true;
    return false;
}

static void add_layers(const Puzzle *puzzle, const Piece *piece, const char *hyphen, Text *text)
{
    for (int axis = puzzle->axis_count - 1; axis >= 0; axis--) {
        uint8_t layer = puzzle->places[piece->places[0]].layer[axis];
        if (2 * layer + 1 == puzzle->layer_count)
            continue;
        Spelling spelling = spelling_of(puzzle, (Move){(uint8_t)axis, layer, layer, 1});
        if (!spelling.to && is_face_of(puzzle, piece, spelling.family))
            continue;
        text_add(text, hyphen);
        if (spelling.to > 2)
            text_printf(text, "%d", spelling.to);
        for (const char *letter = spelling.family; *letter; letter++)
            text_add_character(text, (uint32_t)tolower(*letter));
    }
}

void slot_name(const Puzzle *puzzle, PieceId slot, Text *text)
{
    const Piece *piece = &puzzle->pieces[slot];
    const char *hyphen = has_long_symbols(puzzle) ? "-" : "";
    int faces[MAX_PIECE_PLACES];
    slot_spoken_faces(puzzle, slot, faces);
    for (int i = 0; i < piece->place_count; i++)
        text_printf(text, "%s%s", i ? hyphen : "", puzzle->faces[faces[i]].symbol);
    if (has_namesake(puzzle, piece))
        add_layers(puzzle, piece, hyphen, text);
}

/* The face that the name starts with, if it is the symbols of just these faces; otherwise -1. */
static int spells_faces(const Puzzle *puzzle, const char *name, unsigned faces)
{
    for (int face = 0; face < puzzle->face_count; face++) {
        const char *symbol = puzzle->faces[face].symbol;
        size_t length = strlen(symbol);
        if (!(faces >> face & 1) || strncasecmp(name, symbol, length) != 0)
            continue;
        unsigned others = faces & ~(1U << face);
        const char *rest = name + length;
        if (others ? spells_faces(puzzle, rest + (*rest == '-' || *rest == '_'), others) >= 0
                   : !*rest)
            return face;
    }
    return -1;
}

/* Without hyphens, FL can be a face or the edge between F and L. The reading with more faces wins,
 * as nobody asks for a centre alone. */
bool slot_name_read(const Puzzle *puzzle, const char *name, unsigned *faces, int *first_face)
{
    int most = 0;
    for (const Piece *at = puzzle->pieces; at < puzzle->pieces + puzzle->piece_count; at++) {
        int first = at->place_count > most ? spells_faces(puzzle, name, at->faces) : -1;
        if (first >= 0) {
            most = at->place_count;
            *faces = at->faces;
            *first_face = first;
        }
    }
    return most > 0;
}
