/* The keys that turn a puzzle: a part of its descriptor. */
#pragma once

#include "notation/spelling.h"

typedef struct {
    const char *name;                /* Of its action in the config, which is the move's name. */
    const char *keys, *cstimer_keys; /* The defaults of each layout, with spaces between. */
    Spelling spelling;
    int fewest_layers; /* A smaller puzzle does not have it. */
} TurnKey;

/* Two of them: a turn and its inverse. The last arguments are those of its Spelling. */
#define TURN_KEYS_FROM(layers, name, keys, back_keys, cstimer, cstimer_back, ...)                  \
    {name, keys, cstimer, {__VA_ARGS__, .amount = 1}, layers},                                     \
    {                                                                                              \
        name "'", back_keys, cstimer_back, {__VA_ARGS__, .amount = -1}, layers                     \
    }
#define TURN_KEYS(...) TURN_KEYS_FROM(0, __VA_ARGS__)

enum { MAX_HELP_ACTIONS = 8 };

/* A row of the help, for the standard layout: the keys of some actions, and what they do. */
typedef struct {
    const char *actions[MAX_HELP_ACTIONS + 1];
    const char *meaning;
} KeyHelp;

typedef enum { LEFT_HAND, RIGHT_HAND, HANDS } Hand;

typedef struct Controls {
    /* Ended by one without a name. Where two share a key, the first has it. */
    const TurnKey *turns;
    const KeyHelp *help; /* Ended by one without a meaning. The first has the plain turns. */
    const char *turned;  /* What those turn: "face", "corner". */
    Spelling tip_back;   /* The rotation that the up arrow makes. */
    /* Completes a key's spelling, given how many layers further in each hand has been moved with
     * csTimer's keys. NULL where the puzzle has no use for that. */
    Spelling (*reach)(const Puzzle *puzzle, Spelling spelling, const int extra_depth[HANDS]);
    /* The key of the last layer, and then a face's, rotates the whole puzzle about that face. */
    bool rotates_by_last_layer;
} Controls;
