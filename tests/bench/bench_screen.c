/* The real program in a pseudo-terminal: how soon it answers, how much it sends and what it costs.
 * Memory, wake-ups and processor time are read from Linux's /proc. */
#include "support/bench.h"
#include "support/pty.h"
#include "support/run.h"
#include "support/test.h"

#include <poll.h>
#include <time.h>
#include <unistd.h>

enum {
    STARTS = 15,
    TURNS = 12,
    QUIET = 150,   /* Milliseconds without output after which a turn is over. */
    FRAME_GAP = 4, /* The same for a frame. */
    IDLE_SPAN = 1000,
    PATIENCE = 5000,
};

static const char remote[] = "SSH_CONNECTION=bench";
static const char mixing[] = "rulbRlUbrLuB";

typedef struct {
    const char *puzzle;
    int width, height;
    const char *environment, *config, *first_keys;
    ImageProtocol protocol;
    bool is_static;
} Setting;

/* Each face both ways: those in view cost twice what the others do. */
static const char *timed_keys(Setting setting)
{
    return strcmp(setting.puzzle, "pyraminx") == 0 ? "ulRbUrLBurbl" : "ufRbUrFdLDlB";
}

static double await_output(const Pty *pty, int patience)
{
    struct pollfd watched = {.fd = pty->master, .events = POLLIN};
    return poll(&watched, 1, patience) == 1 ? bench_wall() : 0;
}

/* A shell that becomes the program at a line feed, so that its own start can be left out. */
static Pty *prepare(Setting setting)
{
    pty_stop();
    run("rm -rf \"$HOME/.local\"");
    home_write(".config/cube/config", setting.config ? setting.config : "");
    setenv("PUZZLE", setting.puzzle, 1);
    Pty *pty =
        pty_start(.width = setting.width, .height = setting.height,
                  .environment = setting.environment, .images.protocol = setting.protocol,
                  .command = setting.is_static
                                 ? "printf go; read line; exec \"${CUBE%/*}/static/cube\" $PUZZLE"
                                 : "printf go; read line; exec \"$CUBE\" $PUZZLE");
    pty_wait_for(pty, "go");
    pty->images.skips_images = true;
    return pty;
}

static bool has_text(const Pty *pty)
{
    return strstr(pty->output.bytes, "quit");
}

static bool has_picture(const Pty *pty)
{
    ImageProtocol protocol = pty->images.kind.protocol;
    const char *image = strstr(pty->output.bytes, protocol == PROTOCOL_KITTY ? "a=T" : "\033P");
    if (protocol != PROTOCOL_NONE)
        return image && strstr(image, "\033[?2026l");
    return has_text(pty) && (strstr(pty->output.bytes, "▃") || strstr(pty->output.bytes, "▄") ||
                             strstr(pty->output.bytes, "▕"));
}

/* When the output arrived that made this true. */
static double read_until(Pty *pty, bool (*holds)(const Pty *pty))
{
    double arrival = bench_wall();
    while (!holds(pty)) {
        arrival = await_output(pty, PATIENCE);
        assert_true(pty_read(pty, 0));
    }
    return arrival;
}

static Pty *launch(Setting setting, bool (*holds)(const Pty *pty), double *time_taken)
{
    Pty *pty = prepare(setting);
    double start = bench_wall();
    pty_type(pty, "\n");
    *time_taken = read_until(pty, holds) - start;
    return pty;
}

static Pty *launch_mixed(Setting setting)
{
    double first_frame;
    Pty *pty = launch(setting, has_picture, &first_frame);
    pty_type(pty, setting.first_keys ? setting.first_keys : "");
    pty_type(pty, mixing);
    pty_wait_for_silence(pty, QUIET);
    return pty;
}

static double first_frame(Setting setting, bool (*holds)(const Pty *pty))
{
    double samples[STARTS];
    for (int start = 0; start < STARTS; start++)
        launch(setting, holds, &samples[start]);
    return bench_median(samples, STARTS);
}

static double process_figure(const Pty *pty, const char *name)
{
    const Run *result = run("cat /proc/%d/status", (int)pty->process);
    const char *line = strstr(text_string(&result->out), name);
    return line ? strtod(line + strlen(name), NULL) : 0;
}

