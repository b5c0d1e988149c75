/* One puzzle's game on the play screen: its attempt, the one that an undo can bring back, and
 * their way into the store. */
#pragma once

#include "modes/play/attempt.h"
#include "records/records.h"
#include "ui/widgets/scrambler.h"

typedef struct {
    App *app;
    Attempt attempt;
    Attempt before; /* What a scramble or a start over replaced, while `replaced`. */
    bool replaced;
    bool before_is_dnf;
    RecordId last_dnf; /* This and the next are for jobs on the store alone. */
    Text saved_line;
    Scrambler scrambler;
    bool seeded;
    Standing standing;
    bool standing_is_fresh; /* It was read after this attempt's finish was kept. */
    bool played;            /* It has changed in this sitting, */
    bool unsaved;           /* and since it was last saved. */
    bool save_failed;
    int saves_under_way;
    Milliseconds saved_at;
} Game;

/* Takes up the saved game. The Game must then stay where it is. */
void game_open(Game *game, App *app, const Puzzle *puzzle);
void game_free(Game *game);

/* Reads the bests again, in the background. */
void game_refresh(Game *game);

/* Each replaces the attempt. One that is under way and is scrambled away becomes a DNF. */
void game_scramble(Game *game);
void game_choose(Game *game, const Alg *scramble, SolveMark mark);
void game_give_up(Game *game);
void game_start_over(Game *game);

/* Brings back what one of those replaced. */
void game_take_back(Game *game);

/* Scrambles, and goes on drawing scrambles, from a seed. */
void game_seed(Game *game, uint64_t seed);

/* To be called after each move, with the phase before it. */
void game_moved(Game *game, Move move, AttemptPhase phase_before);

/* To be called after any other change to the attempt. */
void game_changed(Game *game);

/* Saves a game that has been played, whatever another game may have saved since. */
void game_save(Game *game);

/* For each picture: saves what has changed, but only once a second while the clock runs. */
void game_autosave(Game *game);
