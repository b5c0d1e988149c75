#include "render/picture.h"
#include "support/memory_store.h"
#include "support/test.h"
#include "ui/frame/action_list.h"

static Settings configured(const char *config, const char *expected_mistakes)
{
    Settings settings;
    Text mistakes = {0};
    settings_reset(&settings);
    settings_configure(&settings, config, &mistakes);
    assert_string_equal(text_string(&mistakes), expected_mistakes);
    text_free(&mistakes);
    return settings;
}

TEST(a_config_is_read_however_it_was_saved)
{
    static const char *const forms[] = {
        "style = ascii\nspeed = 1.5\nfirst-colour = green\n[colours]\nred = #ff0066\n[keys]\nundo "
        "= Ctrl-y",
        "\xEF\xBB\xBFstyle=\u00A0ascii\r\n\r\nspeed=1,5\r\nfirst_color=green\r\n[Colors]\r\nred=#"
        "F06\r\n["
        "KEYS]\r\nUndo=ctrl+Y\r\n",
        "[look]\n  Style: \"ASCII\" ; plain\n  speed = 1.5 # quick\n# note\n\tfirst colour = "
        "Green\n red = FF0066\n[keys]\n undo = Ctrl-y",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        Settings settings = configured(forms[i], "");
        assert_int_equal(settings.values[SETTING_STYLE], STYLE_ASCII);
        assert_int_equal(settings.values[SETTING_SPEED], 150);
        assert_int_equal(settings.values[SETTING_FIRST_COLOUR], GREEN);
        assert_int_equal(settings.own_colours[RED], SHADE_RGB | 0xFF0066);
        assert_string_equal(settings.rebindings[0].action, "undo");
        assert_int_equal(settings.rebindings[0].keys[0], KEYMOD_CTRL | 'y');
    }
}

TEST(each_mistake_has_its_line_and_the_rest_counts)
{
    Settings settings =
        configured("sytle = ascii\n\nsound = \x1b[31m\nnonsense\nletters = on\n[keys]\nhnit = j\n"
                   "hint = Hyper-j\n[broken",
                   "line 1: there is no setting 'sytle'; did you mean style?\n"
                   "line 3: sound is off or on, not '?[31m'\n"
                   "line 4: this is neither 'name = value' nor a [section]\n"
                   "line 7: there is no action 'hnit'; did you mean hint?\n"
                   "line 8: 'Hyper-j' is no key; write one like j, Shift-j, Ctrl-j or Space\n"
                   "line 9: this is neither 'name = value' nor a [section]\n");
    assert_true(settings.values[SETTING_LETTERS]);
}

TEST(a_choice_holds_until_the_config_changes)
{
    const Store *store = memory_store_create();
    Settings settings = configured("", "");
    settings.values[SETTING_VIEWS] = 1;
    assert_true(settings_keep(store, &settings, SETTING_VIEWS, &(Error){0}));
    assert_contains(text_string(memory_store_file(store, "choices.tsv")), "\nview\tiso\tboth\n");
    settings = configured("", "");
    settings_recall(&settings, store, &(Error){0});
    assert_int_equal(settings.values[SETTING_VIEWS], 1);
    settings = configured("view = net", "");
    settings_recall(&settings, store, &(Error){0});
    assert_int_equal(settings.values[SETTING_VIEWS], 2);
    memory_store_free(store);
}

TEST(a_style_chosen_in_version_1_holds_now_that_pixels_are_the_default)
{
    const struct {
        const char *config;
        PictureStyle style;
    } cases[] = {
        {"", STYLE_ASCII}, {"style = blocks", STYLE_ASCII}, {"style = pixels", STYLE_PIXELS}};
    const Store *store = memory_store_create();
    text_add(memory_store_file(store, "choices.tsv"), "# cube choices 1\nstyle\tascii\tblocks\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Settings settings = configured(cases[i].config, "");
        assert_true(settings_recall(&settings, store, &(Error){0}));
        assert_int_equal(settings.values[SETTING_STYLE], cases[i].style);
    }
    memory_store_free(store);
}

