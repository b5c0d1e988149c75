#include "terminal/terminal.h"

#include "base/memory.h"
#include "base/number.h"
#include "os/clock.h"
#include "os/environment.h"
#include "os/signals.h"
#include "os/wakeup.h"
#include "os/worker.h"
#include "terminal/clipboard.h"
#include "terminal/decoder.h"
#include "terminal/pacer.h"
#include "terminal/painter.h"
#include "terminal/pixel_mode.h"
#include "terminal/terminfo.h"
#include "terminal/tty.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    READ_BYTES = 4096,
    SMALL_FRAME_BYTES = 512, /* A smaller frame arrives in one piece, so cannot tear. */
    /* Milliseconds after which a terminal that has never answered is taken to be mute. */
    LOCAL_PATIENCE = 100,
    REMOTE_PATIENCE = 600,
    /* Milliseconds. Motion is dropped where a frame, of about a byte a cell, takes longer. */
    SLOWEST_FRAME = 70,
    /* The same for a frame of pixels, of which the link carries only one at a time. */
    SLOWEST_IMAGE_FRAME = 35,
};

static const char probe[] = "\033[5n";

/* Synchronised output: the terminal shows none of a frame until it has all of it. */
static const char hold_picture[] = "\033[?2026h", release_picture[] = "\033[?2026l";

struct Terminal {
    TerminalTraits traits;
    TtySize window;
    Painter *painter;
    Decoder *decoder;
    Text frame, output;
    Pacer pacer;
    bool spares_probes;
    bool stalled; /* The link was found full, and WAKE_READY is owed. */
    PixelMode pixels;
    bool graphics_changed; /* WAKE_GRAPHICS is owed. */
    bool too_slow_for_pixels;
    size_t image_frame_bytes; /* Of the last frame with an image, while pixels are shown. */
    bool gone;
    bool last_keys_read;
    Decoded next; /* Input that was read ahead, with its event. */
    Event next_event;
};

static void send_output(Terminal *terminal)
{
    if (!tty_write(terminal->output.bytes, terminal->output.length))
        terminal->gone = true;
    text_clear(&terminal->output);
}

/* To a length that a link can be timed by. It hides the cursor, which is hidden already. */
static void pad_for_timing(Text *output)
{
    while (output->length < TIMING_BYTES)
        text_add(output, "\033[?25l");
}

static void send_paced(Terminal *terminal)
{
    if (tty_is_ansi() && pacer_send(&terminal->pacer, terminal->output.length, clock_steady()))
        text_add(&terminal->output, probe);
    send_output(terminal);
}

/* A screen that is standing still has no next frame to time the link by. */
static void settle_doubt_about_link(Terminal *terminal)
{
    if (pacer_judge_link(&terminal->pacer) != LINK_DOUBTFUL || terminal->pacer.unanswered ||
        graphics_result(&terminal->pixels.query).protocol == PROTOCOL_NONE)
        return;
    pad_for_timing(&terminal->output);
    send_paced(terminal);
}

static void review_graphics(Terminal *terminal)
{
    /* From doubtful to too slow changes no picture, but the player is then told. */
    bool too_slow = terminal_is_too_slow_for_pixels(terminal);
    terminal->graphics_changed |= too_slow != terminal->too_slow_for_pixels;
    terminal->too_slow_for_pixels = too_slow;
    if (!pixel_mode_review(&terminal->pixels, pacer_judge_link(&terminal->pacer)))
        return;
    terminal->graphics_changed = true;
    painter_set_graphics(terminal->painter, &terminal->pixels.graphics, terminal->traits.remote);
}

static void read_window(Terminal *terminal)
{
    TtySize before = terminal->window;
    terminal->window = tty_size();
    graphics_set_window_cell(&terminal->pixels.query, terminal->window.cell);
    /* A smaller window has smaller images, which the link may be able to carry. */
    if (terminal->window.width * terminal->window.height < before.width * before.height)
        terminal->pacer.late_images = 0;
}

