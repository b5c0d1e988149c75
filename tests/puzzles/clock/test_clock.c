#include "puzzles/clock/notation.h"
#include "puzzles/scramble_text.h"
#include "support/test.h"

static ClockState after(ClockState state, const ClockMoves *moves)
{
    for (int side = 0; side < CLOCK_SIDES; side++)
        for (Pins pins = 0; pins < PIN_SETS; pins++)
            clock_move(&state, side, pins, moves->hours[side][pins]);
    return state;
}

TEST(moves_are_read_as_people_write_them)
{
    static const char *const spellings[] = {
        "UR3+ D2- y2 ALL6+ L0+",     "ur3+ d2- Y2 all6- l0-",          "UR3+D2-y2ALL6+L12+",
        "UR+3, D-2, y2', ALL+6, L0", "UR9- D2− y2 // back\nALL6+ L0+",
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        ClockReading reading;
        Text tidy = {0};
        assert_true(clock_read_moves(spellings[i], &reading, &tidy, &(Error){0}));
        assert_string_equal(text_string(&tidy), spellings[0]);
        text_free(&tidy);
    }
}

TEST(a_mistake_in_moves_has_its_place)
{
    static const struct {
        const char *text;
        size_t offset, length;
        const char *message;
    } mistakes[] = {
        {"U1+ UR3", 4, 3, "then + or -"},       {"R U R'", 0, 1, "then + or -"},
        {"UR+", 0, 3, "then + or -"},           {"ALL13+", 0, 6, "at most 12"},
        {"U99999999999+", 0, 13, "at most 12"}, {"U1+ x2", 4, 1, "only turned over by y2"},
        {"U1+ F2+", 4, 1, "like UR3+"},         {"Ā", 0, 2, "like UR3+"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        ClockReading reading;
        Text tidy = {0};
        Error error;
        assert_false(clock_read_moves(mistakes[i].text, &reading, &tidy, &error));
        assert_contains(error.message, mistakes[i].message);
        assert_int_equal(error.offset, mistakes[i].offset);
        assert_int_equal(error.length, mistakes[i].length);
        assert_int_equal(tidy.length, 0);
    }
}

TEST(a_state_is_checked)
{
    ClockState state;
    Error error;
    assert_true(clock_parse_state("1 2 3  4 5 6  7 8 9 | 9 0 11  12 1 1  3 1 5", &state, &error));
    assert_int_equal(state.hours[1][3], 0);
    assert_false(clock_parse_state("1,2,3,4,5,6,7,8,9/9,0,11,12,1,1,3,1,6", &state, &error));
    assert_string_equal(error.message, "the front's bottom left dial is at 7, so the back's bottom "
                                       "right, on the same wheel, must be at 5 and not 6");
    assert_false(clock_parse_state("1,2,3", &state, &error));
    assert_contains(error.message, "has 3 dials, where 18");
    assert_false(clock_parse_state("1,13,3", &state, &error));
    assert_int_equal(error.offset, 2);
}

TEST(a_solution_solves_and_is_never_longer_than_the_moves_that_were_made)
{
    Random random = random_seeded(1);
    for (int i = 0; i < 300; i++) {
        ClockMoves moves = {0};
        for (int made = 0; made < i % 20; made++)
            moves.hours[random_below(&random, CLOCK_SIDES)][random_below(&random, PIN_SETS)] =
                (uint8_t)random_below(&random, CLOCK_HOURS);
        ClockState state = after((ClockState){0}, &moves);
        ClockMoves solution = clock_solve(&state);
        assert_in_range(clock_length(&solution), 0, clock_length(&moves));
        state = after(state, &solution);
        assert_memory_equal(&state, &(ClockState){0}, sizeof state);
    }
}

TEST(scrambles_put_every_dial_at_every_hour_alike)
{
    enum { EACH = 200 };
    Random random = random_seeded(2);
    int counts[CLOCK_SIDES * CLOCK_DIALS][CLOCK_HOURS] = {{0}};
    for (int i = 0; i < EACH * CLOCK_HOURS; i++) {
        Text scramble = {0}, tidy = {0};
        ClockReading reading;
        scramble_text_draw(test_puzzle(PUZZLE_CLOCK), NULL, &random, &scramble, 1, 1);
        assert_true(clock_read_moves(text_string(&scramble), &reading, &tidy, &(Error){0}));
        assert_string_equal(text_string(&tidy), text_string(&scramble));
        for (int dial = 0; dial < CLOCK_SIDES * CLOCK_DIALS; dial++)
            counts[dial][reading.state.hours[dial / CLOCK_DIALS][dial % CLOCK_DIALS]]++;
        text_free(&scramble);
        text_free(&tidy);
    }
    for (int dial = 0; dial < CLOCK_SIDES * CLOCK_DIALS; dial++)
        for (int hour = 0; hour < CLOCK_HOURS; hour++)
            assert_in_range(counts[dial][hour], 0.72 * EACH, 1.28 * EACH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_read_as_people_write_them),
        cmocka_unit_test(a_mistake_in_moves_has_its_place),
        cmocka_unit_test(a_state_is_checked),
        cmocka_unit_test(a_solution_solves_and_is_never_longer_than_the_moves_that_were_made),
        cmocka_unit_test(scrambles_put_every_dial_at_every_hour_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