TEST(the_style_key_goes_through_the_styles_that_the_terminal_has)
{
    const struct {
        const char *config;
        Look look;
        const char *styles; /* Each one's first letter. */
    } cases[] = {{"", {DEPTH_256, true, .pixels = PIXELS_SHOWN}, "pbap"},
                 {"", {DEPTH_256, false, .pixels = PIXELS_SHOWN}, "pap"},
                 {"", {DEPTH_256, true, .pixels = PIXELS_NONE}, "bab"},
                 {"style = blocks", {DEPTH_256, true, .pixels = PIXELS_SHOWN}, "bapb"},
                 {"style = blocks", {DEPTH_256, true, .pixels = PIXELS_NONE}, "bab"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Settings settings = configured(cases[i].config, "");
        Look look = cases[i].look;
        for (const char *style = cases[i].styles; *style; style++) {
            settings_apply(&settings, &look);
            assert_int_equal(*setting_choice(SETTING_STYLE, look_style(&look)), *style);
            if (style[1])
                settings.values[SETTING_STYLE] = (int)settings_next_style(&settings, &look);
        }
        /* So nothing is stored, and another terminal gets its own best style. */
        assert_int_equal(settings.values[SETTING_STYLE], settings.configured[SETTING_STYLE]);
    }
}

static void check_action(const Action *action)
{
    const char *cursor = action->keys;
    KeyList given = keys_given_to(&(Settings){0}, action->name, cursor);
    const Key *keys = given.keys;
    for (Key key; key_next(&cursor, &key);) {
        KeyName name = key_name(key, false);
        assert_int_not_equal(key, 0);
        assert_int_equal(key, *keys++);
        assert_int_equal(key_parse(name.text, strlen(name.text)), key);
    }
    char config[80];
    snprintf(config, sizeof config, "[keys]\n%s = F12", action->name);
    assert_string_equal(configured(config, "").rebindings[0].action, action->name);
}

TEST(every_action_has_sound_keys_and_can_be_rebound)
{
    size_t count = 0;
    Settings settings = configured("", "");
    for (ListedAction row; next_action(&settings, &count, &row);)
        check_action(row.action);
    assert_true(count > 80);
}

TEST(the_config_that_is_written_reads_back_the_same)
{
    Settings settings = configured("layout = cstimer\nspeed = 0.5\n[colours]\nred = #102030\n"
                                   "[keys]\nundo = semicolon , #\nquit = none\ny = F2\nUw = F3",
                                   "");
    Text first = {0}, second = {0};
    settings_describe(&settings, &first);
    assert_contains(text_string(&first), "\nundo = Semicolon , #\n");
    assert_contains(text_string(&first), "\n# R = i\n");
    settings = configured(text_string(&first), "");
    settings_describe(&settings, &second);
    assert_string_equal(text_string(&first), text_string(&second));
    text_free(&first);
    text_free(&second);
}

static void assert_prints(const Settings *settings, const char *line)
{
    Text text = {0};
    settings_describe(settings, &text);
    assert_contains(text_string(&text), line);
    text_free(&text);
}

TEST(what_is_printed_is_what_is_in_force)
{
    static const char *const cases[][2] = {
        {"", "\n# quit = q "},
        {"layout = cstimer", "\n# quit = Shift+Q "},
        {"layout = cstimer", "\n# hint = Shift+H "},
        {"layout = cstimer", "\n# next-page = ] PageDown "},
        {"layout = cstimer", "\n# dnf = d 3 "},
        {"layout = cstimer\n[keys]\nquit = q\nz' = none", "\nquit = q\n"},
        {"[keys]\nundo = F2", "\n# puzzle = p "}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Settings settings = configured(cases[i][0], "");
        assert_prints(&settings, cases[i][1]);
    }
    Settings chosen = configured("view = iso", "");
    chosen.values[SETTING_VIEWS] = VIEWS_NET;
    assert_prints(&chosen, "\nview = net\n");
}

TEST(a_printed_key_changes_nothing_when_its_remark_sign_is_taken_away)
{
    static const char *const layouts[] = {"layout = standard", "layout = cstimer"};
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        Settings settings = configured(layouts[i], "");
        Text text = {0};
        settings_describe(&settings, &text);
        for (char *sign = text.bytes; (sign = strstr(sign, "\n# "));)
            sign[1] = ' ';
        Settings read = configured(text_string(&text), "");
        assert_int_equal(read.rebinding_count, 0);
        assert_memory_equal(read.values, settings.values, sizeof read.values);
        text_free(&text);
    }
}

TEST(a_choice_that_another_game_took_back_stays_so)
{
    const Store *store = memory_store_create();
    Settings one = configured("", ""), other = one;
    one.values[SETTING_SOUND] = true;
    assert_true(settings_keep(store, &one, SETTING_SOUND, &(Error){0}));
    assert_true(settings_keep(store, &other, SETTING_SOUND, &(Error){0}));
    assert_true(settings_keep(store, &one, SETTING_VIEWS, &(Error){0}));
    settings_recall(&other, store, &(Error){0});
    assert_false(other.values[SETTING_SOUND]);
    memory_store_free(store);
}

TEST(a_line_that_leaves_an_action_with_no_key_is_told)
{
    configured(
        "[keys]\nundo = F2\ninspection = r\ncalendar = n",
        "line 3: inspection leaves R with no key (in Play); give it another, or 'none'\n"
        "line 4: calendar leaves level with no key (in Daily); give it another, or 'none'\n");
    configured("layout = cstimer\n[keys]\nrefresh = F12\nundo = Q",
               "line 4: undo leaves quit with no key (in Practice); give it another, or 'none'\n");
    configured("[keys]\nhint = r\nR = h", "");
    configured("[keys]\nundo = q\nquit = none", "");
    configured("[keys]\ninspection = Home", "");
    configured("[keys]\nplay-hint = Enter\npause = k Space Enter", "");
    configured("[keys]\nR = q\nlayout = cstimer\nz' = none", "");
}

TEST(a_config_of_the_first_release_may_take_the_keys_of_later_actions)
{
    configured("[keys]\nhint = j F3", "");
    configured("[keys]\nplus-two = Enter", "");
    configured("[keys]\ndnf = r", "");
    configured("[keys]\nmissed = Right", "");
    configured("[keys]\nhint = j F3\nstart-now = F12",
               "line 2: hint leaves dim with no key (in Play); give it another, or 'none'\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_config_is_read_however_it_was_saved),
        cmocka_unit_test(each_mistake_has_its_line_and_the_rest_counts),
        cmocka_unit_test(the_config_that_is_written_reads_back_the_same),
        cmocka_unit_test(a_choice_holds_until_the_config_changes),
        cmocka_unit_test(a_style_chosen_in_version_1_holds_now_that_pixels_are_the_default),
        cmocka_unit_test(the_style_key_goes_through_the_styles_that_the_terminal_has),
        cmocka_unit_test(every_action_has_sound_keys_and_can_be_rebound),
        cmocka_unit_test(what_is_printed_is_what_is_in_force),
        cmocka_unit_test(a_printed_key_changes_nothing_when_its_remark_sign_is_taken_away),
        cmocka_unit_test(a_choice_that_another_game_took_back_stays_so),
        cmocka_unit_test(a_line_that_leaves_an_action_with_no_key_is_told),
        cmocka_unit_test(a_config_of_the_first_release_may_take_the_keys_of_later_actions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
