/* One solve, as it is kept. */
#pragma once

#include "base/text.h"
#include "notation/alg.h"
#include "records/events.h"
#include "records/times.h"

/* A solve with any of these is kept, but counts toward no best or average. */
typedef enum {
    SOLVE_HINTED = 1 << 0,
    SOLVE_TYPED = 1 << 1,  /* Moves were typed in notation, or pasted. */
    SOLVE_CHOSEN = 1 << 2, /* The player chose the scramble or its seed. */
    SOLVE_RETRIED = 1 << 3,
    SOLVE_RESUMED = 1 << 4,
    SOLVE_PAUSED = 1 << 5,
    SOLVE_TOO_FAST = 1 << 6, /* The moves came at a pace that no hand reaches. */
    SOLVE_OTHER = 1 << 7,    /* Stands for any mark that a later release wrote. */
} SolveMark;

typedef uint64_t RecordId;

enum { LONGEST_SOLUTION = 80 }; /* In fewest moves, counting rotations. */

/* NULL is the same as "" in any of its strings. */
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
    /* A result that is not a time: cubes solved of those attempted ("2/3") in multi-blind, or a
     * number of moves ("28"). */
    const char *score;

    /* Filled in by the records. */
    RecordId id;
    size_t number; /* From 1, in the order kept. A deletion renumbers nothing. */
    bool deleted;
    bool deleted_with_group; /* Restoring the group would bring it back. */
    char *storage;           /* Holds the strings of a copy. */
} Record;

/* A copy that owns its strings, none of them NULL. Release it with record_free. */
Record record_copy(const Record *record);
void record_free(Record *record);

/* Gives what result_in takes. False where the solve lacks the score that its unit needs. */
bool record_measure(const Record *record, ResultUnit unit, int64_t *measure);

/* Adds a typed number of moves, or of cubes ("4/5"), as a record's `score`. */
bool score_parse(ResultUnit unit, const char *typed, Text *score, Error *error);

/* Its result for people: as solve_name_in gives it, or "2/3 10:00", or "28 moves". */
TimeName record_result_name(const Record *record, ResultUnit unit);

bool record_has_scramble(const Record *record);

/* A hash of its time and scramble, the same however it was exported and imported. The event takes
 * the scramble's place where the solve has neither that nor a date. */
uint64_t record_fingerprint(const Record *record);

/* Adds the marks' names with spaces between: "hinted paused". */
void marks_format(unsigned marks, Text *text);
bool marks_parse(const char *names, unsigned *marks);

/* A record's `moves`: move n was made `times[n]` after the start. Zeroed, it is empty. */
typedef struct {
    Alg alg;
    Milliseconds *times;
    size_t capacity;
} TimedMoves;

void timed_moves_add(TimedMoves *moves, Move move, Milliseconds at);
TimedMoves timed_moves_copy(const TimedMoves *moves);

/* How many have been made by this time. */
size_t timed_moves_made_by(const TimedMoves *moves, Milliseconds time);

/* Adds one move to the text of a record's `moves`. */
void timed_move_format(const Puzzle *puzzle, Move move, Milliseconds at, Text *moves);

/* Adds the moves. Their times never decrease; one without a time takes that of the one before.
 * csTimer's spellings are read too, as solves were once imported with them. */
bool timed_moves_parse(const Puzzle *puzzle, const char *text, TimedMoves *moves, Error *error);
void timed_moves_free(TimedMoves *moves);
