/* The solves in reconstructions.tsv are the moves of published reconstructions. */
#include "support/reviews.h"

#include "support/test.h"

typedef struct {
    Replay replay;
    Review *review;
} Reviewed;

static Reviewed review_of(PuzzleKind kind, const char *scramble, const char *solution)
{
    WrittenSolve solve = {.puzzle = kind};
    text_add(&solve.scramble, scramble);
    for (; *solution; solution++)
        text_add_bytes(&solve.solution, *solution == '|' ? " " : solution, 1);
    Reviewed reviewed;
    Error error;
    const char *culprit;
    if (!replay_open_written(&solve, &reviewed.replay, &error, &culprit))
        fail_msg("%s", error.message);
    written_solve_free(&solve);
    reviewed.review = review_create(&reviewed.replay, NULL, REVIEW_FULL);
    return reviewed;
}

static void reviewed_free(Reviewed *reviewed)
{
    review_free(reviewed->review);
    replay_free(&reviewed->replay);
}

/* The next part of a list with bars between, without its spaces. */
static const char *next_part(const char **list)
{
    static char part[400];
    *list += strspn(*list, " ");
    size_t length = strcspn(*list, "|");
    snprintf(part, sizeof part, "%.*s", (int)length, *list);
    *list += length + ((*list)[length] == '|');
    while (length > 0 && part[length - 1] == ' ')
        part[--length] = '\0';
    return part;
}

TEST(real_solves_are_parted_and_named_as_their_reconstructors_did)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    for (Vectors rows = vectors_open("reconstructions.tsv"); vectors_next(&rows);) {
        const char *steps = rows.fields[2], *cases = rows.fields[3];
        Reviewed reviewed = review_of(PUZZLE_3X3, rows.fields[1], steps);
        const Splits *splits = &reviewed.replay.splits;
        assert_true(reviewed.replay.ends_solved);
        assert_contains(splits->title, rows.fields[0]);
        bool is_parted = strchr(steps, '|') != NULL;
        for (int i = 0; i < splits->count; i++) {
            Alg moves = alg_of(cube, next_part(&steps));
            size_t count = splits->steps[i].end_move - splits->steps[i].first_move;
            if (is_parted && moves.count != count)
                fail_msg("row %d: %s has %zu moves", rows.rows, splits->steps[i].name, count);
            alg_free(&moves);
            const char *name = next_part(&cases), *found = reviewed.review->steps[i].case_name;
            if (strncmp(found, name, strlen(name)) != 0)
                fail_msg("row %d: '%s' is not '%s'", rows.rows, found, name);
        }
        assert_ways_make_steps(&reviewed.replay, reviewed.review);
        reviewed_free(&reviewed);
    }
}

TEST(the_method_and_the_ways_do_not_depend_on_colours_or_on_the_hold)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    const char *const solves[][2] = {
        {"CFOP", "F R' D2 L B' D  U R U' R'  L' U' L  U2 R' U' R U' R' U R  U' L U L' U2 L U' L'"
                 " r U R' U' r' F R F'  M2 U M U2 M' U M2 U'"},
        {"Roux", "D F' u R2 B  r U' R' U M' U2 r' U' r U2 M U2 r U' r'  R U R' U R U2 R'"
                 " U M' U M U' M2 U M' U2 M"}};
    for (int holding = 0; holding < cube->holding_count; holding++) {
        Alg solve = alg_of(cube, solves[holding % 2][1]), scramble = {0}, turned = {0};
        alg_add_holding(cube, &scramble, holding / 2 * 2);
        for (size_t i = 0; i < solve.count; i++)
            alg_add(&turned, move_as_held(cube, holding, solve.moves[i]));
        alg_add_inverse(&scramble, &turned);
        Text setup = {0}, moves = {0};
        alg_format(cube, &scramble, &setup);
        alg_format(cube, &turned, &moves);
        Reviewed reviewed = review_of(PUZZLE_3X3, text_string(&setup), text_string(&moves));
        const Review *review = reviewed.review;
        assert_contains(reviewed.replay.splits.title, solves[holding % 2][0]);
        assert_contains(review->steps[review->count - 2].case_name,
                        holding % 2 ? "CMLL" : "OLL 24");
        for (int i = 0; i < review->count; i++)
            assert_non_null(review_better_way(&review->steps[i]));
        assert_ways_make_steps(&reviewed.replay, reviewed.review);
        reviewed_free(&reviewed);
        alg_free(&solve);
        alg_free(&scramble);
        alg_free(&turned);
        text_free(&setup);
        text_free(&moves);
    }
}

