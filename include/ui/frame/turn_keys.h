/* The keys that turn a puzzle. They are actions like any other, whose `self` is the App; one that
 * makes a move is named after it. */
#pragma once

#include "ui/app.h"

/* What has been pressed ahead of a face. */
typedef struct {
    int layer; /* From 1, or 0. */
    bool wide;
    int extra_depth[2]; /* Of csTimer's wide turns, on the left and the right. It stays set. */
} TurnPrefix;

typedef struct {
    Action action; /* With the standard layout's keys. */
    const char *cstimer_keys;
} TurnAction;

extern const TurnAction turn_actions[];
extern const size_t turn_action_count;

/* Whether the action means anything on this puzzle. */
bool turn_action_fits(const Action *action, const Puzzle *puzzle);

/* Whether the action only prepares a turn, and so leaves a prefix standing. */
bool turn_action_is_prefix(const Action *action);
