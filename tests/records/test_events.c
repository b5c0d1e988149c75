#include "puzzles/list.h"
#include "records/events.h"
#include "support/test.h"

static Series series_of(const char *name)
{
    Series series = {0};
    series_set_event(&series, name);
    return series;
}

TEST(other_timers_codes_are_other_names_for_the_wca_s_events)
{
    static const char *const rows[][4] = {
        {"skbso", "skewb", "skewb", "skbso"},
        {"mega", "minx", "megaminx", "mgmp"},
        {"mgmp", "minx", "megaminx", "mgmp"},
        {"sqrs", "sq1", "square-1", "sqrs"},
        {"333ni", "333bf", "3x3 blindfolded", "333ni"},
        {"333mbld", "333mbf", "3x3 multi-blind", "r3ni"},
        {"444bld", "444bf", "4x4 blindfolded", "444bld"},
        {"pyra", "pyram", "pyraminx", "pyrso"},
        {"2x2x2", "222", "2x2", "222so"},
        {"coll", "coll", "3x3 COLL", "coll"},
        {"gearso", "gearso", "gearso", "gearso"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Series series = series_of(rows[i][0]);
        assert_string_equal(series_event_id(&series), rows[i][1]);
        assert_string_equal(series_event_title(&series), rows[i][2]);
        assert_string_equal(series_scramble_type(&series), rows[i][3]);
        const char *written[] = {rows[i][1], rows[i][2], rows[i][3], series_event_name(&series)};
        for (size_t name = 0; name < COUNT_OF(written); name++) {
            Series again = series_of(written[name]);
            assert_true(series_equal(&series, &again));
        }
    }
}

TEST(every_puzzle_has_an_ordinary_event_that_leads_back_to_it)
{
    for (PuzzleKind puzzle = 0; puzzle < PUZZLE_KINDS; puzzle++) {
        Series ordinary = {.puzzle = puzzle}, read = series_of(series_event_id(&ordinary));
        assert_true(series_equal(&ordinary, &read));
        assert_string_equal(series_event_name(&read), puzzle_name(puzzle));
        assert_true(series_can_be_scrambled(&read));
    }
}

TEST(an_event_knows_its_puzzle_and_whether_it_has_scrambles)
{
    static const struct {
        const char *name;
        PuzzleKind puzzle;
        bool scrambled;
    } rows[] = {{"333oh", PUZZLE_3X3, true},
                {"333bf", PUZZLE_3X3, true},
                {"coll", PUZZLE_3X3, true},
                {"222eg1", PUZZLE_2X2, false},
                {"gearso", PUZZLE_OTHER, false}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Series series = series_of(rows[i].name);
        assert_int_equal(series.puzzle, rows[i].puzzle);
        assert_int_equal(series_can_be_scrambled(&series), rows[i].scrambled);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_timers_codes_are_other_names_for_the_wca_s_events),
        cmocka_unit_test(every_puzzle_has_an_ordinary_event_that_leads_back_to_it),
        cmocka_unit_test(an_event_knows_its_puzzle_and_whether_it_has_scrambles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
