#include "notation/position.h"

#include "base/number.h"
#include "base/utf8.h"
#include "model/descriptor.h"

#include <limits.h>
#include <string.h>

void state_format(const Puzzle *puzzle, const State *state, Text *text)
{
    if (!puzzle_has_layers(puzzle))
        text_add(text, state->text);
    char letters[MAX_PLACES];
    for (int place = 0; place < puzzle->place_count; place++)
        letters[place] = puzzle->faces[state->stickers[place]].letter;
    text_add_bytes(text, letters, puzzle->place_count);
}

bool position_is_state(const char *text)
{
    enum { FEWEST_LETTERS = 20 };
    size_t letters = 0;
    for (bool word_ended = false; *text;) {
        uint32_t character = utf8_next(&text);
        if (is_blank(character))
            word_ended = letters > 0;
        else if (word_ended || !is_letter(character))
            return false;
        else
            letters++;
    }
    return letters >= FEWEST_LETTERS;
}

int state_letter_count(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += is_letter((unsigned char)*text);
    return count;
}

bool position_is_faces(const char *text, int sticker_count)
{
    int words = 0, length = 0, longest = 0, letters = 0;
    while (*text) {
        uint32_t character = utf8_next(&text);
        if (!is_letter(character) && !is_blank(character))
            return false;
        length = is_letter(character) ? length + 1 : 0;
        words += length == 1;
        letters += length > 0;
        longest = max_int(longest, length);
    }
    return letters == sticker_count && words <= MAX_FACES && letters == words * longest;
}

/* By byte, one more than the face that it names in either case, or 0. */
typedef struct {
    uint8_t faces[UCHAR_MAX + 1];
} Alphabet;

static Alphabet alphabet_of(const char *letters)
{
    Alphabet alphabet = {{0}};
    for (uint8_t face = 0; letters[face]; face++) {
        unsigned char letter = (unsigned char)letters[face];
        alphabet.faces[letter] = alphabet.faces[letter - 'A' + 'a'] = face + 1;
    }
    return alphabet;
}

static int count_found(const char *text, const char *letters)
{
    Alphabet alphabet = alphabet_of(letters);
    int count = 0;
    for (; *text; text++)
        count += alphabet.faces[(unsigned char)*text] != 0;
    return count;
}

bool state_parse(const Puzzle *puzzle, const char *text, State *state, Error *error)
{
    char faces[MAX_FACES + 1] = "", colours[MAX_FACES + 1] = "";
    for (int face = 0; face < puzzle->face_count; face++) {
        faces[face] = puzzle->faces[face].letter;
        colours[face] = colour_letter(puzzle->faces[face].colour);
    }
    bool by_colour = count_found(text, colours) > count_found(text, faces);
    const char *letters = by_colour ? colours : faces;
    Alphabet alphabet = alphabet_of(letters);
    State read = {{0}};
    int count = 0;
    for (const char *cursor = text; *cursor;) {
        const char *at = cursor;
        uint32_t character = utf8_next(&cursor);
        int found = alphabet.faces[(unsigned char)*at];
        if (!found && (is_blank(character) || strchr(",;/|", *at)))
            continue;
        if (!found)
            return FAIL_AT(error, (size_t)(at - text), (size_t)(cursor - at),
                           "%.*s is not one of the %s letters %s", (int)(cursor - at), at,
                           by_colour ? "colour" : "face", letters);
        if (count < puzzle->place_count)
            read.stickers[count] = (uint8_t)(found - 1);
        count++;
    }
    if (count != puzzle->place_count)
        return FAIL(error, "the state has %d sticker%s, where %d are needed for a %s", count,
                    plural(count), puzzle->place_count, puzzle->name);
    *state = read;
    return true;
}
