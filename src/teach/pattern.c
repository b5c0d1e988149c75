#include "teach/pattern.h"

#include "base/number.h"
#include <assert.h>

static int face_lettered(const Puzzle *puzzle, char letter)
{
    int face = 0;
    while (puzzle->faces[face].letter != letter) {
        face++;
        assert(face < puzzle->face_count);
    }
    return face;
}

static PlaceId read_sticker(const Teacher *teacher, const char **cursor)
{
    int own = face_lettered(teacher->puzzle, **cursor);
    int faces = 0;
    for (; is_letter(**cursor); ++*cursor)
        faces |= 1 << face_lettered(teacher->puzzle, **cursor);
    const Puzzle *puzzle = teacher->puzzle;
    for (PlaceId place = (PlaceId)((own + 1) * puzzle_face_size(puzzle) - 1);; place--) {
        assert(puzzle->places[place].face == own);
        const Piece *piece = puzzle_piece_at(puzzle, place);
        /* A tip touches the same faces as the centre under it, which is the one that rules mean. */
        if (piece->faces == faces && piece->kind != PIECE_TIP)
            return place;
    }
}

static int read_colour(const Teacher *teacher, const char **cursor, const State *state,
                       const State *target)
{
    if (is_letter((*cursor)[1]))
        return state->stickers[read_sticker(teacher, cursor)];
    int face = face_lettered(teacher->puzzle, *(*cursor)++);
    return target->stickers[puzzle_place(teacher->puzzle, face, 0, 0)];
}

bool pattern_holds(const Teacher *teacher, const char *pattern, const State *state,
                   const State *target)
{
    bool holds = true;
    while (*pattern) {
        if (*pattern == '|') {
            if (holds)
                return true;
            holds = true;
        }
        if (!holds || !is_letter(*pattern)) {
            pattern++;
            continue;
        }
        int colour = read_colour(teacher, &pattern, state, target);
        bool must_match = *pattern++ == '=';
        holds = (colour == read_colour(teacher, &pattern, state, target)) == must_match;
    }
    return holds;
}

PlaceId pattern_sticker(const Teacher *teacher, const char *names)
{
    return read_sticker(teacher, &names);
}

PlaceSet pattern_pieces(const Teacher *teacher, const char *names)
{
    PlaceSet pieces = {0};
    while (*names) {
        place_set_add_piece(teacher->puzzle, &pieces, read_sticker(teacher, &names));
        if (*names)
            names++;
    }
    return pieces;
}

PlaceId find_sticker(const Puzzle *puzzle, const State *state, const State *target, PlaceId home)
{
    int colours = piece_colours(puzzle_piece_at(puzzle, home), target);
    PlaceId place = 0;
    while (place + 1 < puzzle->place_count &&
           (state->stickers[place] != target->stickers[home] ||
            piece_colours(puzzle_piece_at(puzzle, place), state) != colours))
        place++;
    return place;
}