TEST(a_step_that_ends_within_a_half_turn_is_found)
{
    /* R U R' inserts the pair, and the OLL is R' U' R U' R' U2 R. */
    Reviewed reviewed = review_of(PUZZLE_3X3, "", "R U R2 U' R U' R' U2 R");
    assert_int_equal(reviewed.replay.splits.steps[4].turns, 3);
    assert_string_equal(reviewed.review->steps[4].case_name, "F2L 4");
    assert_contains(reviewed.review->steps[5].case_name, "OLL 26");
    assert_ways_make_steps(&reviewed.replay, reviewed.review);
    reviewed_free(&reviewed);
}

TEST(two_looks_are_set_beside_the_one_algorithm)
{
    Reviewed reviewed = review_of(PUZZLE_3X3, "",
                                  "F R U R' U' F' U R U R' U R U2 R' "
                                  "R U R' U' R' F R2 U' R' U' R U R' F'");
    Text text = {0};
    step_review_describe(&reviewed.review->steps[5], &reviewed.replay.splits.steps[5], &text);
    assert_contains(text_string(&text), "2 algorithms");
    assert_int_equal(reviewed.review->steps[5].extra, 14 - reviewed.review->steps[5].usual.turns);
    assert_contains(reviewed.review->steps[6].case_name, "PLL T");
    assert_int_equal(reviewed.review->steps[6].extra, 0);
    /* Where the two meet, U2 R' R U comes to U'. */
    assert_int_equal(reviewed.review->steps[6].faults.wasted, 4);
    text_free(&text);
    reviewed_free(&reviewed);
}

TEST(turns_that_cancel_are_wasted_and_a_half_turn_in_two_keys_is_not)
{
    const struct {
        const char *moves;
        int wasted, rotations;
    } solves[] = {{"U U F", 0, 0},       {"U U U F", 2, 0},       {"R R' F", 2, 0},
                  {"R L R' F", 2, 0},    {"F y L' U", 2, 1},      {"x y R y y F", 0, 1},
                  {"R U U' R' F", 4, 0}, {"U2 U2' F x R y", 4, 2}};
    for (size_t i = 0; i < COUNT_OF(solves); i++) {
        Reviewed reviewed = review_of(PUZZLE_3X3, "", solves[i].moves);
        assert_int_equal(reviewed.review->faults.wasted, solves[i].wasted);
        assert_int_equal(reviewed.review->faults.rotations, solves[i].rotations);
        assert_int_equal(reviewed.review->faults.pauses, 0);
        reviewed_free(&reviewed);
    }
}

TEST(a_pause_is_a_wait_well_above_the_player_s_own_pace)
{
    Reviewed quick = review_of(PUZZLE_3X3, "", "R@0 U@100 R'@200 U@1200 R@1300 U2@1550 R'@1650");
    assert_int_equal(quick.review->pace, 100);
    assert_int_equal(quick.review->steps[5].faults.pauses, 1);
    assert_int_equal(quick.review->faults.paused, 900);
    Reviewed slow = review_of(PUZZLE_3X3, "", "R@0 U@900 R'@1800 U@2800 R@3700 U2@5200 R'@6100");
    assert_int_equal(slow.review->faults.pauses, 0);
    reviewed_free(&quick);
    reviewed_free(&slow);
}

