/* The state of the screen for drills on the screen's own cube. */
#pragma once

#include "modes/train/drill_attempt.h"
#include "ui/screens/train/drill_parts.h"
#include "ui/widgets/exercise.h"

typedef struct {
    Exercise exercise;
    DrillSession *session;
    DrillAttempt attempt;
    bool names_hidden;
    bool scored; /* Only a drill's first outcome counts. */
    bool missed;
    int face_turns; /* That the cross took. */
    int crosses, shortest_crosses;
} Drilling;

void drilling_draw_panel(const Drilling *drilling, Canvas *canvas, Rect area);
