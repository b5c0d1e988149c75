#include "modes/train/own_sets.h"

#include "base/scan.h"
#include "puzzles/list.h"
#include "teach/cases/set_file.h"
#include "teach/cases/set_rows.h"
#include "teach/teacher.h"

#include <stdlib.h>
#include <uniconv.h>
#include <unistr.h>

bool set_text_decode(const Text *contents, Text *text, Error *error)
{
    const char *raw = text_string(contents);
    if (starts_with(raw, "\xFF\xFE") || starts_with(raw, "\xFE\xFF")) {
        size_t length = 0;
        uint8_t *bytes = u8_conv_from_encoding("UTF-16", iconveh_question_mark, raw,
                                               contents->length, NULL, NULL, &length);
        text_add_bytes(text, bytes ? (const char *)bytes : "", length);
        free(bytes);
    } else {
        text_add_bytes(text, raw, contents->length);
    }
    return strlen(text_string(text)) == text->length ||
           FAIL(error, "it is not text; save a spreadsheet as CSV");
}

static bool find_puzzle(const char *text, PuzzleKind *kind, Error *error)
{
    size_t line;
    char *name = set_rows_setting(text, "puzzle", &line);
    bool found =
        !name || (puzzle_parse(name, kind, error) && puzzle_has_guide(puzzle_type(*kind), error));
    free(name);
    return found || fail_on_line(line, error);
}

CaseSet *own_set_read(const char *name, const Text *contents, PuzzleKind usual, Error *error)
{
    Text text = {0};
    CaseSet *set = NULL;
    if (set_text_decode(contents, &text, error) && find_puzzle(text_string(&text), &usual, error)) {
        Puzzle *puzzle = puzzle_create(usual);
        set = set_file_read(puzzle, name, text_string(&text), error);
        free(puzzle);
    }
    /* A spreadsheet's plain CSV spoils curly primes, which then cannot be shown in the message. */
    if (!set && u8_check((const uint8_t *)text_string(&text), text.length) &&
        strlen(text_string(&text)) == text.length) {
        Error cause = *error;
        error_set(error, 0, 0, "%s; save the file as UTF-8", cause.message);
    }
    text_free(&text);
    return set;
}

void own_sets_free(OwnSets *own)
{
    for (int i = 0; i < own->count; i++)
        case_set_free(own->sets[i]);
    text_free(&own->mistakes);
}
