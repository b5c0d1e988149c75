/* The keys that turn a puzzle. They are actions like any other, whose `self` is the App; one that
 * makes a move is named after it. */
#pragma once

#include "puzzles/controls.h"
#include "ui/app.h"

/* What has been pressed ahead of a face. */
typedef struct {
    int layer; /* From 1, or 0. */
    bool wide;
    int extra_depth[HANDS]; /* How far in csTimer's keys have moved each hand. It stays set. */
} TurnPrefix;

typedef struct {
    Action action; /* With the standard layout's keys. */
    const char *cstimer_keys;
    const TurnKey *turn; /* Where it makes one move; otherwise NULL. */
    /* It is a key of the 3x3 that this puzzle lacks, so pressing it only explains why nothing
     * turns. */
    bool foreign;
} TurnAction;

enum { MAX_TURN_ACTIONS = 160 };

typedef struct {
    TurnAction items[MAX_TURN_ACTIONS];
    size_t count;
} TurnActions;

/* Lists those of a puzzle, or for NULL those of every puzzle, each name once. */
void turn_actions_list(const Puzzle *puzzle, TurnActions *actions);

/* Whether one of the keymap's turns can do anything on the puzzle that is being turned. */
bool turn_action_has_use(const App *app, const TurnAction *turn);

/* Whether the action only prepares a turn, and so leaves a prefix standing. */
bool turn_action_is_prefix(const Action *action);

/* Whether it is one of the four that turn the whole puzzle the way of an arrow. */
bool turn_action_is_arrow(const Action *action);