static void start_afresh(Terminal *terminal)
{
    read_window(terminal);
    painter_forget(terminal->painter);
    pixel_mode_ask_again(&terminal->pixels);
    review_graphics(terminal);
}

Terminal *terminal_open(Error *error)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        error_set(error, 0, 0,
                  "this needs a terminal (over SSH, use `ssh -t`); `cube --help` lists the "
                  "commands that work in a pipe");
        return NULL;
    }
    if (!terminfo_load(error))
        return NULL;
    wakeup_descriptor();
    /* First, or curses would install handlers of its own. */
    signals_catch(tty_give_back);
    atexit(tty_give_back);
    if (!tty_open(error)) {
        signals_release();
        return NULL;
    }
    Terminal *terminal = allocate(1, sizeof *terminal);
    terminal->traits = (TerminalTraits){
        .depth = environment_forbids_colour() ? DEPTH_NONE : terminfo_colour_depth(),
        .unicode = environment_has_unicode(),
        .few_glyphs = environment_term_is("linux"),
        .remote = environment_is_remote(),
    };
    terminal->pacer.remote = terminal->traits.remote;
    send_paced(terminal); /* With no bytes before it, the first probe times the round trip. */
    if (tty_is_ansi() && terminal->traits.depth != DEPTH_NONE)
        pixel_mode_start(&terminal->pixels, terminal->traits.remote);
    terminal->decoder = decoder_create();
    terminal->painter = painter_create();
    read_window(terminal);
    return terminal;
}

TerminalTraits terminal_traits(const Terminal *terminal)
{
    return terminal->traits;
}

TerminalSize terminal_size(const Terminal *terminal)
{
    TerminalSize size = {terminal->window.width, terminal->window.height};
    PixelSize cell = terminal->pixels.graphics.cell;
    if (cell.width)
        size = (TerminalSize){min_int(size.width, MAX_PIXELS_ACROSS / cell.width),
                              min_int(size.height, MAX_PIXELS_DOWN / cell.height)};
    return size;
}

void terminal_update_look(const Terminal *terminal, Look *look)
{
    graphics_apply(&terminal->pixels.graphics, look);
    if (terminal->pixels.awaited_until)
        look->pixels = PIXELS_AWAITED;
}

bool terminal_is_too_slow_for_pixels(const Terminal *terminal)
{
    return pacer_judge_link(&terminal->pacer) == LINK_TOO_SLOW &&
           graphics_result(&terminal->pixels.query).protocol != PROTOCOL_NONE;
}

/* Until when an answer that is outstanding may still come; 0 where there is none. */
static Milliseconds answers_expected_until(const Terminal *terminal)
{
    const Pacer *pacer = &terminal->pacer;
    Milliseconds first_patience = terminal->traits.remote ? REMOTE_PATIENCE : LOCAL_PATIENCE;
    Milliseconds probes = pacer->waiting_since + (pacer->heard ? ANSWER_PATIENCE : first_patience);
    Milliseconds questions = pixel_mode_answer_expected_until(&terminal->pixels);
    return pacer->unanswered && probes > questions ? probes : questions;
}

static int poll_timeout(Milliseconds deadline)
{
    if (deadline == NEVER)
        return -1;
    Milliseconds now = clock_steady();
    return deadline <= now ? 0 : (int)sooner(deadline - now, INT_MAX);
}

/* Sleeps until there is input, a signal, a finished worker or the deadline, and feeds the decoder.
 * False where there was no input. */
static bool await_input(Terminal *terminal, Milliseconds deadline)
{
    struct pollfd watched[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                               {.fd = wakeup_descriptor(), .events = POLLIN}};
    if (poll(watched, COUNT_OF(watched), poll_timeout(deadline)) < 0)
        return false;
    decoder_expect_answer(terminal->decoder, answers_expected_until(terminal));
    if (watched[1].revents)
        wakeup_clear();
    char bytes[READ_BYTES];
    ssize_t length = watched[0].revents ? read(STDIN_FILENO, bytes, sizeof bytes) : 0;
    if (length < 0 && (errno == EINTR || errno == EAGAIN))
        return false;
    if (watched[0].revents && length <= 0)
        terminal->gone = true;
    else
        decoder_feed(terminal->decoder, bytes, length, clock_steady());
    return length > 0;
}

