/* The main loop: the terminal's events go to the screens, and their pictures come back. */
#include "cli/session.h"

#include "cli/report.h"
#include "cli/set_files.h"
#include "cli/settings_file.h"
#include "modes/host/visit.h"
#include "os/clock.h"
#include "os/confinement.h"
#include "os/signals.h"
#include "os/sound.h"
#include "os/store.h"
#include "os/worker.h"
#include "os/zone.h"
#include "terminal/terminal.h"
#include "ui/session.h"

#include <signal.h>
#include <stdio.h>

enum { TIME_FOR_FAREWELL = 5000 };

/* Saving a move costs a third of answering it, and two syncs of a disk that a host's visitors
 * share. A result is still saved at once. */
enum { VISITORS_SAVING_DELAY = 2000 };

typedef struct {
    Terminal *terminal;
    Sound *sound;
} Devices;

static void copy(void *context, const char *text)
{
    terminal_copy(((Devices *)context)->terminal, text);
}

static bool click(void *context, Error *error)
{
    Devices *devices = context;
    if (!devices->sound) {
        devices->sound = sound_open(error);
    } else if (!sound_play_turn(devices->sound, error)) {
        sound_close(devices->sound);
        devices->sound = NULL;
    }
    return devices->sound != NULL;
}

static void *start_job(Job *job, void *data)
{
    return worker_start(job, data);
}

static bool job_is_done(void *handle)
{
    return worker_is_done(handle);
}

static void cancel_job(void *handle)
{
    worker_cancel(handle);
}

static void join_job(void *handle)
{
    worker_join(handle);
}

/* A visitor's process may be killed at any moment, so a result is on the disk before it is shown.
 * Returns until when the picture waits for that, or 0. */
static Milliseconds hold_picture_until(const App *app, Milliseconds last_input)
{
    enum { LONGEST_HOLD = 2000 };
    bool holds =
        app->host->visit && app_is_saving_result(app) && clock_steady() < last_input + LONGEST_HOLD;
    return holds ? last_input + LONGEST_HOLD : 0;
}

/* A picture that goes on changing has a clock in it, and an attempt may take an hour. */
static void watch_for_idling(const Visit *visit, Milliseconds last_input, Milliseconds next_frame)
{
    enum { LONGEST_ATTEMPT = HOUR };
    if (visit)
        confine_idle_until(last_input + visit->idle_limit +
                           (next_frame == NEVER ? 0 : LONGEST_ATTEMPT));
}

/* Input that came before a signal to end is still played. Enough of it would use up the processor
 * time that a visitor has left for saving. `*deadline` starts at NEVER. */
static bool is_overdue(const Visit *visit, Milliseconds *deadline)
{
    enum { TIME_FOR_LAST_INPUT = 1000 };
    if (visit && signals_ending())
        *deadline = sooner(*deadline, clock_steady() + TIME_FOR_LAST_INPUT);
    return *deadline != NEVER && clock_steady() > *deadline;
}

static void run_loop(App *app, Host *host, Terminal *terminal)
{
    Canvas canvas = {0};
    Milliseconds deadline = NEVER, end_by = NEVER, last_input = clock_steady();
    bool told_of_slow_link = false;
    for (bool stale = true; !app_is_quitting(app);) {
        Milliseconds held_until = hold_picture_until(app, last_input);
        bool ready = terminal_is_ready(terminal) && !held_until;
        bool draws = stale && ready && !terminal_has_input(terminal);
        TerminalSize size = terminal_size(terminal);
        app_resize(app, size.width, size.height);
        terminal_update_look(terminal, &app->look);
        if (draws && !told_of_slow_link && app->look.style == STYLE_PIXELS &&
            terminal_is_too_slow_for_pixels(terminal)) {
            app_say(app, PEN_WARNING,
                    "This link is too slow for pixels, so the pictures are blocks.");
            told_of_slow_link = true;
        }
        if (draws) {
            deadline = app_draw(app, &canvas, size.width, size.height, clock_steady());
            terminal_present(terminal, &canvas);
            stale = false;
        }
        /* A terminal nearby is about to answer, and starting threads would delay the picture. */
        if (host->remote || app->look.pixels != PIXELS_AWAITED)
            app_start_work(app);
        terminal_report_releases(terminal, app_awaits_release(app));
        watch_for_idling(host->visit, last_input, deadline);
        Event event;
        Milliseconds stale_until = ready ? 0 : held_until ? held_until : NEVER;
        Wake wake = terminal_wait(terminal, stale ? stale_until : deadline, &event);
        if (wake == WAKE_QUIT || is_overdue(host->visit, &end_by))
            break;
        bool is_crowded = host->visit && host->visit->is_crowded(host->visit->context);
        host->slow_link = is_crowded || terminal_is_slow(terminal);
        terminal_spare_probes(terminal, is_crowded);
        if (wake == WAKE_EVENT)
            app_event(app, &event, last_input = clock_steady());
        else if (wake == WAKE_WORK)
            stale |= app_collect(app, clock_steady());
        else if (wake == WAKE_LONG_PASTE)
            app_say(app, PEN_WARNING, "The paste turned nothing: it is at most 1 MB.");
        stale |= wake != WAKE_READY && wake != WAKE_WORK;
    }
    canvas_free(&canvas);
}

static Look look_of(TerminalTraits traits, const Invocation *invocation)
{
    return (Look){.depth = option_is(invocation, "color", "never") ? DEPTH_NONE : traits.depth,
                  .unicode = traits.unicode,
                  .few_glyphs = traits.few_glyphs};
}

int session_run(const Invocation *invocation, const Screen *screen, const void *request)
{
    Error error;
    Devices devices = {terminal_open(&error), NULL};
    if (!devices.terminal)
        return report_error(&error, NULL);
    TerminalTraits traits = terminal_traits(devices.terminal);
    Host host = {.context = &devices,
                 .store = state_store(),
                 .remote = traits.remote,
                 .visit = invocation->visit,
                 .move_saving_delay = invocation->visit ? VISITORS_SAVING_DELAY : 0,
                 .seed = clock_fresh_seed(),
                 .calendar = clock_calendar,
                 .local = zone_local_time,
                 .copy = copy,
                 .click = click,
                 .find_sets = invocation->visit ? NULL : set_files_find,
                 .start = start_job,
                 .is_done = job_is_done,
                 .cancel = cancel_job,
                 .join = join_job};
    Settings settings;
    Text mistakes = {0}, farewell = {0};
    settings_load(&settings, &mistakes);
    App *app = app_create(&host, &settings, look_of(traits, invocation), clock_steady());
    PuzzleKind last_played = (PuzzleKind)settings.values[SETTING_PUZZLE];
    app_show(app, screen, invocation->puzzle_given ? invocation->puzzle : last_played, request);
    if (mistakes.length)
        app_say(app, PEN_WARNING, "%s", text_string(&mistakes));
    run_loop(app, &host, devices.terminal);
    app_destroy(app, clock_steady(), &farewell);
    sound_close(devices.sound);
    int signal_number = terminal_close(devices.terminal);
    /* A visitor who has stopped reading would otherwise keep their seat. */
    if (host.visit && signal_number)
        confine_idle_until(clock_steady() + TIME_FOR_FAREWELL);
    print_text(&farewell);
    fputs(text_string(&mistakes), stderr);
    text_free(&mistakes);
    /* The signal now does what it would have done before the screen was opened. */
    if (signal_number && fflush(stdout) != EOF)
        raise(signal_number);
    return EXIT_DONE;
}
