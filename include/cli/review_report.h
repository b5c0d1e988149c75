/* A solve's review, and a player's weaknesses, as text and as JSON. */
#pragma once

#include "modes/replay/weaknesses.h"

#include <jansson.h>

/* Each adds whole lines. */
void report_review(const Replay *replay, const Review *review, Text *text);
void report_weaknesses(const Weaknesses *weaknesses, Text *text);

json_t *review_json(const Replay *replay, const Review *review);
json_t *weaknesses_json(const Weaknesses *weaknesses);

/* Adds the command that starts the weakness's drill. Nothing where it has none. */
void add_drill_command(const Weakness *weakness, PuzzleKind puzzle, Text *text);
