#include "terminal/inline_images.h"

#include "base/number.h"
#include "os/clock.h"
#include "terminal/decoder.h"
#include "terminal/kitty.h"
#include "terminal/sixel.h"
#include "terminal/tty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <termios.h>
#include <unistd.h>

enum {
    /* Milliseconds. Every terminal answers, and an answer that we gave up on would be typed into
     * the shell, so this is long. */
    PATIENCE = 1000,
    /* Rows that are kept free under an image, where a sixel may leave the cursor. */
    ROWS_BELOW = 2,
};

static bool has_input(int tty, Milliseconds deadline)
{
    Milliseconds left = deadline - clock_steady();
    return poll(&(struct pollfd){.fd = tty, .events = POLLIN}, 1, left > 0 ? (int)left : 0) > 0;
}

/* Whatever the terminal prints of the questions is invisible, and is erased. */
static void send_hidden(Text *questions)
{
    Text hidden = {0};
    if (questions->length)
        text_printf(&hidden, "\0337\033[8m%s\0338\033[K", questions->bytes);
    tty_write(hidden.bytes, hidden.length);
    text_free(&hidden);
    text_free(questions);
}

/* It reads a byte at a time, so that what is typed after the last answer stays for the shell. */
static void converse(int tty, GraphicsQuery *query)
{
    Decoder *decoder = decoder_create();
    Text questions = {0};
    graphics_ask_kind(query, &questions);
    send_hidden(&questions);
    Milliseconds deadline = clock_steady() + PATIENCE;
    Event event;
    for (char byte; query->unanswered && has_input(tty, deadline) && read(tty, &byte, 1) == 1;) {
        decoder_feed(decoder, &byte, 1, 0);
        for (Decoded decoded; (decoded = decoder_next(decoder, &event)) != DECODED_NOTHING;) {
            if (decoded != DECODED_REPORT)
                continue;
            graphics_hear(query, event.text, &questions);
            send_hidden(&questions);
            deadline = clock_steady() + PATIENCE;
        }
    }
    decoder_free(decoder);
}

/* False where keys have been typed ahead: reading the answers would take them from the shell. */
static bool ask_without_echo(int tty, struct termios settings, GraphicsQuery *query)
{
    /* Ctrl-C and the like take effect once the terminal's settings are back. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    struct termios quiet = settings;
    quiet.c_lflag = (quiet.c_lflag & ~(tcflag_t)(ICANON | ECHO)) | NOFLSH;
    quiet.c_cc[VMIN] = 1;
    quiet.c_cc[VTIME] = 0;
    /* Whole lines are looked for first, as a change of mode runs them together. */
    bool can_ask = !has_input(tty, 0) && tcsetattr(tty, TCSANOW, &quiet) == 0 && !has_input(tty, 0);
    if (can_ask)
        converse(tty, query);
    tcsetattr(tty, TCSANOW, &settings);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return can_ask;
}

bool inline_images_ask(ColourDepth depth, Graphics *graphics, Error *error)
{
    struct termios settings;
    if (tcgetattr(STDOUT_FILENO, &settings) != 0)
        return FAIL(error, "the output is not a terminal");
    if (depth == DEPTH_NONE)
        return FAIL(error, "colour is off");
    /* Standard input may be a pipe of positions. */
    int tty = tcgetpgrp(STDOUT_FILENO) == getpgrp() ? open("/dev/tty", O_RDONLY | O_CLOEXEC) : -1;
    if (tty < 0)
        return FAIL(error, "a command in the background cannot ask the terminal about them");
    GraphicsQuery query = {0};
    graphics_set_window_cell(&query, tty_size().cell);
    bool asked = ask_without_echo(tty, settings, &query);
    close(tty);
    *graphics = graphics_result(&query);
    if (!asked)
        return FAIL(error, "asking the terminal about them would lose what has been typed ahead");
    return graphics->protocol != PROTOCOL_NONE ||
           FAIL(error, "this terminal shows no images, by kitty's protocol or as sixel");
}

/* The cursor is on the piece's last row, and is left there. */
static void add_piece(const ImagePart *piece, const Graphics *graphics, Text *output)
{
    text_printf(output, "%.*s\033[%dA\0337", ROWS_BELOW, "\n\n", ROWS_BELOW);
    if (piece->cells.height > 1)
        text_printf(output, "\033[%dA", piece->cells.height - 1);
    text_printf(output, "\033[%dG", piece->cells.x + 1);
    if (graphics->protocol == PROTOCOL_KITTY)
        kitty_show(piece, 0, PNG_SMALL, output);
    else
        sixel_show(&piece->image, graphics, (Wipe){0}, output);
    text_add(output, "\0338");
}

/* An image is sent once its rows have been printed, so that showing it scrolls nothing. One that is
 * taller than the window goes in pieces, as its top would have scrolled out of reach. */
void inline_images_print(const Canvas *canvas, const Graphics *graphics, Text *output)
{
    int width = graphics->largest_image.width, rows = max_int(tty_size().height - ROWS_BELOW, 1);
    int height = min_int(graphics->largest_image.height, rows * graphics->cell.height);
    ImagePart parts[MAX_IMAGE_PARTS], piece;
    int count = canvas_image_parts(canvas, parts), top = canvas->height, bottom = 0;
    for (const ImagePart *part = parts; part < parts + count; part++) {
        top = min_int(top, part->cells.y);
        bottom = max_int(bottom, part->cells.y + part->cells.height);
    }
    for (int y = top; y < bottom; y++) {
        canvas_row(canvas, y, output);
        for (const ImagePart *part = parts; part < parts + count; part++)
            for (int index = 0; image_part_piece(part, width, height, index, &piece); index++)
                if (piece.cells.y + piece.cells.height == y + 1)
                    add_piece(&piece, graphics, output);
        text_add(output, "\n");
    }
}
