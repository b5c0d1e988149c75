/* Saving and reading for a game. Each of these returns at once, and works in the background. */
#pragma once

#include "ui/screens/play/game.h"

/* Keeps the attempt's result, a DNF where it is not finished, and returns the id of that solve. */
RecordId game_keep_solve(Game *game, const Attempt *attempt);

/* Both bring the game's `figures` up to date. With `after_finish`, their new bests are announced.
 */
void game_read_figures(Game *game, bool after_finish);
void game_delete_solve(Game *game, RecordId id, bool after_finish);

/* Saves a game that has been played, even where another program has saved its own since. */
void game_save(Game *game);

/* For each picture: saves what has changed, but only once a second while the clock runs. */
void game_autosave(Game *game);
