/* One puzzle's game on the play screen: its attempt, and the one that an undo can bring back. */
#pragma once

#include "modes/play/saved_game.h"
#include "records/statistics.h"
#include "ui/widgets/scrambler.h"

typedef struct {
    App *app;
    Attempt attempt;
    Attempt before; /* What a scramble or a start over replaced, while `replaced`. */
    bool replaced;
    RecordId before_dnf; /* The DNF that `before` was kept as, or 0. */

    Scrambler scrambler;
    bool seeded;
    int scrambles_owed; /* Asked for before they were ready. The puzzle is solved meanwhile. */

    Figures figures;        /* The bests and averages of this puzzle's game solves. */
    bool figures_are_news;  /* Their new bests were set by this attempt. */
    Milliseconds last_date; /* Of the last solve that was kept. */

    bool played;  /* It has changed since the program started, */
    bool unsaved; /* and since it was last saved. */
    Milliseconds saved_at;
    KnownFile file; /* Only saving touches it. */
} Game;

/* Takes up the saved game. The Game must then stay where it is. */
void game_open(Game *game, App *app, const Puzzle *puzzle);
void game_free(Game *game);

/* Each replaces the attempt. One that was under way is recorded as a DNF, except when an attempt
 * that was never ranked is started over. */
void game_scramble(Game *game);
void game_choose(Game *game, const Alg *scramble, SolveMark mark);
void game_give_up(Game *game);
void game_start_over(Game *game);

/* Brings back what one of those replaced, and deletes its DNF. */
void game_take_back(Game *game);

/* Scrambles from a seed, and takes later scrambles from it too. */
void game_seed(Game *game, uint64_t seed);

/* Applies a scramble that was asked for before it was ready, and returns whether it did. If
 * `urgent`, it is generated here instead of being waited for. */
bool game_receive_scramble(Game *game, bool urgent);

/* To be called after each move, with the phase before it. */
void game_moved(Game *game, Move move, AttemptPhase phase_before);

/* To be called after any other change to the attempt. */
void game_changed(Game *game);
