/* The settings written out as a config file. */
#include "base/number.h"
#include "base/utf8.h"
#include "ui/frame/action_list.h"

#include <stdio.h>

enum { REMARK_COLUMN = 34 };

static void add_entry(Text *config, bool own, const char *name, const char *value,
                      const char *remark)
{
    size_t start = config->length;
    text_printf(config, "%s%s = %s", own ? "" : "# ", name, value);
    if (remark && !own)
        text_printf(config, "%*s; %s",
                    max_int(REMARK_COLUMN - utf8_width(config->bytes + start), 1), "", remark);
    text_add(config, "\n");
}

static void add_settings(const Settings *settings, Text *config)
{
    Settings usual;
    settings_reset(&usual);
    Text choices = {0};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        text_clear(&choices);
        for (int choice = 0; choice < setting_choice_count(setting); choice++)
            text_join(&choices, " ", setting_choice(setting, choice));
        int value = settings->values[setting];
        add_entry(config, value != usual.values[setting], setting_name(setting),
                  setting_value_name(setting, value).text,
                  choices.length ? text_string(&choices) : "0 for no motion, or 0.1 to 10");
    }
    text_free(&choices);
}

static void add_colours(const Settings *settings, Text *config)
{
    const Look look = {.depth = DEPTH_DIRECT,
                       .palette = (PaletteKind)settings->values[SETTING_PALETTE]};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        Shade own = settings->own_colours[colour];
        char value[16];
        snprintf(value, sizeof value, "#%06x",
                 (unsigned)shade_rgb(own ? own : look_paint(&look, pen_sticker(colour)).back));
        add_entry(config, own != 0, colour_name(colour), value, NULL);
    }
}

static void add_action(const Settings *settings, const ListedAction *listed, Text *config)
{
    const Action *action = listed->action;
    KeyList list = keys_in_force(settings, listed);
    Text keys = {0};
    for (const Key *key = list.keys; *key; key++)
        text_join(&keys, " ", *key == ';' ? "Semicolon" : key_name(*key, false).text);
    add_entry(config, list.own, action->name, keys.length ? text_string(&keys) : "none",
              action->help ? action->help : action->label);
    text_free(&keys);
}

static void add_keys(const Settings *settings, Text *config)
{
    if (settings->values[SETTING_LAYOUT] == LAYOUT_CSTIMER)
        text_add(config, "; An action whose letter turns the puzzle takes Shift.\n"
                         "; Where there is no puzzle to turn, press the letter alone.\n\n");
    const char *group = NULL;
    ListedAction row;
    for (size_t cursor = 0; next_action(settings, &cursor, &row);) {
        if (action_named(settings, row.action->name).action != row.action)
            continue;
        if (row.group != group)
            text_printf(config, "%s; %s\n", group ? "\n" : "", row.group);
        group = row.group;
        add_action(settings, &row, config);
    }
}

void settings_describe(const Settings *settings, Text *config)
{
    add_settings(settings, config);
    text_add(config, "\n[colours]\n");
    add_colours(settings, config);
    text_add(config, "\n[keys]\n");
    add_keys(settings, config);
}
