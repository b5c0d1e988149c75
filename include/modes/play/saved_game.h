/* The game in progress on each puzzle, saved in game-PUZZLE.tsv. */
#pragma once

#include "modes/play/attempt.h"
#include "records/backup.h"

/* The attempt's clock must be stopped. A game that another program has saved is copied, not lost.
 */
bool saved_game_write(const Store *store, const Attempt *attempt, KnownFile *known, Error *error);

/* Gives the ranked attempt that another program has left under way, where saving `attempt` would
 * displace one. Release it with attempt_free. */
bool saved_game_would_displace(const Store *store, const Attempt *attempt, const KnownFile *known,
                               Attempt *other);

/* Always gives an attempt: free play where none is kept, or where it cannot be read. One that was
 * not finished is marked as resumed, with its clock halted. */
bool saved_game_read(const Store *store, const Puzzle *puzzle, Attempt *attempt, KnownFile *known,
                     Error *error);
