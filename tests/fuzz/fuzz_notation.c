/* Expanding an algorithm, taking its effect, and reading back its printed moves all agree. */
#include "fuzz/fuzz.h"
#include "notation/syntax.h"
#include "support/test.h"

static void check_agreement(const Puzzle *puzzle, const char *text)
{
    Permutation permutation;
    Alg alg = {0}, again = {0};
    Text printed = {0};
    Error error;
    require(permutation_parse(puzzle, text, &permutation, &error));
    require(alg_parse(puzzle, text, &alg, &error));
    alg_format(puzzle, &alg, &printed);
    require(alg_read_names(puzzle, text_string(&printed), &again));
    State expanded = alg_state(puzzle, &again), permuted = state_solved(puzzle);
    state_permute(puzzle, &permuted, &permutation);
    require(state_equal(&expanded, &permuted));
    text_free(&printed);
    alg_free(&alg);
    alg_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { QUICK_TO_EXPAND = 2000 };
    const Puzzle *puzzle = test_puzzle((PuzzleKind)(size % PUZZLE_KINDS));
    Text text = fuzz_text(data, size);
    Syntax syntax;
    Error error;
    if (syntax_parse(puzzle, text_string(&text), &syntax, &error)) {
        if (syntax.nodes[0].length <= QUICK_TO_EXPAND)
            check_agreement(puzzle, text_string(&text));
        free(syntax.nodes);
    } else {
        require(error.offset + error.length <= size + 1);
    }
    text_free(&text);
    return 0;
}
