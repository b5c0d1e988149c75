/* Whatever a set's file holds, each case that is read can be drilled, and its names are safe to
 * print. The same text is also read as replacements, and as a list of cases. */
#include "fuzz/fuzz.h"
#include "modes/train/drill.h"
#include "modes/train/own_sets.h"
#include "modes/train/replacements.h"
#include "support/sets.h"
#include "support/test.h"

static void drill_each(const CaseSet *set)
{
    const Puzzle *puzzle = test_puzzle(set->puzzle);
    Random random = random_seeded(1);
    for (int i = 0; i < set->count; i++) {
        require(!strpbrk(set->cases[i].title.text, "\x1b\r\n\t\a"));
        Drill drill = drill_of_case(puzzle, set, i, &random);
        State state = drill_state(puzzle, &drill, 0);
        uint8_t bottom = drill_bottom(puzzle, &drill, &state);
        require(!drill_is_done(puzzle, &drill, &state, bottom));
        alg_apply(puzzle, &drill.solution, &state);
        require(drill_is_done(puzzle, &drill, &state, bottom));
        drill_free(&drill);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text text = fuzz_text(data, size);
    Error error;
    CaseSet *set = own_set_read("fuzz", &text, PUZZLE_3X3, &error);
    if (set)
        drill_each(set);
    case_set_free(set);

    const CaseSet *oll = test_set("2look-oll");
    Replacements replacements = {0};
    replacements_read(&replacements, test_puzzle(oll->puzzle), oll, text_string(&text), &error);
    replacements_free(&replacements);
    bool chosen[MAX_CASES];
    cases_parse(oll, text_string(&text), chosen, &error);
    text_free(&text);
    return 0;
}
