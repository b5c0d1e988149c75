/* Every key in the help, pressed where that help was shown, changes the screen or says why not. */
#include "base/memory.h"
#include "base/scan.h"
#include "support/situations.h"
#include "support/test.h"
#include "ui/frame/frame.h"

#include <string.h>

/* What the player sees: each cell with its colours. */
static Text look_at(const Stage *stage)
{
    Text seen = {0};
    for (int i = 0; i < stage->canvas.width * stage->canvas.height; i++) {
        const Cell *cell = &stage->canvas.cells[i];
        const uint32_t parts[] = {cell->glyph, cell->pen.front, cell->pen.back, cell->pen.effects};
        text_add_bytes(&seen, (const char *)parts, sizeof parts);
    }
    return seen;
}

static bool is_answered(Stage *stage, Key key)
{
    text_clear(&stage->app->frame->message); /* Two keys of one move get the same answer. */
    stage_wait(stage, 0);
    Text before = look_at(stage);
    stage_event(stage, (Event){.kind = EVENT_KEY, .key = key});
    Text after = look_at(stage);
    bool changed = memcmp(text_string(&before), text_string(&after), before.length) != 0;
    text_free(&before);
    text_free(&after);
    return changed || app_is_quitting(stage->app);
}

static int layout;

/* The way there is by the standard keys. */
static Stage *reach(const Situation *situation)
{
    Stage *stage = situation_reach(situation);
    stage->app->settings.values[SETTING_LAYOUT] = layout;
    stage_wait(stage, 0);
    return stage;
}

/* The help's rows, from a window that shows them all in one column. */
static char *read_help(const Situation *situation)
{
    Stage *stage = reach(situation);
    stage_press(stage, "?");
    stage->width = 76;
    stage->height = 100;
    const char *top = strstr(stage_text(stage), " Keys ");
    assert_non_null(top);
    char *help = copy_string(strchr(top, '\n') + 1);
    char *mouse = strstr(help, "│ Mouse");
    if (mouse)
        *mouse = '\0';
    stage_free(stage);
    return help;
}

/* The help shows some keys as signs, which read as the characters that they are. */
static Key key_named(Key read)
{
    assert_int_not_equal(read, 0);
    for (Key key = KEYCODE_ENTER; key < KEYCODE_F1; key++)
        if (strcmp(key_name(key, true).text, key_name(read, true).text) == 0)
            return key;
    return read;
}

/* The keys of one row, such as "u d l r f b" or "w r", are pressed one after another. */
static int count_dead_keys(const Situation *situation, const char *keys, const char *meaning)
{
    Stage *stage = reach(situation);
    int dead = 0;
    for (Key key; key_next(&keys, &key);) {
        key = key_named(key);
        if (is_answered(stage, key))
            continue;
        print_error("ERROR: %s: %s does nothing (%.30s)\n", situation->name,
                    key_name(key, false).text, meaning);
        dead++;
    }
    stage_free(stage);
    return dead;
}

/* Two keys of one turn have a comma between them, and a comma may be a key too. */
static void part_keys(char *keys)
{
    for (char *sign = keys + 1; *sign; sign++)
        if (*sign == ',' && sign[-1] != ' ')
            *sign = ' ';
}

static void assert_no_dead_keys(int wanted)
{
    layout = wanted;
    int dead = 0;
    for (const Situation *situation = situations; situation->name; situation++) {
        char *help = read_help(situation), *rest;
        int rows = 0;
        for (char *row = strtok_r(help, "\n", &rest); row && starts_with(row, "│");
             row = strtok_r(NULL, "\n", &rest)) {
            char *keys = row + strlen("│ "), *gap = strstr(keys, "  ");
            const char *meaning = gap + strspn(gap, " ");
            bool is_heading = starts_with(meaning, "│");
            if (is_heading || gap == keys)
                continue;
            *gap = '\0';
            part_keys(keys);
            dead += count_dead_keys(situation, keys, meaning);
            rows++;
        }
        assert_true(rows >= 6);
        free(help);
    }
    assert_int_equal(dead, 0);
}

TEST(every_key_in_the_help_does_something)
{
    assert_no_dead_keys(LAYOUT_STANDARD);
}

TEST(so_does_every_key_in_cstimers_layout)
{
    assert_no_dead_keys(LAYOUT_CSTIMER);
}

TEST(those_situations_cover_every_screen)
{
    const Screen *screens[MAX_SCREENS];
    for (int i = frame_screens(screens); i-- > 0;) {
        const Situation *situation = situations;
        while (situation->name && situation->screen != screens[i])
            situation++;
        if (!situation->name)
            fail_msg("no situation is on the screen %s", screens[i]->title);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_in_the_help_does_something),
        cmocka_unit_test(so_does_every_key_in_cstimers_layout),
        cmocka_unit_test(those_situations_cover_every_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
