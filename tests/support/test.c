#include "support/test.h"

void assert_contains_at(const char *string, const char *part, const char *file, int line)
{
    if (strstr(string, part))
        return;
    /* cmocka would cut a whole screen short. */
    fprintf(stderr, "%s\n", string);
    fail_msg("%s:%d: \"%s\" is not in the text above", file, line, part);
}

int occurrences(const char *string, const char *part)
{
    int count = 0;
    for (; (string = strstr(string, part)); string++)
        count++;
    return count;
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

Move test_move(const Puzzle *puzzle, const char *name)
{
    Alg alg = alg_of(puzzle, name);
    assert_int_equal(alg.count, 1);
    Move move = alg.moves[0];
    alg_free(&alg);
    return move;
}

Alg every_move(const Puzzle *puzzle)
{
    Alg moves = {0};
    for (Move move = {0}; move.axis < puzzle->axis_count; move.axis++)
        for (move.first = 0; move.first < puzzle->layer_count; move.first++)
            for (move.last = move.first; move.last < puzzle->layer_count; move.last++)
                for (int steps = 1; steps < puzzle->step_count; steps++)
                    alg_add(&moves, move_with_amount(puzzle, move, steps));
    return moves;
}

const char *moves_text(const Puzzle *puzzle, const Alg *moves)
{
    static Text text;
    text_clear(&text);
    alg_format(puzzle, moves, &text);
    return text_string(&text);
}

bool moves_solve(const Puzzle *puzzle, State state, const Alg *moves)
{
    alg_apply(puzzle, moves, &state);
    return state_is_solved(puzzle, &state);
}

void test_apply(const Puzzle *puzzle, const char *moves, State *state)
{
    Alg alg = {0};
    Error error;
    if (!alg_parse(puzzle, moves, &alg, &error))
        fail_msg("%s: %s", moves, error.message);
    alg_apply(puzzle, &alg, state);
    alg_free(&alg);
}

State test_state(const Puzzle *puzzle, const char *moves)
{
    State state = state_solved(puzzle);
    test_apply(puzzle, moves, &state);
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
