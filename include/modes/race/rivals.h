/* The race among the players of a host. Each finished ranked attempt is a post. */
#pragma once

#include "modes/host/visit.h"
#include "modes/race/race_day.h"

/* Shows the others the player's ranked attempt. `ghost` may be NULL. It can be repeated freely. */
bool rivals_tell(const Visit *visit, const Puzzle *cube, Day day, Result time, const Ghost *ghost,
                 Error *error);

/* For the board: the times alone. `standings` starts zeroed. */
bool rivals_read_standings(const Visit *visit, Day day, RaceStandings *standings, Error *error);

/* Adds the standings and the others' ghosts to a race that has been read from the player's file. */
bool rivals_read(const Visit *visit, const Puzzle *cube, RaceDay *race, Error *error);
