#include "base/memory.h"
#include "base/number.h"
#include "teach/methods.h"
#include "ui/screens/learn/learn.h"
#include "ui/screens/train/drill_parts.h"
#include "ui/screens/train/menu_draw.h"
#include "ui/screens/train/own_algorithm.h"
#include "ui/widgets/cross_table.h"

#include <stdlib.h>

static void *create(App *app)
{
    TrainMenu *menu = allocate(1, sizeof *menu);
    *menu = (TrainMenu){.app = app, .topics = topics_create()};
    menu->current = topics_find(&menu->topics, "pll");
    menu->making_example = menu->cross_table = menu->finding_sets =
        (Computation){.app = app, .owner = menu};
    train_menu_find_sets(menu);
    return menu;
}

static void destroy(void *self)
{
    TrainMenu *menu = self;
    topics_free(&menu->topics);
    own_sets_free(&menu->own);
    free(menu);
}

static void begin(void *self, int mode)
{
    static const Screen *const screens[DRILL_MODES] = {&drill_screen, &real_drill_screen,
                                                       &recognition_screen};
    TrainMenu *menu = self;
    App *app = menu->app;
    const Topic *topic = train_menu_topic(menu);
    DrillSession *session = topic->session;
    if (topic->kind == TOPIC_STEPS && mode == ON_SCREEN) {
        app_go_to(app, &learn_screen,
                  &(LearnRequest){.chapter = topic->cursor + 1, .practice = true});
        return;
    }
    session->mode = (DrillMode)mode;
    session->step = session->cross_moves = topic->cursor;
    menu->begins_when_ready = topic->kind == TOPIC_CROSS && !session->solver;
    if (!menu->begins_when_ready && train_next(app, session))
        app_go_to(app, screens[mode], &(DrillRequest){session});
}

static void begin_if_asked(void *self)
{
    const TrainMenu *menu = self;
    if (menu->begins_when_ready)
        begin(self, (int)train_menu_topic(menu)->session->mode);
}

/* It is built while the player looks at the menu, so it is nearly always there in time. */
static void prepare_crosses(TrainMenu *menu)
{
    DrillSession *session = menu->topics.items[TOPIC_CROSS].session;
    if (menu->current == TOPIC_CROSS && !session->solver && !menu->cross_table.running)
        cross_table_make(&menu->cross_table, session->puzzle, &session->solver, begin_if_asked);
}

static void enter(void *self, const void *data)
{
    TrainMenu *menu = self;
    const TrainRequest *request = data;
    if (!request) {
        bool suits = train_menu_topic(menu)->puzzle == menu->app->puzzle->kind;
        train_menu_open_topic(menu, suits ? menu->current : TOPIC_STEPS);
        return;
    }
    if (request->method)
        app_set(menu->app, SETTING_METHOD, method_number(request->method));
    train_menu_open_topic(menu, request->topic == TOPIC_CASES
                                    ? topics_add(&menu->topics, request->set)
                                    : (int)request->topic);
    train_menu_point(menu, request->item);
    if (request->chosen)
        train_menu_choose(menu, request->chosen);
    if (!request->stays_in_menu)
        begin(menu, (int)request->mode);
}

static void leave(void *self)
{
    ((TrainMenu *)self)->begins_when_ready = false;
}

static bool accept_cases(void *self, const char *text, Error *error)
{
    bool chosen[MAX_CASES];
    if (!cases_parse(train_menu_topic(self)->set, text, chosen, error))
        return false;
    train_menu_choose(self, chosen);
    return true;
}

static void ask_cases(void *self, int unused)
{
    (void)unused;
    app_prompt(((TrainMenu *)self)->app, "Cases (names, groups or ranges)", "", accept_cases);
}

static void step_topic(void *self, int way)
{
    TrainMenu *menu = self;
    int row[MAX_ROW_TOPICS], at = 0;
    int count = topics_in_row(&menu->topics, menu->app->puzzle, menu->current, row);
    while (row[at] != menu->current)
        at++;
    train_menu_open_topic(menu, row[wrap_int(at + way, count)]);
}

static void step_item(void *self, int way)
{
    const Topic *topic = train_menu_topic(self);
    train_menu_point(self, wrap_int(topic->cursor + way, topic_item_count(topic)));
}

static void step_page(void *self, int way)
{
    train_menu_point(self, train_menu_topic(self)->cursor + way * ((const TrainMenu *)self)->page);
}

static bool has_cases(const void *self)
{
    return train_menu_topic(self)->set != NULL;
}

static bool take_event(void *self, const Event *event)
{
    if (event->kind == EVENT_WHEEL)
        train_menu_point(self, train_menu_topic(self)->cursor + event->wheel);
    bool is_algorithm = event->kind == EVENT_PASTE && has_cases(self);
    if (is_algorithm)
        own_algorithm_paste(self, event->text);
    return is_algorithm || event->kind == EVENT_WHEEL;
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    prepare_crosses(self);
    train_menu_draw(self, canvas, area);
    return NEVER;
}

static const Action actions[] = {
    {"accept", "Enter", "drill", "Drill on the screen", begin, ON_SCREEN, NULL},
    {"real-cube", "r", "real cube", "Drill on a real puzzle", begin, ON_REAL_CUBE, NULL},
    {"recognise", "i", "recognise", "Name cases from two sides", begin, BY_SIGHT, has_cases},
    {"choose", "Space", "choose", "Choose this case, or drop it", train_menu_change_choice,
     CHOOSE_THIS, has_cases},
    {"choose-every", "e", "all", "Choose every case, or none", train_menu_change_choice,
     CHOOSE_EVERY, has_cases},
    {"choose-group", "s", "group", "Choose or drop its group", train_menu_change_choice,
     CHOOSE_GROUP, has_cases},
    {"choose-only", "o", "only", "Choose only this case", train_menu_change_choice, CHOOSE_ONLY,
     has_cases},
    {"choose-weak", "w", "weak", "Choose the slow and missed", train_menu_change_choice,
     CHOOSE_WEAK, has_cases},
    {"choose-typed", "/", NULL, "Type the cases: 21-27, Dot", ask_cases, 0, has_cases},
    {"change-algorithm", "c", NULL, "Give it your own algorithm", own_algorithm_ask, 0, has_cases},
    {"restore-algorithm", "u", NULL, "Restore the usual algorithm", own_algorithm_restore, 0,
     has_cases},
    {"more-sets", "m", NULL, "Every set, and your own", train_menu_list_topics, 0, NULL},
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
