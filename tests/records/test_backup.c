/* Programs that save one file in turn. */
#include "records/backup.h"
#include "support/memory_store.h"
#include "support/test.h"

#include <string.h>

static const TsvFormat format = {"work", 1, "line"};

static void save(const Store *store, KnownFile *program, int who, int version)
{
    Text line = {0};
    text_printf(&line, "program %d version %d\n", who, version);
    assert_true(backup_replace(store, &format, &line, program, &(Error){0}));
    text_free(&line);
}

static const char *file(const Store *store, const char *name)
{
    return text_string(memory_store_file(store, name));
}

static bool is_kept(const Store *store, const KnownFile *program)
{
    static const char *const names[] = {"work.tsv", "work.tsv.old", "work.tsv.old2"};
    bool kept = false;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        kept |= strstr(file(store, names[i]), text_string(&program->line)) != NULL;
    return kept;
}

TEST(three_programs_keep_their_last_lines_in_any_order_of_saves)
{
    enum { PROGRAMS = 3, SAVES = 6, ORDERS = 729 };
    for (int order = 0; order < ORDERS; order++) {
        const Store *store = memory_store_create();
        KnownFile programs[PROGRAMS] = {0};
        for (int version = 0, rest = order; version < SAVES; version++, rest /= PROGRAMS) {
            save(store, &programs[rest % PROGRAMS], rest % PROGRAMS, version);
            for (int who = 0; who < PROGRAMS; who++)
                assert_true(is_kept(store, &programs[who]));
        }
        assert_string_equal(file(store, "work.tsv.old3"), "");
        for (int who = 0; who < PROGRAMS; who++)
            known_file_free(&programs[who]);
        memory_store_free(store);
    }
}

static bool refuse_line(const TsvReader *reader, void *data)
{
    (void)reader;
    (void)data;
    return false;
}

TEST(a_damaged_file_does_not_take_the_place_of_an_earlier_copy)
{
    const Store *store = memory_store_create();
    text_add(memory_store_file(store, "work.tsv.old"), "# cube work 1\nprecious\n");
    text_add(memory_store_file(store, "work.tsv"), "# cube work 1\nrubbish\n");
    Error error;
    assert_int_equal(backup_read(store, &format, refuse_line, NULL, &error), READ_DAMAGED);
    assert_contains(error.message, "work.tsv.old2");
    assert_int_equal(backup_read(store, &format, refuse_line, NULL, &error), READ_DONE);
    KnownFile program = {0};
    save(store, &program, 0, 0);
    assert_int_equal(program.notice.length, 0);
    assert_contains(file(store, "work.tsv.old"), "precious");
    assert_contains(file(store, "work.tsv.old2"), "rubbish");
    known_file_free(&program);
    memory_store_free(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_programs_keep_their_last_lines_in_any_order_of_saves),
        cmocka_unit_test(a_damaged_file_does_not_take_the_place_of_an_earlier_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
