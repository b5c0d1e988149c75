/* Past each of a host's limits there is a clear message, and nothing is lost. */
#include "base/parallel.h"
#include "modes/host/limits.h"
#include "os/clock.h"
#include "os/seats.h"
#include "support/login.h"
#include "support/test.h"

#include <signal.h>
#include <unistd.h>

static void assert_refused(const char *key, const char *request, const char *reason)
{
    const Run *result = login_run(key, request);
    assert_int_equal(result->status, 1);
    assert_contains(text_string(&result->err), reason);
}

/* The next visit finds the turn that was made before the limit. */
static void assert_ends_with(Pty *pty, const char *reason)
{
    assert_int_equal(pty_wait_for_exit(pty), 1);
    assert_contains(text_string(&pty->output), reason);
    assert_true(pty_is_restored(pty));
    assert_contains(quiet_output(run("cat ~/host/players/*/daily.tsv")), "\tR");
}

static Pty *play_a_turn(const char *limit)
{
    quiet_output(login_owner(limit));
    Pty *pty = login_play("ann");
    pty_type(pty, "r");
    return pty;
}

TEST(sessions_are_counted_for_a_key_and_in_all)
{
    quiet_output(login_owner("--limit sessions-per-key=1"));
    login_play("ann");
    assert_refused("ann", "daily --line", "a key may have 1 session at once");
    quiet_output(login_run("bob", "daily --line"));
    quiet_output(login_owner("--limit sessions=1"));
    assert_refused("bob", "daily --line", "this host is full");
    pty_stop();
    quiet_output(login_run("ann", "daily --line"));
}

TEST(new_players_are_counted_by_the_hour_even_when_they_have_gone)
{
    quiet_output(login_owner("--limit new-per-hour=2"));
    login_solve("ann");
    quiet_output(login_run("bob", "daily --line"));
    quiet_output(run("cube host ~/host --remove %s", login_name("ann")));
    assert_refused("cat", "daily --line", "2 new players in an hour; try again in 60 minutes");
    quiet_output(login_run("bob", "daily --line"));
    quiet_output(
        run("echo $(($(date +%%s) - 3601))000 >~/old; cat ~/old ~/old >~/host/arrivals.tsv"));
    quiet_output(login_run("cat", "daily --line"));
    quiet_output(login_owner("--limit players=2"));
    assert_refused("dan", "daily --line", "at most 2 players");
}

TEST(a_player_with_a_full_folder_is_told_and_keeps_what_they_have)
{
    login_solve("ann");
    quiet_output(login_owner("--limit disk-mb=1"));
    quiet_output(run("cd ~/host/players/* && head -c 1048576 /dev/zero >filler"));
    Pty *pty = login_play("ann");
    pty_type(pty, "\033[Z\033[Z\033[Z:12.34\r");
    pty_wait_for(pty, "1 MB of disk");
    pty_type(pty, "q");
    pty_wait_for_exit(pty);
    assert_contains(pty_screen(pty), ",12340,OK,");
    assert_contains(quiet_output(login_run("ann", "daily --line")), "solved in 4");
    login_solve("bob");
}

TEST(a_full_host_takes_nobody_new_until_there_is_room)
{
    login_solve("ann");
    quiet_output(run("cd ~/host/players/* && head -c 1048576 /dev/zero >filler"));
    quiet_output(login_run("bob", "daily --line"));
    quiet_output(login_owner("--limit total-disk-mb=1"));
    assert_refused("cat", "daily --line", "all of its 1 MB of disk");
    assert_refused("bob", todays_solution("daily --play"), "all of its 1 MB of disk");
    quiet_output(run("cube host ~/host --remove %s", login_name("ann")));
    login_solve("bob");
    login_solve("cat");
}

TEST(an_idle_game_is_saved_and_ended)
{
    assert_ends_with(play_a_turn("--limit idle-seconds=2"), "idle for 2 seconds");
}

TEST(a_command_that_waits_for_its_input_is_ended_too)
{
    quiet_output(login_owner("--limit idle-seconds=1"));
    Pty *pty = pty_start(.command = login_command("ann", "daily --play -"));
    assert_int_equal(pty_wait_for_exit(pty), 1);
    assert_contains(text_string(&pty->output), "idle for 1 second;");
}

static size_t seen;

/* The paste is too long, so it takes time and changes nothing. The turns after each round
 * change the picture, which asks for the next. */
static bool keeps_busy_until_the_end(Pty *pty, const void *unused)
{
    (void)unused;
    if (!pty->alternate_screen)
        return true;
    if (pty->output.length > seen && !pty_read(pty, 0)) {
        seen = pty->output.length;
        for (int i = 0; i < 20; i++)
            pty_paste(pty, "(U U')500000");
        pty_type(pty, "fu");
    }
    return false;
}

static void keep_busy(Pty *pty)
{
    seen = 0;
    pty_wait_until(pty, keeps_busy_until_the_end, NULL, "the game to end");
}

/* Writes the only player's count, in milliseconds. */
static void set_processor_time(Milliseconds hour_began, Milliseconds used)
{
    FILE *file = fopen(quiet_output(run("printf %%s ~/host/players/*/processor-time")), "w");
    assert_non_null(file);
    fwrite((Milliseconds[]){hour_began, used}, sizeof used, 2, file);
    fclose(file);
}

static long processor_time(void)
{
    return atol(quiet_output(run("od -An -j8 -td8 ~/host/players/*/processor-time")));
}

