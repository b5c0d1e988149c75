/* Looks up keys and actions in the bindings that keymap.c has made. */
#include "ui/frame/frame.h"

#include <string.h>

bool binding_available(const Binding *binding)
{
    return action_is_available(binding->action, binding->self);
}

static const Binding *available_binding(const Keymap *keymap, Key key)
{
    for (size_t i = 0; i < keymap->count; i++)
        if (keymap->bindings[i].key == key && binding_available(&keymap->bindings[i]))
            return &keymap->bindings[i];
    return NULL;
}

const char *frame_why_not(const OpenScreen *open, const Action *action)
{
    const Screen *screen = open->screen;
    for (size_t i = 0; screen->why_not && i < screen->action_count; i++)
        if (action == &screen->actions[i])
            return screen->why_not(open->self, action);
    return NULL;
}

const Binding *keymap_answer(const App *app, Key key)
{
    const Keymap *keymap = &app->frame->keymap;
    const Binding *excused = NULL;
    for (size_t i = 0; i < keymap->count; i++) {
        const Binding *binding = &keymap->bindings[i];
        if (binding->key != key)
            continue;
        if (binding_available(binding))
            return binding;
        if (!excused && frame_why_not(frame_top(app->frame), binding->action))
            excused = binding;
    }
    return excused;
}

bool keymap_reaches(const Keymap *keymap, const Binding *binding)
{
    const Binding *winner = available_binding(keymap, binding->key);
    return !winner || winner >= binding;
}

const Binding *keymap_binding_of(const Keymap *keymap, const char *action)
{
    const Binding *dormant = NULL;
    for (size_t i = 0; i < keymap->count; i++) {
        const Binding *binding = &keymap->bindings[i];
        if (strcmp(binding->action->name, action) != 0 || !keymap_reaches(keymap, binding))
            continue;
        if (binding_available(binding))
            return binding;
        dormant = dormant ? dormant : binding;
    }
    return dormant;
}

KeyName app_key_name(const App *app, Key key)
{
    return key_name(key, app->look.unicode && !app->look.few_glyphs);
}

KeyName app_key(const App *app, const char *action)
{
    const Binding *binding = keymap_binding_of(&app->frame->keymap, action);
    return binding ? app_key_name(app, binding->key) : (KeyName){""};
}
