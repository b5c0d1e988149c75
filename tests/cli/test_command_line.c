#include "cli/command_list.h"
#include "support/run.h"
#include "support/test.h"

/* It must also print no answer. */
static void assert_refused(const char *command, int status, const char *message)
{
    assert_string_equal(text_string(&assert_fails(command, status, message)->out), "");
}

TEST(every_command_has_help_with_an_example)
{
    const Command *commands[MAX_COMMANDS];
    for (int i = command_list(commands); i-- > 0;) {
        const Run *result = run("cube %s --help", commands[i]->name);
        assert_int_equal(result->status, 0);
        const char *example = strstr(text_string(&result->out), "\nExample:");
        assert_non_null(example);
        assert_contains(example, commands[i]->example);
        assert_contains(text_string(&run("cube --help")->out), commands[i]->name);
        assert_contains(text_string(&run("cube completions bash")->out), commands[i]->name);
    }
    assert_contains(text_string(&run("cube --version")->out), "cube 1.");
}

TEST(a_wrong_command_line_is_status_2_with_advice)
{
    assert_refused("cube ordr R", 2, "did you mean order?");
    assert_refused("cube order --puzzel 3x3 R", 2, "did you mean --puzzle?");
    assert_refused("cube order -p pyramnix R", 2, "did you mean pyraminx?");
    assert_refused("cube order -p", 2, "-p needs a value");
    assert_refused("cube order --color=blue R", 2, "auto|always|never");
    assert_refused("cube --seed x", 2, "whole number");
    assert_refused("cube order 3 -p 2 R", 2, "not both 2 and 3");
    assert_refused("cube timer 333oh", 2, "write --event 333oh");
    assert_refused("cube help nope", 2, "no command");
    assert_refused("cube 3x3 4x4", 2, "'4x4' was not expected");
}

TEST(bad_input_is_status_1_with_a_caret)
{
    assert_refused("cube order R U Q", 1, "column 5: Q is no move");
    assert_refused("cube order 'R’ U Q'", 1, "\n  R’ U Q\n       ^\n");
    assert_refused("cube --scramble '(R U'", 1, "column 1: the bracket opened here is not closed");
    assert_refused("cube order \"$(printf 'R\\n\\033[2J')\"", 1, "line 2, column 1: ? is no move");
    assert_null(strchr(text_string(&run("cube \"$(printf '\\033]0;x')\"")->err), '\x1b'));
}

TEST(order_is_a_bare_number_under_any_name_of_the_puzzle)
{
    assert_string_equal(text_string(&run("cube order R U")->out), "105\n");
    assert_string_equal(text_string(&run("cube -p 222 order 'R U'")->out), "15\n");
    assert_string_equal(text_string(&run("cube order pyra R U")->out), "15\n");
    assert_string_equal(text_string(&run("cube order '((R U)999999999)7'")->out), "5\n");
}

TEST(a_bad_line_of_a_batch_leaves_the_others_answered)
{
    const Run *result = run("printf 'R\\r\\nQ\\n\\nR\\0U\\nR U' | cube order | cut -c1-28");
    assert_string_equal(text_string(&result->out), "4\nerror: column 1: Q is no mov\n1\n"
                                                   "error: column 2: this byte i\n105\n");
    assert_contains(text_string(&result->err), "2 of 5 lines");
    assert_contains(text_string(&result->err), "line 2\n");
    assert_int_equal(run("echo Q | cube order -")->status, 1);
}

TEST(each_answer_is_flushed_before_the_next_line_is_read)
{
    const Run *result = run("cd && mkfifo in out && { cube order <in >out & } && "
                            "exec 3>in 4<out && echo R >&3 && read -r answer <&4 && echo $answer");
    assert_string_equal(text_string(&result->out), "4\n");
}

TEST(a_closed_or_full_output_ends_the_program)
{
    assert_string_equal(text_string(&run("yes R | cube order | head -n 1")->out), "4\n");
    assert_string_equal(
        text_string(&run("trap '' PIPE; yes R 2>/dev/null | cube order | head -n 1")->err), "");
    assert_refused("cube order R >/dev/full", 1, "cannot write the output");
}

