/* The config file: settings in any section, colours in [colours], and actions in [keys]. */
#include "base/scan.h"
#include "base/suggest.h"
#include "base/utf8.h"
#include "ui/frame/action_list.h"
#include "ui/settings/key_name.h"
#include "ui/settings/settings.h"

#include <ctype.h>
#include <ini.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_LINE = 180, MOST_MISTAKES = 20 };

typedef struct {
    Settings *settings;
    const char *rest;
    int line, mistake_count;
    bool awaited; /* The line holds something that inih has not yet handed over. */
    Text *mistakes;
} Config;

static void note_mistake(Config *config, const char *message)
{
    if (config->mistake_count++ >= MOST_MISTAKES)
        return;
    text_printf(config->mistakes, "line %d: ", config->line);
    text_add_safe(config->mistakes, message);
    text_add(config->mistakes, "\n");
}

/* Feeds inih a line at a time, which gives each mistake its line: inih itself tells only the first.
 * Indents are dropped, as inih would take an indented line for more of the value before it. */
static char *next_line(char *line, int size, void *context)
{
    Config *config = context;
    if (config->awaited)
        note_mistake(config, "this is neither 'name = value' nor a [section]");
    if (!*config->rest)
        return NULL;
    config->line++;
    const char *start = config->rest + strspn(config->rest, " \t");
    size_t length = strcspn(start, "\r\n");
    config->rest = line_after(start);
    bool remark = length == 0 || *start == '#' || *start == ';';
    if (length > LONGEST_LINE && !remark)
        note_mistake(config, "a line is at most 180 bytes");
    length = length > LONGEST_LINE || remark ? 0 : length;
    snprintf(line, size, "%.*s\n", (int)length, start);
    config->awaited = length > 0 && !(*start == '[' && memchr(start, ']', length));
    return line;
}

/* Case, _ or a space for -, and the American "color" make no difference. */
static bool same_name(const char *typed, const char *name)
{
    for (; *typed && *name; typed++, name++) {
        name += strncmp(name, "ur", 2) == 0 && tolower((unsigned char)*typed) == 'r';
        if ((*typed == '_' || *typed == ' ' ? '-' : tolower((unsigned char)*typed)) != *name)
            return false;
    }
    return !*typed && !*name;
}

static bool refuse_name(const char *kind, const Suggestion *suggestion, Error *error)
{
    if (suggestion->best)
        return FAIL(error, "there is no %s '%.40s'; did you mean %s?", kind, suggestion->typed,
                    suggestion->best);
    return FAIL(error, "there is no %s '%.40s'; 'cube config' lists them", kind, suggestion->typed);
}

static bool read_colour(const char *value, Shade *shade, Error *error)
{
    const char *digits = value + (*value == '#');
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] || (length != 6 && !(length == 3 && *value == '#')))
        return FAIL(error, "a colour is written #rrggbb, not '%.40s'", value);
    Shade rgb = (Shade)strtol(digits, NULL, 16);
    if (length == 3)
        rgb = ((rgb & 0xF00) << 8 | (rgb & 0xF0) << 4 | (rgb & 0xF)) * 0x11;
    *shade = SHADE_RGB | rgb;
    return true;
}

/* The action's name as its table spells it, or NULL. */
static const char *find_action(const Settings *settings, const char *typed, Error *error)
{
    Suggestion suggestion = {.typed = typed};
    ListedAction row;
    for (size_t cursor = 0; next_action(settings, &cursor, &row);) {
        const char *name = row.action->name;
        /* The case of a move's name is part of it. */
        if (strcmp(typed, name) == 0 || (strlen(typed) > 2 && same_name(typed, name)))
            return name;
        suggestion_offer(&suggestion, name);
    }
    refuse_name("action", &suggestion, error);
    return NULL;
}

/* An action has the keys of its last line. */
static bool add_rebinding(Settings *settings, const Rebinding *added, Error *error)
{
    int at = rebinding_of(settings, added->action);
    at = at < 0 ? settings->rebinding_count : at;
    if (at == MAX_REBINDINGS)
        return FAIL(error, "at most %d actions can be rebound", MAX_REBINDINGS);
    settings->rebindings[at] = *added;
    settings->rebinding_count += at == settings->rebinding_count;
    return true;
}

