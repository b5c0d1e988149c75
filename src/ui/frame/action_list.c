#include "ui/frame/action_list.h"

#include "base/memory.h"
#include "ui/frame/first_actions.h"
#include "ui/frame/frame.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define TURNS_TITLE "Turning"

typedef struct {
    TurnActions turns;
    const Screen *screens[MAX_SCREENS + 4]; /* Everything else that has a table of actions. */
    int count;
} Tables;

/* Made at the first call. No background job asks for them. */
static const Tables *all_tables(void)
{
    static Tables tables;
    if (tables.count == 0) {
        turn_actions_list(NULL, &tables.turns);
        tables.count = frame_screens(tables.screens);
        tables.screens[tables.count++] = &common_actions;
        tables.screens[tables.count++] = &prompt_overlay;
        tables.screens[tables.count++] = &menu_overlay;
        tables.screens[tables.count++] = &page_overlay;
    }
    return &tables;
}

bool next_action(const Settings *settings, size_t *cursor, ListedAction *listed)
{
    const Tables *tables = all_tables();
    size_t index = (*cursor)++;
    if (index < tables->turns.count) {
        const TurnAction *turn = &tables->turns.items[index];
        *listed = (ListedAction){TURNS_TITLE, &turn->action, layout_keys(settings, turn)};
        return true;
    }
    index -= tables->turns.count;
    for (int i = 0; i < tables->count; i++) {
        const Screen *screen = tables->screens[i];
        if (index < screen->action_count) {
            const Action *action = &screen->actions[index];
            *listed = (ListedAction){screen->title, action, action->keys};
            return true;
        }
        index -= screen->action_count;
    }
    return false;
}

/* A row with help is the action's own. Others only add a key to it. */
ListedAction action_named(const Settings *settings, const char *name)
{
    ListedAction found = {0}, row;
    for (size_t cursor = 0; next_action(settings, &cursor, &row);)
        if (strcmp(row.action->name, name) == 0 &&
            (!found.action || (row.action->help && !found.action->help)))
            found = row;
    return found;
}

typedef struct {
    const char *name, *defaults;
    const char *table; /* The title of the table that it is in. */
    int rebinding;     /* Its index, or -1. */
    bool is_turn;
    /* It is a turn that the 3x3 lacks, so leaving it without a key is not reported. */
    bool is_spare;
} KeyUser;

/* The actions that can be asked for on one screen, and so share its keys. Free the items. */
typedef struct {
    const Settings *settings;
    KeyUser *items;
    size_t count;
} KeyUsers;

static KeyUsers key_users_on(const Settings *settings, const Screen *screen)
{
    const Screen *tables[] = {screen, &common_actions};
    const TurnActions *turns = &all_tables()->turns;
    KeyUser *list =
        allocate(turns->count + screen->action_count + common_actions.action_count, sizeof *list);
    size_t count = 0;
    for (size_t i = 0; screen->puzzle && i < turns->count; i++)
        list[count++] = (KeyUser){.name = turns->items[i].action.name,
                                  .table = TURNS_TITLE,
                                  .defaults = layout_keys(settings, &turns->items[i]),
                                  .is_turn = true,
                                  .is_spare = turns->items[i].turn && !turns->items[i].foreign};
    for (size_t table = 0; table < COUNT_OF(tables); table++)
        for (size_t i = 0; i < tables[table]->action_count; i++)
            list[count++] = (KeyUser){.name = tables[table]->actions[i].name,
                                      .table = tables[table]->title,
                                      .defaults = tables[table]->actions[i].keys};
    for (size_t i = 0; i < count; i++)
        list[i].rebinding = rebinding_of(settings, list[i].name);
    return (KeyUsers){settings, list, count};
}

static bool names_only_first_actions(const Settings *settings)
{
    for (int i = 0; i < settings->rebinding_count; i++)
        if (!is_first_action(NULL, settings->rebindings[i].action))
            return false;
    return true;
}

static void keep_first_actions(KeyUsers *users)
{
    size_t kept = 0;
    for (size_t i = 0; i < users->count; i++)
        if (is_first_action(users->items[i].table, users->items[i].name))
            users->items[kept++] = users->items[i];
    users->count = kept;
}

