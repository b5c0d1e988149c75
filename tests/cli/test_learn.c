#include "base/number.h"
#include "support/run.h"
#include "support/test.h"
#include "teach/guide.h"
#include "teach/step.h"

enum { MOVES_ON_A_LINE = 7 };

TEST(the_guide_is_printed_in_plain_ascii_within_80_columns)
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind = next_with_guide(kind)) {
        const Run *result = run("cube learn %s --print", puzzle_name(kind));
        assert_int_equal(result->status, 0);
        assert_contains(text_string(&result->out), "The sequences");
        int column = 0;
        for (const char *next = text_string(&result->out); *next; next++) {
            column = *next == '\n' ? 0 : column + 1;
            assert_true(column <= 80 && (*next == '\n' || (*next >= ' ' && *next <= '~')));
        }
    }
}

TEST(one_step_is_printed_with_its_picture_and_its_limit)
{
    const char *out = text_string(&run("cube learn --step 5")->out);
    assert_contains(out, "Step 5 of 7: Yellow face");
    assert_contains(out, "Sune:  R U R' U R U2 R'");
    assert_contains(out, "3 goes at most");
    assert_contains(out, "Y Y Y");
    assert_contains(out, "* marks a piece");
    assert_contains(out, "Y*");
    assert_null(strstr(out, "Step 4"));
    assert_int_equal(run("cube learn 2x2 --step 4")->status, 2);
}

static void expect_every_case_on_the_sheet(const Puzzle *puzzle, const Method *method)
{
    const Run *result = run("cube learn %s --method %s --sheet", puzzle->name, method->name);
    assert_int_equal(result->status, 0);
    Teacher *teacher = teacher_of_method(puzzle, method, WHITE);
    Guide guide = guide_create(teacher);
    int cases = 0, pictures = 0;
    for (const Page *page = guide.pages; page < guide.pages + guide.count; page++) {
        Text moves = {0};
        Alg sequence = page_sequence(page);
        sequence.count = min_int((int)sequence.count, MOVES_ON_A_LINE);
        alg_format(puzzle, &sequence, &moves);
        if (page->kind == PAGE_GOAL)
            assert_contains(text_string(&result->out), teacher_step_name(teacher, page->step).text);
        if (page->kind == PAGE_EXAMPLE && !page->turn_varies)
            assert_contains(text_string(&result->out), text_string(&moves));
        cases += page->kind == PAGE_EXAMPLE;
        text_free(&moves);
    }
    for (const char *next = text_string(&result->out); *next; next++) {
        pictures += strncmp(next, "From above", strlen("From above")) == 0;
        for (int face = 0; face < puzzle->face_count && strncmp(next, "The ", 4) == 0; face++)
            pictures +=
                strncmp(next + 4, puzzle->faces[face].name, strlen(puzzle->faces[face].name)) == 0;
    }
    assert_true(pictures >= cases);
    guide_free(&guide);
    teacher_free(teacher);
}

TEST(the_sheet_has_every_case_of_every_method)
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind = next_with_guide(kind))
        for (const Method *const *method = puzzle_type(kind)->methods; *method; method++)
            expect_every_case_on_the_sheet(test_puzzle(kind), *method);
}

/* The Sune's case as every sheet of algorithms draws it. */
TEST(a_case_of_the_last_layer_is_drawn_from_above_ready_for_its_sequence)
{
    const char *out = text_string(&run("cube learn --sheet --step 5")->out);
    assert_contains(out, "5. Yellow face, with white down");
    assert_contains(out, "\n  y . .    One corner done");
    assert_contains(out, "\n. . Y . y  ");
    assert_contains(out, "\n. Y Y . .  ");
    assert_contains(out, "\n  . . y    R U R' U R U2 R'");
    assert_null(strstr(out, "Yellow cross"));
    assert_contains(text_string(&run("cube learn --step 5")->out), "From above");
}

TEST(a_turn_that_is_only_the_pictures_says_so)
{
    assert_contains(text_string(&run("cube learn pyraminx --step 1")->out), "Here it takes:  R'");
    assert_contains(text_string(&run("cube learn megaminx --step 2")->out), "Here it takes:  B2");
}

TEST(a_long_sequence_is_printed_on_one_line)
{
    assert_contains(text_string(&run("cube learn --method 2look --step 5")->out),
                    "F R U' R' U' R U R' F' R U R' U' R' F R F'\n");
}

TEST(a_method_brings_its_own_puzzle_where_none_is_named)
{
    assert_contains(text_string(&run("cube learn --method ortega")->out), "How to solve the 2x2: ");
    assert_int_equal(run("cube learn 3x3 --method ortega")->status, 2);
}

TEST(a_method_that_the_puzzle_lacks_is_refused)
{
    const Run *result = run("cube learn skewb --method cfop");
    assert_int_equal(result->status, 2);
    assert_contains(text_string(&result->err), "the skewb has no method 'cfop'");
}

TEST(the_puzzle_can_be_given_as_an_option)
{
    assert_int_equal(run("cd; cube learn -p 2x2 >a && cube learn 2x2 | cmp - a")->status, 0);
}

TEST(the_printed_guide_ends_with_the_commands_that_come_next)
{
    assert_contains(text_string(&run("cube learn 2x2")->out),
                    "      cube enter 2x2\n      cube learn 2x2 --method "
                    "ortega\n      cube train ortega-oll\n");
}

TEST(a_printed_net_has_both_the_colour_and_the_mark)
{
    /* The orange sides of the key piece and of the wing's place, and then their other sides. */
    const char *printed = text_string(&run("cube learn 5x5 --step 6")->out);
    assert_contains(printed, " O O O O O* G*G G G O ");
    assert_contains(printed, " O O O O O+ W+G G G G ");
}

TEST(a_steps_sequences_include_the_earlier_ones_that_it_needs)
{
    assert_contains(text_string(&run("cube learn 4x4 --step 4")->out),
                    "Centre lift:  Rw U Rw'\n      Bottom lift:  Rw2 U Rw2\n\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(the_puzzle_can_be_given_as_an_option),
        test_in_home(the_guide_is_printed_in_plain_ascii_within_80_columns),
        test_in_home(the_sheet_has_every_case_of_every_method),
        test_in_home(a_case_of_the_last_layer_is_drawn_from_above_ready_for_its_sequence),
        test_in_home(a_method_that_the_puzzle_lacks_is_refused),
        test_in_home(one_step_is_printed_with_its_picture_and_its_limit),
        test_in_home(a_turn_that_is_only_the_pictures_says_so),
        test_in_home(a_long_sequence_is_printed_on_one_line),
        test_in_home(a_method_brings_its_own_puzzle_where_none_is_named),
        cmocka_unit_test(the_printed_guide_ends_with_the_commands_that_come_next),
        cmocka_unit_test(a_printed_net_has_both_the_colour_and_the_mark),
        test_in_home(a_steps_sequences_include_the_earlier_ones_that_it_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
