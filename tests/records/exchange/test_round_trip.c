#include "records/record_file.h"
#include "support/importing.h"
#include "support/test.h"

#include <jansson.h>

enum { FILES = 400, MOST_SOLVES = 8 };

#define PICK(random, choices) (choices)[random_below(random, COUNT_OF(choices))]

static const char *const events[] = {"333",   "222so", "pyrso", "444wca", "333oh", "r3ni", "333fm",
                                     "skbso", "mega",  "coll",  "=odd",   "a;b",   "'"};

static const char *random_words(Random *random, Text *words)
{
    static const char *const parts[] = {
        "R", "M'", "2R", "(1,-3)", " ",  ";",  ",",    "|",      "\"",     "'",     "=1", "+",
        "-", "@",  "\n", "\r",     "\t", "\\", "\x1b", "\u00E9", "\u2028", "[2/3]", "?",  "Time"};
    text_clear(words);
    for (unsigned count = random_below(random, 6); count > 0; count--)
        text_add(words, PICK(random, parts));
    return text_string(words);
}

static json_t *random_cstimer_solve(Random *random, Text *words)
{
    static const int penalties[] = {0, 0, -1, 2000, 4000, 14000, 20000};
    static const int times[] = {0, 9, 9000, 9000, 12345, 3723450, LONGEST_TIME - 6000};
    static const json_int_t dates[] = {0, 5, 1700000000, 1700000900, 253402300799};
    static const char *const moves[] = {"", "R@0 2-2Lw'@9", "[u]@0 2-1Fw@3", "junk@"};
    json_t *solve = json_pack("[[iii]s]", PICK(random, penalties), PICK(random, times),
                              (int)random_below(random, 3) * 500, random_words(random, words));
    json_array_append_new(solve, json_string(random_words(random, words)));
    json_array_append_new(solve, json_integer(PICK(random, dates)));
    json_array_append_new(solve, json_pack("[s]", PICK(random, moves)));
    return solve;
}

static void random_cstimer_file(Random *random, Text *file)
{
    static const char *const numbers[] = {"1", "2", "3"};
    static const char *const keys[] = {"session1", "session2", "session3"};
    Text words = {0};
    json_t *data = json_object(), *root = json_pack("{s{so}}", "properties", "sessionData", data);
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        json_t *solves = json_array();
        json_object_set_new(root, keys[i], solves);
        for (unsigned count = random_below(random, MOST_SOLVES); count > 0; count--)
            json_array_append_new(solves, random_cstimer_solve(random, &words));
        json_object_set_new(data, numbers[i],
                            json_pack("{ss ss}", "name", random_words(random, &words), "scr",
                                      PICK(random, events)));
    }
    char *dumped = json_dumps(root, 0);
    text_add(file, dumped);
    free(dumped);
    json_decref(root);
    text_free(&words);
}

static void add_random_cell(Random *random, Text *file)
{
    Text words = {0};
    text_add(file, ",\"");
    for (const char *next = random_words(random, &words); *next; next++)
        text_printf(file, *next == '"' ? "%c\"" : "%c", *next);
    text_add(file, "\"");
    text_free(&words);
}

static void random_table(Random *random, Text *file)
{
    static const char *const penalties[] = {
        "OK", "DNF", "plus 2", "+6", "DNF plus 2", "plus 16 (late start)", "plus 2 (late start)"};
    static const char *const dates[] = {"", "1970-01-01T00:00:00.500Z", "2024-01-02 10:00",
                                        "9999-12-31 23:59:59"};
    static const char *const marks[] = {"", "", "hinted", "typed paused"};
    static const char *const scored[] = {"333mbf,2 of 3", "333mbf,0/2", "333fm,28"};
    text_add(file, "Puzzle,Score,Time(millis),Penalty,Date,Source,Marks,Group,Comment,Scramble,"
                   "Moves,Splits\n");
    for (unsigned count = 1 + random_below(random, MOST_SOLVES); count > 0; count--) {
        if (random_below(random, 4) == 0)
            text_add(file, PICK(random, scored));
        else
            text_printf(file, "\"%s\",", PICK(random, events));
        text_printf(file, ",%u,%s", 16000 + random_below(random, 3) * 999991999,
                    PICK(random, penalties));
        text_printf(file, ",%s,game", PICK(random, dates));
        text_printf(file, ",%s", PICK(random, marks));
        for (int i = 0; i < 5; i++)
            add_random_cell(random, file);
        text_add(file, "\n");
    }
}

