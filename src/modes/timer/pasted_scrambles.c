#include "modes/timer/pasted_scrambles.h"

#include "base/scan.h"
#include "puzzles/scramble_text.h"
#include "records/event_scramble.h"

static bool tidy_scramble(const Puzzle *puzzle, const Text *typed, Text *tidy, Error *error)
{
    if (!puzzle)
        text_add_safe(tidy, text_string(typed));
    else if (typed->length <= LONGEST_OWN_SCRAMBLE &&
             !scramble_text_check(puzzle, text_string(typed), tidy, error))
        return false;
    if (typed->length > LONGEST_OWN_SCRAMBLE || tidy->length > LONGEST_OWN_SCRAMBLE)
        return FAIL(error, "a scramble has at most %d characters", LONGEST_OWN_SCRAMBLE);
    return tidy->length > 0 || FAIL(error, "there is no scramble in it");
}

bool pasted_scrambles_read(const Puzzle *puzzle, const char *pasted, size_t usual_length,
                           Text *list, Error *error)
{
    const char *line = skip_blanks(pasted);
    bool numbered = scramble_number_length(line) > 0;
    bool one_a_line = !numbered && 3 * (size_t)(line_end(line) - line) >= 2 * usual_length;
    Text typed = {0}, tidy = {0};
    bool read;
    int count = 0;
    do {
        const char *start = line + (numbered ? scramble_number_length(line) : 0), *end;
        do {
            end = line_end(line);
            line = skip_blanks(end);
        } while (*line && !one_a_line && !(numbered && scramble_number_length(line) > 0));
        text_clear(&typed);
        text_clear(&tidy);
        text_add_bytes(&typed, start, (size_t)(end - start));
        if (++count > MOST_OWN_SCRAMBLES)
            read = FAIL(error, "there are more than %d scrambles", MOST_OWN_SCRAMBLES);
        else if ((read = tidy_scramble(puzzle, &typed, &tidy, error)))
            scramble_list_add(list, count - 1, text_string(&tidy));
        else
            error->offset += (size_t)(start - pasted);
    } while (read && *line);
    text_free(&typed);
    text_free(&tidy);
    return read;
}
