/* What costs a player most time, over their latest solves. */
#pragma once

#include "modes/replay/review.h"
#include "records/record_view.h"

#include <stdatomic.h>

enum { SOLVES_FOR_WEAKNESSES = 50, WEAKNESSES_NAMED = 3, WORST_CASES = 4 };

#define NO_SOLVES_TO_REVIEW                                                                        \
    "there are no solves to review; play some in the game without hints, or import csTimer's "     \
    "with their moves"

typedef enum { CAUSE_PAUSES, CAUSE_TURNS, CAUSE_ROTATIONS, CAUSES } Cause;

/* One cause of lost time in one stage of a method. */
typedef struct {
    Cause cause;
    char stage[32];    /* "F2L"; empty on a puzzle without steps. */
    Milliseconds cost; /* In an average solve. */
    int count;         /* Of its pauses, turns or rotations, in all the solves. */

    char drill[16];     /* What `cube train` takes for it; or empty. */
    const CaseSet *set; /* Of the cases that cost most, the worst first; or NULL. */
    int cases[WORST_CASES], case_count;

    size_t worst_solve; /* The number of the solve in which it cost most, */
    int worst_step;     /* and the step. */
} Weakness;

typedef struct {
    PuzzleKind puzzle;
    int solves;                       /* That were reviewed. */
    Weakness items[WEAKNESSES_NAMED]; /* The most costly first. */
    int count;
} Weaknesses;

/* The solves to review. Zeroed, it has none. */
typedef struct {
    uint32_t indices[SOLVES_FOR_WEAKNESSES]; /* In the records' list, the latest first. */
    size_t count;
} LatestSolves;

/* Adds those of the view that have timed moves and count toward averages, keeping the latest. */
void latest_solves_add(LatestSolves *latest, const RecordView *view);

/* Reads them into `records`, each to release with record_free, also after a failure. */
bool latest_solves_fetch(const LatestSolves *latest, const RecordList *list,
                         Record records[SOLVES_FOR_WEAKNESSES], Error *error);

/* The records are of one puzzle. Those that cannot be read or do not end solved are passed over. A
 * pause costs its length, and a turn too many costs the player's usual time for a turn. It stops
 * early once `cancelled`, which may be NULL, is set. */
Weaknesses weaknesses_find(const Record *records, size_t count, const AlgorithmBook *book,
                           const atomic_bool *cancelled);

/* Whether its drill is a step of the beginner's guide. */
bool weakness_is_of_guide(const Weakness *weakness);

/* "pauses", "turns", "rotations" */
const char *cause_name(Cause cause);

/* Adds "F2L: pauses". */
void weakness_title(const Weakness *weakness, Text *text);

/* Adds "2.4 pauses a solve, most in F2L 5, 12." */
void weakness_describe(const Weakness *weakness, int solves, Text *text);

/* Adds the cases' names as `cube train --cases` takes them. */
void weakness_cases(const Weakness *weakness, Text *text);
