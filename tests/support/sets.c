#include "support/sets.h"

#include "modes/train/drill_session.h"
#include "support/test.h"

const CaseSet *test_set(const char *name)
{
    PuzzleKind kind = PUZZLE_3X3;
    assert_true(drill_puzzle_of_set(name, &kind));
    const CaseSet *set = case_set_named(test_puzzle(kind), name);
    assert_non_null(set);
    return set;
}
