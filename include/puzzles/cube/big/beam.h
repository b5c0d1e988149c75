/* A beam search through one phase: it makes every move from the positions that it has, keeps the
 * cheapest of the results, and goes on from those. */
#pragma once

#include "puzzles/cube/big/phases.h"
#include "search/search.h"

enum { LONGEST_LINE = 300 };

/* Some moves from the position to be solved, and the 7x7 that they lead to. */
typedef struct {
    State state;
    int length;
    Move moves[LONGEST_LINE];
} BigLine;

/* The shortest come first. */
typedef struct {
    BigLine *lines;
    int count;
} BigLines;

typedef struct {
    const Puzzle *seven;
    const BigStage *stage;
    int size, width;
    const SearchControl *control;
} BeamRequest;

/* Lines that extend some of the starts to the phase's goal. There are none where it is cancelled or
 * finds no way. Release them with free(). */
BigLines beam_search(const BeamRequest *request, const BigLines *starts);
