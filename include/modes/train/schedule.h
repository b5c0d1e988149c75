/* Which case comes next. A round brings each chosen case once, in a random order. Between two
 * rounds comes a review of the cases that were missed or slow. */
#pragma once

#include "base/date.h"
#include "base/random.h"
#include "teach/cases/case_set.h"

/* Keys, fingers and eyes differ too much in speed to share their times. BY_SIGHT is recognition
 * alone. */
typedef enum { ON_SCREEN, ON_REAL_CUBE, BY_SIGHT, DRILL_MODES } DrillMode;

typedef struct {
    int tries, misses;
    /* After a miss, the case is reviewed until it has been done this many more times. */
    int tries_owed;
    Milliseconds recent; /* A mean that favours the latest tries; 0 before the first clean one. */
    Milliseconds best;
} CaseScore;

typedef struct {
    const CaseSet *set;
    bool chosen[MAX_CASES];
    bool waiting[MAX_CASES]; /* Still to come in this round or review. */
    bool reviewing;
    int last;
    CaseScore scores[DRILL_MODES][MAX_CASES];
} Schedule;

/* Every case is chosen, and none has been tried. */
Schedule schedule_fresh(const CaseSet *set);

/* Starts a new round, unless the choice is the same as before. */
void schedule_choose(Schedule *schedule, const bool chosen[MAX_CASES]);

int schedule_chosen_count(const Schedule *schedule);
int schedule_waiting_count(const Schedule *schedule);

/* Takes the next case from those that wait; NO_CASE where none is chosen. */
int schedule_next(Schedule *schedule, DrillMode mode, Random *random);

void schedule_note_time(Schedule *schedule, DrillMode mode, int index, Milliseconds time);
void schedule_note_miss(Schedule *schedule, DrillMode mode, int index);

/* Marks the cases that a review would bring: those missed lately, or slow beside the chosen ones.
 */
void schedule_find_weak(const Schedule *schedule, DrillMode mode, bool weak[MAX_CASES]);

/* Makes in `schedule` the changes that led another copy of it from `before` to `after`. */
void schedule_merge(Schedule *schedule, const Schedule *before, const Schedule *after);
