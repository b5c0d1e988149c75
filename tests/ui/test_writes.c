/* What becomes of a write that fails. */
#include "support/memory_store.h"
#include "support/run.h"
#include "support/solves.h"
#include "support/test.h"
#include "support/timing.h"

static const Series real = {.puzzle = PUZZLE_3X3, .source = SOURCE_REAL};

static Stage *open_on_full_disk(void)
{
    Stage *stage = open_timer(NULL, NULL);
    memory_store_set_full(stage->host.store, true);
    return stage;
}

TEST(a_failed_write_is_told_once_and_retried_ever_less_often_until_it_is_kept)
{
    Stage *stage = open_on_full_disk();
    type_time(stage, "10");
    assert_shows(stage, "The solve could not be kept: cannot write records.tsv: No space left");
    static const Milliseconds pauses[] = {1000, 2000, 4000, 8000, 16000, 32000, 60000, 60000};
    for (size_t i = 0; i < COUNT_OF(pauses); i++) {
        assert_int_equal(stage->next_frame - stage->now, pauses[i]);
        stage_wait(stage, pauses[i]);
    }
    type_time(stage, "20");
    stage_press(stage, "2");
    stage_wait(stage, 60000);
    assert_false(stage_shows(stage, "could not be kept"));
    assert_shows(stage, "22.00+");
    stage_press(stage, "i");

    memory_store_set_full(stage->host.store, false);
    stage_wait(stage, 1000);
    assert_shows(stage, "Saving works again");
    assert_int_equal(stage->next_frame, NEVER);
    assert_int_equal(solves_figures(stage->host.store, real).mean, 16000);
    stage_quit(stage);
    assert_string_equal(text_string(&stage->farewell), "");
    stage_free(stage);
}

TEST(unwritten_solves_are_still_there_on_coming_back_and_are_kept_on_leaving)
{
    Stage *stage = open_on_full_disk();
    type_time(stage, "10");
    stage_press(stage, "2 Tab");
    assert_shows(stage, "On a real puzzle  1 solve");
    assert_shows(stage, "12.00+");
    memory_store_set_full(stage->host.store, false);
    stage_quit(stage);
    assert_int_equal(solves_figures(stage->host.store, real).mean, 12000);
    assert_null(strstr(text_string(&stage->farewell), "could not"));
    stage_free(stage);
}

TEST(what_is_unkept_on_leaving_is_printed_so_that_import_reads_it)
{
    Stage *stage = stage_create(NULL);
    solves_add(stage->host.store, (Record){real, .date = 1000, .time = 99000});
    stage_open(stage, &timer_screen, PUZZLE_3X3, NULL);
    memory_store_set_full(stage->host.store, true);
    stage_press(stage, "d i");
    type_time(stage, "10");
    stage_press(stage, "2");
    type_time(stage, "50");
    stage_press(stage, "x");
    type_time(stage, "20");
    stage_quit(stage);
    const char *farewell = text_string(&stage->farewell);
    assert_contains(farewell, "Not saved: 1 change to earlier solves.");
    assert_contains(farewell, "The choice is not kept: cannot write");
    assert_contains(farewell, "`cube import FILE`:\n\n");
    char *csv = copy_string(strstr(farewell, "\n\n") + 2);
    *strstr(csv, "\n\n") = '\0';
    home_write("unkept.csv", csv);
    const char *figures = text_string(&run("cube import ~/unkept.csv && cube records --json")->out);
    assert_contains(figures,
                    "\"group\":\"real\",\"solves\":2,\"dnf\":0,\"best\":12000,\"mean\":16000");
    free(csv);
    stage_free(stage);
}

static Store whole_store;

static bool append_then_fail(const Store *store, const char *name, const char *header,
                             const Text *lines, Error *error)
{
    whole_store.append(store, name, header, lines, error);
    *(Store *)store = whole_store;
    return FAIL(error, "cannot write %s: Input/output error", name);
}

TEST(a_write_that_failed_but_reached_the_file_does_not_double_the_solve)
{
    Stage *stage = open_timer(NULL, NULL);
    whole_store = *stage->host.store;
    ((Store *)stage->host.store)->append = append_then_fail;
    type_time(stage, "10");
    assert_shows(stage, "Input/output error");
    stage_wait(stage, 1000);
    assert_shows(stage, "Saving works again");
    assert_int_equal(solves_figures(stage->host.store, real).solves, 1);
    stage_free(stage);
}

TEST(a_file_that_can_never_be_written_holds_up_no_other)
{
    Stage *stage = stage_create(NULL);
    text_add(memory_store_file(stage->host.store, "choices.tsv"), "# cube choices 9\n");
    stage_open(stage, &timer_screen, PUZZLE_3X3, NULL);
    stage_press(stage, "i");
    assert_shows(stage, "The choice is not kept");
    type_time(stage, "10");
    assert_int_equal(solves_figures(stage->host.store, real).solves, 1);
    stage_free(stage);
}

static Text written, released;

static bool write_letter(const Store *store, void *letter, Error *error)
{
    (void)store, (void)error;
    text_add_bytes(&written, letter, 1);
    return true;
}

static void release_letter(void *letter)
{
    text_add_bytes(&released, letter, 1);
}

TEST(a_newer_save_of_the_same_thing_replaces_one_that_has_not_started)
{
    Stage *stage = open_timer(NULL, NULL);
    stage_hold_jobs(stage);
    for (char letters[] = "abcde", *letter = letters; *letter; letter++) {
        app_write(stage->app, (Write){write_letter, letter, 1, "No letter",
                                      *letter == 'c' ? NULL : &written, .release = release_letter});
        stage_wait(stage, 0);
    }
    stage_release_jobs(stage);
    assert_string_equal(text_string(&written), "ace");
    assert_string_equal(text_string(&released), "bdace");
    text_free(&written);
    text_free(&released);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_write_is_told_once_and_retried_ever_less_often_until_it_is_kept),
        cmocka_unit_test(unwritten_solves_are_still_there_on_coming_back_and_are_kept_on_leaving),
        test_in_home(what_is_unkept_on_leaving_is_printed_so_that_import_reads_it),
        cmocka_unit_test(a_write_that_failed_but_reached_the_file_does_not_double_the_solve),
        cmocka_unit_test(a_file_that_can_never_be_written_holds_up_no_other),
        cmocka_unit_test(a_newer_save_of_the_same_thing_replaces_one_that_has_not_started),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
