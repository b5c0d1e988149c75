/* The screens for drills, and what they and the menu all do. */
#pragma once

#include "modes/train/drill_session.h"
#include "render/picture.h"
#include "ui/screens/train/train.h"
#include "ui/widgets/flow.h"

/* Their request is a DrillRequest. */
extern const Screen drill_screen, real_drill_screen, recognition_screen;

typedef struct {
    DrillSession *session; /* It has its first drill, and stays the menu's. */
} DrillRequest;

/* Keeps the session's schedule, in the background. */
void train_save(App *app, DrillSession *session);

/* Goes on to the next drill, or says why there is none. */
bool train_next(App *app, DrillSession *session);

/* Adds the drill's title, or only its set's, and how far the round has come. */
void flow_drill_title(Flow *flow, const DrillSession *session, bool named);

/* Adds a case's recent and best times and its misses. */
void flow_case_score(Flow *flow, const CaseScore *score);

/* Greys what does not matter to the goal, in a state that has come from `start`. The goal may be
 * NULL. */
Marks drill_marks(const Puzzle *puzzle, const CaseGoal *goal, const State *start,
                  const State *state);

/* From above where that shows the whole case, and otherwise the puzzle as it is held. */
void draw_drill_picture(Canvas *canvas, Rect area, const Puzzle *puzzle, const CaseGoal *goal,
                        const State *state);
