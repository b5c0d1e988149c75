/* Many solves by each taught method: which method they are read as, and whether every other way
 * that the review offers does its step. */
#include "support/reviews.h"

#include "support/test.h"
#include "teach/methods.h"
#include "teach/step.h"

enum { SOLVES = 300 };

static bool is_read_as(const Teacher *teacher, const char *expected, Random *random)
{
    const Puzzle *puzzle = teacher->puzzle;
    Alg setup = {0};
    Plan plan = {0};
    State state = teacher_position(teacher, 0, random, &setup);
    assert_true(teacher_plan(teacher, &state, &plan));
    WrittenSolve solve = {.puzzle = puzzle->kind};
    alg_format(puzzle, &setup, &solve.scramble);
    alg_format(puzzle, &plan.moves, &solve.solution);
    Replay replay;
    const char *culprit;
    assert_true(replay_open_written(&solve, &replay, &(Error){0}, &culprit));
    Review *review = review_create(&replay, NULL, REVIEW_FULL);
    assert_ways_make_steps(&replay, review);
    bool is = strcmp(replay.splits.method->name, expected) == 0 &&
              replay.splits.first == puzzle->faces[teacher->first_face].colour;
    review_free(review);
    replay_free(&replay);
    written_solve_free(&solve);
    alg_free(&setup);
    plan_free(&plan);
    return is;
}

/* On the 2x2 a skip or a lucky face makes one method's solve the very same as another's. */
TEST(taught_solves_are_read_as_their_method_and_colour)
{
    const struct {
        PuzzleKind puzzle;
        const char *taught, *read;
        int least_percent;
    } methods[] = {{PUZZLE_3X3, "beginner", "beginner", 95},
                   {PUZZLE_3X3, "2look", "cfop", 98},
                   {PUZZLE_3X3, "cfop", "cfop", 98},
                   {PUZZLE_2X2, "beginner", "beginner", 90},
                   {PUZZLE_2X2, "ortega", "ortega", 70}};
    Random random = random_seeded(1);
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        const Puzzle *puzzle = test_puzzle(methods[i].puzzle);
        const Method *method = taught_method(puzzle, methods[i].taught, &(Error){0});
        assert_non_null(method);
        int right = 0;
        for (int solve = 0; solve < SOLVES; solve++) {
            Teacher *teacher = teacher_of_method(puzzle, method, (Colour)(solve % CUBE_COLOURS));
            right += is_read_as(teacher, methods[i].read, &random);
            teacher_free(teacher);
        }
        print_message("%s, %s: %d of %d\n", puzzle->name, methods[i].taught, right, SOLVES);
        assert_in_range(100 * right / SOLVES, methods[i].least_percent, 100);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(taught_solves_are_read_as_their_method_and_colour)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
