/* One drill after another, of a set of cases, of crosses or of one step of the guide. */
#pragma once

#include "base/text.h"
#include "modes/train/drill.h"
#include "modes/train/schedule.h"
#include "teach/teacher.h"

enum { USUAL_CROSS = 5 };

typedef struct {
    const Puzzle *puzzle;
    Colour cross;
    DrillMode mode;
    Random random;

    Schedule schedule; /* For cases; its set is NULL otherwise. */
    Schedule saved;    /* As it was when last read or saved. Whoever saves it keeps this up. */
    const AlgorithmBook *book; /* The player's own algorithms, or NULL. */
    CrossSolver *solver;       /* For crosses. */
    int cross_moves;           /* Or ANY_CROSS. */
    const Teacher *teacher;    /* For a step. */
    int step;

    int index; /* The present case, or NO_CASE. */
    Drill drill;
    State start;
    int holding;
} DrillSession;

/* The puzzle that has a built-in set of this name. False where none has. */
bool drill_puzzle_of_set(const char *name, PuzzleKind *kind);

/* The puzzle outlives the session. `set` is NULL for crosses, on a 3x3. There is no drill until
 * drill_session_next. */
DrillSession drill_session_of_cases(const Puzzle *puzzle, const CaseSet *set, Colour cross,
                                    uint64_t seed);

/* Setups for a real puzzle; on the screen, the guide has its own practice. */
DrillSession drill_session_of_step(const Puzzle *puzzle, const Teacher *teacher, int step,
                                   uint64_t seed);

void drill_session_free(DrillSession *session);

bool drill_session_next(DrillSession *session, Error *error);

/* "OLL 27 · Sune", "Cross in 5 moves", "Middle layer". */
CaseTitle drill_session_title(const DrillSession *session);