/* What every form must keep, as one sum, since the order of groups may change. */
static uint64_t sum_of_results(void)
{
    uint64_t sum = 0;
    RecordScan scan = record_scan_open(importing.store);
    while (record_scan_next(&scan)) {
        const Record *record = &scan.record;
        char kept[256];
        snprintf(kept, sizeof kept, "%s %lld %s %s %u %lld", series_event_id(&record->series),
                 (long long)record->time, penalty_name(record->penalty), record->score,
                 record->marks, (long long)record->date / 1000);
        uint64_t hash = record_fingerprint(record);
        for (const char *next = kept; *next; next++)
            hash = record_id((uint64_t)*next, hash);
        sum += hash;
    }
    assert_int_equal(scan.damage.count, 0);
    assert_true(record_scan_close(&scan, &importing.error));
    return sum;
}

static void check_round_trip(const Text *file, bool csv)
{
    Text exported = {0};
    importing_create(NULL);
    int solves = import_text(text_string(file));
    if (solves < 0)
        fail_msg("%s\n%s", importing.error.message, text_string(file));
    uint64_t sum = sum_of_results();
    export_all(csv, &exported);
    assert_null(strpbrk(text_string(&exported), "\x1b\r"));
    if (import_text(text_string(&exported)) != 0)
        fail_msg("%s\nis not known again in\n%s", text_string(file), text_string(&exported));
    importing_free(NULL);

    importing_create(NULL);
    assert_int_equal(import_text(text_string(&exported)), solves);
    if (sum_of_results() != sum)
        fail_msg("%s\ncame back changed from\n%s", text_string(file), text_string(&exported));
    importing_free(NULL);
    text_free(&exported);
}

TEST(whatever_import_accepts_export_writes_and_import_reads_again)
{
    Random random = random_seeded(1);
    for (int i = 0; i < FILES; i++) {
        Text file = {0};
        (i % 2 ? random_table : random_cstimer_file)(&random, &file);
        check_round_trip(&file, true);
        check_round_trip(&file, false);
        text_free(&file);
    }
}

TEST(penalties_scores_and_moves_are_written_as_far_as_each_form_can_say_them)
{
    static const char csv[] =
        "Puzzle,Group,Time(millis),Penalty,Date,Source,Marks,Comment,Scramble,Moves,Splits,Score\n"
        "\"3x3\",,14000,plus 4 (late start),,game,,,\"2U M\",\"M'@0\",,\n"
        "\"3x3\",,12000,DNF plus 2,,game,,\"a;'=1+1;b\",\"U\",,,\n"
        "\"333mbf\",,602000,plus 2,,real,,\"good\",\"R\",,,2 of 3\n";
    Text exported = {0};
    importing_create(NULL);
    assert_int_equal(import_text(csv), 3);
    export_all(true, &exported);
    assert_string_equal(text_string(&exported), csv);
    export_all(false, &exported);
    assert_contains(text_string(&exported),
                    "[[[4000,10000],\"2-2Dw' 2-2Lw\",\"\",null,[\"2-2Lw'@0\",\"333\"],\"2U M\"],"
                    "[[-1,10000],\"U\",\"a;=1+1;b\",null]]");
    assert_contains(text_string(&exported), "[[[2000,600000],\"R\",\"[2/3], good\",null]]");
    importing_free(NULL);
    importing_create(NULL);
    assert_int_equal(import_text(text_string(&exported)), 3);
    assert_string_equal(imported_solve(1), "3x3||14.00++|0|2U M||M'@0|");
    assert_string_equal(imported_solve(3), "333mbf||2/3 10:02+|0|R|good||");
    importing_free(NULL);
    text_free(&exported);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_import_accepts_export_writes_and_import_reads_again),
        cmocka_unit_test(penalties_scores_and_moves_are_written_as_far_as_each_form_can_say_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
