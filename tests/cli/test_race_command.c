#include "support/pty.h"
#include "support/racing.h"
#include "support/run.h"
#include "support/test.h"

#include <signal.h>

TEST(a_ghost_comes_as_text_words_a_file_or_a_pipe)
{
    static const char *const commands[] = {"cube daily --race --ghost '" ANNS_GHOST "'",
                                           "cube daily --ghost " ANNS_GHOST,
                                           "cube daily --ghost ~/ann.txt",
                                           "cube daily --ghost - < ~/ann.txt",
                                           "iconv -t UTF-16 ~/ann.txt | cube daily --ghost -",
                                           "cube daily --race --date 2026-06-01"};
    home_write("ann.txt", "Beat this:\r\n" ANNS_GHOST "\r\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        assert_string_equal(
            output_of(commands[i]),
            "Daily race #152, 2026-06-01: no ranked attempt.\nGhost: Ann, 28.50.\n");
    assert_string_equal(output_of("cube daily --race --date 2026-06-01 --json"),
                        "{\"number\":152,\"date\":\"2026-06-01\",\"status\":\"open\",\"time\":null,"
                        "\"practice\":null,\"share\":null,\"ghosts\":[{\"name\":\"Ann\","
                        "\"time\":28500,\"practice\":false}]}\n");
}

TEST(nothing_gives_the_race_away_and_bad_input_is_named)
{
    assert_fails("cube daily --race --answer", 2, "only in the game");
    assert_fails("cube daily --race --print", 2, "only in the game");
    assert_fails("cube daily --race --share", 1, "not finished");
    assert_fails("cube daily --race --date 2999-01-01", 1, "future");
    assert_fails("cube daily --ghost 'cubeghost1 abcdef'", 1, "cut short");
    assert_fails("cube daily --ghost ~/none", 1, "none");
    assert_fails("cube daily --date 2026-06-02 --ghost " ANNS_GHOST, 1, "race of 2026-06-01");
}

TEST(a_kept_race_is_shared_and_a_cut_line_is_passed_over)
{
    home_write(".local/state/cube/race.tsv", "# cube race 1\n2026-06-01\t0\t\tstarted\n"
                                             "2026-06-01\t1\tcubegho\n"
                                             "2026-06-01\t28500\t" ANNS_GHOST "\tranked\n"
                                             "2026-06-02\t0\tAnn\tname\n");
    assert_contains(output_of("cube daily --race --date 2026-06-01"), ": 28.50.");
    assert_contains(output_of("cube daily --race --date 2026-06-01 --share"), ANNS_GHOST "\n");
}

TEST(a_killed_attempt_is_a_dnf_and_is_not_renewed)
{
    Pty *pty = pty_start(.arguments = "daily --race");
    pty_wait_for(pty, "starts your ranked attempt");
    pty_type(pty, " ");
    pty_wait_for(pty, ", ranked");
    kill(pty->process, SIGKILL);
    pty_wait_for_exit(pty);
    assert_contains(output_of("cube daily --race --json"), "\"status\":\"dnf\"");
    assert_string_equal(output_of("cube export --format csv | grep -c 'daily race.*,DNF,.*race #'"),
                        "1\n");
    assert_contains(output_of("cube export --format csv | HOME=~/other cube import -"), "1 solve");
    pty = pty_start(.arguments = "daily --race");
    pty_wait_for(pty, "DNF");
    pty_type(pty, " ");
    pty_wait_for(pty, ", practice");
    pty_stop();
    pty = pty_start(.arguments = "daily --ghost " ANNS_GHOST);
    pty_wait_for(pty, "Ghost: Ann 28.50");
    pty_stop();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(a_ghost_comes_as_text_words_a_file_or_a_pipe),
        test_in_home(nothing_gives_the_race_away_and_bad_input_is_named),
        test_in_home(a_kept_race_is_shared_and_a_cut_line_is_passed_over),
        test_of_today(a_killed_attempt_is_a_dnf_and_is_not_renewed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
