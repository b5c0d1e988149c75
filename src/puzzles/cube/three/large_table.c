#include "puzzles/cube/three/large_table.h"

#include "puzzles/cube/geometry.h"
#include "puzzles/cube/three/build_filters.h"
#include "puzzles/cube/three/searches.h"

#include <stdlib.h>

uint64_t large_bytes(CoreShape shape)
{
    return ((uint64_t)LARGE_FINISH_WORDS + shape.word_count) * sizeof(uint64_t);
}

LargeEntries large_entries_at(void *block, CoreShape shape)
{
    uint64_t *words = block;
    return (LargeEntries){words, {shape, words + LARGE_FINISH_WORDS}};
}

static void fill_finish(uint64_t *words)
{
    Puzzle *puzzle = puzzle_of_geometry(cube_geometry, 3);
    ThreePieces pieces = three_pieces(puzzle);
    Filter filters[LARGE_PHASE_2_DEPTH + 1] = {[LARGE_PHASE_2_DEPTH] = {0, LARGE_FINISH_WORDS}};
    filters_fill(&three_tables, &pieces, PHASE_2, LARGE_PHASE_2_DEPTH, filters, words);
    free(puzzle);
}

bool large_entries_build(const LargeEntries *entries, int jobs, BuildProgress progress)
{
    if (!three_searches(VECTORS_WIDE).core_build(entries->cores, jobs, progress))
        return false;
    fill_finish(entries->finish_words);
    return progress.report(progress.context, 1);
}
