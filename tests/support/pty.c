#include "support/pty.h"

#include "base/utf8.h"
#include "os/clock.h"
#include "support/test.h"

#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE = 20000, GLANCE = 10, READ_BYTES = 1 << 16 };

static const char plain_environment[] =
    "unset NO_COLOR COLORTERM COLORFGBG LC_ALL LC_CTYPE SSH_CONNECTION SSH_CLIENT SSH_TTY TMUX STY "
    "TERM_PROGRAM LINES COLUMNS; ulimit -c 0; export TERM=xterm-256color LANG=C.UTF-8";

static Pty running = {.master = -1};

static int note_property(VTermProp property, VTermValue *value, void *data)
{
    Pty *pty = data;
    if (property == VTERM_PROP_ALTSCREEN)
        pty->alternate_screen = value->boolean;
    if (property == VTERM_PROP_CURSORVISIBLE)
        pty->cursor_hidden = !value->boolean;
    if (property == VTERM_PROP_MOUSE)
        pty->mouse_reported = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

static void answer(const char *bytes, size_t length, void *data)
{
    Pty *pty = data;
    if (pty->mute)
        text_add_bytes(&pty->withheld, bytes, length);
    else if (write(pty->master, bytes, length) < 0)
        return; /* The program has gone, or is not reading. */
}

static int note_damage(VTermRect cells, void *data)
{
    image_terminal_erase(&((Pty *)data)->images, cells);
    return 1;
}

static int note_scroll(int columns, const VTermScreenCell *cells, void *data)
{
    (void)columns, (void)cells;
    image_terminal_scroll(&((Pty *)data)->images);
    return 1;
}

/* Without this, libvterm would report all that it scrolls as damaged. */
static int allow_move(VTermRect to, VTermRect from, void *data)
{
    (void)to, (void)from, (void)data;
    return 1;
}

void pty_stop(void)
{
    if (running.process > 0) {
        kill(-running.process, SIGKILL);
        kill(running.process, SIGKILL);
        waitpid(running.process, NULL, 0);
    }
    pty_hang_up(&running);
    if (running.vterm)
        vterm_free(running.vterm);
    image_terminal_free(&running.images);
    text_free(&running.withheld);
    text_free(&running.output);
    text_free(&running.last_view);
    running = (Pty){.master = -1};
}

static void attach_vterm(Pty *pty, int width, int height, ImageTerminalKind images)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property,
                                                   .damage = note_damage,
                                                   .moverect = allow_move,
                                                   .sb_pushline = note_scroll};
    pty->vterm = vterm_new(height, width);
    image_terminal_start(&pty->images, images, pty->vterm);
    pty->images.answer = answer;
    pty->images.context = pty;
    vterm_set_utf8(pty->vterm, 1);
    vterm_output_set_callback(pty->vterm, answer, pty);
    VTermScreen *screen = vterm_obtain_screen(pty->vterm);
    vterm_screen_set_callbacks(screen, &callbacks, pty);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);
}

static void become_program(const PtyOptions *options, int slave)
{
    char program[PATH_MAX];
    if (realpath(PROGRAM_FOLDER "/cube", program))
        setenv("CUBE", program, 1);
    /* Test runners ignore some of these, and the program would inherit that. */
    static const int inherited[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTSTP, SIGTTIN, SIGTTOU};
    for (size_t index = 0; index < COUNT_OF(inherited); index++)
        signal(inherited[index], SIG_DFL);
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(slave, stream);
    close(slave);
    Text line = {0};
    text_printf(&line, "%s %s; ", plain_environment,
                options->environment ? options->environment : "");
    if (options->command)
        text_add(&line, options->command);
    else
        text_printf(&line, "exec \"$CUBE\" %s", options->arguments ? options->arguments : "");
    execl("/bin/sh", "sh", "-c", text_string(&line), (char *)NULL);
    _exit(127);
}

