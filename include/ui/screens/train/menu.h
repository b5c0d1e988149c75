/* The trainer's menu: topics along the top, and the items of one in a list. */
#pragma once

#include "ui/screens/train/train.h"
#include "ui/widgets/step_position.h"

typedef struct {
    App *app;
    Topic topic;
    DrillSession sessions[TOPIC_COUNT]; /* Each is begun when its topic is first shown. */
    int cursors[TOPIC_COUNT];
    int top, page;        /* The list's first row on show, and how many are. */
    StepPosition example; /* The last that was made. */
    Computation making_example, cross_table;
    bool begins_when_ready; /* Crosses were asked for before their table was built. */
} TrainMenu;

int train_menu_item_count(const TrainMenu *menu);
void train_menu_draw(TrainMenu *menu, Canvas *canvas, Rect area);

/* Handlers. */
void train_menu_open_topic(void *self, int topic);
void train_menu_point(void *self, int item);
void train_menu_toggle(void *self, int item);
