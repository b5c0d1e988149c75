/* A series is the solves that are compared with each other: those of one event and one group. */
#pragma once

#include "model/puzzle.h"
#include "puzzles/list.h"

typedef enum { SOURCE_GAME, SOURCE_REAL, SOURCE_IMPORTED, SOURCE_COUNT } Source;

/* The puzzle of an imported event that is not played here. */
#define PUZZLE_OTHER ALL_PUZZLE_KINDS

static inline const char *or_empty(const char *string)
{
    return string ? string : "";
}

/* NULL is the same as "". Set the puzzle and event together, with series_set_event. */
typedef struct Series {
    PuzzleKind puzzle;
    Source source;
    const char *event; /* Empty for the puzzle's ordinary event; else its id: "333oh". */
    const char *group; /* A csTimer session, a Twisty Timer category; empty for none. */
} Series;

/* A copy that owns its strings, neither of them NULL. Release it with series_free. */
Series series_copy(const Series *series);
void series_free(Series *series);

bool series_same_event(const Series *a, const Series *b);

/* A group is one series, whether a solve was imported into it or timed here afterwards. */
bool series_equal(const Series *a, const Series *b);

/* The group's name, or else the source's. */
const char *series_group_name(const Series *series);

/* "game", "real" or "imported". */
const char *source_name(Source source);
bool source_parse(const char *name, Source *source);
