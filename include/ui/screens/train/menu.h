/* The trainer's menu: a few topics along the top, and the items of one in a list. */
#pragma once

#include "modes/train/own_sets.h"
#include "ui/screens/train/topics.h"
#include "ui/widgets/computation.h"
#include "ui/widgets/step_position.h"

typedef struct {
    App *app;
    Topics topics;
    int current;
    OwnSets own;
    int top, page;        /* The list's first row on show, and how many are. */
    StepPosition example; /* The last that was made. */
    Computation making_example, cross_table, finding_sets;
    bool begins_when_ready; /* Crosses were asked for before their table was built. */
} TrainMenu;

static inline Topic *train_menu_topic(const TrainMenu *menu)
{
    return &menu->topics.items[menu->current];
}

/* Looks for the player's own sets, in the background. */
void train_menu_find_sets(TrainMenu *menu);

void train_menu_choose(TrainMenu *menu, const bool *chosen);

typedef enum { CHOOSE_THIS, CHOOSE_GROUP, CHOOSE_EVERY, CHOOSE_ONLY, CHOOSE_WEAK } Choice;

/* Handlers. */
void train_menu_open_topic(void *self, int topic);
void train_menu_list_topics(void *self, int unused);
void train_menu_point(void *self, int item);
void train_menu_toggle(void *self, int item);
void train_menu_change_choice(void *self, int choice);
