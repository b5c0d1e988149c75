/* The settings written out as a config file. */
#include "base/number.h"
#include "base/utf8.h"
#include "ui/frame/keymap.h"

#include <stdio.h>
#include <string.h>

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
        int value = settings->configured[setting];
        add_entry(config, value != usual.values[setting], setting_name(setting),
                  setting_value_name(setting, value).text,
                  choices.length ? text_string(&choices) : "0 for no motion, or 0.1 to 10");
    }
    text_free(&choices);
}

static void add_colours(const Settings *settings, Text *config)
{
    const Look look = {.depth = DEPTH_DIRECT,
                       .palette = (PaletteKind)settings->configured[SETTING_PALETTE]};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        Shade own = settings->own_colours[colour];
        char value[16];
        snprintf(value, sizeof value, "#%06x",
                 (unsigned)shade_rgb(own ? own : look_paint(&look, pen_sticker(colour)).back));
        add_entry(config, own != 0, colour_name(colour), value, NULL);
    }
}

typedef struct {
    const Settings *settings;
    Text *config;
    const char *group;
    /* Names, each between spaces: those that are written, and those that some row explains. */
    Text seen, explained;
} KeyWriter;

static void note_explained(void *context, const char *group, const Action *action, const Key *keys)
{
    (void)group, (void)keys;
    if (action->help)
        text_printf(&((KeyWriter *)context)->explained, " %s ", action->name);
}

/* Of the rows that share a name, one with help is the action's own. Others only add a key to it. */
static void add_action(void *context, const char *group, const Action *action, const Key *keys)
{
    KeyWriter *writer = context;
    Text text = {0};
    text_printf(&text, " %s ", action->name);
    if (!strstr(text_string(&writer->seen), text_string(&text)) &&
        (action->help || !strstr(text_string(&writer->explained), text_string(&text)))) {
        text_add(&writer->seen, text_string(&text));
        if (group != writer->group)
            text_printf(writer->config, "%s; %s\n", writer->group ? "\n" : "", group);
        writer->group = group;
        text_clear(&text);
        for (; *keys; keys++)
            text_join(&text, " ", *keys == ';' ? "Semicolon" : key_name(*keys, false).text);
        add_entry(writer->config, rebinding_of(writer->settings, action->name) >= 0, action->name,
                  text.length ? text_string(&text) : "none",
                  action->help ? action->help : action->label);
    }
    text_free(&text);
}

void settings_describe(const Settings *settings, Text *config)
{
    KeyWriter writer = {.settings = settings, .config = config};
    add_settings(settings, config);
    text_add(config, "\n[colours]\n");
    add_colours(settings, config);
    text_add(config, "\n[keys]\n");
    each_action(settings, note_explained, &writer);
    each_action(settings, add_action, &writer);
    text_free(&writer.explained);
    text_free(&writer.seen);
}