Pty *pty_start_with(PtyOptions options)
{
    static bool will_release;
    if (!will_release)
        will_release = atexit(pty_stop) == 0;
    pty_stop();
    Pty *pty = &running;
    struct winsize size = {.ws_col = (unsigned short)(options.width ? options.width : 80),
                           .ws_row = (unsigned short)(options.height ? options.height : 24)};
    int slave;
    assert_int_equal(openpty(&pty->master, &slave, NULL, NULL, &size), 0);
    tcgetattr(pty->master, &pty->first_settings);
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    pty->mute = options.mute;
    attach_vterm(pty, size.ws_col, size.ws_row, options.images);
    pty->process = fork();
    assert_true(pty->process >= 0);
    if (!pty->process)
        become_program(&options, slave);
    close(slave);
    return pty;
}

/* libvterm misreads a character that is split between two writes. */
static size_t whole_characters(const Text *output)
{
    const unsigned char *bytes = (const unsigned char *)output->bytes;
    size_t start = output->length;
    while (start > 0 && bytes[start - 1] >> 6 == 2)
        start--;
    if (!start || bytes[start - 1] < 0xC0)
        return output->length;
    size_t needed = bytes[start - 1] < 0xE0 ? 1 : bytes[start - 1] < 0xF0 ? 2 : 3;
    return output->length - start >= needed ? output->length : start - 1;
}

bool pty_read(Pty *pty, Milliseconds patience)
{
    static char bytes[READ_BYTES];
    struct pollfd watched = {.fd = pty->master, .events = POLLIN};
    if (poll(&watched, 1, (int)patience) <= 0)
        return false;
    ssize_t length = read(pty->master, bytes, sizeof bytes);
    if (length <= 0) {
        poll(NULL, 0, patience > 0); /* The program is on its way out. */
        return false;
    }
    text_add_bytes(&pty->output, bytes, length);
    size_t whole = whole_characters(&pty->output);
    image_terminal_write(&pty->images, pty->output.bytes + pty->shown, whole - pty->shown);
    pty->shown = whole;
    return true;
}

static bool has_ended(Pty *pty)
{
    int status;
    if (pty->process && waitpid(pty->process, &status, WNOHANG) == pty->process) {
        pty->status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
        pty->process = 0;
    }
    return !pty->process;
}

void pty_wait_until(Pty *pty, bool (*holds)(Pty *pty, const void *data), const void *data,
                    const char *expected)
{
    Milliseconds deadline = clock_steady() + PATIENCE;
    while (!holds(pty, data)) {
        bool ended = has_ended(pty);
        if ((pty_read(pty, GLANCE) || !ended) && clock_steady() < deadline)
            continue;
        if (holds(pty, data))
            return;
        fprintf(stderr, "%s", pty_screen(pty));
        fail_msg("waited in vain for: %s (the program %s, status %d)", expected,
                 ended ? "has ended" : "is running", pty->status);
    }
}

void pty_type(Pty *pty, const char *bytes)
{
    Milliseconds deadline = clock_steady() + PATIENCE;
    for (size_t left = strlen(bytes); left;) {
        ssize_t written = write(pty->master, bytes, left);
        if (written > 0) {
            bytes += written;
            left -= written;
        } else {
            pty_read(pty, 1);
            assert_true(clock_steady() < deadline);
        }
    }
}

void pty_paste(Pty *pty, const char *text)
{
    pty_type(pty, "\033[200~");
    pty_type(pty, text);
    pty_type(pty, "\033[201~");
}

void pty_click(Pty *pty, const char *text)
{
    pty_wait_for(pty, text);
    const char *cursor = pty_screen(pty), *place = strstr(cursor, text);
    int column = 1, row = 1;
    while (cursor < place) {
        uint32_t character = utf8_next(&cursor);
        row += character == '\n';
        column = character == '\n' ? 1 : column + character_width(character);
    }
    if (pty->images.pixel_mouse) {
        column = column * pty->images.kind.cell.width - 2;
        row = row * pty->images.kind.cell.height - 2;
    }
    char reports[64];
    snprintf(reports, sizeof reports, "\033[<0;%d;%dM\033[<0;%d;%dm", column, row, column, row);
    pty_type(pty, reports);
}

