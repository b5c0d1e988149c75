#include "support/run.h"
#include "support/test.h"

static const char *output_of(const char *command)
{
    const Run *result = run("%s", command);
    assert_int_equal(result->status, 0);
    return text_string(&result->out);
}

TEST(facelets_are_the_state_as_kociemba_writes_it)
{
    assert_string_equal(output_of("cube show --view facelets R"),
                        "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB\n");
    assert_string_equal(
        output_of("cube show -p 2 --json x"),
        "{\"puzzle\":\"2x2\",\"state\":\"FFFFRRRRDDDDBBBBLLLLUUUU\",\"solved\":true}\n");
}

TEST(a_pipe_gets_plain_letters)
{
    const char *net = output_of("cube show --view net R");
    assert_contains(net, "| O | O | O | | G | G | Y | | R | R | R | | W | B | B |\n");
    assert_null(strchr(net, '\33'));
    assert_contains(output_of("cube show --view iso R"), "/  W  /  W  /  G  /");
}

TEST(colour_brings_blocks_unless_ascii_is_asked_for)
{
    assert_contains(output_of("LC_ALL=C.UTF-8 TERM=xterm-256color cube show --color always R"),
                    "▆");
    for (const char *at = output_of("LC_ALL=C.UTF-8 cube show --color always --style ascii R"); *at;
         at++)
        assert_true((unsigned char)*at < 0x80);
}

TEST(both_views_show_every_puzzle_within_80_columns)
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        const char *picture = text_string(&run("cube show -p %s U0", puzzle_name(kind))->out);
        int yellow = 0; /* It is on the net alone. */
        for (const char *line = picture; *line; line = strchr(line, '\n') + 1)
            assert_true(strcspn(line, "\n") <= 80);
        for (const char *at = picture; *at; at++)
            yellow += *at == 'Y';
        assert_int_equal(yellow, test_puzzle(kind)->place_count / test_puzzle(kind)->face_count);
        assert_true(strchr(picture, '/'));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(facelets_are_the_state_as_kociemba_writes_it),
        test_in_home(a_pipe_gets_plain_letters),
        test_in_home(colour_brings_blocks_unless_ascii_is_asked_for),
        test_in_home(both_views_show_every_puzzle_within_80_columns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
