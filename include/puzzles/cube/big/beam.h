/* A beam search through one phase: it makes every move from the positions that it has, keeps the
 * cheapest of the results, and goes on from those. */
#pragma once

#include "puzzles/cube/big/line.h"
#include "puzzles/cube/big/phases.h"
#include "search/search.h"

typedef struct {
    const Puzzle *seven;
    const BigStage *stage;
    int size, width;
    int patience; /* It gives up after so many moves that bring no lower cost. */
    const SearchControl *control;
} BeamRequest;

/* Lines that extend some of the starts to the phase's goal. There are none where it is cancelled or
 * finds no way. */
BigLines beam_search(const BeamRequest *request, const BigLines *starts);
