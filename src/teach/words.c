#include "teach/words.h"

#include "base/memory.h"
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

void piece_name(const Teacher *teacher, const State *state, PlaceId place, char *name, size_t size)
{
    const Puzzle *puzzle = teacher->puzzle;
    const Piece *piece = &puzzle->pieces[puzzle->places[place].piece];
    int colours = piece_colours(piece, state);

    /* A fixed order, so that a piece keeps its name wherever it is. */
    const int order[] = {
        teacher->first_face, teacher->last_face, FACE_U, FACE_D, FACE_F, FACE_B, FACE_R, FACE_L};
    Text text = {0};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        if (colours & (1 << order[i]))
            text_printf(&text, "%s%s", text.length ? "-" : "",
                        sticker_colour_name(teacher->puzzle, order[i]));
        colours &= ~(1 << order[i]);
    }
    snprintf(name, size, "%s %s", text_string(&text), piece_kind_name(piece->kind));
    text_free(&text);
}
