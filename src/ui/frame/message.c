/* The message above the key line. */
#include "ui/frame/frame.h"

bool frame_shows_failure(const Frame *frame)
{
    return frame->message.length && pen_equal(frame->message_pen, PEN_BAD);
}

void frame_dismiss_message(App *app)
{
    enum { TIME_TO_NOTICE = 3000 };
    if (!frame_shows_failure(app->frame) || app->now - app->frame->said_at >= TIME_TO_NOTICE)
        text_clear(&app->frame->message);
}

void app_say(App *app, Pen pen, const char *format, ...)
{
    /* A failure stands until the player has had the chance to see it. */
    if (frame_shows_failure(app->frame))
        return;
    va_list arguments;
    va_start(arguments, format);
    text_clear(&app->frame->message);
    text_vprintf(&app->frame->message, format, arguments);
    va_end(arguments);
    app->frame->message_pen = pen;
    app->frame->said_at = app->now;
}