static bool read_keys(const Config *config, const char *name, const char *value, Error *error)
{
    Settings *settings = config->settings;
    Rebinding rebinding = {.action = find_action(settings, name, error), .line = config->line};
    if (!rebinding.action)
        return false;
    const char *cursor = strcasecmp(value, "none") == 0 ? "" : value;
    if (!*value)
        return FAIL(error, "%s has no key; write 'none' for that, or 'semicolon' for ;", name);
    Key key;
    for (int count = 0; key_next(&cursor, &key); count++) {
        if (!key)
            return FAIL(error, "'%.40s' is no key; write one like j, Shift-j, Ctrl-j or Space",
                        value);
        if (count == MAX_ACTION_KEYS)
            return FAIL(error, "an action has at most %d keys", MAX_ACTION_KEYS);
        rebinding.keys[count] = key;
    }
    return add_rebinding(settings, &rebinding, error);
}

static bool read_entry(const Config *config, const char *section, const char *name,
                       const char *value, Error *error)
{
    Settings *settings = config->settings;
    bool in_keys = same_name(section, "keys");
    if (in_keys && !same_name(name, setting_name(SETTING_LAYOUT)))
        return read_keys(config, name, value, error);
    Suggestion suggestion = {.typed = name};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (same_name(name, setting_name(setting))) {
            bool read = setting_parse(setting, value, &settings->configured[setting], error);
            settings->in_config[setting] |= read;
            return read;
        }
        suggestion_offer(&suggestion, setting_name(setting));
    }
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (same_name(name, colour_name(colour)))
            return read_colour(value, &settings->own_colours[colour], error);
        suggestion_offer(&suggestion, colour_name(colour));
    }
    return refuse_name("setting", &suggestion, error);
}

/* Drops the quotes and the trailing # remark that people bring from other config files. */
static void bare_value(const char *value, char bare[LONGEST_LINE + 1])
{
    const char *remark = strstr(value, " # ");
    size_t length = remark ? (size_t)(remark - value) : strlen(value);
    while (length > 0 && value[length - 1] == ' ')
        length--;
    int quoted = length > 2 && strchr("\"'", *value) && value[length - 1] == *value;
    snprintf(bare, LONGEST_LINE + 1, "%.*s", (int)length - 2 * quoted, value + quoted);
}

static int take_entry(void *context, const char *section, const char *name, const char *value)
{
    Config *config = context;
    char bare[LONGEST_LINE + 1];
    bare_value(value, bare);
    Error error;
    if (!read_entry(config, section, name, bare, &error))
        note_mistake(config, error.message);
    config->awaited = false;
    return true;
}

/* A name may have other defaults on another screen or puzzle, which one line cannot tell. So a line
 * that is as `cube config` prints it by default leaves all of them as they are. */
static void drop_usual_rebindings(Settings *settings)
{
    int count = settings->rebinding_count, kept = 0;
    settings->rebinding_count = 0;
    for (int i = 0; i < count; i++) {
        Rebinding own = settings->rebindings[i];
        ListedAction listed = action_named(settings, own.action);
        if (memcmp(keys_in_force(settings, &listed).keys, own.keys, sizeof own.keys) != 0)
            settings->rebindings[kept++] = own;
    }
    settings->rebinding_count = kept;
}

static void note_lost_keys(Config *config)
{
    Keyless found[MOST_MISTAKES];
    int count = find_keyless_actions(config->settings, found, MOST_MISTAKES);
    for (int i = 0; i < count; i++) {
        const Rebinding *taker = &config->settings->rebindings[found[i].taker];
        Error error;
        error_set(&error, 0, 0, "%s leaves %s with no key (in %s); give it another, or 'none'",
                  taker->action, found[i].action, found[i].screen);
        config->line = taker->line;
        note_mistake(config, error.message);
    }
}

void settings_configure(Settings *settings, const char *text, Text *mistakes)
{
    /* A byte order mark, or a no-break space from a web page, is a space like any other. */
    Text spaced = {0};
    while (*text) {
        uint32_t character = utf8_next(&text);
        text_add_character(&spaced, character > '~' && is_blank(character) ? ' ' : character);
    }
    Config config = {.settings = settings, .rest = text_string(&spaced), .mistakes = mistakes};
    ini_parse_stream(next_line, &config, take_entry, &config);
    text_free(&spaced);
    memcpy(settings->values, settings->configured, sizeof settings->values);
    drop_usual_rebindings(settings);
    note_lost_keys(&config);
}
