#include "puzzles/cube/three/tables.h"
#include "support/test.h"

enum { DEPTH = 6, SEQUENCES = 8331112 }; /* Of at most that many turns, with none redundant. */

typedef struct {
    Cube *cubes;
    size_t count;
} Reached;

static void list_sequences(Reached *reached, Cube cube, uint32_t turns, int left)
{
    assert_true(reached->count < SEQUENCES);
    reached->cubes[reached->count++] = cube;
    for (int turn = 0; left > 0 && turn < TURNS; turn++)
        if (turns >> turn & 1)
            list_sequences(reached, cube_then(cube, three_tables.turns[DIRECT][0][turn]),
                           turns_after(turn), left - 1);
}

static int compare_cubes(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(Cube));
}

/* By the turns that the searches try, so it also shows that those leave nothing out. */
TEST(six_turns_reach_the_known_number_of_positions)
{
    Reached reached = {allocate(SEQUENCES, sizeof(Cube)), 0};
    list_sequences(&reached, three_tables.solved, ALL_TURNS, DEPTH);
    qsort(reached.cubes, reached.count, sizeof(Cube), compare_cubes);
    size_t distinct = 1;
    for (size_t i = 1; i < reached.count; i++)
        distinct += !cube_equal(&reached.cubes[i], &reached.cubes[i - 1]);
    assert_int_equal(distinct, 1 + 18 + 243 + 3240 + 43239 + 574908 + 7618438);
    free(reached.cubes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(six_turns_reach_the_known_number_of_positions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
