/* The events that solves are kept under: the WCA's, and csTimer's drills. Each has one id, and the
 * codes that other timers use are other names for it. */
#pragma once

#include "records/series.h"

/* Sets the puzzle and event that a name stands for: a WCA id, a puzzle's name, or another timer's
 * code. False for a name that is none of these; it then becomes an event of its own, so it must
 * outlive the series. */
bool series_set_event(Series *series, const char *name);

/* The name for scripts and exports: the puzzle's for its ordinary event ("3x3", "megaminx"), and
 * otherwise the id ("333oh"). */
const char *series_event_name(const Series *series);

/* The WCA's id, also for an ordinary event: "333", "minx". */
const char *series_event_id(const Series *series);

/* The name for people: "3x3", "3x3 one-handed". */
const char *series_event_title(const Series *series);

/* Whether the ordinary scrambles of the series' puzzle are the right ones for its event. */
bool series_can_be_scrambled(const Series *series);

/* csTimer's scramble type for the series' event. */
const char *series_scramble_type(const Series *series);

/* csTimer's code for a puzzle, which it stores with a solve's moves: "333", "pyr". */
const char *puzzle_code(PuzzleKind puzzle);
