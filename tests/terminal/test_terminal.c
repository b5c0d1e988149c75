/* The terminal's life cycle, through a small program of the test's own: it shows each thing that
 * wakes it, and some keys make it misbehave. */
#include "support/pty.h"
#include "support/run.h"
#include "support/test.h"

#include "os/clock.h"
#include "os/worker.h"
#include "terminal/terminal.h"

#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *this_program;

static void do_nothing(void *data, const atomic_bool *cancelled)
{
    (void)data;
    (void)cancelled;
}

static int exhaust_stack(int depth)
{
    volatile char frame[1024] = {(char)depth};
    return depth < 0 ? 0 : exhaust_stack(depth + 1) + frame[0];
}

typedef struct {
    Terminal *terminal;
    Milliseconds deadline;
    int keys, frames, floods_left;
} Subject;

static void obey(Subject *subject, Key key)
{
    subject->keys++;
    if (key == 'a')
        abort();
    if (key == 'e')
        exit(3);
    if (key == 'o')
        exhaust_stack(0);
    if (key == 'c')
        terminal_copy(subject->terminal, "4 moves ✓");
    if (key == 'w')
        worker_join(worker_start(do_nothing, NULL));
    if (key == 't')
        subject->deadline = clock_steady() + 20;
    if (key == 'f')
        subject->floods_left = 500;
}

static void show(Subject *subject, Wake wake)
{
    static const char *const names[] = {"event", "long paste", "resize", "resume",
                                        "quit",  "work",       "ready",  "deadline"};
    TerminalSize size = terminal_size(subject->terminal);
    TerminalTraits traits = terminal_traits(subject->terminal);
    Canvas canvas = {0};
    canvas_reset(&canvas, size.width, size.height, &(Look){0});
    canvas_fill(&canvas, (Rect){0, 1, size.width, 10}, subject->floods_left % 2 ? '#' : '.',
                PEN_TEXT);
    canvas_printf(&canvas, 0, 0, size.width, PEN_TEXT,
                  "%s %dx%d keys=%d depth=%d unicode=%d remote=%d frame=%d;", names[wake],
                  size.width, size.height, subject->keys, traits.depth, traits.unicode,
                  traits.remote, ++subject->frames);
    terminal_present(subject->terminal, &canvas);
    canvas_free(&canvas);
}

static int be_the_subject(void)
{
    Error error;
    Subject subject = {.terminal = terminal_open(&error), .deadline = NEVER};
    if (!subject.terminal)
        return fputs(error.message, stderr), 1;
    Event event = {0};
    for (Wake wake = WAKE_READY; wake != WAKE_QUIT && event.key != 'q';) {
        if (!terminal_has_input(subject.terminal) && terminal_is_ready(subject.terminal)) {
            show(&subject, wake);
            subject.floods_left -= subject.floods_left > 0;
        }
        bool flooding = subject.floods_left && terminal_is_ready(subject.terminal);
        do
            wake = terminal_wait(subject.terminal, flooding ? 0 : subject.deadline, &event);
        while (wake == WAKE_GRAPHICS);
        subject.deadline = NEVER;
        if (wake == WAKE_EVENT && event.kind == EVENT_KEY)
            obey(&subject, event.key);
    }
    return terminal_close(subject.terminal);
}

static Pty *start_with(PtyOptions options)
{
    setenv("SUBJECT", this_program, 1);
    if (!options.command)
        options.command = "exec $SUBJECT subject";
    return pty_start_with(options);
}

static Pty *start(void)
{
    Pty *pty = start_with((PtyOptions){0});
    pty_wait_for(pty, "keys=0");
    return pty;
}

static void assert_ends_cleanly(Pty *pty, int status)
{
    assert_int_equal(pty_wait_for_exit(pty), status);
    assert_true(pty_is_restored(pty));
}

TEST(it_takes_the_terminal_and_gives_it_back)
{
    Pty *pty = start();
    assert_true(pty->alternate_screen && pty->cursor_hidden && pty->mouse_reported);
    assert_contains(pty->output.bytes, "\033[?1002h\033[?1006h\033[?2004h");
    assert_null(strstr(pty->output.bytes, "?1003h"));
    pty_type(pty, "q");
    assert_ends_cleanly(pty, 0);
}

TEST(a_request_to_end_reaches_the_caller)
{
    static const int signals[] = {SIGTERM, SIGINT, SIGHUP, SIGUSR1, SIGALRM};
    for (size_t index = 0; index < COUNT_OF(signals); index++) {
        Pty *pty = start();
        kill(pty->process, signals[index]);
        assert_ends_cleanly(pty, signals[index]);
    }
}