TEST(the_2x2_s_methods_are_told_apart)
{
    const char *const solves[][3] = {{"F U' R U2 F  R U R' U R U2 R'  R2 F2 R2", "Ortega", "PBL"},
                                     {"F U' R U2 F  R U' R' F R' F' R U", "CLL", "CLL"},
                                     {"F U' R U2 F  R U R' U R U2 R' U  R' F R' B2 R F' R' B2 R2",
                                      "Step by step", "Headlights"}};
    for (size_t i = 0; i < COUNT_OF(solves); i++) {
        Reviewed reviewed = review_of(PUZZLE_2X2, "", solves[i][0]);
        const Review *review = reviewed.review;
        assert_contains(reviewed.replay.splits.title, solves[i][1]);
        assert_contains(review->steps[review->count - 1].case_name, solves[i][2]);
        assert_non_null(review_better_way(&review->steps[0]));
        assert_ways_make_steps(&reviewed.replay, reviewed.review);
        assert_in_range(review->shortest.turns, 1, 11);
        reviewed_free(&reviewed);
    }
}

TEST(a_solve_by_any_guide_is_set_beside_the_guide_s_way)
{
    Random random = random_seeded(2);
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind = next_with_guide(kind)) {
        const Puzzle *puzzle = test_puzzle(kind);
        Teacher *teacher = teacher_create(puzzle, WHITE);
        Alg setup = {0};
        Plan plan = {0};
        State state = teacher_position(teacher, 0, &random, &setup);
        assert_true(teacher_plan(teacher, &state, &plan));
        Text scramble = {0}, moves = {0};
        alg_format(puzzle, &setup, &scramble);
        alg_format(puzzle, &plan.moves, &moves);
        Reviewed reviewed = review_of(kind, text_string(&scramble), text_string(&moves));
        assert_null(reviewed.replay.splits.reading);
        assert_string_equal(reviewed.review->steps[0].usual.label, "guide's way");
        assert_int_equal(reviewed.review->steps[0].extra, 0);
        assert_ways_make_steps(&reviewed.replay, reviewed.review);
        reviewed_free(&reviewed);
        text_free(&scramble);
        text_free(&moves);
        alg_free(&setup);
        plan_free(&plan);
        teacher_free(teacher);
    }
}

TEST(a_solve_that_was_given_up_is_reviewed_as_far_as_it_went)
{
    Reviewed reviewed = review_of(PUZZLE_3X3, "L2 D2 R2 B2 F' D2 U2 L2 B2 F L B' U2 F' D U B L D2",
                                  "x y r' u' U2 R' U2' F' U' r' U'");
    assert_false(reviewed.replay.ends_solved);
    assert_contains(reviewed.replay.splits.title, "Roux");
    assert_int_equal(reviewed.review->count, 2);
    assert_true(reviewed.review->steps[1].shortest.is_known);
    assert_ways_make_steps(&reviewed.replay, reviewed.review);
    reviewed_free(&reviewed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(real_solves_are_parted_and_named_as_their_reconstructors_did),
        cmocka_unit_test(the_method_and_the_ways_do_not_depend_on_colours_or_on_the_hold),
        cmocka_unit_test(a_step_that_ends_within_a_half_turn_is_found),
        cmocka_unit_test(two_looks_are_set_beside_the_one_algorithm),
        cmocka_unit_test(turns_that_cancel_are_wasted_and_a_half_turn_in_two_keys_is_not),
        cmocka_unit_test(a_pause_is_a_wait_well_above_the_player_s_own_pace),
        cmocka_unit_test(the_2x2_s_methods_are_told_apart),
        cmocka_unit_test(a_solve_by_any_guide_is_set_beside_the_guide_s_way),
        cmocka_unit_test(a_solve_that_was_given_up_is_reviewed_as_far_as_it_went),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
