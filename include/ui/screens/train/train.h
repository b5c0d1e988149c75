/* The trainer's screens: a menu that owns the sessions, and one screen for each mode. */
#pragma once

#include "modes/train/drill_session.h"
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

/* Their request is a DrillRequest, whose session has its first drill and stays the menu's. */
extern const Screen drill_screen, real_drill_screen;

typedef struct {
    DrillSession *session;
} DrillRequest;

/* NULL for the topics without cases. */
const CaseSet *topic_cases(Topic topic);

/* Keeps the session's schedule, in the background. */
void train_save(App *app, DrillSession *session);

/* Goes on to the next drill, or says why there is none. */
bool train_next(App *app, DrillSession *session);

/* Adds the drill's title, or only its set's, and how far the round has come. */
void flow_drill_title(Flow *flow, const DrillSession *session, bool named);

/* Adds a case's recent and best times and its misses. */
void flow_case_score(Flow *flow, const CaseScore *score);

/* Greys what does not matter to the session's goal in this state. */
Marks drill_marks(const DrillSession *session, CfopStage goal, const State *state);

/* A last layer from above where that is the goal, and otherwise the puzzle as it is held. */
void draw_drill_picture(Canvas *canvas, Rect area, const DrillSession *session, CfopStage goal,
                        const State *state);
