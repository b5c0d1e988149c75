#include "records/exchange/events.h"

#include "base/memory.h"

#include <string.h>

static const struct {
    const char *code, *scramble_type;
} puzzles[PUZZLE_KINDS] = {
    [PUZZLE_2X2] = {"222", "222so"},      [PUZZLE_3X3] = {"333", "333"},
    [PUZZLE_4X4] = {"444", "444wca"},     [PUZZLE_5X5] = {"555", "555wca"},
    [PUZZLE_6X6] = {"666", "666wca"},     [PUZZLE_7X7] = {"777", "777wca"},
    [PUZZLE_PYRAMINX] = {"pyr", "pyrso"},
};

/* Events on the 3x3 whose names do not say so. Knowing the puzzle lets their solves be replayed. */
static const char *const drills[] = {"2gen", "cmll", "corners", "easyc", "edges", "f2l",
                                     "ll",   "lse",  "lsll2",   "oll",   "pll",   "zbll"};

static const struct {
    const char *twisty_timer, *cstimer;
} synonyms[] = {{"skewb", "skbso"}, {"mega", "mgmp"}, {"sq1", "sqrs"}, {"clock", "clkwca"}};

static bool is_ordinary(const char *name, PuzzleKind *puzzle)
{
    for (*puzzle = 0; *puzzle < PUZZLE_KINDS; ++*puzzle) {
        const char *type = puzzles[*puzzle].scramble_type, *code = puzzles[*puzzle].code;
        if ((type && strcmp(name, type) == 0) || (code && strcmp(name, code) == 0))
            return true;
    }
    Error unknown;
    return puzzle_parse(name, puzzle, &unknown);
}

static PuzzleKind puzzle_of_event(const char *name)
{
    for (PuzzleKind puzzle = 0; puzzle < PUZZLE_KINDS; puzzle++) {
        const char *code = puzzles[puzzle].code;
        if (code && strncmp(name, code, strlen(code)) == 0)
            return puzzle;
    }
    for (size_t i = 0; i < COUNT_OF(drills); i++) {
        if (strcmp(name, drills[i]) == 0)
            return PUZZLE_3X3;
    }
    return PUZZLE_OTHER;
}

void series_set_event(Series *series, const char *name)
{
    series->event = "";
    if (!is_ordinary(name, &series->puzzle)) {
        series->event = name;
        series->puzzle = puzzle_of_event(name);
    }
}

const char *series_scramble_type(const Series *series)
{
    const char *name = series_event_name(series);
    for (size_t i = 0; i < COUNT_OF(synonyms); i++) {
        if (strcmp(name, synonyms[i].twisty_timer) == 0)
            return synonyms[i].cstimer;
    }
    bool ordinary = series->puzzle != PUZZLE_OTHER && name != series->event;
    return ordinary && puzzles[series->puzzle].code ? puzzles[series->puzzle].scramble_type : name;
}

const char *puzzle_code(PuzzleKind puzzle)
{
    return puzzle != PUZZLE_OTHER && puzzles[puzzle].code ? puzzles[puzzle].code : "";
}
