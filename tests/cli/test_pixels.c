/* The real game in terminals that show images: what it sends is decoded, and compared with what the
 * same keys draw on a canvas. */
#include "support/pty.h"
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

#include "ui/screens/play/play.h"

#include <signal.h>

enum { SETTLED = 400 /* Milliseconds of silence, longer than any pause in an animation. */ };

static const char remote[] = "SSH_TTY=/dev/pts/9";

static Stage *mirror;

static void mirror_terminal(const Pty *pty)
{
    const ImageTerminalKind *kind = &pty->images.kind;
    Graphics graphics = {
        .protocol = kind->protocol, .cell = kind->cell, .background = kind->background};
    graphics_apply(&graphics, &mirror->app->look);
    vterm_get_size(pty->vterm, &mirror->height, &mirror->width);
}

static Pty *start_game(PtyOptions options)
{
    pty_stop();
    run("rm -rf \"$HOME/.local\"");
    Pty *pty = pty_start_with(options);
    if (mirror)
        stage_free(mirror);
    mirror = stage_create(NULL);
    stage_open(mirror, &play_screen, PUZZLE_3X3, NULL);
    mirror_terminal(pty);
    pty_wait_for(pty, "q quit");
    return pty;
}

#define START(...) start_game((PtyOptions){__VA_ARGS__})

static bool has_text_under_image(const Pty *pty)
{
    for (int y = 0; y < pty->images.rows; y++)
        for (int x = 0; x < pty->images.columns; x++)
            if (pty_cell(pty, x, y).chars[0] > ' ' && image_terminal_covers(&pty->images, x, y))
                return true;
    return false;
}

static bool is_like_mirror(Pty *pty, const void *unused)
{
    (void)unused;
    return !pty_read(pty, 0) && image_terminal_differences(&pty->images, &mirror->canvas) == 0 &&
           !has_text_under_image(pty);
}

static int wait_for_mirror(Pty *pty)
{
    stage_wait(mirror, 0);
    pty_wait_until(pty, is_like_mirror, NULL, "the images that the canvas has");
    assert_int_equal(pty->images.scrolls, 0);
    return image_terminal_covered_cells(&pty->images);
}

static void wait_for_pixels(Pty *pty)
{
    assert_true(wait_for_mirror(pty) > 50);
}

static void type(Pty *pty, const char *keys)
{
    pty_type(pty, keys);
    stage_type(mirror, keys);
}

static bool shows_blocks(Pty *pty, const void *unused)
{
    (void)unused;
    int coloured = 0;
    for (int at = 80; at < 80 * 23; at++) {
        VTermScreenCell cell = pty_cell(pty, at % 80, at / 80);
        coloured += !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg);
    }
    return coloured > 200 && image_terminal_covered_cells(&pty->images) == 0;
}

static void wait_for_blocks(Pty *pty)
{
    pty_wait_until(pty, shows_blocks, NULL, "a picture in blocks");
}

static void answer_now(Pty *pty)
{
    pty_type(pty, text_string(&pty->withheld));
    text_clear(&pty->withheld);
}

static void assert_nothing_is_left(const Pty *pty)
{
    assert_true(pty_is_restored(pty));
    assert_int_equal(image_terminal_covered_cells(&pty->images), 0);
}

TEST(the_picture_is_right_through_turns_help_menus_tabs_and_styles)
{
    for (ImageProtocol protocol = PROTOCOL_KITTY; protocol <= PROTOCOL_SIXEL; protocol++) {
        Pty *pty = START(.images.protocol = protocol);
        wait_for_pixels(pty);
        for (const char *key = "ruFtvvvpp"; *key; key++) {
            type(pty, (char[]){*key, '\0'});
            wait_for_mirror(pty);
        }
        static const char *const overlays[] = {"?", ":"};
        for (size_t index = 0; index < COUNT_OF(overlays); index++) {
            pty = START(.images.protocol = protocol);
            wait_for_pixels(pty);
            type(pty, overlays[index]);
            wait_for_mirror(pty);
            pty_type(pty, "\033");
            stage_press(mirror, "Esc");
            wait_for_pixels(pty);
        }
        type(pty, "g");
        assert_int_equal(wait_for_mirror(pty), 0);
        type(pty, "gg");
        wait_for_pixels(pty);
        do {
            pty_type(pty, "\t");
            stage_press(mirror, "Tab");
            pty_wait_for_silence(pty, SETTLED / 2);
            assert_false(has_text_under_image(pty));
        } while (!stage_shows(mirror, "Space scramble"));
        wait_for_pixels(pty);
    }
}