/* The peak, less the pages of the program's own file that hold its tables and other constants. */
static double memory_besides_tables(const Pty *pty)
{
    const Run *tables = run("awk '/^[0-9a-f]*-/ { ours = $2 == \"r--p\" && $6 ~ /cube$/ } "
                            "ours && /^Rss:/ { sum += $2 } END { print sum }' /proc/%d/smaps",
                            (int)pty->process);
    double kilobytes = strtod(text_string(&tables->out), NULL);
    return (process_figure(pty, "VmHWM:") - kilobytes) * 1024 / 1e6;
}

static double processor_time(const Pty *pty)
{
    clockid_t clock;
    struct timespec used = {0};
    if (clock_getcpuclockid(pty->process, &clock) == 0)
        clock_gettime(clock, &used);
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

typedef struct {
    double answer, bytes, most_bytes, frames_a_second, frame_cost, memory;
} Turning;

/* The median answer, and the means of the rest. */
static Turning turn_a_while(Setting setting)
{
    Pty *pty = launch_mixed(setting);
    double answers[TURNS], moving = 0, used = processor_time(pty);
    size_t sent = pty->output.length, most = 0;
    int frames = 0;
    for (int turn = 0; turn < TURNS; turn++) {
        size_t before = pty->output.length;
        double start = bench_wall();
        pty_type(pty, (char[]){timed_keys(setting)[turn], '\0'});
        double first = await_output(pty, PATIENCE), last = first;
        answers[turn] = first - start;
        for (bool more = first > 0; more;) {
            frames++;
            pty_wait_for_silence(pty, FRAME_GAP);
            double next = await_output(pty, QUIET);
            more = next > 0;
            last = more ? next : last;
        }
        if (pty->output.length - before > most)
            most = pty->output.length - before;
        moving += last - first;
    }
    return (Turning){.answer = bench_median(answers, TURNS),
                     .bytes = (double)(pty->output.length - sent) / TURNS,
                     .most_bytes = (double)most,
                     .frames_a_second = moving > 0 ? (frames - TURNS) * 1000 / moving : 0,
                     .frame_cost = (processor_time(pty) - used) / frames,
                     .memory = memory_besides_tables(pty)};
}

static double idle_wake_ups(Setting setting)
{
    Pty *pty = launch_mixed(setting);
    double before = process_figure(pty, "\nvoluntary_ctxt_switches:");
    poll(NULL, 0, IDLE_SPAN);
    return process_figure(pty, "\nvoluntary_ctxt_switches:") - before;
}

static void bench_setting(Setting setting, bool has_targets)
{
    char heading[80];
    snprintf(heading, sizeof heading, "The screen: %s at %dx%d", setting.puzzle, setting.width,
             setting.height);
    bench_heading(heading);
    bench_report("start to first frame", first_frame(setting, has_text), "ms", has_targets * 3);
    bench_report("start to first picture, with a terminal that answers at once",
                 first_frame(setting, has_picture), "ms", 0);
    Turning local = turn_a_while(setting);
    bench_report("key to first output", local.answer, "ms", has_targets * 0.6);
    bench_report("frames a second", local.frames_a_second, "", 0);
    bench_report("processor time a frame, sending included", local.frame_cost, "ms", 0);
    bench_report("peak resident memory, apart from read-only tables", local.memory, "MB",
                 has_targets * 6);
    bench_report("bytes a turn, locally", local.bytes, "bytes", has_targets * 16800);
    bench_report("the costliest of those turns", local.most_bytes, "bytes", has_targets * 16800);
    setting.environment = remote;
    Turning lean = turn_a_while(setting);
    bench_report("bytes a turn, over SSH", lean.bytes, "bytes", has_targets * 4200);
    bench_report("the costliest of those turns", lean.most_bytes, "bytes", has_targets * 4200);
}

static void bench_variations(Setting setting)
{
    bench_report("wake-ups in an idle second", idle_wake_ups(setting), "", 0);
    setting.environment = "COLORTERM=truecolor";
    bench_report("bytes a turn, locally, in direct colour", turn_a_while(setting).bytes, "bytes",
                 16800);
    setting.environment = "COLORTERM=truecolor SSH_CONNECTION=bench";
    bench_report("bytes a turn, over SSH, in direct colour", turn_a_while(setting).bytes, "bytes",
                 4200);
    setting.environment = remote;
    setting.first_keys = " ";
    bench_report("bytes a turn, over SSH, in a timed solve", turn_a_while(setting).bytes, "bytes",
                 4200);
    setting.environment = NULL;
    setting.first_keys = "g";
    bench_report("bytes a turn, locally, in the ASCII style", turn_a_while(setting).bytes, "bytes",
                 16800);
    setting.config = "speed = 0\n";
    setting.first_keys = "vv";
    bench_report("bytes a turn, net alone, no motion", turn_a_while(setting).bytes, "bytes", 200);
    setting.first_keys = "vvg";
    bench_report("the same in the ASCII style", turn_a_while(setting).bytes, "bytes", 200);
}

/* The answers are held back until the text is out. The time runs to the end of the frame. */
static void bench_first_image(Setting setting)
{
    double samples[STARTS], costs[STARTS];
    for (int start = 0; start < STARTS; start++) {
        Pty *pty = prepare(setting);
        pty->mute = true;
        pty_type(pty, "\n");
        read_until(pty, has_text);
        pty_wait_for_silence(pty, FRAME_GAP);
        double used = processor_time(pty), answered = bench_wall();
        pty_type(pty, text_string(&pty->withheld));
        samples[start] = read_until(pty, has_picture) - answered;
        costs[start] = processor_time(pty) - used;
    }
    bench_report("the terminal's answers to the first picture", bench_median(samples, STARTS), "ms",
                 10);
    bench_report("processor time for that", bench_median(costs, STARTS), "ms", 0);
}

static double idle_bytes(Setting setting)
{
    Pty *pty = launch_mixed(setting);
    size_t before = pty->output.length;
    pty_read(pty, IDLE_SPAN);
    return (double)(pty->output.length - before);
}

static void bench_pixels(Setting setting, ImageProtocol protocol)
{
    setting.protocol = protocol;
    bench_heading(protocol == PROTOCOL_KITTY
                      ? "The screen in pixels, by kitty's protocol: 3x3 at 80x24"
                      : "The screen in pixels, as sixel: 3x3 at 80x24");
    bench_first_image(setting);
    Turning local = turn_a_while(setting);
    bench_report("key to first output", local.answer, "ms", 0);
    bench_report("frames a second", local.frames_a_second, "", 0);
    bench_report("processor time a frame, sending included", local.frame_cost, "ms", 0);
    bench_report("peak resident memory, apart from read-only tables", local.memory, "MB", 10);
    bench_report("bytes a turn, locally", local.bytes, "bytes", 0);
    bench_report("bytes in an idle second", idle_bytes(setting), "bytes", 0);
    bench_report("wake-ups in an idle second", idle_wake_ups(setting), "", 0);
    setting.environment = remote;
    bench_report("bytes a turn, over SSH", turn_a_while(setting).bytes, "bytes", 0);
}

/* A link of 64 KB/s with 50 ms of delay each way, kept on paper: output is read at once, as SSH
 * does, and its probes are answered when they would have been. */
enum { LINK_BYTES_A_MILLISECOND = 64, LINK_DELAY = 50, LINK_KEYS = 30, MAX_ANSWERS = 1024 };

typedef struct {
    Pty *pty;
    double busy_until;
    size_t carried;
    double answers_due[MAX_ANSWERS];
    int asked, answered;
    size_t passed_on; /* Of the terminal's answers. */
} Link;

/* The answers up to the next that ends a round: the status, or the device attributes. */
static void pass_on_answers(Link *link)
{
    char round[256];
    const char *answers = text_string(&link->pty->withheld) + link->passed_on;
    link->passed_on +=
        snprintf(round, sizeof round, "%.*s", (int)strcspn(answers, "nc") + 1, answers);
    pty_type(link->pty, round);
}

/* Passes on answers and takes output until there is a frame or it is `until`. Returns when the
 * player will have seen that frame, or 0. */
static double carry_frame(Link *link, double until)
{
    while (await_output(link->pty, 1) == 0) {
        for (; link->answered < link->asked && link->answers_due[link->answered] <= bench_wall();
             link->answered++)
            pass_on_answers(link);
        if (bench_wall() >= until)
            return 0;
    }
    double now = bench_wall();
    pty_wait_for_silence(link->pty, 1);
    if (link->busy_until < now)
        link->busy_until = now;
    for (const Text *output = &link->pty->output; link->carried < output->length; link->carried++) {
        link->busy_until += 1.0 / LINK_BYTES_A_MILLISECOND;
        const char *at = output->bytes + link->carried;
        if ((strncmp(at, "\033[5n", 4) == 0 || strncmp(at, "\033[c", 3) == 0) &&
            link->asked < MAX_ANSWERS)
            link->answers_due[link->asked++] = link->busy_until + 2 * LINK_DELAY;
    }
    return link->busy_until + LINK_DELAY;
}

static void let_link_settle(Link *link)
{
    for (double until = bench_wall() + IDLE_SPAN; carry_frame(link, until) > 0;)
        continue;
}

/* The longest time from pressing a key, at ten a second, to seeing a frame that knows of it. */
static double worst_lag(Setting setting)
{
    Link link = {.pty = prepare(setting)};
    link.pty->mute = true;
    pty_type(link.pty, "\n");
    /* An image would hold the link up most at the start, so there the keys come at once. */
    if (setting.protocol == PROTOCOL_NONE) {
        let_link_settle(&link);
        pty_type(link.pty, mixing);
        let_link_settle(&link);
    }
    double worst = 0, unseen_since = 0;
    for (int key = 0; key < LINK_KEYS; key++) {
        double arrival = bench_wall();
        pty_type(link.pty, (char[]){timed_keys(setting)[key % TURNS], '\0'});
        if (unseen_since == 0)
            unseen_since = arrival - LINK_DELAY;
        for (double seen; (seen = carry_frame(&link, arrival + 100)) > 0; unseen_since = 0)
            if (unseen_since > 0 && seen - unseen_since > worst)
                worst = seen - unseen_since;
    }
    return worst;
}

static void bench_slow_link(void)
{
    static const Setting settings[] = {
        {.puzzle = "3x3", .width = 80, .height = 24, .environment = remote},
        {.puzzle = "3x3", .width = 80, .height = 24},
        {.puzzle = "7x7", .width = 80, .height = 24, .environment = remote},
        {.puzzle = "3x3", .width = 160, .height = 50, .environment = remote},
        {.puzzle = "7x7", .width = 200, .height = 60, .environment = remote},
        {.puzzle = "3x3",
         .width = 80,
         .height = 24,
         .environment = remote,
         .protocol = PROTOCOL_KITTY},
        {.puzzle = "3x3",
         .width = 80,
         .height = 24,
         .environment = remote,
         .protocol = PROTOCOL_SIXEL},
        {.puzzle = "2x2",
         .width = 50,
         .height = 16,
         .environment = remote,
         .protocol = PROTOCOL_KITTY},
        {.puzzle = "3x3", .width = 80, .height = 24, .protocol = PROTOCOL_KITTY},
    };
    static const char *const terminals[] = {"", " in kitty", " in a sixel terminal"};
    bench_heading(
        "The picture's worst lag behind ten keys a second, at 64 KB/s with 50 ms of delay");
    for (const Setting *setting = settings; setting < settings + COUNT_OF(settings); setting++) {
        char what[80];
        snprintf(what, sizeof what, "%s at %dx%d%s%s", setting->puzzle, setting->width,
                 setting->height, terminals[setting->protocol],
                 setting->environment ? "" : ", not known to be remote");
        bench_report(what, worst_lag(*setting), "ms", 300);
    }
}

int main(void)
{
    static const char *const others[] = {"2x2", "4x4", "5x5", "6x6", "7x7", "pyraminx"};
    const Setting usual = {.puzzle = "3x3", .width = 80, .height = 24};
    home_create(NULL);
    bench_setting(usual, true);
    Setting linked = usual;
    linked.is_static = true;
    if (access(PROGRAM_FOLDER "/static/cube", X_OK) == 0)
        bench_report("start to first frame, the static binary", first_frame(linked, has_text), "ms",
                     1.4);
    bench_variations(usual);
    bench_pixels(usual, PROTOCOL_KITTY);
    bench_pixels(usual, PROTOCOL_SIXEL);
    bench_slow_link();
    for (size_t index = 0; index < COUNT_OF(others); index++)
        /* These two would show the net alone, which does not move. */
        bench_setting((Setting){.puzzle = others[index],
                                .width = 80,
                                .height = 24,
                                .config = strchr("67", *others[index]) ? "view = iso\n" : NULL},
                      false);
    bench_setting((Setting){.puzzle = "3x3", .width = 200, .height = 60}, false);
    bench_setting((Setting){.puzzle = "7x7", .width = 200, .height = 60}, false);
    return home_remove(NULL);
}
