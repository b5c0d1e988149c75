/* The real game in a pseudo-terminal: on each kind of terminal, and through all that can befall
 * it. */
#include "support/pty.h"
#include "support/run.h"
#include "support/test.h"

#include "terminal/tty.h"

#include <signal.h>
#include <sys/ioctl.h>

enum { SETTLED = 400 /* Milliseconds of silence, longer than any pause in an animation. */ };

static Pty *start_game(PtyOptions options)
{
    Pty *pty = pty_start_with(options);
    pty_wait_for(pty, "q quit");
    return pty;
}

#define START(...) start_game((PtyOptions){__VA_ARGS__})

static void quit(Pty *pty)
{
    pty_type(pty, "q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    assert_true(pty_is_restored(pty));
}

static void forget_the_game(void)
{
    run("rm -rf \"$HOME/.local\"");
}

static bool is_ascii(const char *bytes)
{
    while (*bytes && (unsigned char)*bytes < 0x80)
        bytes++;
    return !*bytes;
}

/* A line for each cell, with its character and its colours. */
static void describe_picture(Pty *pty, Text *text)
{
    int width, height;
    vterm_get_size(pty->vterm, &height, &width);
    text_clear(text);
    for (int at = 0; at < width * height; at++) {
        VTermScreenCell cell = pty_cell(pty, at % width, at / width);
        bool blank = cell.chars[0] <= ' ';
        text_printf(text, "%x %d %d\n", blank ? ' ' : cell.chars[0],
                    !blank && VTERM_COLOR_IS_INDEXED(&cell.fg) ? cell.fg.indexed.idx : -1,
                    VTERM_COLOR_IS_INDEXED(&cell.bg) ? cell.bg.indexed.idx : -1);
    }
}

static bool shows_picture(Pty *pty, const void *picture)
{
    Text now = {0};
    describe_picture(pty, &now);
    bool same = strcmp(text_string(&now), picture) == 0;
    text_free(&now);
    return same;
}

static int count_colours(const Pty *pty)
{
    VTermColor seen[64];
    int count = 0;
    for (int at = 0; at < 2 * 80 * 24 && count < (int)COUNT_OF(seen); at++) {
        VTermScreenCell cell = pty_cell(pty, at / 2 % 80, at / 2 / 80);
        VTermColor colour = at % 2 ? cell.fg : cell.bg;
        bool known = VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour);
        for (int index = 0; index < count; index++)
            known |= vterm_color_is_equal(&seen[index], &colour);
        if (!known)
            seen[count++] = colour;
    }
    return count;
}

static bool has_six_colours(Pty *pty, const void *unused)
{
    (void)unused;
    return count_colours(pty) >= 6;
}

TEST(it_plays_on_every_terminal)
{
    static const struct {
        const char *environment;
        const char *sends, *never_sends;
        bool coloured;
    } terminals[] = {
        {"TERM=xterm-256color", "8;5;", "8;2;", true},
        {"TERM=xterm-direct", "8;2;", "8:2:", true},
        {"COLORTERM=truecolor", "8;2;", "8:2:", true},
        {"TERM=xterm-16color", "\033[107m", "8;5;", true},
        {"TERM=xterm", "\033[47m", "\033[107m", true},
        {"TERM=linux", "\033[47m", "▟", true},
        {"TERM=screen", "\033[47m", "8;5;", true},
        {"TERM=tmux-256color", "8;5;", "8;2;", true},
        {"TERM=xterm-nothing-known", "8;5;", "8;2;", true},
        {"LANG=C", "8;5;", "\xE2", true},
        {"TERM=vt100", "W", "$<", false},
        {"NO_COLOR=1", "W", "8;5;", false},
    };
    for (size_t index = 0; index < COUNT_OF(terminals); index++) {
        forget_the_game();
        Pty *pty = START(.environment = terminals[index].environment);
        pty_type(pty, "ru");
        pty_wait_for(pty, "2 moves");
        if (terminals[index].coloured)
            pty_wait_until(pty, has_six_colours, NULL, "six colours");
        else
            assert_int_equal(count_colours(pty), 0);
        quit(pty);
        assert_contains(pty->output.bytes, terminals[index].sends);
        assert_null(strstr(pty->output.bytes, terminals[index].never_sends));
        assert_null(strstr(pty->output.bytes, "\033]4;")); /* That would repaint their palette. */
    }
}

