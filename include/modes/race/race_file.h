/* The player's races and the ghosts that they were sent, in race.tsv. Lines are only appended. */
#pragma once

#include "modes/race/race_day.h"
#include "records/store.h"

/* Adds what is kept of `race->day`. A line that is damaged is passed over, and stays in the file.
 */
bool race_file_read(const Store *store, const Puzzle *cube, RaceDay *race, Error *error);

/* Marks the day's ranked attempt as used, on the disk, before the position is shown. Of any number
 * of programs that ask, now or later, `*is_first` is true for just one. */
bool race_file_start(const Store *store, Day day, bool *is_first, Error *error);

/* Keeps one of the player's own attempts, or a shared ghost. Only a ranked attempt may come without
 * moves. */
bool race_file_keep(const Store *store, const Puzzle *cube, const Ghost *ghost, Result time,
                    Error *error);

bool race_file_keep_name(const Store *store, Day day, GhostName name, Error *error);
