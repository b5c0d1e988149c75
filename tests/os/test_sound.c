#include "support/run.h"
#include "support/test.h"

#include "os/click.h"
#include "os/sound.h"

#include <poll.h>
#include <sys/stat.h>

enum { SAMPLES_A_MILLISECOND = CLICK_RATE / 1000, TRIES = 2000 };

/* A click shows as large steps from one sample to the next, and a knock as size without them. */
static int steepest(const int16_t *samples, int from, int to)
{
    int most = 0;
    for (int at = from * SAMPLES_A_MILLISECOND; at < to * SAMPLES_A_MILLISECOND; at++)
        if (abs(samples[at + 1] - samples[at]) > most)
            most = abs(samples[at + 1] - samples[at]);
    return most;
}

TEST(a_turn_is_two_clicks_over_a_low_knock)
{
    Random random = random_seeded(1);
    for (int round = 0; round < 50; round++) {
        int16_t samples[CLICK_SAMPLES];
        click_synthesise(samples, &random);
        int between = steepest(samples, 7, 9);
        assert_true(steepest(samples, 1, 4) > 5 * between);
        assert_true(steepest(samples, 9, 12) > 5 * between);

        int crossings = 0; /* 150 Hz crosses zero six times in 20 ms. */
        for (int at = 25 * SAMPLES_A_MILLISECOND; at < 45 * SAMPLES_A_MILLISECOND; at++)
            crossings += (samples[at] < 0) != (samples[at + 1] < 0);
        assert_in_range(crossings, 5, 7);
        assert_int_equal(samples[0], 0);
        assert_true(abs(samples[CLICK_SAMPLES - 1]) < 32);
    }
}

static void install_player(const char *path, const char *script)
{
    home_write(path, script);
    assert_int_equal(chmod(home_path(path), 0755), 0);
}

static char *usual_path;

/* Until leave_players, the only programs are those that the test has installed. */
static Sound *open_among_players(Error *error)
{
    usual_path = copy_string(getenv("PATH"));
    setenv("PATH", home_path("bin"), 1);
    return sound_open(error);
}

static void leave_players(Sound *sound)
{
    sound_close(sound);
    setenv("PATH", usual_path, 1);
    free(usual_path);
}

TEST(the_first_player_that_works_gets_the_samples)
{
    install_player("bin/pacat", "#!/bin/sh\nexit 1\n");
    install_player("bin/aplay",
                   "#!/bin/sh\ncd; /bin/cat >$$; [ -f tried ] && /bin/mv $$ heard; :>tried\n");
    Error error;
    Sound *sound = open_among_players(&error);
    struct stat heard = {0};
    for (int try = 0; try < TRIES && stat(home_path("heard"), &heard) != 0; try++) {
        assert_true(sound_play_turn(sound, &error));
        poll(NULL, 0, 10);
    }
    leave_players(sound);
    assert_int_equal(heard.st_size, CLICK_SAMPLES * sizeof(int16_t));
}

TEST(a_player_that_hangs_holds_nothing_up)
{
    install_player("bin/aplay", "#!/bin/sh\nexec /bin/sleep 1000\n");
    Error error;
    Sound *sound = open_among_players(&error);
    for (int turn = 0; turn < 100; turn++)
        assert_true(sound_play_turn(sound, &error));
    leave_players(sound);
}

TEST(a_system_without_audio_says_so)
{
    install_player("bin/aplay", "#!/bin/sh\necho no device >&2; exit 1\n");
    Error error = {0};
    Sound *sound = open_among_players(&error);
    for (int try = 0; try < TRIES && sound_play_turn(sound, &error); try++)
        poll(NULL, 0, 10);
    leave_players(sound);
    assert_contains(error.message, "no audio");
}

TEST(there_is_no_sound_without_a_player_or_over_ssh)
{
    Error error;
    Sound *sound = open_among_players(&error);
    leave_players(sound);
    assert_null(sound);
    assert_contains(error.message, "aplay");
    setenv("SSH_TTY", "/dev/pts/0", 1);
    assert_null(sound_open(&error));
    assert_contains(error.message, "SSH");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_is_two_clicks_over_a_low_knock),
        test_in_home(the_first_player_that_works_gets_the_samples),
        test_in_home(a_player_that_hangs_holds_nothing_up),
        test_in_home(a_system_without_audio_says_so),
        test_in_home(there_is_no_sound_without_a_player_or_over_ssh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
