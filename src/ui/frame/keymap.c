#include "base/memory.h"
#include "ui/frame/frame.h"

#include <ctype.h>
#include <string.h>

static void bind_key(Keymap *keymap, Key key, const Action *action, void *self)
{
    keymap->bindings =
        reserve(keymap->bindings, &keymap->capacity, keymap->count + 1, sizeof(Binding));
    keymap->bindings[keymap->count++] = (Binding){key, action, self};
}

KeyList keys_given_to(const Settings *settings, const char *action, const char *defaults)
{
    int own = rebinding_of(settings, action);
    KeyList list = {.own = own >= 0};
    if (list.own)
        memcpy(list.keys, settings->rebindings[own].keys, sizeof settings->rebindings[own].keys);
    for (int i = 0; !list.own && i < MAX_ACTION_KEYS && key_next(&defaults, &list.keys[i]);)
        i++;
    return list;
}

const char *layout_keys(const Settings *settings, const TurnAction *turn)
{
    return settings->values[SETTING_LAYOUT] == LAYOUT_CSTIMER ? turn->cstimer_keys
                                                              : turn->action.keys;
}

typedef enum { PLAYERS_KEYS, DEFAULT_KEYS, SHIFTED_KEYS } Pass;

static void bind_action(App *app, Pass pass, const Action *action, const char *defaults, void *self)
{
    if (pass == PLAYERS_KEYS && app->settings.rebinding_count == 0)
        return;
    KeyList list = keys_given_to(&app->settings, action->name, defaults);
    for (const Key *key = list.keys; *key && list.own == (pass == PLAYERS_KEYS); key++)
        if (pass != SHIFTED_KEYS)
            bind_key(&app->frame->keymap, *key, action, self);
        else if (*key >= 'a' && *key <= 'z')
            bind_key(&app->frame->keymap, (Key)toupper((int)*key), action, self);
}

static void bind_screen(App *app, Pass pass, const Screen *screen, void *self)
{
    for (size_t i = 0; i < screen->action_count; i++)
        bind_action(app, pass, &screen->actions[i], screen->actions[i].keys, self);
}

static void bind_turns(App *app, Pass pass, bool arrows)
{
    const TurnActions *turns = &app->frame->keymap.turns;
    for (size_t i = 0; pass != SHIFTED_KEYS && i < turns->count; i++)
        if (turn_action_is_arrow(&turns->items[i].action) == arrows)
            bind_action(app, pass, &turns->items[i].action,
                        layout_keys(&app->settings, &turns->items[i]), app);
}

void keymap_rebuild(App *app)
{
    Frame *frame = app->frame;
    const Puzzle *puzzle = frame_turning_puzzle(frame);
    bool cstimer = app->settings.values[SETTING_LAYOUT] == LAYOUT_CSTIMER;
    TurnActions *turns = &frame->keymap.turns;
    if (puzzle && puzzle->type != frame->keymap.type)
        turn_actions_list(puzzle, turns);
    frame->keymap.type = puzzle ? puzzle->type : NULL;
    frame->keymap.count = 0;
    /* csTimer's layout takes nearly every letter for a turn, so actions answer to capitals too. */
    for (Pass pass = PLAYERS_KEYS; pass <= (cstimer ? SHIFTED_KEYS : DEFAULT_KEYS); pass++) {
        if (puzzle)
            bind_turns(app, pass, false);
        bind_screen(app, pass, frame_top(frame)->screen, frame_top(frame)->self);
        /* The arrows turn the puzzle over only where the screen has no use for them. */
        if (puzzle)
            bind_turns(app, pass, true);
        bind_screen(app, pass, &common_actions, app);
    }
}
