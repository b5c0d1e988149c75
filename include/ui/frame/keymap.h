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

/* Makes the bindings for the screen or overlay on top, and for the puzzle that it turns. */
void keymap_rebuild(App *app);

/* As this terminal can show it. */
KeyName app_key_name(const App *app, Key key);

bool binding_available(const Binding *binding);

/* NULL where the key does nothing now. */
const Binding *keymap_find(const Keymap *keymap, Key key);

/* The same, or else a binding of the key that can say why it does nothing; or NULL. */
const Binding *keymap_answer(const App *app, Key key);

/* Whether pressing its key would run it, rather than an earlier binding of that key. */
bool keymap_reaches(const Keymap *keymap, const Binding *binding);

/* The first binding of the named action that can be reached, an available one before others. */
const Binding *keymap_binding_of(const Keymap *keymap, const char *action);

/* Calls `visit` for every action of the program, with its screen's title and the keys that these
 * settings give it: the player's own, or else the layout's. */
typedef void ActionVisitor(void *context, const char *group, const Action *action, const Key *keys);
void each_action(const Settings *settings, ActionVisitor *visit, void *context);

/* An action that has none of its default keys left on some screen. */
typedef struct {
    const char *action, *screen;
    int taker; /* The index of the rebinding that has its last key. */
} Keyless;

/* Finds each such action once, up to `most`, and returns their number. A config that may be from
 * the first release is judged by that release's actions alone. */
int keymap_find_keyless(const Settings *settings, Keyless *found, int most);
