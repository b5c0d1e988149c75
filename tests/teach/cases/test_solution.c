#include "modes/train/drill.h"
#include "support/sets.h"
#include "support/test.h"

/* The algorithm as it is kept, or why it is refused. Where it is kept, drills are solved with it.
 */
static const char *replace(const char *set_name, const char *name, const char *moves)
{
    static Text result;
    const CaseSet *set = test_set(set_name);
    const Puzzle *puzzle = test_puzzle(set->puzzle);
    int index = case_index(set, name);
    Alg algorithm = {0};
    Error error;
    text_clear(&result);
    if (!case_check(puzzle, set, index, moves, &algorithm, &error)) {
        text_add(&result, error.message);
        return text_string(&result);
    }
    alg_format(puzzle, &algorithm, &result);
    AlgorithmBook *book = algorithm_book_create();
    algorithm_book_put(book, set->key, name, text_string(&result));
    Random random = random_seeded(1);
    for (int i = 0; i < 20; i++) {
        Drill drill = drill_of_case(puzzle, set, index, &random);
        drill_use_own(puzzle, set, book, index, &drill);
        assert_in_range(drill.solution.count + 2, algorithm.count, algorithm.count + 6);
        State state = drill_state(puzzle, &drill, drill_holding(puzzle, WHITE));
        alg_apply(puzzle, &drill.solution, &state);
        assert_true(drill_is_done(puzzle, &drill, &state, WHITE));
        drill_free(&drill);
    }
    algorithm_book_free(book);
    alg_free(&algorithm);
    return text_string(&result);
}

TEST(an_algorithm_may_start_from_any_side_and_end_in_any_hold)
{
    static const char *const rows[][4] = {
        {"oll", "27", "y' R' U2 R U R' U R", "y' R' U2 R U R' U R"},
        {"oll", "27", "(U2) L U L' U L U2 L'", "U2 L U L' U L U2 L'"},
        {"pll", "Ua", "R2 U' R' U' R U R U R U' R", "R2 U' R' U' R U R U R U' R"},
        {"pll", "Aa", "l' U R' D2 R U' R' D2 R2", "Lw' U R' D2 R U' R' D2 R2 x'"},
        {"f2l", "3", "F' U' F", "F' U' F"},
        {"f2l", "3", "L' U' L", "y L' U' L"},
        {"cmll", "T Left Bar", "R U R' U' r' F R F'", "R U R' U' Rw' F R F'"},
        {"2look-oll", "L", "f R U R' U' f'", "Fw R U R' U' Fw'"},
        {"2look-pll", "Adjacent", "R' F R' B2 R F' R' B2 R2", "R' F R' B2 R F' R' B2 R2"},
        {"pbl", "Adjacent-diagonal", "R' D R' F2 R D' R", "R' D R' F2 R D' R"},
        {"ortega-oll", "H", "R2 U2 R' U2 R2", "R2 U2 R' U2 R2"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_string_equal(replace(rows[i][0], rows[i][1], rows[i][2]), rows[i][3]);
}

TEST(a_refusal_says_what_the_algorithm_does_instead)
{
    static const char *const rows[][4] = {
        {"oll", "27", "R U2 R' U' R U' R'", "solves OLL 26 · Anti-Sune, not 27; it is backwards"},
        {"pll", "T", "M2 U M2 U2 M2 U M2", "solves PLL H, not T"},
        {"oll", "27", "R U R' U R U2", "disturbs the first two layers"},
        {"pll", "T", "R U R' U R U2 R'", "disturbs the first two layers or the top's colour"},
        {"oll", "27", "M2 U M2 U2 M2 U M2", "changes nothing that matters"},
        {"coll", "U 1", "F R U R' U' F'", "the top's cross"},
        {"f2l", "4", "R U R' L U L'", "disturbs the cross or another slot"},
        {"cll", "S 6", "R2 F2 R2", "disturbs the first layer"},
        {"oll", "27", "R U Q", "Q is no move"},
        {"oll", "27", " ", "has no moves"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_contains(replace(rows[i][0], rows[i][1], rows[i][2]), rows[i][3]);
}

TEST(a_stored_algorithm_that_does_not_solve_its_case_is_not_used)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    const CaseSet *oll = test_set("oll");
    AlgorithmBook *book = algorithm_book_create();
    algorithm_book_put(book, "oll", "45", "R U R'");
    Alg algorithm = case_algorithm(cube, oll, book, case_index(oll, "45"));
    assert_int_equal(algorithm.count, 6);
    alg_free(&algorithm);
    algorithm_book_free(book);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_algorithm_may_start_from_any_side_and_end_in_any_hold),
        cmocka_unit_test(a_refusal_says_what_the_algorithm_does_instead),
        cmocka_unit_test(a_stored_algorithm_that_does_not_solve_its_case_is_not_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
