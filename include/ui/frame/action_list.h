/* Every action of the program, whatever screen is shown, and which keys the others leave it. */
#pragma once

#include "ui/frame/keymap.h"

typedef struct {
    const char *group; /* The title of its table. */
    const Action *action;
    const char *defaults; /* In the layout that is set. */
} ListedAction;

/* The next row of all the tables, or false after the last. `*cursor` starts at 0. */
bool next_action(const Settings *settings, size_t *cursor, ListedAction *listed);

/* Of the rows that share a name, the one that stands for them in a config. There must be one. */
ListedAction action_named(const Settings *settings, const char *name);

/* The player's own keys. Or else the defaults, less those that the player has given to another
 * action on one of its screens, and with a capital for each letter that csTimer's layout turns by.
 */
KeyList keys_in_force(const Settings *settings, const ListedAction *listed);

/* An action that has none of its default keys left on some screen. */
typedef struct {
    const char *action, *screen;
    int taker; /* The index of the rebinding that has its last key. */
} Keyless;

/* Finds each such action once, up to `most`, and returns their number. A config that may be from
 * the first release is judged by that release's actions alone. */
int find_keyless_actions(const Settings *settings, Keyless *found, int most);