/* Whether what has been read holds anything for the caller. */
static bool decode_ahead(Terminal *terminal)
{
    while (terminal->next == DECODED_NOTHING) {
        Decoded decoded = decoder_next(terminal->decoder, &terminal->next_event);
        if (decoded == DECODED_NOTHING)
            return false;
        if (decoded == DECODED_ANSWER)
            pacer_hear_answer(&terminal->pacer, clock_steady());
        else if (decoded == DECODED_REPORT)
            pixel_mode_hear(&terminal->pixels, terminal->next_event.text);
        else if (decoded == DECODED_FOCUS)
            terminal->graphics_changed |= painter_forget_sixels(terminal->painter);
        else
            terminal->next = decoded;
        review_graphics(terminal);
    }
    return true;
}

bool terminal_has_input(Terminal *terminal)
{
    return decode_ahead(terminal) || (await_input(terminal, 0) && decode_ahead(terminal));
}

/* An answer that comes after we have left would be typed into the shell. */
static void collect_answers(Terminal *terminal)
{
    while (!terminal->gone) {
        terminal->next = DECODED_NOTHING;
        if (decode_ahead(terminal))
            continue;
        Milliseconds deadline = answers_expected_until(terminal);
        if (!deadline || (!await_input(terminal, deadline) && clock_steady() >= deadline))
            break;
    }
    terminal->pacer.unanswered = 0;
}

int terminal_close(Terminal *terminal)
{
    collect_answers(terminal);
    tty_close();
    signals_release();
    painter_free(terminal->painter);
    text_free(&terminal->frame);
    text_free(&terminal->output);
    decoder_free(terminal->decoder);
    terminfo_unload();
    free(terminal);
    return signals_ending();
}

static Wake resume(Terminal *terminal)
{
    tty_take();
    signals_take(NOTE_CONTINUED);
    start_afresh(terminal);
    return WAKE_RESUME;
}

static Wake suspend(Terminal *terminal, bool whole_job)
{
    collect_answers(terminal);
    tty_give_back();
    terminal->pixels.query.pixel_mouse_on = false;
    signals_stop(whole_job);
    return signals_ending() ? WAKE_QUIT : resume(terminal);
}

static Wake take_input(Terminal *terminal, Event *event)
{
    Decoded decoded = terminal->next;
    terminal->next = DECODED_NOTHING;
    *event = terminal->next_event;
    if (decoded == DECODED_LONG_PASTE)
        return WAKE_LONG_PASTE;
    if (event->kind >= EVENT_PRESS && event->kind <= EVENT_WHEEL)
        pixel_mode_locate_pointer(&terminal->pixels, event);
    /* While releases are reported, Ctrl-C comes as a key. */
    if (event->kind == EVENT_KEY && event->key == (KEYMOD_CTRL | 'c')) {
        raise(SIGINT);
        return WAKE_QUIT;
    }
    bool control_z = event->kind == EVENT_KEY && event->key == (KEYMOD_CTRL | 'z');
    return control_z ? suspend(terminal, true) : WAKE_EVENT;
}

/* Whether anything but input has happened. */
static bool find_news(Terminal *terminal, Wake *wake)
{
    review_graphics(terminal);
    if (terminal->gone || signals_ending()) {
        *wake = WAKE_QUIT;
    } else if (signals_take(NOTE_SUSPEND)) {
        *wake = suspend(terminal, false);
    } else if (signals_take(NOTE_CONTINUED)) {
        *wake = resume(terminal);
    } else if (terminal->graphics_changed) {
        terminal->graphics_changed = false;
        *wake = WAKE_GRAPHICS;
    } else if (workers_take_finished()) {
        *wake = WAKE_WORK;
    } else if (terminal->stalled && terminal_is_ready(terminal)) {
        *wake = WAKE_READY;
    } else {
        return false;
    }
    return true;
}

