#include "model/pieces.h"
#include "puzzles/cube/geometry.h"
#include "puzzles/scramble_text.h"
#include "records/event_scramble.h"
#include "records/events.h"
#include "support/test.h"

static const Puzzle *puzzle;

static Alg draw(const char *event, Random *random)
{
    Series series = {0};
    assert_true(series_set_event(&series, event));
    PuzzleEvent rules = series_event(&series);
    puzzle = test_puzzle(series.puzzle);
    Text text = {0};
    scramble_text_draw(puzzle, &rules.recipe, random, &text, 1, 1);
    Alg moves = alg_of(puzzle, text_string(&text));
    text_free(&text);
    return moves;
}

static void assert_nothing_cancels(const Alg *moves)
{
    Alg merged = {0};
    for (size_t i = 0; i < moves->count; i++)
        alg_add_merged(puzzle, &merged, moves->moves[i]);
    assert_int_equal(merged.count, moves->count);
    alg_free(&merged);
}

TEST(there_are_eighteen_events_with_the_regulations_formats)
{
    Text all = {0};
    for (size_t i = 0; event_at(i)->class != EVENT_UNOFFICIAL; i++)
        text_printf(&all, "%s%s:%c%d ", event_at(i)->no_inspection ? "!" : "", event_at(i)->id,
                    *round_format_name(event_at(i)->format),
                    round_format_attempts(event_at(i)->format));
    assert_string_equal(
        text_string(&all),
        "333:a5 222:a5 444:a5 555:a5 666:m3 777:m3 pyram:a5 skewb:a5 minx:a5 sq1:a5 clock:a5 "
        "fto:a5 333oh:a5 !333bf:b3 !333fm:m3 !333mbf:b1 !444bf:b3 !555bf:b3 ");
    text_free(&all);
}

TEST(a_blindfolded_cube_is_held_in_each_of_the_24_ways)
{
    static const char *const events[] = {"333bf", "555bf"};
    Random random = random_seeded(1);
    for (size_t i = 0; i < COUNT_OF(events); i++) {
        int seen[MAX_HOLDINGS] = {0};
        for (int n = 0; n < 2400; n++) {
            Alg moves = draw(events[i], &random);
            State state = alg_state(puzzle, &moves);
            seen[state_holding(puzzle, &state)]++;
            assert_nothing_cancels(&moves);
            alg_free(&moves);
        }
        for (int holding = 0; holding < puzzle->holding_count; holding++)
            assert_in_range(seen[holding], 60, 140);
    }
    random = random_seeded(2);
    Alg moves = draw("444bf", &random);
    assert_true(move_is_rotation(puzzle, moves.moves[moves.count - 1]));
    alg_free(&moves);
}

TEST(fewest_moves_is_wrapped_in_moves_that_never_cancel)
{
    Random random = random_seeded(2);
    for (int n = 0; n < 200; n++) {
        Alg moves = draw("333fm", &random), padding = alg_of(puzzle, "R' U' F");
        assert_memory_equal(moves.moves, padding.moves, 3 * sizeof(Move));
        assert_memory_equal(moves.moves + moves.count - 3, padding.moves, 3 * sizeof(Move));
        assert_int_not_equal(moves.moves[3].axis, AXIS_F);
        assert_int_not_equal(moves.moves[moves.count - 4].axis, AXIS_R);
        assert_in_range(moves.count, 20, 28);
        assert_nothing_cancels(&moves);
        alg_free(&moves);
        alg_free(&padding);
    }
}

/* Each row gives how many stickers its scrambles ever change, and whether any on top. */
TEST(a_drill_mixes_its_own_pieces_and_no_others)
{
    static const struct {
        const char *event;
        int stickers;
        bool top;
    } rows[] = {{"pll", 12, false},    {"ll", 20, true},   {"lsll", 25, true},
                {"zbll", 16, true},    {"f2l", 40, true},  {"edges", 24, true},
                {"corners", 24, true}, {"cmll", 24, true}, {"2gen", 32, true},
                {"eoline", 44, true},  {"sbrx", 36, true}, {"wvls", 22, true}};
    Random random = random_seeded(3);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        bool changed[MAX_PLACES] = {0}, top = false;
        int count = 0;
        for (int n = 0; n < 25; n++) {
            Alg moves = draw(rows[i].event, &random);
            State state = alg_state(puzzle, &moves), solved = state_solved(puzzle);
            for (int place = 0; place < puzzle->place_count; place++) {
                bool differs = state.stickers[place] != solved.stickers[place];
                count += differs && !changed[place];
                changed[place] |= differs;
                top |= differs && puzzle->places[place].face == FACE_U;
            }
            alg_free(&moves);
        }
        if (count != rows[i].stickers || top != rows[i].top)
            fail_msg("%s changes %d stickers", rows[i].event, count);
    }
}

TEST(two_gen_is_written_in_r_and_u)
{
    Random random = random_seeded(4);
    Alg moves = draw("2gen", &random);
    Text text = {0};
    alg_format(puzzle, &moves, &text);
    assert_int_equal(strspn(text_string(&text), "RU2' "), text.length);
    text_free(&text);
    alg_free(&moves);
}

TEST(every_drill_leaves_something_to_solve)
{
    Random random = random_seeded(5);
    for (size_t i = 0; event_at(i); i++) {
        if (event_at(i)->class != EVENT_UNOFFICIAL)
            continue;
        Alg moves = draw(event_at(i)->id, &random);
        State state = alg_state(puzzle, &moves);
        assert_false(state_is_solved(puzzle, &state));
        alg_free(&moves);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_eighteen_events_with_the_regulations_formats),
        cmocka_unit_test(a_blindfolded_cube_is_held_in_each_of_the_24_ways),
        cmocka_unit_test(fewest_moves_is_wrapped_in_moves_that_never_cancel),
        cmocka_unit_test(a_drill_mixes_its_own_pieces_and_no_others),
        cmocka_unit_test(two_gen_is_written_in_r_and_u),
        cmocka_unit_test(every_drill_leaves_something_to_solve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
