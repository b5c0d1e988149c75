#include "support/slipping.h"
#include "support/test.h"

static void expect_all_found(SlipScore score, int mean_questions)
{
    assert_int_equal(score.found + score.found_later, score.trials);
    assert_true(score.questions <= mean_questions * score.trials);
}

TEST(one_slip_in_a_short_solution_is_found_in_a_few_questions)
{
    static const PuzzleKind kinds[] = {PUZZLE_2X2, PUZZLE_3X3, PUZZLE_PYRAMINX, PUZZLE_SKEWB,
                                       PUZZLE_FTO};
    Random random = random_seeded(1);
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        expect_all_found(slip_at_random(test_puzzle(kinds[i]), NULL, &random, 20, 1, 30), 9);
}

TEST(one_slip_in_a_taught_solve_is_found_on_every_puzzle)
{
    Random random = random_seeded(2);
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind = next_with_guide(kind)) {
        const Puzzle *puzzle = test_puzzle(kind);
        Teacher *teacher = teacher_create(puzzle, WHITE);
        int trials = puzzle->place_count > 54 ? 2 : 10;
        expect_all_found(slip_at_random(puzzle, teacher, &random, trials, 1, 8), 14);
        teacher_free(teacher);
    }
}

/* The first `made` moves of the line were to be made from solved, and `turned` were. */
static void expect_slip(const char *line, size_t made, const char *turned, const char *words)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    FollowedPlan followed = {puzzle, test_state(puzzle, "F2 D' L B2 U R' F D2 L' U2 B R2"),
                             .made = made};
    Alg moves = alg_of(puzzle, line), really = alg_of(puzzle, turned);
    for (size_t i = 0; i < moves.count; i++) {
        if (i % 4 == 0)
            plan_add_entry(&followed.plan);
        plan_add_move(&followed.plan, moves.moves[i]);
    }
    State real = followed.start;
    alg_apply(puzzle, &really, &real);
    SlipAnswers answers = slip_answers_none(puzzle);
    SlipFinding finding;
    while ((finding = slip_find(&followed, &answers)).kind == FINDING_QUESTION)
        slip_answers_add(&answers, finding.place, real.stickers[finding.place]);
    assert_int_equal(finding.kind, FINDING_GUESS);
    assert_true(state_equal(&finding.state, &real));
    Text text = {0};
    slip_describe(&followed, &finding.slip, &text);
    assert_contains(text_string(&text), words);
    text_free(&text);
    alg_free(&moves);
    alg_free(&really);
    plan_free(&followed.plan);
}

TEST(each_kind_of_slip_is_named)
{
    const char *line = "R B U2 F' L B' D R2 U F";
    expect_slip(line, 8, "R B U2 F L B' D R2", "Move 4, F', was turned the wrong way.");
    expect_slip(line, 8, "R B U F' L B' D R2", "Move 3, U2, was made as U.");
    expect_slip(line, 8, "R B U2 F' R B' D R2", "Move 5, L, was made as R.");
    expect_slip(line, 8, "Rw B U2 F' L B' D R2", "Move 1, R, was made as Rw.");
    expect_slip(line, 8, "R B U2 F' L D R2", "Move 6, B', was left out.");
    expect_slip(line, 8, "R B U2 F' R B U2 F' L B' D R2", "Moves 1 to 4 were made twice.");
    expect_slip(line, 8, "y R B U2 F' L B' D R2 y'", "held another way from move 1 on");
    expect_slip(line, 8, "R B' U2 F' L B D R2", "same layer as B went the wrong way");
    expect_slip(line, 8, line, "Moves 9 to 10 were made already.");
    expect_slip(line, 8, "R B U2 F' L B' D R2 U'", "Move 9, U, was turned the wrong way.");
    expect_slip(line, 8, "R B U2 F' L B' D R2 x y", "Every turn was right.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_slip_in_a_short_solution_is_found_in_a_few_questions),
        cmocka_unit_test(one_slip_in_a_taught_solve_is_found_on_every_puzzle),
        cmocka_unit_test(each_kind_of_slip_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
