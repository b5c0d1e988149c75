/* The actions that every screen has. */
#include "puzzles/list.h"
#include "render/picture.h"
#include "ui/frame/frame.h"

#include <string.h>

static void step_screen(void *self, int way)
{
    App *app = self;
    const Frame *frame = app->frame;
    int index = frame_current_tab(frame);
    do
        index = (index + way + frame->screen_count) % frame->screen_count;
    while (!frame->screens[index].screen->rank);
    frame_open_tab(app, index);
}

static void pick_puzzle(void *self, int kind)
{
    App *app = self;
    const OpenScreen *open = app->frame->current;
    if (!open->screen->any_puzzle)
        for (open = app->frame->screens; !open->screen->any_puzzle || !open->screen->rank;)
            open++;
    app_show(app, open->screen, (PuzzleKind)kind, NULL);
}

/* The first character of its name, or the last where an earlier puzzle has that. */
static Key picker_key(PuzzleKind kind)
{
    const char *name = puzzle_name(kind);
    for (PuzzleKind earlier = 0; earlier < kind; earlier++)
        if (*puzzle_name(earlier) == *name)
            return (Key)name[strlen(name) - 1];
    return (Key)*name;
}

static void open_picker(void *self, int unused)
{
    (void)unused;
    App *app = self;
    const Screen *screen = app->frame->current->screen;
    int count =
        screen->any_puzzle && screen->works_without_layers ? ALL_PUZZLE_KINDS : PUZZLE_KINDS;
    frame_open_menu(app, "Choose a puzzle", app->puzzle->kind, pick_puzzle, app);
    for (PuzzleKind kind = 0; kind < count; kind++)
        app_add_item(app, kind, picker_key(kind), "%s\t%s", puzzle_name(kind),
                     puzzle_type(kind)->summary);
}

static int cycle(App *app, Setting setting)
{
    int value = (app->settings.values[setting] + 1) % setting_choice_count(setting);
    app_set(app, setting, value);
    return value;
}

/* These choices are kept, lie among the keys that turn, and do not show on every screen. So each
 * says what it did, and which key did it. */
static void tell_choice(App *app, const char *choice, const char *action)
{
    app_say(app, PEN_TEXT, "%s. %s changes it again.", choice, app_key(app, action).text);
}

static void next_view(void *self, int unused)
{
    (void)unused;
    static const char *const names[] = {[VIEWS_BOTH] = "The 3D view and the net",
                                        [VIEWS_SOLID] = "The 3D view",
                                        [VIEWS_NET] = "The net",
                                        [VIEWS_BACK] =
                                            "The 3D view, and its hidden faces from behind"};
    tell_choice(self, names[cycle(self, SETTING_VIEWS)], "view");
}

static void toggle_letters(void *self, int unused)
{
    (void)unused;
    tell_choice(self,
                cycle(self, SETTING_LETTERS) ? "Letters on stickers" : "No letters on stickers",
                "letters");
}

static void toggle_sound(void *self, int unused)
{
    (void)unused;
    App *app = self;
    app_say(app, PEN_TEXT, "Sound is %s.",
            setting_choice(SETTING_SOUND, cycle(app, SETTING_SOUND)));
    app->frame->silenced = false;
    app_play_turn_sound(app);
}

static void next_style(void *self, int unused)
{
    (void)unused;
    static const char *const names[] = {[STYLE_PIXELS] = "Pictures in pixels",
                                        [STYLE_BLOCKS] = "Pictures in blocks",
                                        [STYLE_ASCII] = "Pictures in ASCII"};
    App *app = self;
    PictureStyle before = look_style(&app->look);
    app_set(app, SETTING_STYLE, (int)settings_next_style(&app->settings, &app->look));
    if (look_style(&app->look) == before)
        app_say(app, PEN_WARNING, "Blocks need a terminal with colour and UTF-8.");
    else
        tell_choice(app, names[look_style(&app->look)], "style");
}

static void open_typing(void *self, int unused)
{
    (void)unused;
    frame_prompt(self, "Moves", "", frame_type_moves, self);
}

static void quit(void *self, int unused)
{
    (void)unused;
    app_quit(self);
}

static bool can_turn(const void *self)
{
    return frame_turning_puzzle(((const App *)self)->frame) != NULL;
}

static bool no_overlay(const void *self)
{
    return !((const App *)self)->frame->overlay.screen;
}

static bool not_typing(const void *self)
{
    return ((const App *)self)->frame->overlay.screen != &prompt_overlay;
}

static const Action actions[] = {
    {"type", ":", NULL, "Type moves, or paste them", open_typing, 0, can_turn},
    {"puzzle", "p F2", NULL, "Choose a puzzle", open_picker, 0, not_typing},
    {"next-screen", "Tab", NULL, "Next screen", step_screen, 1, not_typing},
    {"previous-screen", "Shift-Tab", NULL, "Previous screen", step_screen, -1, not_typing},
    {"view", "v", NULL, "Both views, 3D, net, back", next_view, 0, not_typing},
    {"style", "g", NULL, "Pixels, blocks or ASCII", next_style, 0, not_typing},
    {"letters", "t", NULL, "Letters on stickers", toggle_letters, 0, not_typing},
    {"sound", "a", NULL, "Sound on or off", toggle_sound, 0, not_typing},
    {"help", "? F1", "help", "This help", frame_help, 0, no_overlay},
    {"quit", "q", "quit", "Quit; the game is kept", quit, 0, not_typing},
};

const Screen common_actions = {.title = "Everywhere", SCREEN_ACTIONS(actions)};