TEST(a_crash_or_an_exit_gives_the_terminal_back)
{
    static const struct {
        const char *key;
        int status;
    } endings[] = {{"a", 128 + SIGABRT}, {"o", 128 + SIGSEGV}, {"\034", 128 + SIGQUIT}, {"e", 3}};
    for (size_t index = 0; index < COUNT_OF(endings); index++) {
        Pty *pty = start_with((PtyOptions){.environment = "ASAN_OPTIONS=handle_segv=0"});
        pty_wait_for(pty, "keys=0");
        pty_type(pty, endings[index].key);
        assert_ends_cleanly(pty, endings[index].status);
    }
}

TEST(a_hang_up_ends_the_wait_even_without_its_signal)
{
    Pty *pty = start_with((PtyOptions){.command = "trap '' HUP; exec $SUBJECT subject"});
    pty_wait_for(pty, "keys=0");
    pty_hang_up(pty);
    assert_int_equal(pty_wait_for_exit(pty), 0);
}

/* The program has a parent in its job, as under `make run`. */
TEST(control_z_gives_the_terminal_back_until_fg)
{
    Pty *pty = start_with((PtyOptions){
        .command =
            "set -m; ($SUBJECT subject; exit); echo stopped; read line; fg; echo \"over $?\""});
    pty_wait_for(pty, "keys=0");
    pty_type(pty, "\032");
    pty_wait_for(pty, "stopped");
    assert_true(pty_is_restored(pty));
    pty_resize(pty, 90, 30);
    pty_type(pty, "\n");
    pty_wait_for(pty, " 90x30 keys=0");
    assert_true(pty->alternate_screen && pty->cursor_hidden && pty->mouse_reported);
    pty_type(pty, "q");
    pty_wait_for(pty, "over 0");
    assert_ends_cleanly(pty, 0);
}

TEST(it_takes_the_terminal_again_after_being_stopped_unawares)
{
    Pty *pty = start();
    kill(pty->process, SIGSTOP);
    tcsetattr(pty->master, TCSANOW, &pty->first_settings);
    kill(pty->process, SIGCONT);
    pty_wait_for(pty, "resume");
    pty_type(pty, "q");
    assert_ends_cleanly(pty, 0);
}

TEST(control_s_does_not_freeze_the_picture)
{
    Pty *pty = start();
    pty_type(pty, "\023\026\017");
    pty_wait_for(pty, "keys=3");
}

TEST(each_kind_of_news_ends_the_wait)
{
    Pty *pty = start();
    pty_type(pty, "w");
    pty_wait_for(pty, "work");
    pty_type(pty, "t");
    pty_wait_for(pty, "deadline");
    pty_resize(pty, 100, 30);
    pty_wait_for(pty, "resize 100x30");
    pty_type(pty, "\033");
    pty_wait_for(pty, "keys=3");
}

TEST(it_tells_what_the_terminal_can_show)
{
    static const char *const terminals[][2] = {
        {"TERM=xterm-direct", "depth=4 unicode=1 remote=0"},
        {"COLORTERM=truecolor", "depth=4"},
        {"COLORTERM=truecolor TERM=screen-256color STY=1", "depth=3"},
        {"TERM=tmux-256color", "depth=3"},
        {"TERM=xterm-16color", "depth=2"},
        {"TERM=xterm", "depth=1"},
        {"TERM=linux", "depth=1"},
        {"TERM=vt100", "depth=0"},
        {"NO_COLOR=1", "depth=0"},
        {"NO_COLOR=", "depth=3"},
        {"TERM=nothing-known", "depth=3"},
        {"TERM=unknown", "depth=3"},
        {"TERM=", "depth=3"},
        {"LANG=C", "unicode=0"},
        {"LC_ALL=POSIX", "unicode=0"},
        {"LANG=ko_KR.utf8", "unicode=1"},
        {"SSH_CONNECTION=x", "remote=1"},
    };
    for (size_t index = 0; index < COUNT_OF(terminals); index++) {
        Pty *pty = start_with((PtyOptions){.environment = terminals[index][0]});
        pty_wait_for(pty, terminals[index][1]);
        pty_type(pty, "q");
        assert_ends_cleanly(pty, 0);
    }
}

TEST(it_refuses_a_dumb_terminal_and_a_pipe)
{
    Pty *pty = start_with((PtyOptions){.environment = "TERM=dumb", .width = 300});
    assert_ends_cleanly(pty, 1);
    assert_contains(pty_screen(pty), "cube daily --print");
    assert_null(strchr(pty->output.bytes, '\033'));
    assert_contains(text_string(&run("%s subject", this_program)->err), "needs a terminal");
}

