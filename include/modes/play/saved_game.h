/* The game in progress on each puzzle, saved in game-PUZZLE.tsv. */
#pragma once

#include "modes/play/attempt.h"
#include "records/store.h"

/* The attempt's clock must be stopped. `known` is the line that this game last read or wrote, and
 * is brought up to date. Anything else that the file holds is damaged or another game's, and is
 * first copied to game-PUZZLE.tsv.old. */
bool saved_game_write(const Store *store, const Attempt *attempt, Text *known, Error *error);

/* Always gives an attempt: free play where none is kept, or where it cannot be read. One that was
 * not finished is marked as resumed, with its clock halted. */
bool saved_game_read(const Store *store, const Puzzle *puzzle, Attempt *attempt, Text *known,
                     Error *error);
