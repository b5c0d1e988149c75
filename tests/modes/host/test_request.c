#include "modes/host/names.h"
#include "modes/host/public_key.h"
#include "modes/host/request.h"
#include "support/test.h"

/* The words with bars between, or the error. */
static const char *parsed(const char *line)
{
    static Text text;
    Request request;
    Error error;
    text_clear(&text);
    if (!request_parse(line, &request, &error))
        text_add(&text, error.message);
    else
        for (int i = 0; i < request.count; i++)
            text_printf(&text, "%s%s", i ? "|" : "", text_string(&request.words[i]));
    request_free(&request);
    return text_string(&text);
}

TEST(every_way_of_quoting_moves_gives_the_same)
{
    static const char *const lines[] = {"daily --play \"R' U'\"",
                                        "daily --play 'R'\\'' U'\\'",
                                        "daily --play 'R'\"'\"' U'\"'\"''",
                                        "daily --play R\\'\\ U\\'",
                                        "daily --play R' U'",
                                        "daily --play=R' U'",
                                        "daily --play=\"R' U'\"",
                                        " 'daily'\t--play R\\' \"U'\"\r\n",
                                        "daily --play F --play R' U'"};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        assert_string_equal(parsed(lines[i]), "daily|--play=R' U'");
}

TEST(a_value_never_becomes_an_option_and_nothing_is_expanded)
{
    assert_string_equal(parsed("daily --date --answer"), "daily|--date=--answer");
    assert_string_equal(parsed("daily --play $HOME ~ * `id`"), "daily|--play=$HOME ~ * `id`");
    assert_string_equal(parsed("daily --play R --json"), "daily|--play=R|--json");
    assert_string_equal(parsed(" "), "daily");
    assert_string_equal(parsed("daily --help"), "");
}

TEST(whatever_is_not_listed_is_refused)
{
    static const char *const lines[] = {"daily --hint 1", "daily --ans",
                                        "daily --li",     "daily --play R --answer",
                                        "daily R",        "daily -- --line",
                                        "export --board", "daily --lines",
                                        "--version",      "''",
                                        "host .",         "cube daily"};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        assert_contains(parsed(lines[i]), "this host does not offer");
    assert_string_equal(parsed("daily --play \"R"), "a \" is never closed");
    assert_string_equal(parsed("daily --play"), "--play needs a value");
    char *endless = memset(allocate(MAX_REQUEST_BYTES + 2, 1), 'x', MAX_REQUEST_BYTES + 1);
    assert_contains(parsed(endless), "at most 16384 bytes");
    free(endless);
}

TEST(a_name_is_short_and_plain)
{
    static const char *const bad[] = {
        "",         "a",      "abcdefghijklmnopq", "a b", "-ann", "7up",
        "a\033[2J", "../ann", "ann\xE2\x80\x8B",   "a\tb"};
    PlayerName name;
    Error error;
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(player_name_parse(bad[i], &name, &error));
    assert_true(player_name_parse(" Ann_B-2\n", &name, &error));
    assert_string_equal(name.text, "Ann_B-2");
    Random random = random_seeded(1);
    for (int i = 0; i < 1000; i++)
        assert_true(player_name_parse(player_name_make_up(&random).text, &name, &error));
}

/* Stored players are found by this hash. The value is sha256sum's. */
TEST(a_key_is_known_by_the_start_of_its_sha256)
{
    KeyHash key;
    Error error;
    assert_true(
        key_of_login("password\npublickey ssh-ed25519 AAAAC3NzaC1lZDI1NTE5\n", &key, &error));
    assert_string_equal(key.text, "a8c490b5783f19594c656ab41acdf4ef");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_quoting_moves_gives_the_same),
        cmocka_unit_test(a_value_never_becomes_an_option_and_nothing_is_expanded),
        cmocka_unit_test(whatever_is_not_listed_is_refused),
        cmocka_unit_test(a_name_is_short_and_plain),
        cmocka_unit_test(a_key_is_known_by_the_start_of_its_sha256),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
