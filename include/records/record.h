/* One solve, as it is kept. */
#pragma once

#include "base/text.h"
#include "notation/alg.h"
#include "records/times.h"

typedef enum { SOURCE_GAME, SOURCE_REAL, SOURCE_IMPORTED, SOURCE_COUNT } Source;

/* A solve with any of these is kept, but counts toward no best or average. */
typedef enum {
    MARK_HINTED = 1 << 0,
    MARK_TYPED = 1 << 1,  /* Moves were typed in notation, or pasted. */
    MARK_CHOSEN = 1 << 2, /* The player chose the scramble or its seed. */
    MARK_RETRIED = 1 << 3,
    MARK_RESUMED = 1 << 4,
    MARK_PAUSED = 1 << 5,
} Mark;

/* The puzzle of an imported event that is not played here. */
#define PUZZLE_OTHER PUZZLE_KINDS

/* Solves that are compared with each other. Here and in a Record, NULL is the same as "". */
typedef struct {
    PuzzleKind puzzle;
    Source source;
    const char *event; /* Empty for the puzzle's ordinary event; else "333oh", "skewb". */
    const char *group; /* A csTimer session, a Twisty Timer category; empty for none. */
} Series;

typedef uint64_t RecordId;

typedef struct {
    Series series;
    Milliseconds date; /* When it ended; 0 where that is not known. */
    Milliseconds time; /* Without the penalty. */
    Penalty penalty;
    unsigned marks;
    const char *scramble;
    const char *moves;  /* Each with its milliseconds from the start: "R@0 U'@152". */
    const char *splits; /* When each phase but the last ended, in milliseconds: "2100 9050". */
    const char *comment;

    /* Filled in by the records. */
    RecordId id;
    size_t number; /* From 1, in the order kept. A deletion renumbers nothing. */
    bool deleted;
    char *storage; /* Holds the strings of a copy. */
} Record;

/* A copy that owns its strings, none of them NULL. Release it with record_free. */
Record record_copy(const Record *record);
void record_free(Record *record);

/* The same for a solve however it was exported and imported, and whatever was changed afterwards.
 */
uint64_t record_fingerprint(const Record *record);

/* A group is one series, whether a solve was imported into it or timed here afterwards. */
bool series_equal(const Series *a, const Series *b);

/* The event's name, or else the puzzle's. */
const char *series_event_name(const Series *series);

/* The group's name, or else the source's. */
const char *series_group_name(const Series *series);

/* "game", "real" or "imported". */
const char *source_name(Source source);
bool source_parse(const char *name, Source *source);

/* Adds the marks' names with spaces between: "hinted paused". */
void marks_format(unsigned marks, Text *text);
bool marks_parse(const char *names, unsigned *marks);

/* A record's `moves`: move n was made `times[n]` after the start. Zeroed, it is empty. */
typedef struct {
    Alg alg;
    Milliseconds *times;
    size_t capacity;
} TimedMoves;

/* Adds one move to the text of a record's `moves`. */
void timed_move_format(const Puzzle *puzzle, Move move, Milliseconds at, Text *moves);

/* Adds the moves. Their times never decrease; one without a time takes that of the one before. */
bool timed_moves_parse(const Puzzle *puzzle, const char *text, TimedMoves *moves, Error *error);
void timed_moves_free(TimedMoves *moves);
