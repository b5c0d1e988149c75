#include "ui/settings/settings.h"

#include "base/memory.h"
#include "puzzles/list.h"
#include "records/backup.h"
#include "teach/methods.h"
#include "ui/widgets/puzzle_view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_CHOICES = 4, FASTEST = 10 };

static const struct {
    const char *name;
    const char *choices[MAX_CHOICES]; /* None where another module knows them. */
    int initial;
} table[SETTING_COUNT] = {
    [SETTING_STYLE] = {"style", {"blocks", "ascii", "pixels"}, STYLE_PIXELS},
    [SETTING_VIEWS] = {"view", {"both", "iso", "net", "back"}, VIEWS_BOTH},
    [SETTING_PALETTE] = {"palette", {"standard", "colour-blind"}, PALETTE_STANDARD},
    [SETTING_LETTERS] = {"letters", {"off", "on"}, false},
    [SETTING_SPEED] = {"speed", {NULL}, NORMAL_SPEED},
    [SETTING_SOUND] = {"sound", {"off", "on"}, false},
    [SETTING_LAYOUT] = {"layout", {"standard", "cstimer"}, LAYOUT_STANDARD},
    [SETTING_INSPECTION] = {"inspection", {"off", "on"}, false},
    [SETTING_TIMER_START] = {"timer-start", {"hold", "tap"}, START_BY_HOLD},
    [SETTING_MILLISECONDS] = {"milliseconds", {"off", "on"}, false},
    [SETTING_FIRST_COLOUR] = {"first-colour", {NULL}, WHITE},
    [SETTING_HINT] = {"first-hint", {"move", "piece"}, HINT_MOVE},
    [SETTING_METHOD] = {"method", {METHOD_NAMES}, 0},
    [SETTING_PUZZLE] = {"puzzle", {NULL}, PUZZLE_3X3},
};

static const char *const synonyms[][2] = {
    {"yes", "on"},
    {"true", "on"},
    {"1", "on"},
    {"no", "off"},
    {"false", "off"},
    {"0", "off"},
    {"3d", "iso"},
    {"color-blind", "colour-blind"},
    {"colorblind", "colour-blind"},
    {"colourblind", "colour-blind"},
    {"default", "standard"},
};

static const TsvFormat kept_format = {"choices", 1, "setting\tchosen\tconfigured"};

void settings_reset(Settings *settings)
{
    *settings = (Settings){0};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        settings->values[setting] = settings->configured[setting] = table[setting].initial;
}

int rebinding_of(const Settings *settings, const char *action)
{
    int index = settings->rebinding_count - 1;
    while (index >= 0 && strcmp(settings->rebindings[index].action, action) != 0)
        index--;
    return index;
}

const char *setting_name(Setting setting)
{
    return table[setting].name;
}

int setting_choice_count(Setting setting)
{
    if (setting == SETTING_FIRST_COLOUR || setting == SETTING_PUZZLE)
        return setting == SETTING_PUZZLE ? ALL_PUZZLE_KINDS : COLOUR_COUNT;
    int count = 0;
    while (count < MAX_CHOICES && table[setting].choices[count])
        count++;
    return count;
}

const char *setting_choice(Setting setting, int value)
{
    if (setting == SETTING_FIRST_COLOUR)
        return colour_name((Colour)value);
    return setting == SETTING_PUZZLE ? puzzle_name((PuzzleKind)value)
                                     : table[setting].choices[value];
}

static bool parse_speed(const char *text, int *value, Error *error)
{
    char number[32], *end;
    snprintf(number, sizeof number, "%s", strcasecmp(text, "off") == 0 ? "0" : text);
    char *comma = strchr(number, ',');
    if (comma)
        *comma = '.';
    double factor = strtod(number, &end);
    if (end == number || *end || !(factor == 0 || (factor >= 0.1 && factor <= FASTEST)))
        return FAIL(error, "speed is 0 for no motion, or from 0.1 to %d; not '%.40s'", FASTEST,
                    text);
    *value = (int)lround(factor * NORMAL_SPEED);
    return true;
}

