/* The optimal search with the filter of cores, on a filter that is small enough to build here. */
#include "puzzles/cube/three/fingerprint.h"
#include "puzzles/cube/three/searches.h"
#include "support/test.h"

/* About as full as the real ones. */
static const CoreShape small_shape = {16000, 6};

enum { SHORTEST = 9, LONGEST = 12 };

static bool go_on(void *context, double done)
{
    (void)context;
    return done <= 1;
}

static CoreFilter filter_built(Vectoring vectoring, int jobs)
{
    CoreFilter filter = {small_shape, allocate(small_shape.word_count, sizeof(uint64_t))};
    assert_true(three_searches(vectoring).core_build(filter, jobs, (BuildProgress){go_on, NULL}));
    return filter;
}

static State random_state(Random *random, uint32_t turns, size_t length)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    Alg scramble = {0};
    while (scramble.count < length) {
        int turn = (int)random_below(random, TURNS);
        if (turns >> turn & 1)
            alg_add_merged(cube, &scramble, turn_move(cube, turn));
    }
    State state = alg_state(cube, &scramble);
    alg_free(&scramble);
    return state;
}

static uint64_t fingerprint_of(const Views *views, int front_axis, int back_axis)
{
    Remainder remainder = remainder_of(three_tables.cycled, views->cubes[DIRECT][0],
                                       views->cubes[INVERSE][0], front_axis, back_axis);
    static RingBatch batch;
    uint64_t fingerprint;
    ring_batch_set(&batch, 0, &remainder);
    fingerprints_of(&batch, 1, &fingerprint);
    return fingerprint;
}

TEST(a_fingerprint_changes_with_every_turn_but_those_about_its_axes)
{
    Random random = random_seeded(1);
    for (int round = 0; round < 20 * AXES * AXES; round++) {
        State state = random_state(&random, ALL_TURNS, 30);
        Views views = views_of_state(test_puzzle(PUZZLE_3X3), &state);
        int axes[ENDS] = {round % AXES, round / AXES % AXES};
        uint64_t before = fingerprint_of(&views, axes[FRONT], axes[BACK]);
        for (End end = FRONT; end < ENDS; end++) {
            for (int turn = 0; turn < TURNS; turn++) {
                Path path = {0};
                path_add(&path, end, turn);
                Views after = views_after(&views, &path);
                assert_int_equal(fingerprint_of(&after, axes[FRONT], axes[BACK]) == before,
                                 turn_axis(turn) == axes[end]);
            }
        }
    }
}

TEST(every_build_and_number_of_threads_makes_the_same_filter)
{
    CoreFilter widest = filter_built(VECTORS_WIDE, 1);
    for (Vectoring vectoring = VECTORS_NARROW; vectoring <= VECTORS_NONE; vectoring++) {
        CoreFilter other = filter_built(vectoring, 3);
        assert_memory_equal(widest.words, other.words, small_shape.word_count * sizeof(uint64_t));
        free(other.words);
    }
    free(widest.words);
}

static void assert_distance(CoreFilter filter, Vectoring vectoring, State state, int distance)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    SearchInput input = {.views = views_of_state(cube, &state),
                         .large = &(LargeEntries){.cores = filter},
                         .budget = &(Budget){.limit = UINT64_MAX}};
    ExhaustiveSearch *search = three_searches(vectoring).core_search;
    Path path;
    if (distance > SHORTEST)
        assert_int_equal(search(&input, distance - 1, &path), SEARCH_IMPOSSIBLE);
    assert_int_equal(search(&input, distance, &path), SEARCH_FOUND);
    assert_int_equal(path_length(&path), distance);
    for (int i = 0; i < distance; i++)
        state_turn(cube, &state, turn_move(cube, path_turn(&path, i)));
    assert_true(state_is_solved(cube, &state));
}

TEST(it_gives_the_known_distances)
{
    CoreFilter filter = filter_built(VECTORS_WIDE, 1);
    int tried = 0;
    for (Vectors vectors = vectors_open("optimal.tsv"); vectors_next(&vectors);) {
        int distance = (int)strtol(vectors.fields[1], NULL, 10);
        if (distance >= SHORTEST && distance <= LONGEST)
            assert_distance(filter, (Vectoring)(tried++ % (VECTORS_NONE + 1)),
                            test_state(test_puzzle(PUZZLE_3X3), vectors.fields[0]), distance);
    }
    assert_true(tried >= 10);
    free(filter.words);
}

static void assert_agrees(CoreFilter filter, State state)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    Alg shortest = {0};
    three_solve_optimally(cube, &state, &(ThreeRequest){.max_moves = LONGEST}, &shortest);
    if (shortest.count >= SHORTEST)
        assert_distance(filter, VECTORS_WIDE, state, (int)shortest.count);
    alg_free(&shortest);
}

/* Turns of two axes make many pairs, and the smaller groups make symmetric positions. */
TEST(it_agrees_with_the_built_in_search)
{
    static const uint32_t groups[] = {ALL_TURNS, 0077077, ALL_TURNS, DOMINO_TURNS, HALF_TURNS};
    CoreFilter filter = filter_built(VECTORS_WIDE, 1);
    Random random = random_seeded(2);
    for (size_t round = 0; round < 100 * COUNT_OF(groups); round++) {
        State state = random_state(&random, groups[round % COUNT_OF(groups)],
                                   SHORTEST + random_below(&random, LONGEST - SHORTEST));
        assert_agrees(filter, state);
    }
    free(filter.words);
}

/* F, B and pairs such as U D and R L look the same after the rotation z2. A search then skips first
 * turns of D and L, but not the pairs that contain them. */
TEST(it_finds_the_pair_that_starts_a_symmetric_solution)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    CoreFilter filter = filter_built(VECTORS_WIDE, 1);
    Random random = random_seeded(3);
    for (int round = 0; round < 100; round++) {
        State state = state_solved(cube);
        for (int length = 0; length < LONGEST - 1;) {
            int turn = (int)random_below(&random, TURNS);
            int faces = turn_axis(turn) == AXES - 1 ? 1 : 2;
            for (int i = 0; i < faces; i++, length++)
                state_turn(cube, &state, turn_move(cube, (turn + i * TURNS / 2) % TURNS));
        }
        assert_agrees(filter, state);
    }
    free(filter.words);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fingerprint_changes_with_every_turn_but_those_about_its_axes),
        cmocka_unit_test(every_build_and_number_of_threads_makes_the_same_filter),
        cmocka_unit_test(it_gives_the_known_distances),
        cmocka_unit_test(it_agrees_with_the_built_in_search),
        cmocka_unit_test(it_finds_the_pair_that_starts_a_symmetric_solution),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
