/* cmocka, and the small helpers that most tests share. Tests run from the project's root. */
#pragma once

#include "base/memory.h"
#include "base/random.h"
#include "notation/notation.h"
#include "puzzles/list.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

/* clang has another way to say that AddressSanitizer is on. */
#if defined(__has_feature) && !defined(__SANITIZE_ADDRESS__)
#if __has_feature(address_sanitizer)
#define __SANITIZE_ADDRESS__ 1
#endif
#endif

#define TEST(name) static void name(void **unused __attribute__((unused)))

#define assert_contains(string, part) assert_contains_at(string, part, __FILE__, __LINE__)
void assert_contains_at(const char *string, const char *part, const char *file, int line);

/* How often the part is in the string. */
int occurrences(const char *string, const char *part);

/* A puzzle that lasts as long as the test program. */
const Puzzle *test_puzzle(PuzzleKind kind);
const Puzzle *test_puzzle_named(const char *name);

/* For a loop over the puzzles that have a guide. PUZZLE_KINDS follows the last. */
PuzzleKind next_with_guide(PuzzleKind kind);

Move test_move(const Puzzle *puzzle, const char *name);

/* Each amount of each block of layers, so rotations too. Release it with alg_free. */
Alg every_move(const Puzzle *puzzle);

/* The moves as they are printed, valid until the next call. */
const char *moves_text(const Puzzle *puzzle, const Alg *moves);

#define assert_solves(puzzle, state, moves) assert_true(moves_solve(puzzle, state, moves))
bool moves_solve(const Puzzle *puzzle, State state, const Alg *moves);

void test_apply(const Puzzle *puzzle, const char *moves, State *state);

/* The state that the moves give from solved. */
State test_state(const Puzzle *puzzle, const char *moves);

/* A state after many random turns of single layers, so also held at random. */
State test_random_state(const Puzzle *puzzle, Random *random);

/* The rows of a file in tests/vectors/, split at tabs. A .tsv file's header is skipped. */
typedef struct {
    FILE *file;
    char line[4096];
    const char *fields[5];
    int rows;
} Vectors;

Vectors vectors_open(const char *name);

/* False, and closes the file, after the last row. Fails the test where there was none. */
bool vectors_next(Vectors *vectors);
