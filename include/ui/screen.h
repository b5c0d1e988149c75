/* A screen is given events and draws on a canvas; it touches nothing else but through the App. Each
 * src/ui/screens/TAB/NAME_screen.c defines one, named after the file: `const Screen play_screen`.
 */
#pragma once

#include "base/date.h"
#include "base/event.h"
#include "model/move.h"
#include "render/canvas.h"

typedef struct App App;

/* `self` is what the screen's `create` gave. */
typedef void Handler(void *self, int argument);

/* One line here binds keys, and feeds the key line, the help and the config file. */
typedef struct {
    const char *name;  /* In the config's [keys]. Actions that share a name are rebound together. */
    const char *keys;  /* The defaults, with spaces between: "h H", "Ctrl-r", "Space". */
    const char *label; /* For the key line, which takes as many as fit, in order; or NULL. */
    const char *help;  /* A few words with a capital first, or NULL to leave it out of the help. */
    Handler *run;
    int argument;
    bool (*available)(const void *self); /* NULL means always. Its keys are free meanwhile. */
} Action;

static inline bool action_is_available(const Action *action, const void *self)
{
    return !action->available || action->available(self);
}

/* Any function but `draw` may be NULL. A key goes to `event`, then to the turns, then
 * to `actions`, then to those of every screen (Tab, p, v, g, a, t, ?, q). */
typedef struct Screen {
    const char *title; /* On its tab. */
    int rank;          /* Its place among the tabs, lowest first; 0 for no tab. */
    /* Without a tab: the screen whose tab stands for it; NULL to leave lit the one that was. */
    const struct Screen *under;
    bool any_puzzle;           /* It follows the puzzle picker, being left and entered again. */
    bool works_without_layers; /* Otherwise `app->puzzle` is always one that has layers. */
    bool needs_guide;          /* `app->puzzle` is then always one that has a guide. */
    const Action *actions;
    size_t action_count;
    /* Asked of an action that is not available. A sentence, such as "There is nothing to redo.",
     * keeps it in the help and is what its key says. NULL where it has no place here just now. */
    const char *(*why_not)(const void *self, const Action *action);

    /* Called when it is first shown. It then lives, hidden or not, until the program ends. Without
     * this, `self` is `size` bytes of zeros that start with the App. */
    void *(*create)(App *app);
    size_t size;
    void (*destroy)(void *self);

    /* `request` is what app_show was given, valid during the call; NULL from a tab or the picker.
     */
    void (*enter)(void *self, const void *request);
    void (*leave)(void *self); /* Also before the program ends: save here. */
    /* For what goes on behind other screens: the last chance to save, whether it is shown or not.
     */
    void (*before_exit)(void *self);

    /* The first look at keys, pastes, and pointer events off any button. True where it took one. */
    bool (*event)(void *self, const Event *event);

    /* While this is true, `event` is also given EVENT_KEY_UP, where the terminal has that. */
    bool (*awaits_release)(const void *self);

    /* The puzzle that turn keys, `:` and pastes act on, or NULL while there is none. */
    const Puzzle *(*puzzle)(const void *self);
    void (*turn)(void *self, Move move, bool typed);
    /* Whether a timed solve of that puzzle is under way. */
    bool (*in_solve)(const void *self);

    /* The moves that it keeps for undoing, which are limited. `turn` asks app_may_turn first. */
    size_t (*move_count)(const void *self);

    /* Draws the picture for `app->now`, in all but the tabs and the key line. A message may cover
     * the last row. Returns when it would look different with no event, or NEVER. */
    Milliseconds (*draw)(void *self, Canvas *canvas, Rect area);
} Screen;

#define NOTHING_TO_UNDO "There is nothing to undo."
#define NOTHING_TO_REDO "There is nothing to redo."
#define NO_MOVE_MADE "No move has been made yet."

#define SCREEN_ACTIONS(table) .actions = (table), .action_count = sizeof(table) / sizeof((table)[0])
