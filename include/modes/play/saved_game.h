/* The game in progress on each puzzle, kept for the next sitting in game-PUZZLE.tsv. */
#pragma once

#include "modes/play/attempt.h"
#include "records/store.h"

/* Adds the line that saved_game_write keeps. */
void saved_game_format(const Attempt *attempt, Milliseconds now, Text *line);

/* `known` is the line that this game last read or wrote, and is brought up to date. Anything else
 * that the file holds is damaged or another game's, and is first copied to game-PUZZLE.tsv.old. */
bool saved_game_write(const Store *store, PuzzleKind kind, const Text *line, Text *known,
                      Error *error);

/* Always gives an attempt: free play where none is kept, or where it cannot be read. One that was
 * not finished is marked as resumed, with its clock halted. */
bool saved_game_read(const Store *store, const Puzzle *puzzle, Attempt *attempt, Text *known,
                     Error *error);