TEST(without_utf8_every_screen_is_ascii)
{
    static const char *const on_each_tab[] = {"Solve it in", "How it is done", "Face 1 of",
                                              " chosen",     "Hold Space",     "No 3x3 solves yet",
                                              "Step 1 of"};
    Pty *pty = START(.environment = "LANG=C");
    pty_type(pty, " h");
    pty_wait_for(pty, "Step 1 of");
    for (size_t tab = 0; tab < COUNT_OF(on_each_tab); tab++) {
        pty_type(pty, "\t");
        pty_wait_for(pty, on_each_tab[tab]);
    }
    pty_type(pty, "?");
    pty_wait_for(pty, " Keys ");
    kill(pty->process, SIGTERM);
    pty_wait_for_exit(pty);
    assert_true(is_ascii(pty->output.bytes));
}

TEST(it_starts_with_no_term_at_all)
{
    quit(START(.command = "unset TERM; exec \"$CUBE\""));
}

TEST(a_signal_keeps_the_position_and_restores_the_terminal)
{
    static const int signals[] = {SIGTERM, SIGHUP, SIGINT};
    for (size_t index = 0; index < COUNT_OF(signals); index++) {
        forget_the_game();
        Pty *pty = START(0);
        pty_type(pty, "ruf");
        pty_wait_for(pty, "3 moves");
        kill(pty->process, signals[index]);
        assert_int_equal(pty_wait_for_exit(pty), 128 + signals[index]);
        assert_true(pty_is_restored(pty));
        pty_wait_for(START(0), "3 moves");
    }
}

TEST(control_c_keeps_the_keys_typed_just_before_it)
{
    Pty *pty = START(0);
    pty_type(pty, "ruf\003");
    assert_int_equal(pty_wait_for_exit(pty), 128 + SIGINT);
    assert_true(pty_is_restored(pty));
    pty_wait_for(START(0), "3 moves");
}

TEST(a_dropped_link_keeps_the_position)
{
    Pty *pty = START(0);
    pty_type(pty, " ruf");
    pty_wait_for(pty, "3 moves");
    pty_hang_up(pty);
    pty_wait_for_exit(pty);
    pty_wait_for(START(0), "3 moves");
}

TEST(a_crash_restores_the_terminal)
{
    Pty *pty = START(0);
    kill(pty->process, SIGABRT);
    assert_int_equal(pty_wait_for_exit(pty), 128 + SIGABRT);
    assert_true(pty_is_restored(pty));
}

TEST(control_z_and_back_goes_on_with_the_game)
{
    Pty *pty = START(.command = "set -m; \"$CUBE\"; echo stopped; read line; fg");
    pty_type(pty, "\023ru");
    pty_wait_for(pty, "2 moves");
    pty_type(pty, "\032");
    pty_wait_for(pty, "stopped");
    assert_true(pty_is_restored(pty));
    pty_type(pty, "\n");
    pty_wait_for(pty, "2 moves");
    pty_type(pty, "f");
    pty_wait_for(pty, "3 moves");
    quit(pty);
}

TEST(resizing_in_mid_turn_ends_on_the_right_picture)
{
    static const int sizes[][2] = {{1, 1}, {500, 200}, {2, 60}, {200, 2}, {33, 11}, {30, 12}};
    static const char keys[] = "rufldb";
    Text still = {0};
    home_write(".config/cube/config", "speed = 0\nstyle = blocks\n");
    Pty *pty = START(0);
    pty_type(pty, keys);
    pty_wait_for(pty, "6 moves");
    pty_wait_for_silence(pty, SETTLED);
    describe_picture(pty, &still);
    quit(pty);

    forget_the_game();
    home_write(".config/cube/config", "");
    pty = START(0);
    for (size_t index = 0; index < COUNT_OF(sizes); index++) {
        char count[16];
        snprintf(count, sizeof count, "%zu move", index + 1);
        pty_type(pty, (char[]){keys[index], '\0'});
        pty_wait_for(pty, count);
        pty_resize(pty, sizes[index][0], sizes[index][1]);
        pty_read(pty, SETTLED);
        pty_resize(pty, 80, 24);
        pty_wait_for(pty, "Play  Daily");
    }
    pty_wait_until(pty, shows_picture, text_string(&still), "the picture without motion");
    text_free(&still);
    quit(pty);
}

TEST(a_huge_window_is_used_only_up_to_the_limit)
{
    Pty *pty = START(.width = MAX_COLUMNS + 20, .height = MAX_ROWS + 5);
    struct winsize huge = {.ws_col = 5000, .ws_row = 2000};
    assert_int_equal(ioctl(pty->master, TIOCSWINSZ, &huge), 0);
    pty_type(pty, "r");
    pty_wait_for(pty, "1 move");
    pty_wait_for(pty, "q quit");
    assert_int_equal(pty_cell(pty, MAX_COLUMNS - 2, MAX_ROWS - 1).chars[0], 't'); /* "q quit" */
    quit(pty);
}

