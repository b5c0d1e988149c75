/* A host: 200 visitors who each turn five times a second on the daily, which saves every move; and
 * the board among thousands of players. Memory and processor time are read from Linux's /proc. */
#include "modes/daily/problem.h"
#include "os/clock.h"
#include "support/bench.h"
#include "support/login.h"
#include "support/sshd.h"
#include "support/test.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <utmp.h>

enum { VISITORS = 200, KEYS_EACH = 50, KEY_GAP = 200, PATIENCE = 60000, ARRIVING_AT_ONCE = 8 };

typedef struct {
    pid_t process;
    double key_due, key_sent; /* The second is 0 once the key is answered. */
    int keys_sent;
    bool has_seen;
} Visitor;

static Visitor visitors[VISITORS];
static struct pollfd terminals[VISITORS];
static int arrived;
static double delays[VISITORS * KEYS_EACH];
static int delay_count;

static void type(int index, const char *keys)
{
    assert_true(write(terminals[index].fd, keys, strlen(keys)) > 0);
}

static void arrive(const char *command)
{
    int master, slave;
    assert_int_equal(
        openpty(&master, &slave, NULL, NULL, &(struct winsize){.ws_row = 24, .ws_col = 80}), 0);
    fcntl(master, F_SETFD, FD_CLOEXEC);
    pid_t process = fork();
    if (process == 0) {
        login_tty(slave);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    close(slave);
    visitors[arrived] = (Visitor){.process = process};
    terminals[arrived++] = (struct pollfd){.fd = master, .events = POLLIN};
}

/* As much of a terminal as the game needs: one without pixels that answers requests. */
static void take_output(int index, const char *awaited)
{
    static char bytes[1 << 16];
    Visitor *visitor = &visitors[index];
    ssize_t size = read(terminals[index].fd, bytes, sizeof bytes - 1);
    if (size <= 0)
        fail_msg("a visitor's game has ended after: %s", bytes);
    bytes[size] = '\0';
    if (visitor->key_sent > 0)
        delays[delay_count++] = bench_wall() - visitor->key_sent;
    visitor->key_sent = 0;
    if (strstr(bytes, "\033[c"))
        type(index, "\033[?62c");
    for (const char *at = bytes; (at = strstr(at, "\033[5n")); at++)
        type(index, "\033[0n");
    visitor->has_seen |= awaited && strstr(bytes, awaited);
}

/* Returns how many have not seen the awaited text yet. */
static int listen_to_all(int patience, const char *awaited)
{
    int waiting = 0;
    poll(terminals, (nfds_t)arrived, patience);
    for (int i = 0; i < arrived; i++) {
        if (terminals[i].revents)
            take_output(i, awaited);
        waiting += !visitors[i].has_seen;
    }
    return waiting;
}

static void gather(bool through_sshd)
{
    double deadline = bench_wall() + PATIENCE;
    for (int waiting = 0; arrived < VISITORS || waiting > 0; waiting = listen_to_all(5, "quit")) {
        assert_true(bench_wall() < deadline);
        if (arrived == VISITORS || waiting >= ARRIVING_AT_ONCE)
            continue;
        char key[16], ssh[96];
        snprintf(key, sizeof key, "key%d", arrived);
        snprintf(ssh, sizeof ssh, "exec " SSH_AS "%s", key);
        arrive(through_sshd ? ssh : login_command(key, ""));
    }
    for (double until = bench_wall() + 1000; bench_wall() < until;)
        listen_to_all(5, NULL);
}

/* A key's answer is the first output after it. A key that is still unanswered when the next is due
 * holds that one back, and is counted in full. */
static void turn_for_a_while(void)
{
    static const char *const keys[] = {"r", "u", "f", "L", "D", "b", "U"};
    Random random = random_seeded(clock_fresh_seed());
    double start = bench_wall();
    for (int i = 0; i < VISITORS; i++)
        visitors[i].key_due = start + random_below(&random, KEY_GAP);
    for (delay_count = 0; delay_count < VISITORS * KEYS_EACH;) {
        assert_true(bench_wall() < start + PATIENCE);
        listen_to_all(1, NULL);
        double now = bench_wall();
        for (int i = 0; i < VISITORS; i++) {
            Visitor *visitor = &visitors[i];
            if (visitor->key_sent > 0 || visitor->key_due > now || visitor->keys_sent == KEYS_EACH)
                continue;
            visitor->key_sent = now;
            visitor->key_due += KEY_GAP;
            type(i, keys[(visitor->keys_sent++ + i) % COUNT_OF(keys)]);
        }
    }
    double seconds = (bench_wall() - start) / 1000;
    bench_report("a key to its first output, median", bench_median(delays, delay_count), "ms", 0);
    bench_report("  99th percentile", delays[delay_count * 99 / 100], "ms", 20);
    bench_report("  keys answered in a second", delay_count / seconds, "", 0);
}

static double processor_time_of_all(void)
{
    double total = 0;
    for (int i = 0; i < VISITORS; i++) {
        clockid_t clock;
        struct timespec used;
        assert_int_equal(clock_getcpuclockid(visitors[i].process, &clock), 0);
        clock_gettime(clock, &used);
        total += (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
    }
    return total;
}

/* The proportional set size: its own pages, and its share of those that all visitors use. */
static void report_memory(void)
{
    Text files = {0};
    for (int i = 0; i < VISITORS; i++)
        text_printf(&files, " /proc/%d/smaps_rollup", (int)visitors[i].process);
    const Run *result =
        run("awk '/^Pss:/ && $2 > most { most = $2 } END { print most }' %s", text_string(&files));
    bench_report("memory of the largest visitor", atof(quiet_output(result)) / 1024, "MB", 8);
    text_free(&files);
}

static void end_visitor(int index, int signal_number)
{
    kill(visitors[index].process, signal_number);
    close(terminals[index].fd);
    terminals[index].fd = -1;
}

static void wait_for_all(void)
{
    for (; arrived > 0; arrived--)
        waitpid(visitors[arrived - 1].process, NULL, 0);
}

/* All solve at once, and each is killed as soon as it shows that. */
static void solve_and_be_killed(void)
{
    char keys[64];
    snprintf(keys, sizeof keys, "0\033[200~%s\033[201~", todays_solution(""));
    double start = bench_wall();
    for (int i = 0; i < VISITORS; i++) {
        visitors[i].has_seen = false;
        type(i, keys);
    }
    for (int waiting = VISITORS; waiting > 0;) {
        assert_true(bench_wall() < start + PATIENCE);
        waiting = listen_to_all(5, "★");
        for (int i = 0; i < VISITORS; i++)
            if (visitors[i].has_seen && terminals[i].fd >= 0)
                end_visitor(i, SIGKILL);
    }
    bench_report("all solve at once, until the last is shown", bench_wall() - start, "ms", 0);
    wait_for_all();
    const Run *result = run("(%s) | wc -l", login_command("onlooker", "daily --board --json"));
    bench_report("results lost when each is then killed", VISITORS - atof(quiet_output(result)), "",
                 0);
}

static void time_crowd(void)
{
    bench_heading("200 visitors, each in a pseudo-terminal of `cube host`");
    gather(false);
    double before = processor_time_of_all();
    turn_for_a_while();
    bench_report("processor time for a key, with its frames and saving",
                 (processor_time_of_all() - before) / delay_count, "ms", 0);
    report_memory();
    solve_and_be_killed();
}

static void time_crowd_through_sshd(void)
{
    bench_heading("The same through sshd, with the 200 ssh clients on this machine too");
    for (int i = 0; i < VISITORS; i++) {
        char key[16];
        snprintf(key, sizeof key, "key%d", i);
        sshd_make_key(key, "ed25519");
    }
    sshd_start();
    gather(true);
    turn_for_a_while();
    for (int i = 0; i < VISITORS; i++)
        end_visitor(i, SIGTERM);
    wait_for_all();
    run("cube host ~/host --admit-only ~/server/key.pub"); /* Waits for the games to end. */
    sshd_stop();
}

static void add_players(int count)
{
    DayName today = day_name(daily_day(clock_calendar()));
    quiet_output(run(
        "cd ~/host && awk 'BEGIN { srand(); for (i = 1; i <= %d; i++) {"
        " id = int(rand() * 1e9) i;"
        " printf \"%%032d\\t%%s\\tplayer-%%d\\t1\\t0\\t0\\t%s\\tend\\n\", i, substr(id, 1, 12), i"
        " >>\"players.tsv\";"
        " printf \"%%s\\t%%d\\t%%d\\t%%d\\t%%d\\tU2 F2 B2 L R L2 D B\\tend\\n\", substr(id, 1, 12),"
        " 4 + rand() * 9, rand() * 4, 4 + rand() * 60, 1 + rand() * 30"
        " >>\"boards/daily-%s-4.tsv\" } }'",
        count, today.text, today.text));
}

static void time_request(const char *what, const char *key, const char *request, int repeats)
{
    bench_report(what, bench_command(login_command(key, request), repeats), "ms", 0);
}

static void time_board(int players)
{
    char heading[64];
    snprintf(heading, sizeof heading, "Among %d players who have all solved today's", players);
    bench_heading(heading);
    login_solve("ann");
    quiet_output(login_owner("--limit players=100000"));
    add_players(players);
    time_request("daily --line", "ann", "daily --line", 9);
    time_request("daily --board", "ann", "daily --board", 9);
    time_request("daily --board --json", "ann", "daily --board --json", 9);
    time_request("a first visit that solves it", "bob", todays_solution("daily --play"), 1);
    Pty *pty = login_play("ann");
    pty_wait_for_silence(pty, 300);
    double start = bench_wall();
    pty_type(pty, "i");
    pty_wait_for(pty, "have solved it");
    bench_report("i, until the board is on the screen", bench_wall() - start, "ms", 0);
    start = bench_wall();
    pty_type(pty, "xj\r");
    pty_wait_for(pty, "are erased");
    bench_report("erasing oneself", bench_wall() - start, "ms", 0);
}

static void start_afresh(void)
{
    home_remove(NULL);
    home_create(NULL);
}

int main(void)
{
    setenv("TERM", "xterm-256color", 1);
    setenv("LANG", "C.UTF-8", 1);
    unsetenv("LC_ALL");
    unsetenv("LC_CTYPE");
    home_create(NULL);
    for (int players = 1000; players <= 10000; players *= 10) {
        time_board(players);
        start_afresh();
    }
    time_crowd();
    start_afresh();
    time_crowd_through_sshd();
    return home_remove(NULL);
}
