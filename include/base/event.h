/* What the player did, free of any terminal's encoding. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A Unicode character or a named key, with modifier bits. Shift+r is 'R' with no modifier, and
 * Ctrl-R is `KEYMOD_CTRL | 'r'`. Space is ' '. */
typedef uint32_t Key;

enum {
    KEYCODE_ENTER = 0x110000,
    KEYCODE_ESCAPE,
    KEYCODE_TAB,
    KEYCODE_BACKSPACE,
    KEYCODE_DELETE,
    KEYCODE_INSERT,
    KEYCODE_UP,
    KEYCODE_DOWN,
    KEYCODE_LEFT,
    KEYCODE_RIGHT,
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    KEYCODE_F1, /* F2 to F12 follow it. */

    KEYMOD_SHIFT = 1 << 24, /* Named keys only. */
    KEYMOD_CTRL = 1 << 25,
};

typedef enum {
    EVENT_KEY,
    EVENT_PASTE,
    EVENT_PRESS,
    EVENT_DRAG,
    EVENT_RELEASE,
    EVENT_WHEEL,
    /* A key was released. Only some terminals report that, and only a screen that asks is told. The
     * first such event has no key: it announces that releases will be reported. */
    EVENT_KEY_UP
} EventKind;

typedef enum { BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT } Button;

typedef struct {
    EventKind kind;
    Key key;
    const char *text; /* A paste, valid until the next event is read. */
    int x, y;         /* The pointer's cell, from 0. */
    /* Where the terminal reports pixels, how far the pointer is from the middle of that cell: from
     * -0.5 to 0.5 of a column and of a row. Otherwise both are 0. */
    float within_x, within_y;
    bool by_pixel;
    Button button;
    int wheel; /* -1 is up, 1 is down. */
} Event;
