#include "cli/method_option.h"
#include "cli/teach.h"
#include "support/run.h"
#include "support/test.h"

#include <jansson.h>

static Text teach(const Puzzle *puzzle, const State *state, bool json)
{
    Text answer = {0};
    Error error;
    static const Command command = {.options = {{.name = "json"}, METHOD_OPTION}};
    Teaching teaching = {.invocation = &(Invocation){&command, .values = {json ? "" : NULL}}};
    settings_reset(&teaching.settings);
    assert_true(teach_answer(&teaching, puzzle, state, &answer, &error));
    return answer;
}

static void play(const Puzzle *puzzle, const json_t *object, State *state)
{
    test_apply(puzzle, json_string_value(json_object_get(object, "moves")), state);
}

TEST(the_json_solves_the_puzzle_as_a_whole_and_entry_by_entry)
{
    Random random = random_seeded(1);
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind = next_with_guide(kind)) {
        const Puzzle *puzzle = test_puzzle(kind);
        State whole = test_random_state(puzzle, &random);
        State by_entries = whole;
        Text answer = teach(puzzle, &whole, true);
        json_t *plan = json_loads(text_string(&answer), 0, NULL);
        play(puzzle, plan, &whole);
        const json_t *steps = json_object_get(plan, "steps");
        for (size_t i = 0; i < json_array_size(steps); i++) {
            json_t *entry = json_array_get(steps, i);
            assert_int_equal(json_unpack_ex(entry, NULL, JSON_VALIDATE_ONLY, "{ss ss ss so ss !}",
                                            "step", "piece", "why", "sequence", "moves"),
                             0);
            play(puzzle, entry, &by_entries);
        }
        assert_true(state_is_solved(puzzle, &whole) && state_equal(&whole, &by_entries));
        json_decref(plan);
        text_free(&answer);
    }
}

TEST(the_text_says_how_to_hold_it_what_the_letters_mean_and_how_often_to_repeat)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    State state = test_state(puzzle, "x2 (U R U' R')3 x2");
    Text answer = teach(puzzle, &state, false);
    const char *text = text_string(&answer);
    assert_contains(text, "the white centre on top and the green in front");
    assert_contains(text, "right side up");
    assert_contains(text, "Step 2 of 7: White corners");
    assert_contains(text, "You now hold it with the yellow centre on top and the blue in front.");
    assert_contains(text, "U R U' R'   3 times   (Corner insert)");
    assert_contains(text, "in 12 turns");
    text_free(&answer);
}

TEST(the_method_comes_from_the_option_or_else_the_setting)
{
    assert_contains(
        text_string(&run("cube solve --teach --method cfop \"z2 (R U R' U R U2 R')'\"")->out),
        "OLL 27");
    home_write(".config/cube/config", "method = ortega\n");
    assert_contains(text_string(&run("cube solve --teach -p 2x2 'R2 F2 R2'")->out),
                    "PBL Diagonal-diagonal");
    assert_contains(text_string(&run("cube solve --teach 'R2 F2'")->out), "Step 1 of 7");
    assert_contains(text_string(&run("cube solve --teach --method 2look 'R2 F2'")->out),
                    "Step 1 of 6");
}

TEST(a_method_that_does_not_suit_is_refused_with_the_reason)
{
    const Run *result = run("cube solve --teach --method ortega R");
    assert_int_equal(result->status, 1);
    assert_contains(text_string(&result->err), "it has beginner, 2look and cfop");
    assert_contains(text_string(&run("cube solve --teach --method cfop -p 4x4 R")->err),
                    "only beginner");
    result = run("cube solve --method cfop R");
    assert_int_equal(result->status, 2);
    assert_contains(text_string(&result->err), "needs --teach");
}

TEST(the_players_own_algorithm_is_taught)
{
    assert_int_equal(run("cube train pll --cases Ua --algorithm \"R2 U' S' U2 S U' R2\"")->status,
                     0);
    assert_contains(
        text_string(&run("cube solve --teach --method cfop \"z2 (M2 U M U2 M' U M2)'\"")->out),
        "R2 U' S' U2 S U' R2");
    assert_contains(text_string(&run("cube learn --method cfop --step 4")->out),
                    "R2 U' S' U2 S U' R2");
}

TEST(a_shortened_sequence_that_has_no_name_is_still_explained)
{
    const char *lessons =
        text_string(&run("cube scramble -n 30 --seed 1 | cube solve --teach --json")->out);
    assert_contains(lessons, "This case's sequence, without its first move");
    assert_null(strstr(lessons, "(null)"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_json_solves_the_puzzle_as_a_whole_and_entry_by_entry),
        cmocka_unit_test(
            the_text_says_how_to_hold_it_what_the_letters_mean_and_how_often_to_repeat),
        test_in_home(the_method_comes_from_the_option_or_else_the_setting),
        test_in_home(a_method_that_does_not_suit_is_refused_with_the_reason),
        test_in_home(the_players_own_algorithm_is_taught),
        test_in_home(a_shortened_sequence_that_has_no_name_is_still_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
