/* The two searches behind solve/three.h. Each is compiled twice from one source: as it stands, and
 * for AVX2 with `_vector` in place of `_portable`. The two give the same answers. */
#pragma once

#include "solve/three/large_table.h"
#include "solve/three/race.h"
#include "solve/three/views.h"

typedef struct {
    Views views;
    const LargeEntries *large; /* With the part that the search uses checked, or NULL. */
    Budget *budget;
} Scrambled;

/* Seeks a solution of at most `max_turns` in which all but `level` turns are one run of domino
 * turns, about any axis. It tries most such solutions, not all, so failure proves nothing. */
typedef SearchStatus TwoPhaseSearch(const Scrambled *scrambled, int level, int max_turns,
                                    Path *path);

/* Seeks a solution of `depth` turns, given that there is no shorter. */
typedef SearchStatus ExhaustiveSearch(const Scrambled *scrambled, int depth, Path *path);

TwoPhaseSearch two_phase_portable, two_phase_vector;
ExhaustiveSearch exhaustive_portable, exhaustive_vector;

#ifdef VECTOR_BUILD
#define FOR_THIS_BUILD(name) name##_vector
#else
#define FOR_THIS_BUILD(name) name##_portable
#endif
