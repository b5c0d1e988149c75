/* Each stated limit, from just inside and from far outside, under caps on memory and CPU time. */
#include "support/run.h"
#include "support/test.h"

/* A sanitizer reserves more address space than any cap could allow. */
#ifdef __SANITIZE_ADDRESS__
#define CAPS "ulimit -t 30"
#else
#define CAPS "ulimit -t 5; ulimit -v 150000"
#endif

#define REPEAT(text, count) "yes \"" text "\" | head -n " #count " | tr -d '\\n'"

static void assert_answer(const char *input, const char *command, int status, const char *part)
{
    const Run *result = run("{ %s; } | (" CAPS "; cube %s 2>&1)", input, command);
    assert_contains(text_string(&result->out), part);
    assert_int_equal(result->status, status);
}

TEST(an_algorithm_is_at_most_a_megabyte)
{
    assert_answer(REPEAT("R U ", 250000), "order", 0, "21\n");
    assert_answer(REPEAT("(R)3", 250000), "order -p 7x7", 0, "1\n");
    assert_answer(REPEAT("R U ", 250000) "; echo F", "order", 1, "1 MB");
    assert_answer("head -c 200000000 /dev/zero; printf '\\nR U\\n'", "order", 1, "text\n105\n");
    assert_answer(REPEAT("U", 2000000), "show", 1, "1 MB");
}

TEST(brackets_nest_at_most_64_deep)
{
    assert_answer(REPEAT("(", 64) "; printf R;" REPEAT(")", 64), "order", 0, "4\n");
    assert_answer(REPEAT("[", 900000), "solve", 1, "at most 64");
    assert_answer("printf [;" REPEAT("R:", 400000), "order", 1, "at most 64");
}

TEST(an_algorithm_expands_to_at_most_a_million_moves)
{
    assert_answer(":", "daily --date 2026-01-01 --play '(R U)499905 (F)186 B2 F2 U2 R'", 1,
                  "do not solve");
    assert_answer(":", "daily --play '((R U)999999999)999999999'", 1, "1,000,000");
    assert_answer(":", "--scramble '(R)1000001'", 1, "1,000,000");
    assert_answer(":", "show --view facelets '((R U)999999999)105'", 0, "UUUUUUUUURRRRRRRRR");
    assert_answer(REPEAT("[", 60) "; printf R;" REPEAT(",U]", 60), "order --json", 0, "order");
}

TEST(an_imported_file_is_at_most_256_megabytes)
{
    assert_int_equal(run("dd if=/dev/null of=\"$HOME/big\" bs=1 seek=268435457")->status, 0);
    assert_answer(":", "import ~/big", 1, "larger than the limit of 256 MB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(an_algorithm_is_at_most_a_megabyte),
        test_in_home(brackets_nest_at_most_64_deep),
        test_in_home(an_algorithm_expands_to_at_most_a_million_moves),
        test_in_home(an_imported_file_is_at_most_256_megabytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
