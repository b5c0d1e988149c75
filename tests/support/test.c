#include "support/test.h"

void assert_contains_at(const char *string, const char *part, const char *file, int line)
{
    if (strstr(string, part))
        return;
    /* cmocka would cut a whole screen short. */
    fprintf(stderr, "%s\n", string);
    fail_msg("%s:%d: \"%s\" is not in the text above", file, line, part);
}

const Puzzle *test_puzzle(PuzzleKind kind)
{
    static Puzzle *puzzles[ALL_PUZZLE_KINDS];
    if (!puzzles[kind])
        puzzles[kind] = puzzle_create(kind);
    return puzzles[kind];
}

const Puzzle *test_puzzle_named(const char *name)
{
    PuzzleKind kind;
    Error error;
    assert_true(puzzle_parse(name, &kind, &error));
    return test_puzzle(kind);
}

PuzzleKind next_with_guide(PuzzleKind kind)
{
    do
        kind++;
    while (kind < PUZZLE_KINDS && !puzzle_type(kind)->methods);
    return kind;
}

State test_state(const Puzzle *puzzle, const char *moves)
{
    Alg alg = {0};
    Error error;
    if (!alg_parse(puzzle, moves, &alg, &error))
        fail_msg("%s: %s", moves, error.message);
    State state = alg_state(puzzle, &alg);
    alg_free(&alg);
    return state;
}

State test_random_state(const Puzzle *puzzle, Random *random)
{
    State state = state_solved(puzzle);
    for (int i = 0; i < 60 * puzzle->layer_count; i++) {
        Move move = {.axis = (uint8_t)random_below(random, puzzle->axis_count)};
        move.first = move.last = (uint8_t)random_below(random, puzzle->layer_count);
        move.amount = (int8_t)(1 + random_below(random, puzzle->step_count - 1));
        state_turn(puzzle, &state, move);
    }
    return state;
}

Vectors vectors_open(const char *name)
{
    Vectors vectors = {0};
    snprintf(vectors.line, sizeof vectors.line, "tests/vectors/%s", name);
    vectors.file = fopen(vectors.line, "r");
    assert_non_null(vectors.file);
    if (strstr(name, ".tsv"))
        assert_non_null(fgets(vectors.line, sizeof vectors.line, vectors.file));
    return vectors;
}

bool vectors_next(Vectors *vectors)
{
    if (!fgets(vectors->line, sizeof vectors->line, vectors->file)) {
        fclose(vectors->file);
        assert_true(vectors->rows > 0);
        return false;
    }
    char *cursor = vectors->line;
    for (size_t i = 0; i < COUNT_OF(vectors->fields); i++) {
        vectors->fields[i] = cursor;
        cursor += strcspn(cursor, "\t\n");
        if (*cursor)
            *cursor++ = '\0';
    }
    vectors->rows++;
    return true;
}
