/* A step that one algorithm from a set completes, as OLL does. */
#pragma once

#include "base/memory.h"
#include "teach/cases/case_lesson.h"

/* A case in a teacher's own words. All but `look` are for its usual algorithm. */
typedef struct {
    const char *name; /* In its set. */
    const char *look, *holding, *turning;
    const char *pieces; /* To mark: see teach/pattern.h. */
} CaseNote;

typedef struct {
    Step step; /* It comes first, so that the rest can be found from a pointer to it. */
    const char *set;
    const char *pieces_name;
    /* Either the step's cases, or how to describe each of the set's. */
    const CaseNote *notes;
    int note_count;
    CaseDescriber *describe;
} CaseStep;

void plan_case_step(Planner *planner);
void add_case_step_examples(const Teacher *teacher, Guide *guide);

/* The fields of a CaseStep's `step`, and of a CaseStep that has notes. */
#define BY_CASES                                                                                   \
    .plan_next = plan_case_step, .add_examples = add_case_step_examples, .from_above = true
#define NOTES(list) .notes = (list), .note_count = COUNT_OF(list)
