/* The rules, followed exactly as written and in every way that their words allow. */
#include "base/number.h"
#include "puzzles/cube/beginner/beginner.h"
#include "support/test.h"
#include "teach/guide.h"
#include "teach/rule.h"

enum { SEEN_SLOTS = 1 << 17, MAX_STATES = 62208, MAX_STEPS_HERE = 7, GIVE_UP_DEPTH = 8 };

typedef struct {
    State states[MAX_STATES];
    uint64_t seen[SEEN_SLOTS];
    int count;
} Family;

static void add_if_new(const Puzzle *puzzle, Family *family, const State *state)
{
    /* The top layer has at most 21 stickers, so this number tells its states apart. */
    int axis = puzzle->upright_axis;
    int depth = puzzle->has_tips;
    uint64_t key = 1;
    for (int place = 0; place < puzzle->place_count; place++)
        if (puzzle->places[place].layer[axis] <= depth)
            key = key * 6 + state->stickers[place];
    Random hash = random_seeded(key);
    uint32_t slot = random_below(&hash, SEEN_SLOTS);
    while (family->seen[slot] && family->seen[slot] != key)
        slot = (slot + 1) % SEEN_SLOTS;
    if (family->seen[slot])
        return;
    assert_true(family->count < MAX_STATES);
    family->seen[slot] = key;
    family->states[family->count++] = *state;
}

/* Every state that these sequences reach. Its size, known from theory, shows that it is whole. */
static Family *family_of(const Puzzle *puzzle, const char *const *sequences, size_t count)
{
    Family *family = allocate(1, sizeof *family);
    Permutation effects[4];
    Error error;
    for (size_t i = 0; i < count; i++)
        assert_true(permutation_parse(puzzle, sequences[i], &effects[i], &error));
    State solved = state_solved(puzzle);
    add_if_new(puzzle, family, &solved);
    for (int next = 0; next < family->count; next++) {
        for (size_t i = 0; i < count; i++) {
            State state = family->states[next];
            state_permute(puzzle, &state, &effects[i]);
            add_if_new(puzzle, family, &state);
        }
    }
    return family;
}

/* Gives how many sequences it made. */
static int follow_fit(const Puzzle *puzzle, const RuleFit *fit, State *state, State *target)
{
    rule_fit_get_ready(puzzle, fit, state, target);
    if (!fit->rule->sequence)
        return 0;
    int times = max_int(fit->rule->times, 1);
    Alg moves = alg_of(puzzle, fit->rule->sequence->moves);
    for (int i = 0; i < times; i++)
        alg_apply(puzzle, &moves, state);
    alg_free(&moves);
    return times;
}

/* What the sentences say comes of a rule: the case that follows it, or NULL for the step's end. */
static const char *const promises[][2] = {
    {"A dot", "An L"},
    {"An L", "A line"},
    {"A line", NULL},
    {"No corner done", "One corner done"},
    {"Two corners done", "One corner done"},
    {"No headlights", "Headlights on one side"},
    {"Headlights on every side", NULL},
    {"No upright side is finished", "The front edge belongs"},
    {"The front edge belongs on the right", NULL},
    {"The front edge belongs on the left", NULL},
    {"Two edges are flipped", NULL},
};

static void check_promise(const Teacher *teacher, int step, const Rule *rule, const State *after)
{
    for (size_t i = 0; i < COUNT_OF(promises); i++) {
        if (strcmp(rule->title, promises[i][0]) != 0)
            continue;
        assert_int_equal(teacher_steps_done(teacher, after) > step, !promises[i][1]);
        State target = teacher_target(teacher, after);
        RuleFit fits[MAX_RULE_FITS];
        int count = rule_fits(teacher, teacher->method->steps[step], after, &target, fits);
        for (int fit = 0; promises[i][1] && fit < count; fit++)
            assert_contains(fits[fit].rule->title, promises[i][1]);
    }
}

/* The most sequences that a reader could need to finish the step. */
static int most_needed(const Teacher *teacher, int step, const State *state, int depth)
{
    assert_true(depth < GIVE_UP_DEPTH);
    State target = teacher_target(teacher, state);
    RuleFit fits[MAX_RULE_FITS];
    int count = rule_fits(teacher, teacher->method->steps[step], state, &target, fits);
    assert_true(count > 0);
    int most = 0;
    for (int i = 0; i < count; i++) {
        State after = *state;
        State target_after = target;
        int needed = follow_fit(teacher->puzzle, &fits[i], &after, &target_after);
        int done = teacher_steps_done(teacher, &after);
        assert_true(done >= step);
        check_promise(teacher, step, fits[i].rule, &after);
        if (done == step)
            needed += most_needed(teacher, step, &after, depth + 1);
        most = max_int(most, needed);
    }
    return most;
}

/* Each state's step ends in another state of the family, so finishing one step from every state
 * proves that the rules solve them all. */
