/* What the frame does for a screen. */
#pragma once

#include "base/random.h"
#include "teach/cases/algorithm_book.h"
#include "teach/teacher.h"
#include "ui/host.h"
#include "ui/screen.h"
#include "ui/settings/key_name.h"
#include "ui/settings/settings.h"

typedef struct Frame Frame;

struct App {
    Milliseconds now; /* On the steady clock: the time of this event, or of this picture. */
    const Host *host;
    const Store *store;
    const Puzzle *puzzle; /* The picker's choice. */
    Settings settings;    /* Change one with app_set. */
    Look look;
    Random random;
    /* While a screen is entered straight from the timer, the timer's group; otherwise NULL. */
    const struct Series *timer_group;

    Frame *frame;
};

/* Each lives as long as the app. */
const Puzzle *app_puzzle(App *app, PuzzleKind kind);
const Teacher *app_teacher(App *app, PuzzleKind kind); /* Of the method in the settings. */

/* The player's own algorithms. They are read at the first call, and live as long as the app. */
AlgorithmBook *app_algorithms(App *app);

/* Leaves the present screen and enters this one, with the picker on `puzzle`. */
void app_show(App *app, const Screen *screen, PuzzleKind puzzle, const void *request);

/* The same with the puzzle as it is. */
void app_go_to(App *app, const Screen *screen, const void *request);

/* Goes to the screen that the present one is under. Its `self` must start with its App. */
Handler app_go_up;

/* Puts the picker on `puzzle` for a screen that turns none, without entering that again. */
void app_pick_puzzle(App *app, PuzzleKind puzzle);

/* Ends the program, as its key does. */
void app_quit(App *app);

/* Changes a setting, and keeps the choice for next time. */
void app_set(App *app, Setting setting, int value);

/* A message above the key line, until the next key or click. One in PEN_BAD stays for some seconds
 * at least, and is printed where the program ends sooner. */
void app_say(App *app, Pen pen, const char *format, ...) PRINTF_LIKE(3, 4);

/* Puts the text on the clipboard, says so, and prints it on leaving. */
void app_copy(App *app, const char *text);

/* False, after telling the player, where the screen holds as many moves as it may. */
bool app_may_turn(App *app);

/* The sound of a turn, where sound is on. */
void app_play_turn_sound(App *app);

/* While drawing: a click in the rectangle calls the handler with the screen. */
void app_hot(App *app, Rect rect, Handler *handler, int argument);

/* The same for one cell of a bar. A drag that starts on the bar goes on choosing its nearest cell.
 */
void app_hot_bar(App *app, Rect cell, Handler *handler, int argument);

/* Whether the press that the screen last took is still held, and is still the screen's. */
bool app_is_dragging(const App *app);

/* The player's own key for an action, by its name; empty where it has none. */
KeyName app_key(const App *app, const char *action);

/* Adds the keys that make a move: "Shift+R", "2 r", "w r w r". */
void app_move_keys(const App *app, const Puzzle *puzzle, Move move, Text *keys);

/* Called on the screen's thread once a job is over. It releases the data. A job that was cancelled
 * has no result; at the program's end all are, before any screen is destroyed. */
typedef void JobDone(void *data, bool cancelled);

/* Runs a job in the background, and returns at once. */
void app_compute(App *app, Job *job, JobDone *done, void *data);
void app_cancel(App *app, const void *data);

/* Runs `read` in the background and then `take` on the screen's thread, on a copy of the data. It
 * returns that copy, which lives until then. These and the writes below run one at a time, in
 * order, so a read sees every earlier write that has not failed. They cannot be cancelled. */
typedef void ReadStep(void *data);
void *app_read_store(App *app, ReadStep *read, ReadStep *take, const void *data, size_t size);

typedef struct {
    StoreTask *task; /* It runs again after a failure, so it must not free or use up its data. */
    void *data;      /* `size` bytes of it are copied. */
    size_t size;
    const char *failure; /* Tells the player what is at stake: "The game cannot be saved". */

    /* The rest is optional. `replaces` is any address that stands for what the write replaces
     * whole. An older write with the same task and address is then needless, and is dropped. */
    const void *replaces;
    void (*release)(void *data); /* Frees what the copy points to, on the screen's thread. */
    /* Adds lines to print after `failure`, where the program ends with this write still failing.
     * It is not called for the writes that wait behind this one. */
    void (*describe)(const App *app, const void *data, Text *farewell);
    /* It is made after every move, and the picture does not depend on it. It may be put off for the
     * Host's `move_saving_delay`, but stays ahead of any other write or read. */
    bool is_per_move;
    Text *notice; /* What the task leaves there is shown to the player, and then cleared. */
} Write;

/* Every write of a screen goes through this, and is made in the background. One that fails is tried
 * again after longer and longer pauses, and once more on leaving; later writes with the same `task`
 * and `replaces` wait behind it. The player is told once that it failed, and again when it
 * succeeds. */
void app_write(App *app, Write write);

/* The data of each write of this task that has not succeeded yet, oldest first, and then NULL.
 * `*cursor` starts at 0. */
const void *app_next_unwritten(const App *app, StoreTask *task, size_t *cursor);

/* Asks for a line of text. Where `accept` gives false, its error is shown and the text stays. */
typedef bool Accept(void *self, const char *text, Error *error);
void app_prompt(App *app, const char *question, const char *initial, Accept *accept);

typedef struct {
    const char *name, *detail; /* `detail` may be NULL. */
    Key key;                   /* Chooses it at once; or 0. */
} MenuItem;

/* Offers a choice, and calls the handler with the screen and the item's index. The title must
 * outlive the menu. */
void app_menu(App *app, const char *title, const MenuItem *items, int count, int current,
              Handler *choose);

/* The same for items that are made up one at a time: the menu opens empty, and the handler gets the
 * chosen item's `value`. The item whose value is `current` starts selected, or else the first. In
 * an item's text, a tab starts the detail. */
void app_open_menu(App *app, const char *title, int current, Handler *choose);
void app_add_item(App *app, int value, Key key, const char *format, ...) PRINTF_LIKE(4, 5);

/* Shows paragraphs that can be scrolled. A line with a tab in it is a term and its meaning; a
 * second tab names an action that a click runs. A line that starts with a tab is a heading. */
void app_page(App *app, const char *title, const char *text);
