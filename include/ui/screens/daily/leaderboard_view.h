/* The table of a host's board, with the selected player's solution under it. */
#pragma once

#include "modes/daily/leaderboard.h"
#include "ui/screens/daily/screens.h"

enum { LEADERBOARD_WIDTH = 78 };

typedef struct {
    Leaderboard board;
    int selected, top;
    int rows; /* That the last picture had room for. */
} LeaderboardView;

/* Takes the board over, and selects the visitor's own line. */
void leaderboard_view_show(LeaderboardView *view, Leaderboard board);

/* A row past either end stands for that end. */
void leaderboard_view_select(LeaderboardView *view, int row);

/* A click on a row calls `choose` with it. */
void leaderboard_view_draw(LeaderboardView *view, App *app, Canvas *canvas, Rect area, int minimum,
                           Handler *choose);