static bool lists_key(const char *keys, Key wanted)
{
    for (Key key; key_next(&keys, &key);)
        if (key == wanted)
            return true;
    return false;
}

/* The rebinding that takes the key, or -1. Actions that share a default key are meant to. */
static int taker_of(const KeyUsers *users, Key key)
{
    int taker = -1;
    for (const KeyUser *other = users->items; other < users->items + users->count; other++)
        for (int i = 0; other->rebinding >= 0 && i < MAX_ACTION_KEYS; i++) {
            if (users->settings->rebindings[other->rebinding].keys[i] != key)
                continue;
            if (lists_key(other->defaults, key))
                return -1;
            taker = other->rebinding;
        }
    return taker;
}

static bool is_default_key(const KeyUsers *users, Key key, bool of_turn)
{
    for (const KeyUser *user = users->items; user < users->items + users->count; user++)
        if (user->is_turn == of_turn && user->rebinding < 0 && lists_key(user->defaults, key))
            return true;
    return false;
}

/* What a default key becomes on this screen: itself, its capital, or 0. Where a rebinding takes
 * either, `*taker` becomes that. */
static Key key_left(const KeyUsers *users, const KeyUser *action, Key key, int *taker)
{
    bool shifts = users->settings->values[SETTING_LAYOUT] == LAYOUT_CSTIMER && !action->is_turn &&
                  key >= 'a' && key <= 'z';
    int found = taker_of(users, key);
    if (found < 0 && !(shifts && is_default_key(users, key, true)))
        return key;
    *taker = found < 0 ? *taker : found;
    Key capital = shifts ? (Key)toupper((int)key) : 0;
    return shifts && !is_default_key(users, capital, false)
               ? key_left(users, action, capital, taker)
               : 0;
}

KeyList keys_in_force(const Settings *settings, const ListedAction *listed)
{
    const char *name = listed->action->name;
    const KeyList given = keys_given_to(settings, name, listed->defaults);
    KeyList changed = given, left = {.own = given.own};
    for (int screen = 0; !given.own && screen < all_tables()->count; screen++) {
        KeyUsers users = key_users_on(settings, all_tables()->screens[screen]);
        for (const KeyUser *user = users.items; user < users.items + users.count; user++)
            for (int i = 0; given.keys[i] && strcmp(user->name, name) == 0; i++) {
                Key key = key_left(&users, user, given.keys[i], &(int){-1});
                if (key != given.keys[i] && changed.keys[i] &&
                    lists_key(user->defaults, given.keys[i]))
                    changed.keys[i] = key;
            }
        free(users.items);
    }
    for (int i = 0, count = 0; given.keys[i]; i++)
        if (changed.keys[i])
            left.keys[count++] = changed.keys[i];
    return left;
}

/* The rebinding that takes the action's last key, or -1 where it keeps one. */
static int last_taker(const KeyUsers *users, const KeyUser *action)
{
    const char *defaults = action->defaults;
    int taker = -1;
    for (Key key; key_next(&defaults, &key);)
        if (key_left(users, action, key, &taker))
            return -1;
    return taker;
}

static bool is_listed(const Keyless *list, int count, const char *action)
{
    while (count > 0 && strcmp(list[count - 1].action, action) != 0)
        count--;
    return count > 0;
}

int find_keyless_actions(const Settings *settings, Keyless *found, int most)
{
    int total = 0;
    for (int i = 0; settings->rebinding_count && i < all_tables()->count; i++) {
        const Screen *screen = all_tables()->screens[i];
        KeyUsers users = key_users_on(settings, screen);
        if (names_only_first_actions(settings))
            keep_first_actions(&users);
        for (const KeyUser *action = users.items;
             action < users.items + users.count && total < most; action++) {
            int taker =
                action->rebinding < 0 && !action->is_spare ? last_taker(&users, action) : -1;
            if (taker >= 0 && !is_listed(found, total, action->name))
                found[total++] = (Keyless){action->name, screen->title, taker};
        }
        free(users.items);
    }
    return total;
}