TEST(keys_typed_ahead_of_a_tiny_windows_first_picture_do_nothing)
{
    Pty *pty = pty_start(.width = 20, .height = 6, .command = "read line; exec \"$CUBE\"");
    pty_type(pty, "\nru");
    pty_wait_for(pty, "Too small");
    quit(pty);
    pty = START(0);
    pty_type(pty, "f");
    pty_wait_for(pty, "1 move");
}

TEST(no_key_is_lost_at_any_rate)
{
    Pty *pty = START(0);
    for (int repeat = 0; repeat < 20 * 105; repeat++) /* R U has order 105. */
        pty_type(pty, "ru");
    pty_wait_for(pty, "4200 moves");
    pty_wait_for(pty, "Solved");
}

TEST(split_arrows_and_replies_turn_no_layer)
{
    static const char *const pieces[] = {"\033", "[D", "\033O", "B", "\033]11;r", "gb:d/f/b\a"};
    Pty *pty = START(.mute = true); /* Or an answer could fall between two pieces. */
    for (size_t index = 0; index < COUNT_OF(pieces); index++) {
        pty_type(pty, pieces[index]);
        pty_wait_for_silence(pty, 60);
    }
    pty_type(pty, "rR");
    pty_wait_for(pty, "2 moves");
    pty_wait_for(pty, "Solved");
}

TEST(other_keyboard_layouts_turn_the_puzzle)
{
    Pty *pty = START(.arguments = "4x4");
    pty_type(pty, "к\033гér"); /* R U 2R */
    pty_wait_for(pty, "3 moves");
    pty_type(pty, "2RUR");
    pty_wait_for(pty, "Solved");
}

TEST(a_paste_is_notation_and_never_keys)
{
    Pty *pty = START(0);
    pty_paste(pty, "quite a bad day for rubber ducks");
    pty_type(pty, "\033");
    char *huge = memset(allocate(MAX_ALG_BYTES + 2, 1), 'R', MAX_ALG_BYTES + 1);
    pty_paste(pty, huge);
    free(huge);
    pty_wait_for(pty, "1 MB");
    pty_paste(pty, "R U\rR' U'");
    pty_wait_for(pty, "4 moves");
}

TEST(sound_over_ssh_is_refused_once)
{
    Pty *pty = START(.environment = "SSH_TTY=/dev/pts/9");
    pty_type(pty, "a");
    pty_wait_for(pty, "No sound");
    pty_type(pty, "ru");
    pty_wait_for(pty, "2 moves");
    pty_wait_for_no(pty, "No sound");
}

/* The first answer makes the first frame count against the link, and the second frees it. */
TEST(a_key_pressed_while_the_link_is_full_is_shown_once_it_has_room)
{
    Pty *pty = START(.environment = "SSH_TTY=/dev/pts/9", .width = 200, .height = 60, .mute = true);
    pty_type(pty, "\033[0nr");
    pty_read(pty, SETTLED);
    pty_type(pty, "\033[0n");
    pty_wait_for(pty, "1 move");
}

TEST(an_idle_game_is_silent)
{
    Pty *pty = START(0);
    pty_type(pty, "r");
    pty_wait_for(pty, "1 move");
    pty_wait_for_silence(pty, SETTLED);
    assert_false(pty_read(pty, 700));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(it_plays_on_every_terminal),
        test_in_home(without_utf8_every_screen_is_ascii),
        test_in_home(it_starts_with_no_term_at_all),
        test_in_home(a_signal_keeps_the_position_and_restores_the_terminal),
        test_in_home(control_c_keeps_the_keys_typed_just_before_it),
        test_in_home(a_dropped_link_keeps_the_position),
        test_in_home(a_crash_restores_the_terminal),
        test_in_home(control_z_and_back_goes_on_with_the_game),
        test_in_home(resizing_in_mid_turn_ends_on_the_right_picture),
        test_in_home(a_huge_window_is_used_only_up_to_the_limit),
        test_in_home(keys_typed_ahead_of_a_tiny_windows_first_picture_do_nothing),
        test_in_home(no_key_is_lost_at_any_rate),
        test_in_home(split_arrows_and_replies_turn_no_layer),
        test_in_home(other_keyboard_layouts_turn_the_puzzle),
        test_in_home(a_paste_is_notation_and_never_keys),
        test_in_home(sound_over_ssh_is_refused_once),
        test_in_home(a_key_pressed_while_the_link_is_full_is_shown_once_it_has_room),
        test_in_home(an_idle_game_is_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