static void prove(PuzzleKind kind, const char *const *sequences, size_t sequence_count,
                  int state_count, const int *expected)
{
    const Puzzle *puzzle = test_puzzle(kind);
    Teacher *teacher = teacher_create(puzzle, YELLOW);
    Family *family = family_of(puzzle, sequences, sequence_count);
    assert_int_equal(family->count, state_count);
    int most[MAX_STEPS_HERE] = {0};
    for (int i = 0; i < family->count; i++) {
        int step = teacher_steps_done(teacher, &family->states[i]);
        assert_int_equal(step == teacher_step_count(teacher), i == 0);
        if (i > 0)
            most[step] = max_int(most[step], most_needed(teacher, step, &family->states[i], 0));
    }
    for (int step = 0; step < min_int(teacher_step_count(teacher), MAX_STEPS_HERE); step++) {
        assert_int_equal(most[step], expected[step]);
        assert_int_equal(teacher->method->steps[step]->most_repeats, expected[step]);
    }
    free(family);
    teacher_free(teacher);
}

static const char *const cube_sequences[] = {"U", "R U R' U R U2 R'", "F R U R' U' F'",
                                             "R U R' U' R' F R2 U' R' U' R U R' F'"};

TEST(every_last_layer_of_the_3x3_is_solved_within_the_promised_repeats)
{
    prove(PUZZLE_3X3, cube_sequences, COUNT_OF(cube_sequences), 62208,
          (const int[MAX_STEPS_HERE]){0, 0, 0, 3, 3, 2, 3});
}

TEST(every_last_layer_of_the_2x2_is_solved_within_the_promised_repeats)
{
    prove(PUZZLE_2X2, cube_sequences, COUNT_OF(cube_sequences), 648,
          (const int[MAX_STEPS_HERE]){0, 3, 2});
}

TEST(every_last_layer_of_the_pyraminx_is_solved_within_the_promised_repeats)
{
    static const char *const sequences[] = {"U", "L U R U' R' L'", "R' L R L' U L' U' L"};
    prove(PUZZLE_PYRAMINX, sequences, COUNT_OF(sequences), 36,
          (const int[MAX_STEPS_HERE]){0, 0, 3});
}

/* Or a new title would leave its promise unchecked. */
TEST(each_promise_is_that_of_a_rule)
{
    static const PuzzleKind kinds[] = {PUZZLE_3X3, PUZZLE_PYRAMINX};
    unsigned found = 0;
    for (size_t k = 0; k < COUNT_OF(kinds); k++) {
        Teacher *teacher = teacher_create(test_puzzle(kinds[k]), YELLOW);
        Guide guide = guide_create(teacher);
        for (const Page *page = guide.pages; page < guide.pages + guide.count; page++)
            for (size_t i = 0; page->rule && i < COUNT_OF(promises); i++)
                found |= (unsigned)(strcmp(page->rule->title, promises[i][0]) == 0) << i;
        guide_free(&guide);
        teacher_free(teacher);
    }
    assert_int_equal(found, (1U << COUNT_OF(promises)) - 1);
}

/* A reader picks any piece, where the planner picks the cheapest. */
static void follow_at_random(const Teacher *teacher, int step, Random *random)
{
    enum { PATIENCE = 24 };
    State state = teacher_position(teacher, step, random, NULL);
    State target = teacher_target(teacher, &state);
    for (int rules = 0; teacher_steps_done(teacher, &state) <= step; rules++) {
        assert_true(rules < PATIENCE);
        RuleFit fits[MAX_RULE_FITS];
        int count = rule_fits(teacher, teacher->method->steps[step], &state, &target, fits);
        assert_true(count > 0);
        follow_fit(teacher->puzzle, &fits[random_below(random, count)], &state, &target);
    }
}

TEST(the_rules_for_single_pieces_finish_in_whatever_order_the_pieces_are_taken)
{
    static const struct {
        PuzzleKind kind;
        int step;
    } steps[] = {{PUZZLE_3X3, 0},      {PUZZLE_3X3, 1},   {PUZZLE_3X3, 2},     {PUZZLE_2X2, 0},
                 {PUZZLE_PYRAMINX, 1}, {PUZZLE_SKEWB, 0}, {PUZZLE_MEGAMINX, 0}};
    Random random = random_seeded(1);
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        Teacher *teacher = teacher_create(test_puzzle(steps[i].kind), WHITE);
        for (int trial = 0; trial < 100; trial++)
            follow_at_random(teacher, steps[i].step, &random);
        teacher_free(teacher);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_last_layer_of_the_3x3_is_solved_within_the_promised_repeats),
        cmocka_unit_test(every_last_layer_of_the_2x2_is_solved_within_the_promised_repeats),
        cmocka_unit_test(every_last_layer_of_the_pyraminx_is_solved_within_the_promised_repeats),
        cmocka_unit_test(each_promise_is_that_of_a_rule),
        cmocka_unit_test(the_rules_for_single_pieces_finish_in_whatever_order_the_pieces_are_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
