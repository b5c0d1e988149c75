/* A state that is called possible can be solved, and one that is not can be diagnosed. */
#include "fuzz/fuzz.h"
#include "model/pieces.h"
#include "model/remedy.h"
#include "notation/position.h"
#include "search/solver.h"
#include "support/test.h"
#include "teach/teacher.h"

static void check_state(const Puzzle *puzzle, const State *state)
{
    static Teacher *teachers[PUZZLE_KINDS];
    if (!teachers[puzzle->kind] && puzzle_has_guide(puzzle->type, NULL))
        teachers[puzzle->kind] = teacher_create(puzzle, WHITE);
    Flaw flaw;
    Remedy remedy;
    Plan plan = {0};
    Text words = {0};
    if (!state_is_possible(puzzle, state, &flaw)) {
        if (remedy_find(puzzle, state, &remedy))
            remedy_describe(puzzle, state, &remedy, &words);
    } else if (teachers[puzzle->kind]) {
        require(teacher_plan(teachers[puzzle->kind], state, &plan));
    } else {
        State end = *state;
        solver_solve(puzzle, state, &(SolveRequest){.max_moves = ANY_LENGTH}, &plan.moves);
        alg_apply(puzzle, &plan.moves, &end);
        require(state_is_solved(puzzle, &end));
    }
    plan_free(&plan);
    text_free(&words);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text text = fuzz_text(data, size);
    State state;
    Error error;
    position_is_state(text_string(&text));
    PuzzleKind kind = puzzle_with_stickers(state_letter_count(text_string(&text)));
    if (state_parse(test_puzzle(kind), text_string(&text), &state, &error))
        check_state(test_puzzle(kind), &state);
    text_free(&text);
    return 0;
}
