/* What other timers call puzzles and events. */
#pragma once

#include "records/record.h"

/* Sets the puzzle and event that csTimer's scramble type or Twisty Timer's puzzle stands for. An
 * event that is not a puzzle's ordinary one keeps `name`, which must outlive the series. */
void series_set_event(Series *series, const char *name);

/* csTimer's scramble type for the series' event. */
const char *series_scramble_type(const Series *series);

/* What csTimer calls the puzzle beside a solve's moves. */
const char *puzzle_code(PuzzleKind puzzle);