bool setting_parse(Setting setting, const char *text, int *value, Error *error)
{
    if (setting == SETTING_SPEED)
        return parse_speed(text, value, error);
    PuzzleKind kind;
    const char *meant = text;
    if (setting == SETTING_PUZZLE && puzzle_parse(text, &kind, error))
        meant = puzzle_name(kind);
    for (size_t i = 0; i < COUNT_OF(synonyms); i++)
        if (strcasecmp(text, synonyms[i][0]) == 0)
            meant = synonyms[i][1];
    int count = setting_choice_count(setting);
    for (int choice = 0; choice < count; choice++)
        if (strcasecmp(meant, setting_choice(setting, choice)) == 0) {
            *value = choice;
            return true;
        }
    Text choices = {0};
    for (int choice = 0; choice < count; choice++)
        text_join(&choices, choice + 1 < count ? ", " : " or ", setting_choice(setting, choice));
    error_set(error, 0, 0, "%s is %s, not '%.40s'", setting_name(setting), text_string(&choices),
              text);
    text_free(&choices);
    return false;
}

static bool is_still_configured(const Settings *settings, Setting setting, int value)
{
    /* Version 1.0 wrote its own default, blocks, where the config file gave no style. */
    bool old_default = setting == SETTING_STYLE && value == STYLE_BLOCKS;
    return value == settings->configured[setting] || (old_default && !settings->in_config[setting]);
}

static bool read_choice(const TsvReader *reader, void *data)
{
    Settings *settings = data;
    for (Setting setting = 0; setting < SETTING_COUNT && reader->field_count >= 3; setting++) {
        int chosen, configured;
        if (strcmp(reader->fields[0], setting_name(setting)) == 0 &&
            setting_parse(setting, reader->fields[1], &chosen, &(Error){0}) &&
            setting_parse(setting, reader->fields[2], &configured, &(Error){0})) {
            settings->values[setting] = is_still_configured(settings, setting, configured)
                                            ? chosen
                                            : settings->configured[setting];
            return true;
        }
    }
    return false;
}

bool settings_recall(Settings *settings, const Store *store, Error *error)
{
    /* A file that cannot be read at all is reported once a choice is to be saved in it. */
    return backup_read(store, &kept_format, read_choice, settings, error) != READ_DAMAGED;
}

ValueName setting_value_name(Setting setting, int value)
{
    ValueName name;
    if (setting == SETTING_SPEED)
        snprintf(name.text, sizeof name.text, "%g", (double)value / NORMAL_SPEED);
    else
        snprintf(name.text, sizeof name.text, "%s", setting_choice(setting, value));
    return name;
}

bool settings_keep(const Store *store, const Settings *settings, Setting setting, Error *error)
{
    /* Read again, so that two games at once keep each other's choices. */
    Settings kept = *settings;
    memcpy(kept.values, kept.configured, sizeof kept.values);
    if (backup_read(store, &kept_format, read_choice, &kept, error) == READ_FAILED)
        return false;
    kept.values[setting] = settings->values[setting];
    Text lines = {0};
    for (Setting each = 0; each < SETTING_COUNT; each++) {
        if (kept.values[each] == kept.configured[each])
            continue;
        tsv_add(&lines, setting_name(each));
        tsv_add(&lines, setting_value_name(each, kept.values[each]).text);
        tsv_add(&lines, setting_value_name(each, kept.configured[each]).text);
        tsv_end_line(&lines);
    }
    bool written = tsv_replace(store, &kept_format, &lines, error);
    text_free(&lines);
    return written;
}

PictureStyle settings_next_style(const Settings *settings, const Look *look)
{
    PictureStyle shown = look_style(look);
    if (shown != STYLE_ASCII)
        return shown == STYLE_PIXELS && look->unicode ? STYLE_BLOCKS : STYLE_ASCII;
    /* Asking for pixels gives blocks here, and does not cost the player pixels elsewhere. */
    bool wants_blocks = settings->configured[SETTING_STYLE] == STYLE_BLOCKS;
    return wants_blocks && look->pixels == PIXELS_NONE ? STYLE_BLOCKS : STYLE_PIXELS;
}

const Method *settings_method(const Settings *settings, const Puzzle *puzzle)
{
    return usable_method(puzzle, setting_choice(SETTING_METHOD, settings->values[SETTING_METHOD]));
}

void settings_apply(const Settings *settings, Look *look)
{
    look->style = (PictureStyle)settings->values[SETTING_STYLE];
    look->palette = (PaletteKind)settings->values[SETTING_PALETTE];
    look->letters = settings->values[SETTING_LETTERS];
    memcpy(look->own_colours, settings->own_colours, sizeof look->own_colours);
}