void pty_resize(Pty *pty, int width, int height)
{
    struct winsize size = {.ws_col = (unsigned short)width, .ws_row = (unsigned short)height};
    vterm_set_size(pty->vterm, height, width);
    image_terminal_resize(&pty->images);
    if (pty->images.kind.protocol != PROTOCOL_NONE) {
        size.ws_xpixel = (unsigned short)(width * pty->images.kind.cell.width);
        size.ws_ypixel = (unsigned short)(height * pty->images.kind.cell.height);
    }
    assert_int_equal(ioctl(pty->master, TIOCSWINSZ, &size), 0);
}

void pty_hang_up(Pty *pty)
{
    if (pty->master >= 0)
        close(pty->master);
    pty->master = -1;
}

VTermScreenCell pty_cell(const Pty *pty, int x, int y)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(pty->vterm), (VTermPos){.row = y, .col = x}, &cell);
    return cell;
}

const char *pty_screen(Pty *pty)
{
    int width, height;
    vterm_get_size(pty->vterm, &height, &width);
    text_clear(&pty->last_view);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            uint32_t character = pty_cell(pty, x, y).chars[0];
            if (character != UINT32_MAX) /* The right half of a wide one. */
                text_add_character(&pty->last_view, character ? character : ' ');
        }
        text_add(&pty->last_view, "\n");
    }
    return text_string(&pty->last_view);
}

/* For the modes that libvterm does not report. */
static bool mode_is_left_on(const Pty *pty, const char *mode)
{
    bool on = false;
    for (const char *at = text_string(&pty->output); (at = strstr(at, mode));) {
        at += strlen(mode);
        on = *at == 'h';
    }
    return on;
}

static bool is_in_mid_frame(const Pty *pty)
{
    return mode_is_left_on(pty, "\033[?2026");
}

static bool shows(Pty *pty, const void *text)
{
    return strstr(pty_screen(pty), text) && !is_in_mid_frame(pty);
}

static bool lacks(Pty *pty, const void *text)
{
    return !strstr(pty_screen(pty), text) && !is_in_mid_frame(pty);
}

static bool has_written(Pty *pty, const void *bytes)
{
    return strstr(text_string(&pty->output), bytes);
}

static bool is_over(Pty *pty, const void *unused)
{
    (void)unused;
    return has_ended(pty) && !pty_read(pty, 0);
}

void pty_wait_for(Pty *pty, const char *text)
{
    pty_wait_until(pty, shows, text, text);
}

void pty_wait_for_no(Pty *pty, const char *text)
{
    pty_wait_until(pty, lacks, text, "some text to go");
}

void pty_wait_for_output(Pty *pty, const char *bytes)
{
    pty_wait_until(pty, has_written, bytes, "some bytes of output");
}

void pty_wait_for_silence(Pty *pty, Milliseconds span)
{
    for (Milliseconds deadline = clock_steady() + PATIENCE; pty_read(pty, span);)
        assert_true(clock_steady() < deadline);
}

int pty_wait_for_exit(Pty *pty)
{
    pty_wait_until(pty, is_over, NULL, "the program to end");
    return pty->status;
}

bool pty_is_restored(const Pty *pty)
{
    struct termios now = {0}; /* musl leaves the unused end of c_cc as it is. */
    const struct termios *first = &pty->first_settings;
    tcgetattr(pty->master, &now);
    return now.c_iflag == first->c_iflag && now.c_oflag == first->c_oflag &&
           now.c_lflag == first->c_lflag && memcmp(now.c_cc, first->c_cc, sizeof now.c_cc) == 0 &&
           !pty->alternate_screen && !pty->cursor_hidden && !pty->mouse_reported &&
           !mode_is_left_on(pty, "\033[?2004") && !mode_is_left_on(pty, "\033[?1006") &&
           !is_in_mid_frame(pty) && !mode_is_left_on(pty, "\033[?1016") &&
           !mode_is_left_on(pty, "\033[?1004");
}