Wake terminal_wait(Terminal *terminal, Milliseconds deadline, Event *event)
{
    for (bool listened = false;; listened = true) {
        /* Before input, since what a key or a click does depends on the window's size. */
        if (signals_take(NOTE_RESIZED)) {
            start_afresh(terminal);
            return WAKE_RESIZE;
        }
        if (decode_ahead(terminal))
            return take_input(terminal, event);
        /* Keys typed just before Ctrl-C belong in what is saved. */
        if (signals_ending() && !terminal->last_keys_read) {
            terminal->last_keys_read = true;
            await_input(terminal, 0);
            continue;
        }
        Wake wake;
        if (find_news(terminal, &wake))
            return wake;
        if (listened && clock_steady() >= deadline)
            return WAKE_DEADLINE;
        settle_doubt_about_link(terminal);
        Milliseconds soonest = sooner(deadline, decoder_deadline(terminal->decoder));
        if (terminal->pixels.awaited_until)
            soonest = sooner(soonest, terminal->pixels.awaited_until);
        if (terminal->stalled)
            soonest = sooner(soonest, pacer_ready_at(&terminal->pacer));
        await_input(terminal, soonest);
    }
}

bool terminal_is_ready(Terminal *terminal)
{
    terminal->stalled = clock_steady() < pacer_ready_at(&terminal->pacer);
    return !terminal->stalled;
}

bool terminal_is_slow(const Terminal *terminal)
{
    size_t cells = (size_t)terminal->window.width * terminal->window.height;
    return terminal->traits.remote &&
           (pacer_time_for(&terminal->pacer, cells) > SLOWEST_FRAME ||
            pacer_time_for(&terminal->pacer, terminal->image_frame_bytes) > SLOWEST_IMAGE_FRAME);
}

void terminal_present(Terminal *terminal, const Canvas *canvas)
{
    Text *frame = &terminal->frame, *output = &terminal->output;
    terminal->graphics_changed = false;
    text_clear(frame);
    if (painter_paint(terminal->painter, canvas, frame)) {
        pixel_mode_prepare_images(&terminal->pixels);
        terminal->pacer.unprobed_image = true;
        terminal->image_frame_bytes = frame->length;
    } else if (look_style(&canvas->look) != STYLE_PIXELS) {
        terminal->image_frame_bytes = 0;
    }
    if (!frame->length)
        return;
    bool held = tty_is_ansi() && frame->length >= SMALL_FRAME_BYTES;
    text_add(output, held ? hold_picture : "");
    text_add_bytes(output, frame->bytes, frame->length);
    text_add(output, held ? release_picture : "");
    /* The link is idle while the answers are awaited, and is timed meanwhile. */
    if (terminal->traits.remote && terminal->pixels.awaited_until && terminal->pacer.unanswered < 2)
        pad_for_timing(output);
    if (terminal->spares_probes && pacer_skips(&terminal->pacer))
        send_output(terminal);
    else
        send_paced(terminal);
}

void terminal_spare_probes(Terminal *terminal, bool spares)
{
    terminal->spares_probes = spares;
}

void terminal_copy(Terminal *terminal, const char *text)
{
    if (tty_is_ansi())
        clipboard_copy(text, &terminal->output);
    send_output(terminal);
}

void terminal_report_releases(Terminal *terminal, bool wanted)
{
    if (!tty_switch(TTY_KEY_RELEASES, wanted && tty_is_ansi()))
        return;
    /* An old terminal may take either sequence for `CSI u`, which moves the cursor. */
    painter_forget_cursor(terminal->painter);
    /* Only some terminals confirm the request. Waiting for a probe behind it keeps their answer
     * out of the shell. */
    if (wanted && pacer_send(&terminal->pacer, PROBE_SPACING, clock_steady()))
        tty_write(probe, sizeof probe - 1);
}
