/* One drill after another, from a set of cases or of crosses. */
#pragma once

#include "game/train/drill.h"
#include "game/train/schedule.h"

enum { USUAL_CROSS = 5 };

typedef struct {
    const Puzzle *puzzle;
    Schedule schedule; /* Its set is NULL for crosses. */
    int cross_moves;   /* Or ANY_CROSS. */
    Venue venue;
    Random random;
    CrossSolver *solver;

    int index; /* The present case, or NO_CASE. */
    Drill drill;
    Alg setup; /* Drawn only for a real cube. */
} Course;

/* The set of that name, in either case; NULL where there is none. */
const CaseSet *case_set_named(const char *name);

/* The puzzle is a 3x3 that outlives the course. `set` is NULL for crosses. There is no drill until
 * course_next. */
Course course_begin(const Puzzle *puzzle, const CaseSet *set, Venue venue, uint64_t seed);
void course_free(Course *course);

/* False where no case is chosen. */
bool course_next(Course *course);

/* "OLL 27 · Sune", or "Cross in 5 moves". */
CaseTitle course_title(const Course *course);
