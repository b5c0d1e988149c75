#include "base/memory.h"
#include "ui/frame/first_actions.h"
#include "ui/frame/frame.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void bind_key(Keymap *keymap, Key key, const Action *action, void *self)
{
    keymap->bindings =
        reserve(keymap->bindings, &keymap->capacity, keymap->count + 1, sizeof(Binding));
    keymap->bindings[keymap->count++] = (Binding){key, action, self};
}

typedef struct {
    Key keys[MAX_ACTION_KEYS + 1]; /* Ended by 0. */
    bool own;
} KeyList;

static KeyList keys_of(const Settings *settings, const Action *action, const char *defaults)
{
    int own = rebinding_of(settings, action->name);
    KeyList list = {.own = own >= 0};
    if (list.own)
        memcpy(list.keys, settings->rebindings[own].keys, sizeof settings->rebindings[own].keys);
    for (int i = 0; !list.own && i < MAX_ACTION_KEYS && key_next(&defaults, &list.keys[i]);)
        i++;
    return list;
}

static const char *layout_keys(const Settings *settings, const TurnAction *turn)
{
    return settings->values[SETTING_LAYOUT] == LAYOUT_CSTIMER ? turn->cstimer_keys
                                                              : turn->action.keys;
}

typedef enum { PLAYERS_KEYS, DEFAULT_KEYS, SHIFTED_KEYS } Pass;

static void bind_action(App *app, Pass pass, const Action *action, const char *defaults, void *self)
{
    if (pass == PLAYERS_KEYS && app->settings.rebinding_count == 0)
        return;
    KeyList list = keys_of(&app->settings, action, defaults);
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

enum { MAX_TABLES = MAX_SCREENS + 4 };

/* Everything but the turns that has a table of actions. Returns their number. */
static int all_tables(const Screen *screens[MAX_TABLES])
{
    int count = frame_screens(screens);
    screens[count++] = &common_actions;
    screens[count++] = &prompt_overlay;
    screens[count++] = &menu_overlay;
    screens[count++] = &page_overlay;
    return count;
}

void each_action(const Settings *settings, ActionVisitor *visit, void *context)
{
    const Screen *screens[MAX_TABLES] = {NULL};
    int count = all_tables(screens);
    TurnActions turns;
    turn_actions_list(NULL, &turns);
    for (const TurnAction *turn = turns.items; turn < turns.items + turns.count; turn++)
        visit(context, "Turning", &turn->action,
              keys_of(settings, &turn->action, layout_keys(settings, turn)).keys);
    for (int screen = 0; screen < count; screen++)
        for (size_t i = 0; i < screens[screen]->action_count; i++) {
            const Action *action = &screens[screen]->actions[i];
            visit(context, screens[screen]->title, action,
                  keys_of(settings, action, action->keys).keys);
        }
}

typedef struct {
    const char *name, *defaults;
    const char *table; /* The title of the table that it is in. */
    int rebinding;     /* Its index, or -1. */
    bool is_turn;
    /* It is a turn that the 3x3 lacks, so leaving it without a key is not reported. */
    bool is_spare;
} KeyUser;

/* The actions that can be asked for on one screen, and so share its keys. Free the list. */
static size_t key_users_on(const Settings *settings, const Screen *screen, KeyUser **list)
{
    const Screen *tables[] = {screen, &common_actions};
    TurnActions turns;
    turn_actions_list(NULL, &turns);
    *list =
        allocate(turns.count + screen->action_count + common_actions.action_count, sizeof **list);
    size_t count = 0;
    for (size_t i = 0; screen->puzzle && i < turns.count; i++)
        (*list)[count++] = (KeyUser){.name = turns.items[i].action.name,
                                     .table = "Turning",
                                     .defaults = layout_keys(settings, &turns.items[i]),
                                     .is_turn = true,
                                     .is_spare = turns.items[i].turn && !turns.items[i].foreign};
    for (size_t table = 0; table < COUNT_OF(tables); table++)
        for (size_t i = 0; i < tables[table]->action_count; i++)
            (*list)[count++] = (KeyUser){.name = tables[table]->actions[i].name,
                                         .table = tables[table]->title,
                                         .defaults = tables[table]->actions[i].keys};
    for (size_t i = 0; i < count; i++)
        (*list)[i].rebinding = rebinding_of(settings, (*list)[i].name);
    return count;
}

static bool names_only_first_actions(const Settings *settings)
{
    for (int i = 0; i < settings->rebinding_count; i++)
        if (!is_first_action(NULL, settings->rebindings[i].action))
            return false;
    return true;
}

/* Returns how many are left. */
static size_t keep_first_actions(KeyUser *list, size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (is_first_action(list[i].table, list[i].name))
            list[kept++] = list[i];
    return kept;
}

static bool lists_key(const char *keys, Key wanted)
{
    for (Key key; key_next(&keys, &key);)
        if (key == wanted)
            return true;
    return false;
}

/* The rebinding that takes the key, or -1. Actions that share a default key are meant to. */
static int taker_of(const Settings *settings, const KeyUser *list, size_t count, Key key)
{
    int taker = -1;
    for (const KeyUser *other = list; other < list + count; other++)
        for (int i = 0; other->rebinding >= 0 && i < MAX_ACTION_KEYS; i++) {
            if (settings->rebindings[other->rebinding].keys[i] != key)
                continue;
            if (lists_key(other->defaults, key))
                return -1;
            taker = other->rebinding;
        }
    return taker;
}

/* The rebinding that takes the action's last key, or -1 where it keeps one. */
static int last_taker(const Settings *settings, const KeyUser *list, size_t count,
                      const KeyUser *action)
{
    bool shifts = settings->values[SETTING_LAYOUT] == LAYOUT_CSTIMER && !action->is_turn;
    const char *defaults = action->defaults;
    int taker = -1;
    for (Key key; key_next(&defaults, &key);) {
        taker = taker_of(settings, list, count, key);
        if (taker >= 0 && shifts && key >= 'a' && key <= 'z')
            taker = taker_of(settings, list, count, (Key)toupper((int)key));
        if (taker < 0)
            break;
    }
    return taker;
}

static bool is_listed(const Keyless *list, int count, const char *action)
{
    while (count > 0 && strcmp(list[count - 1].action, action) != 0)
        count--;
    return count > 0;
}

int keymap_find_keyless(const Settings *settings, Keyless *found, int most)
{
    const Screen *screens[MAX_TABLES] = {NULL};
    int screen_count = settings->rebinding_count ? all_tables(screens) : 0, total = 0;
    for (int screen = 0; screen < screen_count; screen++) {
        KeyUser *list;
        size_t count = key_users_on(settings, screens[screen], &list);
        if (names_only_first_actions(settings))
            count = keep_first_actions(list, count);
        for (const KeyUser *action = list; action < list + count && total < most; action++) {
            int taker = action->rebinding < 0 && !action->is_spare
                            ? last_taker(settings, list, count, action)
                            : -1;
            if (taker >= 0 && !is_listed(found, total, action->name))
                found[total++] = (Keyless){action->name, screens[screen]->title, taker};
        }
        free(list);
    }
    return total;
}
