/* The passes of an 18-move search. A true bitmap takes gigabytes, so these use a small one in which
 * only the nodes along one solution are near. The search finds that solution or none. */
#include "puzzles/cube/three/bitmap_pruning.h"
#include "puzzles/cube/three/searches.h"
#include "support/test.h"

enum { DEPTH = 18, BITMAP_DEPTH = 10, AMPLE_WORK = 4000000 };

/* It starts with the turns that are tried first, so even the last pass soon comes to it. */
static const char SOLUTION[] = "U R U R U R U F' L2 D B' R2 F D' L B2 U' F";

/* The cube that is left once `made` turns of the solution have been added at one end. */
static Views views_after(End end, int made)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    Alg solution = alg_of(cube, SOLUTION), scramble = {0};
    Alg rest = {.moves = solution.moves + (end == FRONT ? made : 0), .count = DEPTH - made};
    alg_add_inverse(&scramble, &rest);
    State state = alg_state(cube, &scramble);
    alg_free(&scramble);
    alg_free(&solution);
    return views_of_state(cube, &state);
}

static void make_near(const LargeEntries *bitmap, Views views, int count)
{
    for (int view = 0; view < count; view++) {
        uint64_t index = large_index(bitmap, 1, views.cubes[view / AXES][view % AXES], 0);
        bitmap->pruning[index / 8] |= (uint8_t)(1 << index % 8);
    }
}

/* Gives the solution's nodes from one end these scores, as in a Pass, and returns the work that it
 * takes to find it. */
static uint64_t work_to_find(End end, const int scores[SCORED_LEVELS])
{
    /* All corners share the one row. */
    LargeEntries bitmap = {.shape = {1, BITMAP_DEPTH},
                           .pruning = allocate(LARGE_COLUMNS / 8, 1),
                           .lookups = allocate(1, sizeof(LargeLookups))};
    for (int slots = 0; slots <= EDGE_SLOTS; slots++)
        bitmap.lookups->edge_choice[slots] = (uint16_t)(slots % EDGE_CHOICES);
    for (int above = -1; above < FIRST_SCORED + SCORED_LEVELS; above++)
        make_near(&bitmap, views_after(end, DEPTH - BITMAP_DEPTH - above),
                  above < FIRST_SCORED ? VIEWS : scores[above - FIRST_SCORED]);

    Budget budget = {.limit = AMPLE_WORK};
    SearchInput input = {.views = views_after(FRONT, 0), .large = &bitmap, .budget = &budget};
    Path path;
    assert_int_equal(exhaustive_plain(&input, DEPTH, &path), SEARCH_FOUND);
    assert_int_equal(path_length(&path), DEPTH);
    Cube cube = input.views.cubes[DIRECT][0];
    for (int i = 0; i < DEPTH; i++)
        cube = cube_then(cube, three_tables.turns[DIRECT][0][path_turn(&path, i)]);
    assert_true(cube_equal(&cube, &three_tables.solved));
    free(bitmap.pruning);
    free(bitmap.lookups);
    return budget.spent;
}

TEST(higher_scores_are_found_sooner_from_either_end)
{
    uint64_t earlier = 0;
    for (const Pass *pass = passes; pass < passes + PASSES; pass++) {
        uint64_t work =
            work_to_find(pass->end, (int[]){pass->least[0], pass->least[1], pass->least[2]});
        assert_true(work > earlier);
        earlier = work;
    }
}

TEST(no_mixture_of_scores_falls_between_the_passes)
{
    static const int scores[][SCORED_LEVELS] = {{6, 6, 6}, {6, 6, 1}, {6, 6, 0}, {6, 0, 6},
                                                {1, 6, 6}, {2, 6, 6}, {3, 6, 6}, {6, 2, 6}};
    for (size_t i = 0; i < COUNT_OF(scores); i++)
        work_to_find(FRONT, scores[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(higher_scores_are_found_sooner_from_either_end),
        cmocka_unit_test(no_mixture_of_scores_falls_between_the_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
