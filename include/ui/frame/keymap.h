/* Which action each key runs now. The player's own bindings come before the defaults. */
#pragma once

#include "ui/app.h"
#include "ui/frame/turn_keys.h"

typedef struct {
    Key key;
    const Action *action;
    void *self;
} Binding;

typedef struct {
    Binding *bindings; /* The first that is available wins. */
    size_t count, capacity;
    const PuzzleType *type; /* That `turns` are listed for. */
    TurnActions turns;
} Keymap;

typedef struct {
    Key keys[MAX_ACTION_KEYS + 1]; /* Ended by 0. */
    bool own;
} KeyList;

/* The player's own keys for an action, or else these. */
KeyList keys_given_to(const Settings *settings, const char *action, const char *defaults);

/* A turn's default keys in the layout that is set. */
const char *layout_keys(const Settings *settings, const TurnAction *turn);

/* Makes the bindings for the screen or overlay on top, and for the puzzle that it turns. */
void keymap_rebuild(App *app);

/* As this terminal can show it. */
KeyName app_key_name(const App *app, Key key);

bool binding_available(const Binding *binding);

/* The binding that the key runs now, or else one that can say why it does nothing; or NULL. */
const Binding *keymap_answer(const App *app, Key key);

/* Whether pressing its key would run it, rather than an earlier binding of that key. */
bool keymap_reaches(const Keymap *keymap, const Binding *binding);

/* The first binding of the named action that can be reached, an available one before others. */
const Binding *keymap_binding_of(const Keymap *keymap, const char *action);
