/* The state of the screen for drills on the screen's own cube. */
#pragma once

#include "game/train/trial.h"
#include "ui/board.h"
#include "ui/train/train.h"

typedef struct {
    App *app;
    Course *course;
    Board board;
    Trial trial;
    bool hinting, names_hidden;
    bool scored; /* Only a drill's first outcome counts. */
    bool missed;
    int face_turns; /* That the cross took. */
    int crosses, shortest_crosses;
} Drilling;

void drilling_draw_panel(const Drilling *drilling, Canvas *canvas, Rect area);