TEST(a_copy_is_sent_in_the_form_that_each_multiplexer_passes_on)
{
    static const char *const forms[][2] = {
        {"", "\033]52;c;NCBtb3ZlcyDinJM=\a"},
        {"TERM=tmux-256color", "\033Ptmux;\033\033]52;c;NCBtb3ZlcyDinJM=\a\033\\"},
        {"TERM=screen", "\033P\033]52;c;NCBtb3ZlcyDinJM=\a\033\\"},
    };
    for (size_t index = 0; index < COUNT_OF(forms); index++) {
        Pty *pty = start_with((PtyOptions){.environment = forms[index][0]});
        pty_wait_for(pty, "keys=0");
        pty_type(pty, "c");
        pty_wait_for_output(pty, forms[index][1]);
    }
}

static int count_probes(const Pty *pty)
{
    return occurrences(text_string(&pty->output), "\033[5n");
}

static bool has_probed(Pty *pty, const void *count)
{
    return count_probes(pty) >= *(const int *)count;
}

/* The terminal has answered once, and then fallen four frames behind. */
static Pty *start_behind(const char *command)
{
    Pty *pty = start_with((PtyOptions){.command = command, .mute = true});
    pty_wait_until(pty, has_probed, &(int){1}, "a probe");
    pty_type(pty, "\033[0nf");
    pty_wait_until(pty, has_probed, &(int){5}, "four more probes");
    return pty;
}

TEST(frames_wait_for_the_link)
{
    Pty *pty = start_behind(NULL);
    assert_false(pty_read(pty, 100));
    pty->mute = false;
    pty_type(pty, "\033[0n\033[0n\033[0n\033[0n");
    pty_wait_until(pty, has_probed, &(int){20}, "the frames to go on");
}

TEST(a_terminal_that_never_answers_gets_every_frame)
{
    Pty *pty = start_with((PtyOptions){.mute = true});
    pty_wait_for(pty, "keys=0");
    pty_type(pty, "f");
    pty_wait_for(pty, "frame=501;");
    assert_int_equal(count_probes(pty), 2);
}

TEST(a_terminal_that_has_stopped_reading_does_not_block_the_end)
{
    Pty *pty = start_with((PtyOptions){.mute = true, .width = 400});
    pty_wait_for(pty, "keys=0");
    pty_type(pty, "f");
    pty_wait_for(pty, "keys=1");
    poll(NULL, 0, 100); /* Time to fill the pipe; the test holds whether it has or not. */
    kill(pty->process, SIGTERM);
    siginfo_t ended = {0};
    for (int try = 0; try < 2000 && !ended.si_pid; try++, poll(NULL, 0, 10))
        waitid(P_PID, pty->process, &ended, WEXITED | WNOHANG | WNOWAIT);
    assert_int_equal(ended.si_status, SIGTERM);
}

TEST(late_answers_do_not_land_in_the_shell)
{
    Pty *pty = start_behind("$SUBJECT subject; echo left; read line; echo \"read <$line>\"");
    pty_type(pty, "q");
    assert_false(pty_read(pty, 100));
    pty_type(pty, "\033[0n\033[0n\033[0n\033[0n");
    pty_wait_for(pty, "left");
    pty_type(pty, "ls\n");
    pty_wait_for(pty, "read <ls>");
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_the_terminal_and_gives_it_back),
        cmocka_unit_test(a_request_to_end_reaches_the_caller),
        cmocka_unit_test(a_crash_or_an_exit_gives_the_terminal_back),
        cmocka_unit_test(a_hang_up_ends_the_wait_even_without_its_signal),
        cmocka_unit_test(control_z_gives_the_terminal_back_until_fg),
        cmocka_unit_test(it_takes_the_terminal_again_after_being_stopped_unawares),
        cmocka_unit_test(control_s_does_not_freeze_the_picture),
        cmocka_unit_test(each_kind_of_news_ends_the_wait),
        cmocka_unit_test(it_tells_what_the_terminal_can_show),
        test_in_home(it_refuses_a_dumb_terminal_and_a_pipe),
        cmocka_unit_test(a_copy_is_sent_in_the_form_that_each_multiplexer_passes_on),
        cmocka_unit_test(frames_wait_for_the_link),
        cmocka_unit_test(a_terminal_that_never_answers_gets_every_frame),
        cmocka_unit_test(a_terminal_that_has_stopped_reading_does_not_block_the_end),
        cmocka_unit_test(late_answers_do_not_land_in_the_shell),
    };
    this_program = arguments[0];
    return count > 1 ? be_the_subject() : cmocka_run_group_tests(tests, NULL, NULL);
}
