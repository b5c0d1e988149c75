/* The trainer's screens: a menu that owns the courses, and one screen for each mode. */
#pragma once

#include "modes/train/course.h"
#include "render/picture.h"
#include "ui/widgets/flow.h"

typedef enum { TOPIC_CROSS, TOPIC_F2L, TOPIC_OLL, TOPIC_PLL, TOPIC_STEPS, TOPIC_COUNT } Topic;

/* Starts drills at once, without stopping at the menu. */
typedef struct {
    Topic topic;
    DrillMode mode;
    int item;           /* The moves of the cross, or the step. */
    const bool *chosen; /* The cases; NULL for those that were chosen last. */
} TrainRequest;

extern const Screen train_screen;

/* Their request is a DrillRequest, whose course has its first drill and stays the menu's. */
extern const Screen drill_screen, real_drill_screen;

typedef struct {
    Course *course;
} DrillRequest;

/* NULL for the topics without cases. */
const CaseSet *topic_cases(Topic topic);

/* Keeps the course's schedule, in the background. */
void train_save(App *app, Course *course);

/* Goes on to the next drill, or says why there is none. */
bool train_next(App *app, Course *course);

/* Adds the drill's title, or only its set's, and how far the round has come. */
void flow_drill_title(Flow *flow, const Course *course, bool named);

/* Adds a case's recent and best times and its misses. */
void flow_case_score(Flow *flow, const CaseScore *score);

/* Greys what does not matter to the course's goal in this state. */
Marks drill_marks(const Course *course, CfopStage goal, const State *state);

/* A last layer from above where that is the goal, and otherwise the puzzle as it is held. */
void draw_drill_picture(Canvas *canvas, Rect area, const Course *course, CfopStage goal,
                        const State *state);
