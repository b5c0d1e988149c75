#include "ui/screens/train/menu.h"

#include "base/memory.h"
#include "base/number.h"
#include "modes/train/schedule_file.h"
#include "puzzles/cube/cfop/cfop.h"
#include "puzzles/list.h"
#include "ui/screens/learn/learn.h"

#include <stdlib.h>
#include <string.h>

static void *create(App *app)
{
    TrainMenu *menu = allocate(1, sizeof *menu);
    *menu = (TrainMenu){.app = app, .topic = TOPIC_PLL, .cursors[TOPIC_CROSS] = USUAL_CROSS};
    menu->making_example = menu->cross_table = (Computation){.app = app, .owner = menu};
    return menu;
}

static void destroy(void *self)
{
    TrainMenu *menu = self;
    for (int topic = 0; topic < TOPIC_COUNT; topic++)
        drill_session_free(&menu->sessions[topic]);
    free(menu);
}

int train_menu_item_count(const TrainMenu *menu)
{
    const DrillSession *session = &menu->sessions[menu->topic];
    if (session->teacher)
        return teacher_step_count(session->teacher);
    return session->schedule.set ? session->schedule.set->count : LONGEST_CROSS + 1;
}

void train_menu_point(void *self, int item)
{
    TrainMenu *menu = self;
    menu->cursors[menu->topic] = clamp_int(item, 0, train_menu_item_count(menu) - 1);
}

static void prepare_session(TrainMenu *menu)
{
    App *app = menu->app;
    DrillSession *session = &menu->sessions[menu->topic];
    const CaseSet *set = topic_cases(menu->topic);
    if (session->puzzle == app->puzzle)
        return;
    drill_session_free(session);
    uint64_t seed = random_next(&app->random);
    *session =
        menu->topic == TOPIC_STEPS
            ? drill_session_of_step(app->puzzle, app_teacher(app, app->puzzle->kind), 0, seed)
            : drill_session_of_cases(
                  app->puzzle, set,
                  usable_first_colour(app_puzzle(app, PUZZLE_3X3),
                                      (Colour)app->settings.values[SETTING_FIRST_COLOUR]),
                  seed);
    Error error;
    if (set && !schedule_load(app->store, set, &session->schedule, &error))
        app_say(app, PEN_BAD, "Some of your progress may be lost: %s.", error.message);
    session->saved = session->schedule;
    train_menu_point(menu, menu->cursors[menu->topic]);
}

/* All but the guide's steps are for the 3x3, so the picker follows. */
void train_menu_open_topic(void *self, int topic)
{
    TrainMenu *menu = self;
    menu->topic = (Topic)topic;
    menu->begins_when_ready = false;
    if (topic != TOPIC_STEPS && !puzzle_method(menu->app->puzzle, CFOP))
        app_show(menu->app, &train_screen, PUZZLE_3X3, NULL);
    else
        prepare_session(menu);
}

static void begin(void *self, int mode)
{
    TrainMenu *menu = self;
    App *app = menu->app;
    DrillSession *session = &menu->sessions[menu->topic];
    int item = menu->cursors[menu->topic];
    if (menu->topic == TOPIC_STEPS && mode == ON_SCREEN) {
        app_show(app, &learn_screen, app->puzzle->kind,
                 &(LearnRequest){.chapter = item + 1, .practice = true});
        return;
    }
    session->mode = (DrillMode)mode;
    session->step = session->cross_moves = item;
    menu->begins_when_ready = menu->topic == TOPIC_CROSS && !session->solver;
    if (!menu->begins_when_ready && train_next(app, session))
        app_show(app, mode == ON_SCREEN ? &drill_screen : &real_drill_screen, app->puzzle->kind,
                 &(DrillRequest){session});
}

typedef struct {
    const Puzzle *puzzle;
    CrossSolver *solver;
} CrossTable;

static void build_table(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    CrossTable *table = data;
    table->solver = cross_solver_create(table->puzzle);
}

static void take_table(void *self, void *data)
{
    TrainMenu *menu = self;
    DrillSession *session = &menu->sessions[TOPIC_CROSS];
    CrossTable *table = data;
    session->solver = table->solver;
    table->solver = NULL;
    if (menu->begins_when_ready)
        begin(menu, (int)session->mode);
}

static void release_table(void *data)
{
    cross_solver_free(((CrossTable *)data)->solver);
}

/* It is built while the player looks at the menu, so it is nearly always there in time. */
static void prepare_crosses(TrainMenu *menu)
{
    static const ComputationKind kind = {build_table, take_table, release_table};
    const DrillSession *session = &menu->sessions[TOPIC_CROSS];
    if (menu->topic == TOPIC_CROSS && !session->solver && !menu->cross_table.running)
        computation_start(&menu->cross_table, &kind, &(CrossTable){session->puzzle, NULL},
                          sizeof(CrossTable));
}

static void choose(TrainMenu *menu, const bool *chosen)
{
    DrillSession *session = &menu->sessions[menu->topic];
    schedule_choose(&session->schedule, chosen);
    train_save(menu->app, session);
}

static void enter(void *self, const void *data)
{
    TrainMenu *menu = self;
    const TrainRequest *request = data;
    if (request)
        menu->topic = request->topic;
    if (!puzzle_method(menu->app->puzzle, CFOP))
        menu->topic = TOPIC_STEPS;
    prepare_session(menu);
    if (!request)
        return;
    train_menu_point(menu, request->item);
    if (request->chosen)
        choose(menu, request->chosen);
    begin(menu, (int)request->mode);
}

