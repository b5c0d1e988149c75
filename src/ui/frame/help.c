/* The help, made from the bindings as they stand, so that it shows the player's own keys, and
 * only those that would do something or say why not. */
#include "ui/frame/frame.h"

static const KeyHelp arrow_row = {{"rotate-left", "rotate-right", "rotate-up", "rotate-down"},
                                  "Turn it over"};

static void add_row(const App *app, const KeyHelp *row, Text *text)
{
    size_t start = text->length;
    for (size_t i = 0; row->actions[i]; i++) {
        KeyName key = app_key(app, row->actions[i]);
        text_printf(text, "%s%s", text->length > start && *key.text ? " " : "", key.text);
    }
    text_printf(text, "\t%s\n", row->meaning);
}

static bool turns_are_standard(const App *app)
{
    const TurnActions *turns = &app->frame->keymap.turns;
    for (size_t i = 0; i < turns->count; i++)
        if (rebinding_of(&app->settings, turns->items[i].action.name) >= 0)
            return false;
    return app->settings.values[SETTING_LAYOUT] == LAYOUT_STANDARD;
}

/* Adds up to `most` of the keys that reach this very action, and says whether there was one. */
static bool add_keys(const App *app, const Action *action, int most, Text *text)
{
    const Keymap *keymap = &app->frame->keymap;
    int found = 0;
    for (const Binding *binding = keymap->bindings; binding < keymap->bindings + keymap->count;
         binding++) {
        if (binding->action == action && keymap_answer(app, binding->key) == binding &&
            found < most)
            text_printf(text, "%s%s", found++ ? "," : "", app_key_name(app, binding->key).text);
    }
    return found > 0;
}

/* For keys other than the standard ones, which the short help does not describe: lists each turn by
 * name, beside its inverse. */
static void add_each_turn(const App *app, Text *text)
{
    Text keys = {0};
    const TurnActions *turns = &app->frame->keymap.turns;
    for (const TurnAction *turn = turns->items; turn < turns->items + turns->count;
         turn += turn->turn ? 2 : 1) {
        const Action *action = &turn->action;
        if (!turn_action_has_use(app, turn))
            continue;
        text_clear(&keys);
        bool bound = add_keys(app, action, MAX_ACTION_KEYS, &keys);
        text_add(&keys, turn->turn ? " " : "");
        if (turn->turn && (add_keys(app, &turn[1].action, MAX_ACTION_KEYS, &keys) || bound))
            text_printf(text, "%s\t%s %s\n", text_string(&keys), action->name, turn[1].action.name);
        else if (bound && action->help)
            text_printf(text, "%s\t%s\n", text_string(&keys), action->help);
    }
    text_free(&keys);
}

static void add_turns(const App *app, const Puzzle *puzzle, Text *text)
{
    text_add(text, "\tTurning\n");
    if (turns_are_standard(app))
        for (const KeyHelp *row = puzzle->type->controls->help; row->meaning; row++)
            add_row(app, row, text);
    else
        add_each_turn(app, text);
    add_row(app, &arrow_row, text);
}

static void add_actions(const App *app, const Screen *screen, Text *text)
{
    text_printf(text, "\t%s\n", screen->title);
    for (const Action *action = screen->actions; action < screen->actions + screen->action_count;
         action++) {
        if (action->help && add_keys(app, action, 1, text))
            text_printf(text, "\t%s\t%s\n", action->help, action->name);
    }
}

void frame_help(void *self, int unused)
{
    (void)unused;
    App *app = self;
    const Puzzle *puzzle = frame_turning_puzzle(app->frame);
    Text text = {0};
    keymap_rebuild(app);
    if (puzzle)
        add_turns(app, puzzle, &text);
    add_actions(app, app->frame->current->screen, &text);
    add_actions(app, &common_actions, &text);
    if (puzzle)
        text_add(&text, "\tMouse\n"
                        "Drag\tA sticker: its layer\n"
                        "Drag\tElsewhere: the puzzle\n"
                        "Right drag\tAnywhere: the puzzle\n"
                        "Click\tTabs, buttons and keys\n");
    app_page(app, "Keys (click an action to use it)", text_string(&text));
    text_free(&text);
}
