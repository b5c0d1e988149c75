#include "ui/screens/train/menu.h"

#include "base/number.h"
#include "puzzles/list.h"
#include "ui/screens/train/drill_parts.h"

#include <string.h>

void train_menu_point(void *self, int item)
{
    Topic *topic = train_menu_topic(self);
    topic->cursor = clamp_int(item, 0, topic_item_count(topic) - 1);
}

/* All but the guide's steps are for one puzzle, so the picker follows. */
void train_menu_open_topic(void *self, int topic)
{
    TrainMenu *menu = self;
    menu->current = topic;
    menu->begins_when_ready = false;
    Topic *opened = train_menu_topic(menu);
    if (opened->kind != TOPIC_STEPS && opened->puzzle != menu->app->puzzle->kind)
        app_pick_puzzle(menu->app, opened->puzzle);
    topic_prepare(menu->app, opened);
    train_menu_point(menu, opened->cursor);
}

void train_menu_list_topics(void *self, int unused)
{
    (void)unused;
    TrainMenu *menu = self;
    app_open_menu(menu->app, "Sets", menu->current, train_menu_open_topic);
    for (int i = TOPIC_CASES; i < (int)menu->topics.count; i++) {
        const Topic *set = &menu->topics.items[i];
        app_add_item(menu->app, i, 0, "%s\t%s  %s", set->title, puzzle_name(set->puzzle),
                     set->summary);
    }
    const char *mistakes = text_string(&menu->own.mistakes);
    if (*mistakes)
        app_say(menu->app, PEN_WARNING, "Left out: %.*s.", (int)strcspn(mistakes, "\n"), mistakes);
    else if (menu->own.count == 0 && menu->app->host->find_sets)
        app_say(menu->app, PEN_DIM, "Sets of your own go in ~/.config/cube/sets.");
}

typedef struct {
    void (*find)(OwnSets *own);
    OwnSets own;
} SetSearch;

static void find_sets(void *data, const atomic_bool *cancelled)
{
    SetSearch *search = data;
    if (!*cancelled)
        search->find(&search->own);
}

static void take_sets(void *self, void *data)
{
    TrainMenu *menu = self;
    SetSearch *search = data;
    menu->own = search->own;
    search->own = (OwnSets){0};
    for (int i = 0; i < menu->own.count; i++)
        topics_add(&menu->topics, menu->own.sets[i]);
}

static void release_sets(void *data)
{
    own_sets_free(&((SetSearch *)data)->own);
}

void train_menu_find_sets(TrainMenu *menu)
{
    static const ComputationKind kind = {find_sets, take_sets, release_sets};
    SetSearch search = {.find = menu->app->host->find_sets};
    if (search.find)
        computation_start(&menu->finding_sets, &kind, &search, sizeof search);
}

void train_menu_choose(TrainMenu *menu, const bool *chosen)
{
    DrillSession *session = train_menu_topic(menu)->session;
    schedule_choose(&session->schedule, chosen);
    train_save(menu->app, session);
}

void train_menu_toggle(void *self, int item)
{
    train_menu_point(self, item);
    train_menu_change_choice(self, CHOOSE_THIS);
}

static bool is_chosen_after(const Topic *topic, Choice choice, int index)
{
    const bool *chosen = topic->session->schedule.chosen;
    const Case *cases = topic->set->cases;
    int cursor = topic->cursor;
    if (choice == CHOOSE_ONLY)
        return index == cursor;
    bool meant = choice == CHOOSE_THIS ? index == cursor
                                       : strcmp(cases[index].group, cases[cursor].group) == 0;
    return meant ? !chosen[cursor] : chosen[index];
}

void train_menu_change_choice(void *self, int choice)
{
    TrainMenu *menu = self;
    const Topic *topic = train_menu_topic(menu);
    const Schedule *schedule = &topic->session->schedule;
    bool chosen[MAX_CASES] = {0}, any = false;
    bool lacks_some = schedule_chosen_count(schedule) < topic->set->count;
    if (choice == CHOOSE_WEAK)
        schedule_find_weak(schedule, topic->session->mode, chosen);
    for (int i = 0; i < topic->set->count; i++) {
        if (choice != CHOOSE_WEAK)
            chosen[i] =
                choice == CHOOSE_EVERY ? lacks_some : is_chosen_after(topic, (Choice)choice, i);
        any |= chosen[i];
    }
    if (choice == CHOOSE_WEAK && !any)
        app_say(menu->app, PEN_TEXT, "No case is slow or missed so far.");
    else
        train_menu_choose(menu, chosen);
}