TEST(a_new_size_or_font_gets_a_sharp_picture)
{
    static const int sizes[][4] = {
        {100, 30, 9, 18}, {100, 30, 14, 29}, {20, 5, 9, 18}, {80, 24, 7, 15}};
    for (ImageProtocol protocol = PROTOCOL_KITTY; protocol <= PROTOCOL_SIXEL; protocol++) {
        Pty *pty = START(.images = {.protocol = protocol, .side = 400});
        wait_for_pixels(pty);
        for (size_t index = 0; index < COUNT_OF(sizes); index++) {
            pty->images.kind.cell = (PixelSize){sizes[index][2], sizes[index][3]};
            pty_resize(pty, sizes[index][0], sizes[index][1]);
            pty->images.scrolls = 0; /* A window that shrinks scrolls by itself. */
            mirror_terminal(pty);
            assert_int_equal(wait_for_mirror(pty) > 0, sizes[index][0] > 20);
        }
    }
}

TEST(every_way_out_takes_the_images_and_the_pixel_mouse_away)
{
    static const int signals[] = {0, SIGTERM, SIGINT, SIGQUIT, SIGABRT};
    for (ImageProtocol protocol = PROTOCOL_KITTY; protocol <= PROTOCOL_SIXEL; protocol++)
        for (size_t index = 0; index < COUNT_OF(signals); index++) {
            Pty *pty = START(.images.protocol = protocol);
            wait_for_pixels(pty);
            assert_true(pty->images.pixel_mouse);
            pty_type(pty, signals[index] ? "r" : "rq");
            pty->images.skips_images = signals[index] == SIGQUIT || signals[index] == SIGABRT;
            kill(pty->process, signals[index]);
            assert_int_equal(pty_wait_for_exit(pty), signals[index] ? 128 + signals[index] : 0);
            assert_nothing_is_left(pty);
        }
}

TEST(control_z_takes_the_images_away_until_fg)
{
    for (ImageProtocol protocol = PROTOCOL_KITTY; protocol <= PROTOCOL_SIXEL; protocol++) {
        Pty *pty =
            START(.images.protocol = protocol,
                  .command = "set -m; \"$CUBE\"; echo stopped; read line; echo \"<$line>\"; fg");
        wait_for_pixels(pty);
        type(pty, "r");
        pty_type(pty, "\032");
        pty_wait_for(pty, "stopped");
        assert_nothing_is_left(pty);
        pty->images.kind.background = SHADE_RGB | 0xFFFFFF;
        mirror_terminal(pty);
        pty_type(pty, "ls\n");
        pty_wait_for_output(pty, "<ls>");
        wait_for_pixels(pty);
        assert_true(pty->images.pixel_mouse);
        pty_click(pty, "undo");
        stage_click(mirror, "undo");
        wait_for_pixels(pty);
        pty_type(pty, "q");
        assert_int_equal(pty_wait_for_exit(pty), 0);
    }
}

TEST(clicks_land_with_and_without_the_pixel_mouse)
{
    for (int lacks = 0; lacks <= 1; lacks++) {
        Pty *pty = START(.images = {.protocol = PROTOCOL_KITTY, .lacks_pixel_mouse = lacks});
        wait_for_pixels(pty);
        assert_int_equal(strstr(pty->output.bytes, "\033[?1016h") == NULL, lacks);
        pty_click(pty, "q quit");
        assert_int_equal(pty_wait_for_exit(pty), 0);
    }
}

TEST(a_no_gets_blocks_and_nothing_of_the_questions_shows)
{
    Pty *pty = START(0);
    wait_for_blocks(pty);
    assert_null(strstr(pty_screen(pty), "AAAA"));
    static const char *const careful[] = {"TERM=linux", "TERM=screen", "TMUX=/tmp/x,1,0", "STY=1.x",
                                          "TERM_PROGRAM=Apple_Terminal"};
    for (size_t index = 0; index < COUNT_OF(careful); index++) {
        pty = START(.environment = careful[index]);
        wait_for_blocks(pty);
        assert_null(strpbrk(strstr(pty->output.bytes, "\033[c"), "$"));
        assert_null(strstr(pty->output.bytes, "\033_"));
        assert_null(strstr(pty->output.bytes, "\033]"));
    }
}

TEST(term_decides_nothing)
{
    wait_for_blocks(START(.environment = "TERM=xterm-kitty"));
    wait_for_pixels(
        START(.environment = "TERM=screen-256color", .images.protocol = PROTOCOL_KITTY));
}

