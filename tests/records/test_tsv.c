#include "records/tsv.h"
#include "support/memory_store.h"
#include "support/test.h"

static const TsvFormat format = {"notes", 2, "word\tend"};

static void append(const Store *store, const char *word)
{
    Text line = {0};
    Error error;
    tsv_add(&line, word);
    tsv_add_number(&line, -1);
    tsv_end_line(&line);
    assert_true(tsv_append(store, &format, &line, &error));
    text_free(&line);
}

static void expect(TsvReader *reader, const char *word)
{
    assert_true(tsv_next(reader));
    assert_int_equal(reader->field_count, 2);
    assert_string_equal(reader->fields[0], word);
    assert_string_equal(reader->fields[1], "-1");
}

static void expect_end(TsvReader *reader)
{
    Error error;
    assert_false(tsv_next(reader));
    assert_true(tsv_close(reader, &error));
}

TEST(a_file_is_readable_and_harmless)
{
    const Store *store = memory_store_create();
    append(store, "=1+1\t\\ café\n\x1b[2J \xC2\x9B \xFF");
    assert_string_equal(text_string(memory_store_file(store, "notes.tsv")),
                        "# cube notes 2\n# word\tend\n"
                        "\\x3d1+1\\t\\\\ café\\n\\x1b[2J \\xc2\\x9b \\xff\t-1\n");
    memory_store_free(store);
}

static void random_word(Random *random, Text *word)
{
    text_clear(word);
    uint32_t length = random_below(random, random_below(random, 100) ? 40 : 200000);
    for (uint32_t i = 0; i < length; i++)
        text_add_bytes(word, &(char){(char)(1 + random_below(random, 255))}, 1);
}

TEST(any_bytes_come_back_from_lines_of_any_length)
{
    enum { LINES = 500 };
    const Store *store = memory_store_create();
    Random writing = random_seeded(3), reading = writing;
    Text word = {0};
    for (int i = 0; i < LINES; i++) {
        random_word(&writing, &word);
        append(store, text_string(&word));
    }
    TsvReader reader = tsv_open(store, &format);
    for (int i = 0; i < LINES; i++) {
        random_word(&reading, &word);
        expect(&reader, text_string(&word));
    }
    expect_end(&reader);
    text_free(&word);
    memory_store_free(store);
}

TEST(a_file_saved_by_a_windows_editor_still_opens)
{
    const Store *store = memory_store_create();
    text_add(memory_store_file(store, "notes.tsv"),
             "\xEF\xBB\xBF# cube notes 1\r\n\r\none\t-1\r\ntwo\t-1");
    TsvReader reader = tsv_open(store, &format);
    assert_int_equal(reader.version, 1);
    expect(&reader, "one");
    expect(&reader, "two");
    assert_int_equal(reader.line, 4);
    expect_end(&reader);
    memory_store_free(store);
}

TEST(a_later_version_is_neither_read_nor_changed)
{
    static const char later[] = "# cube notes 3\none\t-1\n";
    const Store *store = memory_store_create();
    text_add(memory_store_file(store, "notes.tsv"), later);
    Error error;
    assert_false(tsv_append(store, &format, &(Text){0}, &error));
    assert_false(tsv_replace(store, &format, &(Text){0}, &error));
    TsvReader reader = tsv_open(store, &format);
    assert_false(tsv_next(&reader));
    assert_false(tsv_close(&reader, &error));
    assert_contains(error.message, "notes.tsv is from a later version");
    assert_string_equal(text_string(memory_store_file(store, "notes.tsv")), later);
    memory_store_free(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_readable_and_harmless),
        cmocka_unit_test(any_bytes_come_back_from_lines_of_any_length),
        cmocka_unit_test(a_file_saved_by_a_windows_editor_still_opens),
        cmocka_unit_test(a_later_version_is_neither_read_nor_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
