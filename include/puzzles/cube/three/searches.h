/* The searches behind puzzles/cube/three/three.h. On x86 each is compiled three times from one
 * source, by src/puzzles/cube/three/three.mk. All builds give the same answers. */
#pragma once

#include "puzzles/cube/three/large_table.h"
#include "puzzles/cube/three/race.h"
#include "puzzles/cube/three/views.h"

typedef struct {
    Views views;
    DominoBounds bounds;
    /* The large table, once the part that this search reads has been checked; or NULL. */
    const LargeEntries *large;
    Budget *budget;
} SearchInput;

/* A level is a length of phase 1. Below this one no pre-moves are tried, as too few would help. */
enum { FIRST_LEVEL_WITH_PRE_MOVES = 8 };

/* Looks for a solution of at most `max_turns` whose phase 1, about any axis, has `level` turns,
 * pre-moves included. It tries most such solutions but not all, so failure proves nothing. */
typedef SearchStatus TwoPhaseSearch(const SearchInput *input, int level, int max_turns, Path *path);

/* Seeks a solution of `depth` turns, given that there is no shorter one. */
typedef SearchStatus ExhaustiveSearch(const SearchInput *input, int depth, Path *path);

/* Fills a zeroed filter. False where abandoned. */
typedef bool CoreBuilder(CoreFilter filter, int jobs, BuildProgress progress);

TwoPhaseSearch two_phase_plain, two_phase_narrow, two_phase_wide;
ExhaustiveSearch exhaustive_plain, exhaustive_narrow, exhaustive_wide;
ExhaustiveSearch core_search_plain, core_search_narrow, core_search_wide;
CoreBuilder core_build_plain, core_build_narrow, core_build_wide;

typedef struct {
    TwoPhaseSearch *two_phase;
    ExhaustiveSearch *exhaustive;  /* With the built-in tables. */
    ExhaustiveSearch *core_search; /* With the large one, for 9 turns or more. */
    CoreBuilder *core_build;
} ThreeSearches;

/* The builds for the widest vectors that this processor has, but no wider than `widest`. */
ThreeSearches three_searches(Vectoring widest);

#ifndef VECTOR_BUILD
#define VECTOR_BUILD plain
#endif
#define JOINED(name, build) name##_##build
#define FOR_BUILD(name, build) JOINED(name, build)
#define FOR_THIS_BUILD(name) FOR_BUILD(name, VECTOR_BUILD)
