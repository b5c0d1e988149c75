/* The square-1 and the clock: what is read is printed so that it reads the same, and is solved. */
#include "fuzz/fuzz.h"
#include "puzzles/mechanism.h"
#include "search/solver.h"
#include "support/test.h"

static void check_solution(const Puzzle *puzzle, const char *state, const Text *moves)
{
    MechanismRequest request = {state, moves ? text_string(moves) : NULL, ANY_LENGTH, false};
    Text both = {0};
    Error error;
    State end;
    int length;
    text_printf(&both, "%s ", moves ? text_string(moves) : "");
    require(puzzle->type->mechanism->solve(&request, &both, &length, &error));
    if (moves)
        require(mechanism_read_position(puzzle, text_string(&both), false, &end, &error) &&
                mechanism_is_solved(puzzle, &end));
    text_free(&both);
}

static void check(const Puzzle *puzzle, const Text *typed, bool is_state)
{
    const Mechanism *mechanism = puzzle->type->mechanism;
    Text moves = {0}, state = {0};
    Error error;
    State again;
    int order;
    if (is_state ? mechanism->read_state(text_string(typed), &state, &error)
                 : mechanism->read_moves(text_string(typed), &moves, &state, &error)) {
        const char *printed = text_string(is_state ? &state : &moves);
        require(mechanism->is_state(printed) == is_state);
        require(mechanism_read_position(puzzle, printed, is_state, &again, &error));
        require(strcmp(again.text, text_string(&state)) == 0);
        check_solution(puzzle, again.text, is_state ? NULL : &moves);
        require(!mechanism->order(text_string(&moves), &order, &error) || order > 0);
    } else {
        require(error.offset + error.length <= typed->length);
    }
    text_free(&moves);
    text_free(&state);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text text = fuzz_text(data, size);
    for (PuzzleKind kind = PUZZLE_KINDS; kind < ALL_PUZZLE_KINDS; kind++) {
        puzzle_type(kind)->mechanism->is_state(text_string(&text));
        check(test_puzzle(kind), &text, false);
        check(test_puzzle(kind), &text, true);
    }
    text_free(&text);
    return 0;
}
