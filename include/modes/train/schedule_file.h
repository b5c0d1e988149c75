/* A schedule between runs, in train-SET.tsv: a line for each case. */
#pragma once

#include "modes/train/schedule.h"
#include "records/store.h"

/* False where the file is damaged or cannot be read. What is missing is as in a fresh schedule. */
bool schedule_load(const Store *store, const CaseSet *set, Schedule *schedule, Error *error);

/* Makes in the file the changes that lead from `before` to `after`, so that what another trainer
 * has saved meanwhile stays. */
bool schedule_save(const Store *store, const Schedule *before, const Schedule *after, Error *error);
