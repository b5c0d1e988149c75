/* Whether the full screen shows pixels just now. It puts terminal/graphics.h's questions to the
 * real terminal when they are due, keeps pictures waiting briefly for the answers, and switches the
 * mouse to pixels. */
#pragma once

#include "base/date.h"
#include "base/event.h"
#include "terminal/graphics.h"
#include "terminal/pacer.h"

/* A zeroed one has not asked, and shows none. */
typedef struct {
    GraphicsQuery query;
    Milliseconds active_at;     /* The time of the last question or answer. */
    Milliseconds awaited_until; /* When pictures stop waiting and are cells; 0 once they have. */
    Graphics graphics;          /* What is in use: no protocol unless the link is fast enough. */
} PixelMode;

/* Asks, on a screen that is still blank. It does not wait, so the first frame is not delayed. */
void pixel_mode_start(PixelMode *mode, bool remote);

/* Asks again, as the font may have changed with the window, or while the shell had it. */
void pixel_mode_ask_again(PixelMode *mode);

void pixel_mode_hear(PixelMode *mode, const char *report);

/* Puts to use what has been learnt. True where the Look has changed. */
bool pixel_mode_review(PixelMode *mode, LinkVerdict link);

/* Until when an answer that is outstanding may still come; 0 where there is none. */
Milliseconds pixel_mode_answer_expected_until(const PixelMode *mode);

/* Call it before sending a frame that has images. */
void pixel_mode_prepare_images(PixelMode *mode);

/* Turns a pointer's place into a cell and a place within it, where it was reported in pixels. */
void pixel_mode_locate_pointer(const PixelMode *mode, Event *event);
