#include "records/penalty.h"

#include "base/memory.h"

#include <string.h>

static const char *const sums[] = {"", "+2", "+4", "+6", "+8", "+10", "+12", "+14", "+16"};

const char *penalty_name(Penalty penalty)
{
    return penalty & PENALTY_DNF ? "DNF" : sums[penalty_time(penalty) / PLUS_TWO];
}

void penalty_format(Penalty penalty, Text *text)
{
    const char *words[] = {penalty & PENALTY_LATE_START ? "late" : "",
                           sums[penalty & MAX_PLUS_TWOS], penalty & PENALTY_DNF ? "DNF" : ""};
    size_t start = text->length;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        text_add(text, text->length > start && *words[i] ? " " : "");
        text_add(text, words[i]);
    }
}

static bool take_word(const char **next, const char *word)
{
    size_t length = strlen(word);
    if (strcspn(*next, " ") != length || strncmp(*next, word, length) != 0)
        return false;
    *next += length + strspn(*next + length, " ");
    return true;
}

bool penalty_parse(const char *words, Penalty *penalty)
{
    *penalty = *words && take_word(&words, "late") ? PENALTY_LATE_START : PENALTY_NONE;
    for (unsigned count = 1; *words && count <= MAX_PLUS_TWOS; count++) {
        if (take_word(&words, sums[count])) {
            *penalty |= count * PENALTY_PLUS_TWO;
            break;
        }
    }
    if (*words && take_word(&words, "DNF"))
        *penalty |= PENALTY_DNF;
    return !*words;
}
