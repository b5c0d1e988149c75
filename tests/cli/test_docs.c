/* The README and the manual against the program. */
#include "cli/command_list.h"
#include "support/run.h"
#include "support/test.h"
#include "ui/settings/settings.h"

/* The manual without roff's escapes. */
#define MANUAL                                                                                     \
    "sed -e 's/\\\\-/-/g' -e \"s/\\\\\\\\(aq/'/g\" -e 's/\\\\(ga/`/g' -e 's/\\\\(ti/~/g' "         \
    "-e 's/\\\\(ha/^/g' man/*.6"

static void check_example(const char *command, const Text *expected)
{
    const Run *result = run("cd && %s", command);
    assert_string_equal(text_string(&result->err), "");
    assert_int_equal(result->status, 0);
    assert_string_equal(text_string(&result->out), text_string(expected));
}

/* An example is a line that starts with "$ ", and its output runs to the next or the block's end.
 */
static void check_examples(char *document, const char *block_end)
{
    const char *command = NULL;
    Text expected = {0};
    int count = 0;
    for (const char *line = strtok(document, "\n"); line; line = strtok(NULL, "\n")) {
        bool starts = strncmp(line, "$ ", 2) == 0;
        if (!starts && strcmp(line, block_end) != 0) {
            text_printf(&expected, "%s\n", line);
            continue;
        }
        if (command)
            check_example(command, &expected);
        count += starts;
        command = starts ? line + 2 : NULL;
        text_clear(&expected);
    }
    assert_true(count >= 3);
    text_free(&expected);
    free(document);
}

TEST(the_examples_give_what_they_show)
{
    check_examples(copy_string(output_of("cat README.md")), "```");
    check_examples(copy_string(output_of(MANUAL)), ".EE");
}

TEST(the_manual_has_every_command_option_and_setting)
{
    char *manual = copy_string(output_of(MANUAL)), wanted[64];
    const Command *commands[MAX_COMMANDS];
    for (int i = command_list(commands); i-- > 0;) {
        snprintf(wanted, sizeof wanted, "cube %s", commands[i]->name);
        assert_contains(manual, wanted);
        const Option *option;
        for (int j = 0; (option = command_option(commands[i], j)); j++) {
            snprintf(wanted, sizeof wanted, "--%s", option->name);
            assert_contains(manual, wanted);
        }
    }
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        snprintf(wanted, sizeof wanted, "\n%s\t", setting_name(setting));
        assert_contains(manual, wanted);
    }
    free(manual);
}

TEST(the_manuals_config_has_no_mistake)
{
    home_write(".config/cube/config", "");
    const Run *result = run(
        MANUAL " | sed -n '/^speed = /,/^.EE/p' | grep -v EE >~/.config/cube/config; cube config");
    assert_int_equal(result->status, 0);
    assert_contains(text_string(&result->out), "\nR' = j Shift+R\n");
}

/* Without nokeep, groff leaves a gap and warns where a row meets the end of its unseen page. */
TEST(every_table_of_the_manual_may_cross_a_page)
{
    assert_string_equal(output_of("sed -n '/^.TS$/{n;p;}' man/*.6 | sort -u"), "nokeep;\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(the_examples_give_what_they_show),
        test_in_home(the_manual_has_every_command_option_and_setting),
        test_in_home(the_manuals_config_has_no_mistake),
        test_in_home(every_table_of_the_manual_may_cross_a_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
