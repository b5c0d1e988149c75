#include "teach/placeholders.h"

#include "teach/step.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static void fill_in(const Teacher *teacher, const char *sentence, const char *piece, Text *text)
{
    for (const char *open; (open = strchr(sentence, '{')); sentence = strchr(open, '}') + 1) {
        text_add_bytes(text, sentence, (size_t)(open - sentence));
        int initial = tolower((unsigned char)open[1]);
        size_t start = text->length;
        if (initial == 'p')
            text_add(text, piece);
        else
            text_add(text,
                     sticker_colour_name(teacher->puzzle, initial == 'w' ? teacher->first_face
                                                                         : teacher->last_face));
        if (initial != open[1] && text->length > start)
            text->bytes[start] = (char)toupper((unsigned char)text->bytes[start]);
    }
    text_add(text, sentence);
}

void teacher_say(const Teacher *teacher, const char *sentence, Text *text)
{
    fill_in(teacher, sentence, "piece", text);
}

void teacher_write(const Teacher *teacher, const char *sentence, const char *piece, char *field,
                   size_t size)
{
    Text text = {0};
    fill_in(teacher, sentence, piece, &text);
    snprintf(field, size, "%s", text_string(&text));
    text_free(&text);
}

int piece_colours(const Piece *slot, const State *state)
{
    int colours = 0;
    for (int i = 0; i < slot->place_count; i++)
        colours |= 1 << state->stickers[slot->places[i]];
    return colours;
}

/* Adds the colour's name where it is among the stickers, and returns the others. */
static int say_colour(const Puzzle *puzzle, Colour colour, int stickers, Text *text)
{
    for (int face = 0; face < puzzle->face_count; face++)
        if (puzzle->faces[face].colour == colour && stickers >> face & 1) {
            text_printf(text, "%s%s", text->length ? "-" : "", colour_name(colour));
            return stickers & ~(1 << face);
        }
    return stickers;
}

void piece_name(const Teacher *teacher, const State *state, PlaceId place, char *name, size_t size)
{
    const Puzzle *puzzle = teacher->puzzle;
    const Piece *piece = puzzle_piece_at(puzzle, place);
    int colours = piece_colours(piece, state);

    /* A fixed order, so that a piece keeps its name wherever it is. */
    static const Colour order[COLOUR_COUNT] = {WHITE,  YELLOW, GREEN, BLUE, RED,      ORANGE,
                                               PURPLE, CREAM,  PINK,  LIME, SKY_BLUE, GREY};
    Text text = {0};
    colours = say_colour(puzzle, puzzle->faces[teacher->first_face].colour, colours, &text);
    colours = say_colour(puzzle, puzzle->faces[teacher->last_face].colour, colours, &text);
    for (int i = 0; colours && i < COLOUR_COUNT; i++)
        colours = say_colour(puzzle, order[i], colours, &text);
    snprintf(name, size, "%s %s", text_string(&text), piece_kind_name(piece->kind));
    text_free(&text);
}
