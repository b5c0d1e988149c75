/* The events that solves are kept under: the WCA's, and csTimer's drills. Each has one id, and the
 * codes that other timers use are other names for it. */
#pragma once

#include "puzzles/special_scrambles.h"
#include "records/series.h"
#include "records/statistics.h"

typedef enum {
    EVENT_ORDINARY, /* Plain speed solving. Each puzzle has one, and all are the WCA's. */
    EVENT_OFFICIAL, /* The WCA's other events. */
    EVENT_UNOFFICIAL,
} EventClass;

/* What a round of the event is, at its longest. */
typedef enum { AVERAGE_OF_5, MEAN_OF_3, BEST_OF_3, BEST_OF_1 } RoundFormat;

typedef struct {
    const char *id, *title;
    const char *puzzle; /* By name, as an imported event's may be unknown here. */
    EventClass class;
    const char *cstimer; /* Its scramble type there, or NULL where that is the id. */
    const char *prefix;  /* How csTimer's codes for this puzzle start. */
    const char *other_names[3];

    char key; /* In the timer's menu. A puzzle's plain event has the one in the puzzle picker. */
    RoundFormat format;
    ResultUnit unit;
    bool no_inspection;
    bool unscrambled;      /* There are no scrambles for it here. */
    ScrambleRecipe recipe; /* Zeroed for the puzzle's ordinary scrambles. */
    /* The names of its phases where a solve has two, three or four, with ", " between. */
    const char *phase_names[3];
} PuzzleEvent;

/* The WCA's events and then the rest; NULL after the last. */
const PuzzleEvent *event_at(size_t index);

/* An event that is not in the table goes by one name everywhere, and has no scrambles. */
PuzzleEvent series_event(const Series *series);

/* "average of 5" */
const char *round_format_name(RoundFormat format);
int round_format_attempts(RoundFormat format);

/* The average that a round is ranked by, or else that the WCA keeps records of. */
Statistic round_format_statistic(RoundFormat format);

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

bool series_can_be_scrambled(const Series *series);

/* csTimer's scramble type for the series' event. */
const char *series_scramble_type(const Series *series);

/* csTimer's code for a puzzle, which it stores with a solve's moves: "333", "pyr". */
const char *puzzle_code(PuzzleKind puzzle);
