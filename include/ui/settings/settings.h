/* What the player has set, in the config file or with a key. */
#pragma once

#include "base/event.h"
#include "base/text.h"
#include "model/puzzle.h"
#include "records/store.h"
#include "render/palette.h"

typedef enum {
    SETTING_STYLE,   /* A PictureStyle. */
    SETTING_VIEWS,   /* A Views. */
    SETTING_PALETTE, /* A PaletteKind. */
    SETTING_LETTERS, /* Off or on, as are sound, inspection and milliseconds. */
    SETTING_SPEED,   /* Percent of the usual; 0 is no motion. */
    SETTING_SOUND,
    SETTING_LAYOUT, /* A KeyLayout. */
    SETTING_INSPECTION,
    SETTING_TIMER_START, /* A TimerStart. */
    SETTING_MILLISECONDS,
    SETTING_FIRST_COLOUR, /* A Colour. */
    SETTING_HINT,         /* A HintDetail. */
    SETTING_METHOD,       /* A method_number. */
    SETTING_PUZZLE,       /* A PuzzleKind. */
    SETTING_COUNT
} Setting;

typedef enum { LAYOUT_STANDARD, LAYOUT_CSTIMER } KeyLayout;
typedef enum { HINT_MOVE, HINT_PIECE_FIRST } HintDetail;
typedef enum { START_BY_HOLD, START_BY_TAP } TimerStart;

enum { MAX_ACTION_KEYS = 4, MAX_REBINDINGS = 256 };

typedef struct {
    const char *action;
    Key keys[MAX_ACTION_KEYS]; /* Ended by 0 where there are fewer. */
    int line;                  /* In the config file. */
} Rebinding;

typedef struct {
    int values[SETTING_COUNT];
    int configured[SETTING_COUNT]; /* Before any choice that was made with a key. */
    bool in_config[SETTING_COUNT];
    Shade own_colours[COLOUR_COUNT];
    Rebinding rebindings[MAX_REBINDINGS];
    int rebinding_count;
} Settings;

void settings_reset(Settings *settings);

/* The index of the action's rebinding, or -1. */
int rebinding_of(const Settings *settings, const char *action);

const char *setting_name(Setting setting);
bool setting_parse(Setting setting, const char *text, int *value, Error *error);

/* Any value of any setting, as setting_parse reads it. */
typedef struct {
    char text[16];
} ValueName;

ValueName setting_value_name(Setting setting, int value);

/* The number of a setting's named values, and the name of one. */
int setting_choice_count(Setting setting);
const char *setting_choice(Setting setting, int value);

/* Reads a config file's text. Each mistake adds a line to `mistakes`, and the rest still counts. */
void settings_configure(Settings *settings, const char *text, Text *mistakes);

/* Adds what is in force as a config file. A default is a remark, ready to be changed. */
void settings_describe(const Settings *settings, Text *config);

/* These load and save the choices that were made with keys. Such a choice holds until the config
 * file changes that setting. Loading gives false where the file of choices is damaged. */
bool settings_recall(Settings *settings, const Store *store, Error *error);
bool settings_keep(const Store *store, const Settings *settings, Setting setting, Error *error);

/* The value of SETTING_STYLE that gives the next of the styles which the terminal has. */
PictureStyle settings_next_style(const Settings *settings, const Look *look);

/* The method that hints follow, on a puzzle that has a guide. */
const struct Method *settings_method(const Settings *settings, const Puzzle *puzzle);

/* Fills in the player's part of a look. */
void settings_apply(const Settings *settings, Look *look);
