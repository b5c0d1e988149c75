/* A whole state folder as release 1.0.0 wrote it, opened by the real program. */
#include "support/pty.h"
#include "support/run.h"
#include "support/test.h"

#define STATE "~/.local/state/cube"

/* These are the values that release 1.0.0 printed for the same folder. */
static void expect_the_results(void)
{
    static const char *const solves[] = {
        "\"number\":4,\"puzzle\":\"skewb\",\"group\":\"Normal\",\"date\":null,\"result\":\"DNF\","
        "\"time\":7230,\"penalty\":\"DNF\",\"marks\":\"\",\"comment\":\"\",\"scramble\":\"R\\nL\"",
        "\"number\":1,\"puzzle\":\"3x3\",\"group\":\"game\",\"date\":\"2026-03-14T09:00:00.250Z\","
        "\"result\":43200,\"time\":41207,\"penalty\":\"+2\",\"marks\":\"\",\"comment\":\"lucky\","
        "\"scramble\":\"R U\",\"moves\":\"U'@0 R'@41207\"",
        "\"time\":1000,\"penalty\":\"\",\"marks\":\"hinted typed chosen retried resumed paused\"",
        "\"number\":3,\"puzzle\":\"pyraminx\",\"group\":\"club\",\"date\":\"2026-03-14T09:02:00."
        "000Z\","
        "\"result\":11000,\"time\":9000,\"penalty\":\"+2\",\"marks\":\"\",\"comment\":\"="
        "good\\tone\""};
    const char *list = output_of("cube records --list --json");
    for (size_t i = 0; i < COUNT_OF(solves); i++)
        assert_contains(list, solves[i]);
    assert_null(strstr(list, "333oh"));
    assert_contains(output_of("cube export --format csv"), "\"2100 7000\"");
    assert_contains(output_of("cube daily --date 2026-01-01 --moves 4 --json"),
                    "\"solved\":true,\"record\":4,\"hints\":4,\"streak\":0,\"turns\":6");
}

static void visit(const char *arguments, const char *shown, const char *keys)
{
    Pty *pty = pty_start(.arguments = arguments);
    pty_wait_for(pty, shown);
    pty_type(pty, keys);
    pty_type(pty, "q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
}

static void visit_every_screen(void)
{
    static const struct {
        const char *arguments, *shown;
    } screens[] = {
        {"3x3", "0:01.20"},           {"2x2", "F U F' R' U' F2 R U R2"},
        {"pyraminx", "0:00.60"},      {"daily --date 2026-01-01 --moves 4", "Record 4   4 hints"},
        {"learn 3x3", "Step 5 of 7"}, {"train -p 3x3", "2 of 21"},
        {"enter 2x2", "Move 3 of"},   {"enter 3x3", "49 to go"},
        {"timer pyraminx", "11.00+"}};
    for (size_t i = 0; i < COUNT_OF(screens); i++)
        visit(screens[i].arguments, screens[i].shown, "");
}

TEST(nothing_is_lost_by_opening_it_or_by_adding_to_it)
{
    output_of("mkdir -p " STATE "; cp tests/records/version-1/* " STATE "; "
              "cp tests/records/records-version-1.tsv " STATE "/records.tsv");
    expect_the_results();
    visit_every_screen();
    visit("timer 4x4", "No solves yet", "e5678\r");
    visit_every_screen();
    expect_the_results();
    assert_contains(output_of("cube records -p 4x4 --json"), "\"best\":56780");
    assert_contains(output_of("cat " STATE "/choices.tsv"), "view\tiso\tboth\n");
    assert_null(strstr(output_of("ls " STATE), ".old"));
    /* Every old line is still there, but for the number in the header. */
    assert_string_equal(
        output_of("grep -vxFf " STATE "/records.tsv tests/records/records-version-1.tsv"),
        "# cube records 1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(nothing_is_lost_by_opening_it_or_by_adding_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
