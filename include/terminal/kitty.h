/* Images by kitty's graphics protocol. They lie over the text, and stay until they are deleted. */
#pragma once

#include "render/canvas.h"
#include "render/files/png.h"

/* Ends a transfer that a crash has cut short, and deletes every image in view. */
#define KITTY_CLEAN_UP "\033_Gm=0,q=2\033\\\033_Ga=d,d=A,q=2\033\\"

typedef struct {
    uint64_t key;
    Rect cells;
    unsigned id;
    bool wanted; /* By the frame that is being sent. */
} KittyImage;

/* The images that a terminal is showing. A zeroed one has none. */
typedef struct {
    KittyImage images[2 * MAX_IMAGE_PARTS]; /* Those of two frames, while one replaces the other. */
    int count;
    unsigned ids_used;
} KittyScreen;

/* Shows the part at the cursor, which stays where it is. An id of 0 leaves it to the terminal. */
void kitty_show(const ImagePart *part, unsigned id, PngEffort effort, Text *output);

/* Puts the part in this frame. Returns the id to show it with, or 0 where it is there already. */
unsigned kitty_screen_add(KittyScreen *screen, const ImagePart *part);

/* Deletes the images that were not put in this frame. As that comes after their successors have
 * been shown, nothing flickers even in a terminal that cannot hold a frame back. */
void kitty_screen_end_frame(KittyScreen *screen, Text *output);
