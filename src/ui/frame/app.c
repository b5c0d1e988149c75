/* The app's life, its screens, and the services of ui/app.h that have no file of their own. */
#include "base/memory.h"
#include "modes/train/algorithm_file.h"
#include "puzzles/mechanism.h"
#include "teach/step.h"
#include "ui/frame/frame.h"
#include "ui/session.h"

#include <stdlib.h>
#include <string.h>

App *app_create(const Host *host, const Settings *settings, Look look, Milliseconds now)
{
    App *app = allocate(1, sizeof *app);
    *app = (App){.now = now,
                 .host = host,
                 .store = host->store,
                 .settings = *settings,
                 .look = look,
                 .random = random_seeded(host->seed),
                 .frame = allocate(1, sizeof(Frame))};
    app->frame->last_with_layers = PUZZLE_3X3;
    settings_apply(settings, &app->look);
    const Screen *screens[MAX_SCREENS] = {NULL};
    app->frame->screen_count = frame_screens(screens);
    for (int i = 0; i < app->frame->screen_count; i++)
        app->frame->screens[i].screen = screens[i];
    return app;
}

static void leave_current(App *app)
{
    const OpenScreen *open = app->frame->current;
    frame_overlay(app, NULL, NULL);
    if (open && open->screen->leave)
        open->screen->leave(open->self);
}

static void destroy_screen(OpenScreen open)
{
    if (open.self)
        (open.screen->destroy ? open.screen->destroy : free)(open.self);
}

void app_destroy(App *app, Milliseconds now, Text *farewell)
{
    Frame *frame = app->frame;
    app->now = now;
    frame_dismiss_message(app);
    leave_current(app);
    for (const OpenScreen *open = frame->screens; open < frame->screens + frame->screen_count;
         open++)
        if (open->self && open->screen->before_exit)
            open->screen->before_exit(open->self);
    if (frame->copied.length)
        text_printf(farewell, "%s\n", text_string(&frame->copied));
    jobs_close(app, farewell);
    /* What has only just gone wrong has had no time on the screen. */
    if (frame_shows_failure(frame)) {
        text_add_safe(farewell, text_string(&frame->message));
        text_add(farewell, "\n");
    }
    for (int i = 0; i < frame->screen_count; i++)
        destroy_screen(frame->screens[i]);
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        for (int method = 0; method < TAUGHT_METHODS; method++)
            for (Colour first = 0; first < COLOUR_COUNT; first++)
                teacher_free(frame->teachers[kind][method][first]);
    for (PuzzleKind kind = 0; kind < ALL_PUZZLE_KINDS; kind++)
        free(frame->puzzles[kind]);
    algorithm_book_free(frame->algorithms);
    text_free(&frame->message);
    text_free(&frame->copied);
    free(frame->keymap.bindings);
    free(frame->spots);
    free(frame);
    free(app);
}

bool app_collect(App *app, Milliseconds now)
{
    app->now = now;
    app->frame->spots_stale = true;
    return jobs_collect(app);
}

void app_quit(App *app)
{
    app->frame->quitting = true;
}

bool app_is_quitting(const App *app)
{
    return app->frame->quitting;
}

const Puzzle *app_puzzle(App *app, PuzzleKind kind)
{
    Puzzle **puzzle = &app->frame->puzzles[kind];
    if (!*puzzle)
        *puzzle = puzzle_create(kind);
    return *puzzle;
}

const Teacher *app_teacher(App *app, PuzzleKind kind)
{
    const Method *method = settings_method(&app->settings, app_puzzle(app, kind));
    Colour first = (Colour)app->settings.values[SETTING_FIRST_COLOUR];
    Teacher **teacher = &app->frame->teachers[kind][method_number(method)][first];
    if (!*teacher) {
        *teacher = teacher_of_method(app_puzzle(app, kind), method, first);
        /* A method without sets of cases is spared reading the file. */
        (*teacher)->algorithms = method->drills ? app_algorithms(app) : NULL;
    }
    return *teacher;
}

AlgorithmBook *app_algorithms(App *app)
{
    if (!app->frame->algorithms) {
        Error error;
        app->frame->algorithms = algorithms_load(app->store, &error);
        if (*error.message)
            app_say(app, PEN_BAD, "Some of your algorithms may be lost: %s.", error.message);
    }
    return app->frame->algorithms;
}

static int index_of(const Frame *frame, const Screen *screen)
{
    int index = 0;
    while (frame->screens[index].screen != screen)
        index++;
    return index;
}

void app_pick_puzzle(App *app, PuzzleKind puzzle)
{
    app->puzzle = app_puzzle(app, puzzle);
    if (puzzle_has_layers(app->puzzle))
        app->frame->last_with_layers = puzzle;
    app_set(app, SETTING_PUZZLE, (int)puzzle);
}