TEST(a_game_that_has_used_its_processor_time_is_saved_and_ended)
{
    quiet_output(login_owner("--limit memory-mb=4000")); /* A sanitizer keeps what is freed. */
    Pty *pty = play_a_turn("--limit processor-seconds=1");
    keep_busy(pty);
    assert_ends_with(pty, "used your 1 second of processor time");
    assert_refused("ann", "daily --line", "1 second of processor time for this hour; try again in");
    login_solve("bob");
}

TEST(processor_time_adds_up_over_sessions_until_the_hour_is_over)
{
    login_solve("ann");
    set_processor_time(clock_calendar() - 30 * MINUTE - SECOND, 100 * SECOND);
    quiet_output(login_run("ann", "daily --moves 9 --line"));
    long after_request = processor_time();
    assert_true(after_request > 100 * SECOND);
    kill(login_play("ann")->process, SIGKILL);
    pty_stop();
    assert_true(processor_time() > after_request);
    quiet_output(login_owner("--limit processor-seconds=100"));
    assert_refused("ann", "export", "try again in 30 minutes");
    set_processor_time(clock_calendar() - HOUR, 100 * SECOND);
    assert_contains(quiet_output(login_run("ann", "daily --line")), "solved in 4");
    set_processor_time(INT64_MIN, INT64_MAX);
    quiet_output(login_run("ann", "daily --line"));
}

TEST(a_running_game_is_ended_by_the_time_that_other_sessions_have_used)
{
    quiet_output(login_owner("--limit processor-seconds=1000000"));
    Pty *pty = play_a_turn("--limit memory-mb=4000");
    set_processor_time(clock_calendar(), 1000000 * (Milliseconds)SECOND);
    keep_busy(pty);
    assert_ends_with(pty, "used your 1000000 seconds of processor time");
}

TEST(a_new_key_does_not_renew_the_processor_time_in_all)
{
    quiet_output(login_owner("--limit memory-mb=4000"));
    Pty *pty = play_a_turn("--limit total-processor-seconds=1");
    keep_busy(pty);
    assert_ends_with(pty, "this host has used its 1 second of processor time");
    assert_refused("bob", "daily --line", "host has used its 1 second of processor time for this");
    assert_string_equal(quiet_output(login_owner("--players --json | wc -l")), "1\n");
    quiet_output(run("rm ~/host/processor-time"));
    login_solve("bob");
}

TEST(a_game_that_has_used_its_memory_is_saved_and_ended)
{
#ifdef __SANITIZE_ADDRESS__
    skip(); /* Its allocator ends the program where the system refuses memory. */
#endif
    Pty *pty = play_a_turn("--limit memory-mb=16");
    pty_paste(pty, "(U F)400000");
    assert_ends_with(pty, "used its 16 MB of memory");
}

/* The picture comes after the words, and is whole once a later key has been answered. */
static Pty *play_with_picture(void)
{
    Pty *pty = login_play("ann");
    pty_wait_for(pty, "L         F");
    pty_type(pty, "c");
    pty_wait_for(pty, "Copied");
    return pty;
}

/* The rows above the count of moves, which are drawn before it. */
static char *picture_above(Pty *pty, const char *count)
{
    pty_wait_for(pty, count);
    char *picture = copy_string(pty_screen(pty));
    *strstr(picture, count) = '\0';
    return picture;
}

/* Whether the first picture after a turn differs from the one at rest, which the next visit has. */
static bool turn_is_shown_in_motion(const char *key, const char *count_after)
{
    Pty *pty = play_with_picture();
    pty_type(pty, key);
    char *first = picture_above(pty, count_after);
    pty_type(pty, "q");
    pty_wait_for_exit(pty);
    char *at_rest = picture_above(play_with_picture(), count_after);
    pty_stop();
    bool differs = strcmp(first, at_rest) != 0;
    free(first);
    free(at_rest);
    return differs;
}

TEST(motion_is_dropped_in_a_crowd_but_not_for_the_last_of_one)
{
    quiet_output(login_run("ann", "daily --line"));
    quiet_output(run("for player in ~/host/players/*; do "
                     "printf '# cube choices 1\\nspeed\\t0.1\\t1\\n' >$player/choices.tsv; done"));
    int seats = seats_open(home_path("host/sessions.lock"), &(Error){0});
    /* From the back, and apart, as the system joins the locks of one process where they touch. */
    int taken = 1;
    for (; taken < 40 * parallel_processors(); taken++)
        assert_true(seat_take(seats, (SeatRow){MOST_SESSIONS - 2 * taken, 1}));
    assert_true(turn_is_shown_in_motion("r", "1 made"));
    assert_true(seat_take(seats, (SeatRow){MOST_SESSIONS - 2 * taken, 1}));
    assert_false(turn_is_shown_in_motion("u", "2 made"));
    close(seats);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_of_today(sessions_are_counted_for_a_key_and_in_all),
        test_of_today(new_players_are_counted_by_the_hour_even_when_they_have_gone),
        test_of_today(a_player_with_a_full_folder_is_told_and_keeps_what_they_have),
        test_of_today(a_full_host_takes_nobody_new_until_there_is_room),
        test_of_today(an_idle_game_is_saved_and_ended),
        test_of_today(a_command_that_waits_for_its_input_is_ended_too),
        test_of_today(a_game_that_has_used_its_processor_time_is_saved_and_ended),
        test_of_today(processor_time_adds_up_over_sessions_until_the_hour_is_over),
        test_of_today(a_running_game_is_ended_by_the_time_that_other_sessions_have_used),
        test_of_today(a_new_key_does_not_renew_the_processor_time_in_all),
        test_of_today(a_game_that_has_used_its_memory_is_saved_and_ended),
        test_of_today(motion_is_dropped_in_a_crowd_but_not_for_the_last_of_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
