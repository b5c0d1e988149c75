#include "modes/enter/saved_painting.h"

#include "base/number.h"
#include "model/pieces.h"

#include <stdio.h>
#include <string.h>

enum { COLOURS, CURSOR, MOVES_MADE, IN_HAND, SOLUTION };
enum { UNPAINTED_LETTER = '.' };

static TsvFormat format_for(const Puzzle *puzzle)
{
    TsvFormat format = {.version = 1, .columns = "colours\tcursor\tmoves made\tin hand\tsolution"};
    snprintf(format.name, sizeof format.name, "enter-%s", puzzle->name);
    return format;
}

static bool read_colours(const Puzzle *puzzle, const char *letters, State *state)
{
    if (strlen(letters) != (size_t)puzzle->place_count)
        return false;
    for (int place = 0; place < puzzle->place_count; place++) {
        int sticker = letters[place] == UNPAINTED_LETTER
                          ? UNPAINTED
                          : sticker_of_letter(puzzle, (unsigned char)letters[place]);
        if (sticker < 0)
            return false;
        state->stickers[place] = (uint8_t)sticker;
    }
    return true;
}

static bool read_possible(const Puzzle *puzzle, const char *letters, State *state)
{
    return !strchr(letters, UNPAINTED_LETTER) && read_colours(puzzle, letters, state) &&
           state_is_possible(puzzle, state, &(Flaw){0});
}

typedef struct {
    const Puzzle *puzzle;
    SavedPainting *saved;
    KnownFile *known;
} Loading;

/* Entering the colours took effort, so they are kept even where another field is damaged. */
static bool read_line(const TsvReader *reader, void *data)
{
    const Loading *loading = data;
    const Puzzle *puzzle = loading->puzzle;
    const char *const *fields = reader->fields;
    SavedPainting read = {.painted.cursor = loading->saved->painted.cursor};
    if (!read_colours(puzzle, fields[COLOURS], &read.painted.stickers))
        return false;
    int64_t number = 0;
    bool has_cursor = reader->field_count > CURSOR &&
                      number_parse(fields[CURSOR], 0, puzzle->place_count - 1, &number);
    if (has_cursor)
        read.painted.cursor = (PlaceId)number;
    read.walking = reader->field_count > IN_HAND &&
                   number_parse(fields[MOVES_MADE], 0, INT32_MAX, &number) &&
                   read_possible(puzzle, fields[COLOURS], &read.painted.stickers) &&
                   read_possible(puzzle, fields[IN_HAND], &read.in_hand);
    read.is_short =
        read.walking && reader->field_count > SOLUTION && strcmp(fields[SOLUTION], "short") == 0;
    read.position = read.walking ? (size_t)number : 0;
    *loading->saved = read;
    backup_remember(reader, loading->known);
    return has_cursor && (read.walking || reader->field_count <= MOVES_MADE);
}

bool saved_painting_load(const Store *store, const Puzzle *puzzle, SavedPainting *saved,
                         KnownFile *known, Error *error)
{
    TsvFormat format = format_for(puzzle);
    return backup_read(store, &format, read_line, &(Loading){puzzle, saved, known}, error) ==
           READ_DONE;
}

static void add_colours(const Puzzle *puzzle, const State *state, Text *line)
{
    char letters[MAX_PLACES + 1] = "";
    for (int place = 0; place < puzzle->place_count; place++) {
        int sticker = state->stickers[place];
        letters[place] = sticker == UNPAINTED ? (char)UNPAINTED_LETTER
                                              : colour_letter(puzzle->faces[sticker].colour);
    }
    tsv_add(line, letters);
}

bool saved_painting_save(const Store *store, const Puzzle *puzzle, const SavedPainting *saved,
                         KnownFile *known, Error *error)
{
    Text line = {0};
    add_colours(puzzle, &saved->painted.stickers, &line);
    tsv_add_number(&line, saved->painted.cursor);
    if (saved->walking) {
        tsv_add_number(&line, (int64_t)saved->position);
        add_colours(puzzle, &saved->in_hand, &line);
        if (saved->is_short)
            tsv_add(&line, "short");
    }
    tsv_end_line(&line);
    TsvFormat format = format_for(puzzle);
    bool written = backup_replace(store, &format, &line, known, error);
    text_free(&line);
    return written;
}