/* The choice itself is kept, so that the timer has it again after a look at another tab. */
static void use_puzzle_with_layers(App *app, const Screen *screen)
{
    Error refusal;
    mechanism_refuse(app->puzzle->type, &refusal);
    app->puzzle = app_puzzle(app, app->frame->last_with_layers);
    if (screen->any_puzzle)
        app_say(app, PEN_TEXT, "This is the %s: %s.", app->puzzle->name, refusal.message);
}

void app_show(App *app, const Screen *screen, PuzzleKind puzzle, const void *request)
{
    Frame *frame = app->frame;
    leave_current(app);
    app_pick_puzzle(app, puzzle);
    if (!puzzle_has_layers(app->puzzle) && !screen->works_without_layers)
        use_puzzle_with_layers(app, screen);
    Error refusal;
    if (screen->needs_guide && !puzzle_has_guide(app->puzzle->type, &refusal)) {
        app->puzzle = app_puzzle(app, PUZZLE_3X3);
        app_say(app, PEN_WARNING, "This is the %s, as %s.", app->puzzle->name, refusal.message);
    }
    OpenScreen *open = frame->current = &frame->screens[index_of(frame, screen)];
    if (screen->under)
        frame->tab = screen->under;
    else if (screen->rank || !frame->tab)
        frame->tab = screen;
    frame->prefix = (TurnPrefix){0};
    if (!open->self && screen->create)
        open->self = screen->create(app);
    else if (!open->self)
        open->self = memcpy(allocate(1, screen->size), &app, sizeof(App *));
    if (screen->enter)
        screen->enter(open->self, request);
    app->timer_group = NULL;
    keymap_rebuild(app);
}

void app_go_to(App *app, const Screen *screen, const void *request)
{
    app_show(app, screen, app->puzzle->kind, request);
}

void app_go_up(void *self, int unused)
{
    (void)unused;
    App *app = *(App **)self;
    app_go_to(app, app->frame->current->screen->under, NULL);
}

void frame_open_tab(void *self, int index)
{
    App *app = self;
    app_show(app, app->frame->screens[index].screen, app->settings.values[SETTING_PUZZLE], NULL);
}

void frame_overlay(App *app, const Screen *screen, void *self)
{
    Frame *frame = app->frame;
    destroy_screen(frame->overlay);
    frame->overlay = (OpenScreen){screen, self};
    frame->dragging = false;
    /* The bindings would otherwise still point into the overlay that has gone. */
    if (frame->current)
        keymap_rebuild(app);
}

void frame_close_overlay(void *self, int unused)
{
    (void)unused;
    frame_overlay(*(App **)self, NULL, NULL);
}

int frame_current_tab(const Frame *frame)
{
    return index_of(frame, frame->tab);
}

typedef struct {
    Settings settings;
    Setting setting;
} Choice;

static bool keep_choice(const Store *store, void *data, Error *error)
{
    const Choice *choice = data;
    return settings_keep(store, &choice->settings, choice->setting, error);
}

void app_set(App *app, Setting setting, int value)
{
    if (app->settings.values[setting] == value)
        return;
    app->settings.values[setting] = value;
    settings_apply(&app->settings, &app->look);
    Choice choice = {app->settings, setting};
    app_write(app, (Write){keep_choice, &choice, sizeof choice, "The choice is not kept",
                           .replaces = &app->settings.values[setting]});
}

void app_copy(App *app, const char *text)
{
    Text *copied = &app->frame->copied, line = {0};
    text_clear(copied);
    for (size_t length; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        text_clear(&line);
        text_add_bytes(&line, text, length);
        text_add(copied, copied->length ? "\n" : "");
        text_add_safe(copied, text_string(&line));
    }
    text_free(&line);
    app->host->copy(app->host->context, text_string(copied));
    app_say(app, PEN_GOOD, "Copied. It is also printed when you leave.");
}

void app_play_turn_sound(App *app)
{
    Error error;
    if (!app->settings.values[SETTING_SOUND] || app->frame->silenced ||
        app->host->click(app->host->context, &error))
        return;
    app->frame->silenced = true;
    app_say(app, PEN_WARNING, "No sound: %s.", error.message);
}

void frame_hot(App *app, HotSpot spot)
{
    Frame *frame = app->frame;
    frame->spots = reserve(frame->spots, &frame->spot_capacity, frame->spot_count + 1, sizeof spot);
    frame->spots[frame->spot_count++] = spot;
}

void app_hot(App *app, Rect rect, Handler *handler, int argument)
{
    frame_hot(app, (HotSpot){rect, handler, frame_top(app->frame)->self, argument, false});
}

void app_hot_bar(App *app, Rect cell, Handler *handler, int argument)
{
    frame_hot(app, (HotSpot){cell, handler, frame_top(app->frame)->self, argument, true});
}