TEST(a_batch_tells_why_it_could_not_read_or_write)
{
    assert_refused("cube solve </", 1, "cannot read the input: Is a directory");
    assert_refused("printf '\\377\\376R\\0' | cube replay --solution -", 1, "not UTF-8 text");
    assert_refused("cube show </", 1, "cannot read the input");
    const Run *result = run("yes R | head -n 5000 | cube solve --jobs 2 >/dev/full");
    assert_int_equal(result->status, 1);
    assert_string_equal(text_string(&result->err),
                        "cube: cannot write the output: No space left on device\n");
}

TEST(bash_completes_what_may_come_next)
{
    static const char *const cases[][3] = {{"", "so", "solve\n"},
                                           {"", "ord", "order\n"},
                                           {"order", "--j", "--json\n"},
                                           {"order -p", "py", "pyraminx\n"},
                                           {"pyraminx", "--se", "--seed\n"},
                                           {"train", "f", "f2l\n"},
                                           {"train", "c", "cll coll cmll cross\n"},
                                           {"show --view", "n", "net\n"},
                                           {"show --view =", "n", "net\n"},
                                           {"solve --goal", "x", "xcross xxcross\n"},
                                           {"timer --event", "444", "444 444bf\n"},
                                           {"tables --build", "3.", "3.8GB\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Run *result =
            run("bash -c \"$(cube completions bash)\"'; COMP_WORDS=(cube %s %s); "
                "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); "
                "_cube cube %s ${COMP_WORDS[COMP_CWORD - 1]}; echo ${COMPREPLY[@]}'",
                cases[i][0], cases[i][1], cases[i][1]);
        assert_string_equal(text_string(&result->out), cases[i][2]);
    }
}

TEST(an_event_of_another_puzzle_is_refused_by_every_command)
{
    static const char *const commands[] = {
        "scramble", "timer", "records", "export", "groups", "import -", "replay --weaknesses"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const Run *result = run("echo 9.00 | cube %s -p 2x2 --event 333oh", commands[i]);
        assert_int_equal(result->status, 2);
        assert_contains(text_string(&result->err), "3x3 one-handed is no event of the 2x2");
    }
    assert_refused("cube replay --weaknesses --event 444bf", 1, "no solves are in the event");
}

TEST(each_shell_offers_files_for_an_option_that_names_one)
{
    assert_string_equal(
        text_string(&run("bash -c \"$(cube completions bash)\"'; compopt() { echo $2; }; "
                         "COMP_WORDS=(cube show -o x); COMP_CWORD=3; _cube cube x -o'")
                         ->out),
        "default\n");
    assert_int_equal(run("cube completions zsh | grep -e --algorithms= | grep _files")->status, 0);
    assert_int_equal(run("cube completions fish | grep -e '-l ghost -r -F'")->status, 0);
}

TEST(config_prints_the_keys_that_the_help_lists)
{
    const char *config = text_string(&run("cube config")->out);
    assert_contains(config, "# next-page = ] n PageDown ");
    assert_contains(config, "# previous-page = [ Shift+N PageUp ");
}

TEST(options_and_operands_mix_until_two_hyphens)
{
    assert_string_equal(text_string(&run("cube order R -p 2x2 -- U")->out), "15\n");
    assert_string_equal(text_string(&run("echo R U | cube order - -p 2x2")->out), "15\n");
    assert_contains(text_string(&run("cube order R -- --json")->err), "- is no move");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(options_and_operands_mix_until_two_hyphens),
        test_in_home(every_command_has_help_with_an_example),
        test_in_home(a_wrong_command_line_is_status_2_with_advice),
        test_in_home(bad_input_is_status_1_with_a_caret),
        test_in_home(order_is_a_bare_number_under_any_name_of_the_puzzle),
        test_in_home(a_bad_line_of_a_batch_leaves_the_others_answered),
        test_in_home(each_answer_is_flushed_before_the_next_line_is_read),
        test_in_home(a_closed_or_full_output_ends_the_program),
        test_in_home(a_batch_tells_why_it_could_not_read_or_write),
        test_in_home(bash_completes_what_may_come_next),
        test_in_home(an_event_of_another_puzzle_is_refused_by_every_command),
        test_in_home(each_shell_offers_files_for_an_option_that_names_one),
        test_in_home(config_prints_the_keys_that_the_help_lists),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