static void leave(void *self)
{
    ((TrainMenu *)self)->begins_when_ready = false;
}

static const Schedule *schedule_of(const TrainMenu *menu)
{
    return &menu->sessions[menu->topic].schedule;
}

void train_menu_toggle(void *self, int item)
{
    bool chosen[MAX_CASES];
    memcpy(chosen, schedule_of(self)->chosen, sizeof chosen);
    chosen[item] = !chosen[item];
    train_menu_point(self, item);
    choose(self, chosen);
}

typedef enum { CHOOSE_THIS, CHOOSE_GROUP, CHOOSE_EVERY, CHOOSE_ONLY, CHOOSE_WEAK } Choice;

static bool is_chosen_after(const TrainMenu *menu, Choice choice, int index)
{
    const Schedule *schedule = schedule_of(menu);
    const Case *cases = schedule->set->cases;
    int cursor = menu->cursors[menu->topic];
    if (choice == CHOOSE_EVERY)
        return schedule_chosen_count(schedule) < schedule->set->count;
    if (choice == CHOOSE_ONLY)
        return index == cursor;
    if (choice == CHOOSE_WEAK)
        return schedule_is_weak(schedule, menu->sessions[menu->topic].mode, index);
    bool meant = choice == CHOOSE_THIS ? index == cursor
                                       : strcmp(cases[index].group, cases[cursor].group) == 0;
    return meant ? !schedule->chosen[cursor] : schedule->chosen[index];
}

static void change_choice(void *self, int choice)
{
    TrainMenu *menu = self;
    bool chosen[MAX_CASES] = {0}, any = false;
    for (int i = 0; i < train_menu_item_count(menu); i++)
        any |= chosen[i] = is_chosen_after(menu, (Choice)choice, i);
    if (choice == CHOOSE_WEAK && !any)
        app_say(menu->app, PEN_TEXT, "No case is slow or missed so far.");
    else
        choose(menu, chosen);
}

static bool accept_cases(void *self, const char *text, Error *error)
{
    bool chosen[MAX_CASES];
    if (!cases_parse(schedule_of(self)->set, text, chosen, error))
        return false;
    choose(self, chosen);
    return true;
}

static void ask_cases(void *self, int unused)
{
    (void)unused;
    app_prompt(((TrainMenu *)self)->app, "Cases (names, groups or ranges)", "", accept_cases);
}

static void step_topic(void *self, int way)
{
    train_menu_open_topic(self, wrap_int((int)((const TrainMenu *)self)->topic + way, TOPIC_COUNT));
}

static void step_item(void *self, int way)
{
    const TrainMenu *menu = self;
    train_menu_point(self, menu->cursors[menu->topic] + way);
}

static void step_page(void *self, int way)
{
    step_item(self, way * ((const TrainMenu *)self)->page);
}

static bool has_cases(const void *self)
{
    return schedule_of(self)->set != NULL;
}

static bool take_event(void *self, const Event *event)
{
    if (event->kind == EVENT_WHEEL)
        step_item(self, event->wheel);
    return event->kind == EVENT_WHEEL;
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    prepare_crosses(self);
    train_menu_draw(self, canvas, area);
    return NEVER;
}

static const Action actions[] = {
    {"accept", "Enter", "on screen", "Drill on the screen", begin, ON_SCREEN, NULL},
    {"real-cube", "r", "real cube", "Drill on a real puzzle", begin, ON_REAL_CUBE, NULL},
    {"choose", "Space", "choose", "Choose this case, or drop it", change_choice, CHOOSE_THIS,
     has_cases},
    {"choose-every", "e", "all", "Choose every case, or none", change_choice, CHOOSE_EVERY,
     has_cases},
    {"choose-group", "s", "group", "Choose or drop the similar cases", change_choice, CHOOSE_GROUP,
     has_cases},
    {"choose-only", "o", "only", "Choose only this case", change_choice, CHOOSE_ONLY, has_cases},
    {"choose-weak", "w", "weak", "Choose the slow and missed cases", change_choice, CHOOSE_WEAK,
     has_cases},
    {"choose-typed", "/", NULL, "Type the cases: 21-27, Dot", ask_cases, 0, has_cases},
    {"next-set", "Right", "next set", "The next set", step_topic, 1, NULL},
    {"previous-set", "Left", NULL, "The set before", step_topic, -1, NULL},
    {"up", "Up k", NULL, "Up the list", step_item, -1, NULL},
    {"down", "Down j", NULL, "Down the list", step_item, 1, NULL},
    {"page-up", "PageUp", NULL, NULL, step_page, -1, NULL},
    {"page-down", "PageDown", NULL, NULL, step_page, 1, NULL},
    {"first", "Home", NULL, NULL, train_menu_point, 0, NULL},
    {"last", "End", NULL, NULL, train_menu_point, MAX_CASES, NULL},
};

const Screen train_screen = {
    .title = "Train",
    .rank = 50,
    .any_puzzle = true,
    .needs_guide = true,
    SCREEN_ACTIONS(actions),
    .create = create,
    .destroy = destroy,
    .enter = enter,
    .leave = leave,
    .event = take_event,
    .draw = draw,
};
