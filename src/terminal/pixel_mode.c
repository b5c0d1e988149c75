#include "terminal/pixel_mode.h"

#include "os/clock.h"
#include "os/environment.h"
#include "terminal/kitty.h"
#include "terminal/sixel.h"
#include "terminal/tty.h"

#include <string.h>

/* Milliseconds. */
enum {
    LOCAL_PICTURE_WAIT = 50,
    REMOTE_PICTURE_WAIT = 250,
    FIRST_ANSWER_PATIENCE = 1000, /* A terminal that is silent for longer is taken to be mute. */
};

static void send_questions(PixelMode *mode, Text *questions)
{
    mode->active_at = clock_steady();
    tty_write(questions->bytes, questions->length);
    text_free(questions);
}

/* tmux and screen take kitty's question for a new title, and the Linux console and Apple's Terminal
 * print it. The environment decides nothing here: it only makes us ask with more care. */
static bool may_misread_questions(void)
{
    return *environment_value("TMUX") || *environment_value("STY") || environment_term_is("tmux") ||
           environment_term_is("screen") || environment_term_is("linux") ||
           strcmp(environment_value("TERM_PROGRAM"), "Apple_Terminal") == 0;
}

void pixel_mode_start(PixelMode *mode, bool remote)
{
    Text questions = {0};
    if (may_misread_questions()) {
        graphics_ask_kind(&mode->query, &questions);
    } else {
        /* Behind SSH it may be one of those all the same: what it prints is hidden, and erased. */
        text_add(&questions, "\033[8m");
        graphics_ask(&mode->query, &questions);
        text_add(&questions, "\033[m\r\033[K");
    }
    send_questions(mode, &questions);
    mode->awaited_until = mode->active_at + (remote ? REMOTE_PICTURE_WAIT : LOCAL_PICTURE_WAIT);
}

void pixel_mode_ask_again(PixelMode *mode)
{
    if (!mode->query.has_kitty && !mode->query.has_sixel)
        return;
    Text questions = {0};
    graphics_ask(&mode->query, &questions);
    send_questions(mode, &questions);
}

void pixel_mode_hear(PixelMode *mode, const char *report)
{
    Text questions = {0};
    graphics_hear(&mode->query, report, &questions);
    send_questions(mode, &questions);
}

bool pixel_mode_review(PixelMode *mode, LinkVerdict link)
{
    Graphics before = mode->graphics;
    mode->graphics = graphics_result(&mode->query);
    bool decided =
        mode->query.concluded && (mode->graphics.protocol == PROTOCOL_NONE || link != LINK_UNTIMED);
    if (link != LINK_FAST_ENOUGH)
        mode->graphics.protocol = PROTOCOL_NONE;
    if (mode->awaited_until && (decided || clock_steady() >= mode->awaited_until)) {
        mode->awaited_until = 0;
        return true;
    }
    return !mode->awaited_until && !graphics_equal(&before, &mode->graphics);
}

Milliseconds pixel_mode_answer_expected_until(const PixelMode *mode)
{
    Milliseconds patience = mode->query.heard ? ANSWER_PATIENCE : FIRST_ANSWER_PATIENCE;
    return mode->query.unanswered ? mode->active_at + patience : 0;
}

/* The mouse is switched no sooner, so that whoever plays in cells keeps the reports they had. */
void pixel_mode_prepare_images(PixelMode *mode)
{
    tty_on_leaving(mode->graphics.protocol == PROTOCOL_KITTY ? KITTY_CLEAN_UP : SIXEL_CLEAN_UP);
    if (mode->graphics.protocol == PROTOCOL_SIXEL)
        tty_switch(TTY_FOCUS_REPORTS, true);
    if (mode->query.has_pixel_mouse && graphics_knows_cell(&mode->query) &&
        tty_switch(TTY_PIXEL_MOUSE, true)) {
        Text questions = {0};
        graphics_ask_pixel_mouse(&mode->query, &questions);
        send_questions(mode, &questions);
    }
}

static float within_cell(int pixel, int side)
{
    return ((float)(pixel % side) + 0.5F) / (float)side - 0.5F;
}

void pixel_mode_locate_pointer(const PixelMode *mode, Event *event)
{
    PixelSize cell = mode->graphics.cell;
    if (!mode->query.pixel_mouse_on || !cell.width)
        return;
    event->by_pixel = true;
    event->within_x = within_cell(event->x, cell.width);
    event->within_y = within_cell(event->y, cell.height);
    event->x /= cell.width;
    event->y /= cell.height;
}
