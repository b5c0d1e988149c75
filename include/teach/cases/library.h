/* The sets that come with the program. Each is a text file that is linked in, and is read when it
 * is first asked for. Any thread may ask, and a set then lasts as long as the program. */
#pragma once

#include "model/descriptor.h"
#include "teach/cases/case_set.h"

typedef struct {
    const char *name, *text;
    CaseSet *set; /* NULL until it is read. */
} BuiltInSet;

/* A part of a puzzle's descriptor. */
typedef struct CaseLibrary {
    BuiltInSet *sets;
    int set_count;
    const GoalDefinition *goals;
    int goal_count;
} CaseLibrary;

/* The name of the puzzle's set of that number, or NULL past the last. It reads no set. */
const char *case_set_name(const PuzzleType *type, int number);

/* That set's "title" or "summary", to free(). It reads no more of the set than that. */
char *case_set_setting(const PuzzleType *type, int number, const char *setting);

/* NULL where the puzzle has no such set. The name may be in either case. */
const CaseSet *case_set_named(const Puzzle *puzzle, const char *name);