/* Each Esc of the answers is followed by a pause in which it would have counted as the key. */
TEST(silence_gets_blocks_and_a_late_yes_in_pieces_gets_pixels)
{
    for (ImageProtocol protocol = PROTOCOL_KITTY; protocol <= PROTOCOL_SIXEL; protocol++) {
        Pty *pty = START(.images.protocol = protocol, .mute = true);
        wait_for_blocks(pty);
        type(pty, ":R U");
        pty_wait_for(pty, "R U");
        char *answers = copy_string(text_string(&pty->withheld));
        text_clear(&pty->withheld);
        for (const char *byte = answers; *byte; byte++) {
            pty_type(pty, (char[]){*byte, '\0'});
            pty_read(pty, *byte == '\033' ? 60 : 1);
        }
        free(answers);
        pty->mute = false;
        answer_now(pty);
        wait_for_pixels(pty);
        pty_type(pty, "\r");
        stage_press(mirror, "Enter");
        pty_wait_for(pty, "2 moves");
        wait_for_pixels(pty);
    }
}

TEST(answers_that_come_after_quitting_do_not_land_in_the_shell)
{
    Pty *pty = START(.images.protocol = PROTOCOL_KITTY, .mute = true,
                     .command = "\"$CUBE\"; echo left; read line; echo \"read <$line>\"");
    pty_type(pty, "q");
    pty_wait_for_silence(pty, 200);
    pty->mute = false;
    answer_now(pty);
    pty_wait_for(pty, "left");
    pty_type(pty, "ls\n");
    pty_wait_for(pty, "read <ls>");
}

static bool has_images_to_confirm(Pty *pty, const void *unused)
{
    (void)unused;
    return pty->images.images_received > 0 && strstr(text_string(&pty->withheld), "\033[0n");
}

TEST(a_link_too_slow_for_pixels_gets_blocks_and_is_told_once)
{
    for (ImageProtocol protocol = PROTOCOL_KITTY; protocol <= PROTOCOL_SIXEL; protocol++) {
        home_write(".config/cube/config", "style = ascii\n");
        Pty *pty = START(.images.protocol = protocol, .environment = remote);
        home_write(".config/cube/config", "");
        pty_wait_for_silence(pty, SETTLED / 2);
        pty->mute = true;
        pty_type(pty, "g");
        pty_wait_until(pty, has_images_to_confirm, NULL, "an image");
        pty_wait_for_silence(pty, SETTLED); /* The time that the link takes. */
        pty->mute = false;
        answer_now(pty);
        pty_wait_for(pty, "too slow for pixels");
        wait_for_blocks(pty);
        int images = pty->images.images_received;
        pty_type(pty, "ru");
        pty_wait_for(pty, "2 moves");
        assert_null(strstr(pty_screen(pty), "too slow"));
        assert_int_equal(pty->images.images_received, images);
    }
}

TEST(sixels_are_painted_again_when_the_window_comes_to_the_front)
{
    Pty *pty = START(.images.protocol = PROTOCOL_SIXEL);
    wait_for_pixels(pty);
    image_terminal_erase(&pty->images, (VTermRect){0, 24, 0, 80});
    pty_type(pty, "\033[I");
    wait_for_pixels(pty);
}

TEST(an_idle_picture_sends_nothing)
{
    for (ImageProtocol protocol = PROTOCOL_KITTY; protocol <= PROTOCOL_SIXEL; protocol++) {
        Pty *pty = START(.images.protocol = protocol);
        type(pty, "r");
        wait_for_pixels(pty);
        pty_wait_for_silence(pty, SETTLED);
        assert_false(pty_read(pty, 700));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(the_picture_is_right_through_turns_help_menus_tabs_and_styles),
        test_in_home(a_new_size_or_font_gets_a_sharp_picture),
        test_in_home(every_way_out_takes_the_images_and_the_pixel_mouse_away),
        test_in_home(control_z_takes_the_images_away_until_fg),
        test_in_home(clicks_land_with_and_without_the_pixel_mouse),
        test_in_home(a_no_gets_blocks_and_nothing_of_the_questions_shows),
        test_in_home(term_decides_nothing),
        test_in_home(silence_gets_blocks_and_a_late_yes_in_pieces_gets_pixels),
        test_in_home(answers_that_come_after_quitting_do_not_land_in_the_shell),
        test_in_home(a_link_too_slow_for_pixels_gets_blocks_and_is_told_once),
        test_in_home(sixels_are_painted_again_when_the_window_comes_to_the_front),
        test_in_home(an_idle_picture_sends_nothing),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    if (mirror)
        stage_free(mirror);
    return failures;
}
