#include "base/number.h"
#include "records/exchange/cstimer_moves.h"
#include "records/record.h"
#include "support/test.h"

static const char *respelt(PuzzleKind puzzle, const char *moves, bool for_cstimer)
{
    static char answer[256];
    Respeller respeller = {0};
    Text text = {0};
    (for_cstimer ? respell_for_cstimer : respell_from_cstimer)(&respeller, puzzle, moves, &text);
    snprintf(answer, sizeof answer, "%s", text_string(&text));
    text_free(&text);
    respeller_free(&respeller);
    return answer;
}

TEST(moves_are_spelt_as_cstimer_records_them)
{
    static const struct {
        PuzzleKind puzzle;
        const char *ours, *theirs;
    } cases[] = {
        {PUZZLE_3X3, "y@0 M@5 M'@9 E2@12 S@15 Rw'@20",
         "y@0 2-2Lw@5 2-2Lw'@9 2-2Dw2@12 2-2Fw@15 Rw'@20"},
        {PUZZLE_4X4, "2R 2L' 2-3Uw2 3Rw", "2-2Rw 2-2Lw' 2-3Uw2 3Rw"},
        {PUZZLE_5X5, "M 2B 2-3Dw'", "3-3Lw 2-2Bw 2-3Dw'"},
        {PUZZLE_PYRAMINX, "Uv@0 Bv'@0 u'@7 R@9", "[u]@0 [b']@0 u'@7 R@9"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(respelt(cases[i].puzzle, cases[i].ours, true), cases[i].theirs);
        assert_string_equal(respelt(cases[i].puzzle, cases[i].theirs, false), cases[i].ours);
    }
    assert_string_equal(respelt(PUZZLE_PYRAMINX, "2U@1 3L'@2 2-3Rw@3", true),
                        "U@1 u'@1 [l']@2 L@2 [r]@3 r'@3");
    assert_string_equal(respelt(PUZZLE_2X2, "2-1Fw@0 U@4 2-1Lw'@9", false), "U@4");
    assert_string_equal(respelt(PUZZLE_3X3, "[R, U] 2-9Rw@3 -", false), "[R, U] 2-9Rw@3 -");
}

static void check_move(PuzzleKind kind, Move move)
{
    const Puzzle *puzzle = test_puzzle(kind);
    MoveName name = move_name(puzzle, move);
    const char *theirs = respelt(kind, name.text, true);
    /* csTimer reads M as two moves and 2R as Rw, and has no v. */
    assert_null(strpbrk(theirs, "MESv"));
    assert_true(!is_digit(*theirs) || strchr(theirs, 'w'));
    TimedMoves moves = {0};
    assert_true(timed_moves_parse(puzzle, theirs, &moves, &(Error){0}));
    State read = alg_state(puzzle, &moves.alg), wanted = test_state(puzzle, name.text);
    assert_true(state_equal(&read, &wanted));
    timed_moves_free(&moves);
}

TEST(every_move_has_a_spelling_with_the_same_effect)
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        Alg all = every_move(test_puzzle(kind));
        for (size_t i = 0; i < all.count; i++)
            check_move(kind, all.moves[i]);
        alg_free(&all);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_spelt_as_cstimer_records_them),
        cmocka_unit_test(every_move_has_a_spelling_with_the_same_effect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
