/* The frame round the screens: what its parts share. Screens use ui/app.h instead. The `self` of a
 * Handler or an Accept here is the App. */
#pragma once

#include "puzzles/list.h"
#include "teach/methods.h"
#include "ui/app.h"
#include "ui/frame/jobs.h"
#include "ui/frame/keymap.h"
#include "ui/frame/turn_keys.h"

enum { MAX_SCREENS = 24 };

typedef struct {
    const Screen *screen;
    void *self;
} OpenScreen;

typedef struct {
    Rect rect;
    Handler *handler;
    void *self;
    int argument;
    bool is_of_bar;
} HotSpot;

struct Frame {
    OpenScreen screens[MAX_SCREENS]; /* By rank. One that has not been shown has no `self`. */
    int screen_count;
    OpenScreen *current;
    OpenScreen overlay; /* A prompt, menu or page over the screen, which then gets no input. */
    Keymap keymap;
    TurnPrefix prefix;
    Jobs jobs;
    HotSpot *spots;
    size_t spot_count, spot_capacity;
    bool spots_stale;
    int width, height; /* Of the window. */
    bool too_small;    /* No screen is shown, so none is given input. */
    bool dragging;     /* The screen took a press, so the pointer is its own until the release. */
    Handler *sliding;  /* That of the bar which took the press that is still held; or NULL. */
    Text message, copied;
    Pen message_pen;
    Milliseconds said_at;
    bool silenced; /* Sound has failed, and the player has been told. */
    bool quitting;
    /* Used by screens that need layers, while the chosen puzzle has none. */
    PuzzleKind last_with_layers;
    const Screen *tab;         /* The screen whose tab is lit. */
    AlgorithmBook *algorithms; /* NULL until they are asked for. */
    Puzzle *puzzles[ALL_PUZZLE_KINDS];
    Teacher *teachers[PUZZLE_KINDS][TAUGHT_METHODS][COLOUR_COUNT];
};

/* Every screen, by rank. Returns their number. */
int frame_screens(const Screen *screens[MAX_SCREENS]);

/* The actions that every screen has. Their `self` is the App. */
extern const Screen common_actions;

/* The overlays. */
extern const Screen prompt_overlay, menu_overlay, page_overlay;

static inline const OpenScreen *frame_top(const Frame *frame)
{
    return frame->overlay.screen ? &frame->overlay : frame->current;
}

/* Why an action of this screen is not available, where the screen gives a reason; or NULL. */
const char *frame_why_not(const OpenScreen *open, const Action *action);

/* Runs the binding's action, or says why it cannot be run now. */
void frame_run(App *app, const Binding *binding);

/* The index of the screen whose tab is lit. */
int frame_current_tab(const Frame *frame);

/* Shows the screen of an index, with the puzzle that was last chosen. */
Handler frame_open_tab;

/* The puzzle that turn keys act on now, or NULL. */
static inline const Puzzle *frame_turning_puzzle(const Frame *frame)
{
    const OpenScreen *top = frame_top(frame);
    return top->screen->puzzle ? top->screen->puzzle(top->self) : NULL;
}

/* Closes any overlay, and opens this one unless it is NULL. */
void frame_overlay(App *app, const Screen *screen, void *self);

void frame_hot(App *app, HotSpot spot);

bool frame_shows_failure(const Frame *frame);

/* Clears the message, unless it tells of a failure that the player cannot yet have read. */
void frame_dismiss_message(App *app);

/* Makes the moves that the text spells, on the present screen. */
Accept frame_type_moves;

/* Opens the help for the present screen. */
Handler frame_help;

/* app_prompt and app_open_menu, answering to any `self`. */
void frame_prompt(App *app, const char *question, const char *initial, Accept *accept, void *self);
void frame_open_menu(App *app, const char *title, int current, Handler *choose, void *self);

/* A handler for an overlay whose `self` starts with its App. */
void frame_close_overlay(void *self, int unused);

/* Draws a titled box in the middle of the area, and returns its inside. */
Rect frame_dialog(Canvas *canvas, Rect area, int width, int height, const char *title);

/* Writes "more below" on the border under a dialog's inside. A click calls `turn_page` with 1. */
void frame_more_below(App *app, Canvas *canvas, Rect inside, Handler *turn_page);
