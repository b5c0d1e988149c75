/* All that needs no real table. The rest is in long_tables.c. */
#include "support/pty.h"
#include "support/run.h"
#include "support/test.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#define TABLE ".cache/cube/3x3.table"

static void assert_cache_holds(const char *names)
{
    assert_string_equal(text_string(&run("ls -A ~/.cache/cube 2>/dev/null")->out), names);
}

TEST(nothing_is_written_unasked)
{
    assert_contains(text_string(&run("cube tables")->out), "cube tables --build");
    assert_contains(text_string(&run("cube tables --json")->out), "\"built\":false");
    assert_string_equal(text_string(&run("cube solve --optimal R U")->out), "U' R'\n");
    assert_int_equal(run("cube tables --remove")->status, 0);
    assert_int_not_equal(run("test -e ~/.cache")->status, 0);
}

TEST(a_file_cut_short_is_set_aside_once)
{
    home_write(TABLE, "cube's large 3x3 table\n");
    const Run *result = run("cube solve --optimal R U");
    assert_int_equal(result->status, 0);
    assert_string_equal(text_string(&result->out), "U' R'\n");
    assert_contains(text_string(&result->err), "set aside");
    assert_cache_holds("3x3.table.damaged\n");
    assert_string_equal(text_string(&run("cube solve --optimal R U")->err), "");
}

TEST(a_half_written_draft_is_ignored)
{
    home_write(TABLE ".new", "cube's lar");
    const Run *result = run("cube tables");
    assert_contains(text_string(&result->out), "no large");
    assert_string_equal(text_string(&result->err), "");
}

TEST(removing_takes_the_leftovers_too_and_nothing_else)
{
    home_write(TABLE, "");
    home_write(TABLE ".new", "");
    home_write(TABLE ".damaged", "");
    home_write(".cache/cube/other", "");
    assert_contains(text_string(&run("cube tables --remove")->out), "Removed");
    assert_cache_holds("other\n");
}

TEST(a_cache_that_cannot_be_written_is_found_before_the_work)
{
    home_write(".cache", "a file");
    const Run *result = run("cube tables --build");
    assert_int_equal(result->status, 1);
    assert_contains(text_string(&result->err), "cannot");
    assert_null(strstr(text_string(&result->err), "Building"));
}

TEST(a_lack_of_space_is_found_before_the_work)
{
    const Run *result = run("trap '' XFSZ; ulimit -f 1000; cube tables --build");
    assert_int_equal(result->status, 1);
    assert_contains(text_string(&result->err), "cannot write the 325 MB");
    assert_null(strstr(text_string(&result->err), "Building"));
    assert_cache_holds("");
}

TEST(the_cost_comes_first_and_a_size_is_the_largest_that_fits)
{
    const char *cases[][2] = {{"325MB", "325MB table takes 325 MB of disk"},
                              {"900m", "325MB table"},
                              {"3.8GB", "3.8GB table takes 3798 MB of disk"},
                              {"3.9GB", "3.8GB table"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Run *result =
            run("trap '' XFSZ; ulimit -f 1000; cube tables --build %s", cases[i][0]);
        assert_int_equal(result->status, 1);
        assert_contains(text_string(&result->err), cases[i][1]);
        assert_contains(text_string(&result->err), "cannot write the");
    }
    assert_cache_holds("");
}

TEST(a_lack_of_memory_is_found_before_the_work)
{
#ifdef __SANITIZE_ADDRESS__
    skip(); /* The sanitizer cannot start under the limit. */
#endif
    const Run *result = run("ulimit -v 500000; cube tables --build 3.8GB");
    assert_int_equal(result->status, 1);
    assert_contains(text_string(&result->err), "needs 3798 MB of memory, and only 512 MB is free");
    assert_cache_holds("");
}

TEST(a_size_that_does_not_exist_is_refused_with_those_that_do)
{
    const char *sizes[] = {"100MB", "big", "4", "nanGB", "''"};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const Run *result = run("cube tables --build %s", sizes[i]);
        assert_int_equal(result->status, 2);
        assert_contains(text_string(&result->err), "325MB and 3.8GB");
    }
    assert_int_equal(run("cube tables 1GB")->status, 2);
    assert_contains(text_string(&run("cube tables")->out), "3.8GB");
    assert_contains(text_string(&run("cube tables --json")->out), "\"size\":\"3.8GB\"");
}

TEST(one_size_can_be_removed_or_all)
{
    home_write(TABLE, "");
    home_write(".cache/cube/3x3-3.8GB.table", "");
    assert_contains(text_string(&run("cube tables --remove 3.8GB")->out), "Removed the 3.8GB");
    assert_cache_holds("3x3.table\n");
    assert_int_equal(run("cube tables --remove")->status, 0);
    assert_cache_holds("");
}

TEST(a_second_build_waits_and_leaves_the_draft_of_the_first_alone)
{
    home_write(TABLE ".new", "cube's lar");
    int folder = open(home_path(".cache/cube"), O_RDONLY | O_CLOEXEC);
    assert_int_equal(flock(folder, LOCK_EX), 0);
    Pty *pty = pty_start(.arguments = "tables --build");
    pty_wait_for(pty, "waiting for another cube");
    pty_type(pty, "\003");
    assert_int_equal(pty_wait_for_exit(pty), 1);
    close(folder);
    assert_cache_holds("3x3.table.new\n");
}

TEST(building_and_removing_at_once_is_refused)
{
    assert_int_equal(run("cube tables --build --remove")->status, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(nothing_is_written_unasked),
        test_in_home(a_file_cut_short_is_set_aside_once),
        test_in_home(a_half_written_draft_is_ignored),
        test_in_home(removing_takes_the_leftovers_too_and_nothing_else),
        test_in_home(a_cache_that_cannot_be_written_is_found_before_the_work),
        test_in_home(a_lack_of_space_is_found_before_the_work),
        test_in_home(the_cost_comes_first_and_a_size_is_the_largest_that_fits),
        test_in_home(a_lack_of_memory_is_found_before_the_work),
        test_in_home(a_size_that_does_not_exist_is_refused_with_those_that_do),
        test_in_home(one_size_can_be_removed_or_all),
        test_in_home(a_second_build_waits_and_leaves_the_draft_of_the_first_alone),
        test_in_home(building_and_removing_at_once_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
