/* Results that are no time, as other timers hold them: the cubes of a multi-blind attempt, and the
 * length of a fewest-moves solution. Each reader points the record's `score` at `score`. */
#pragma once

#include "records/record.h"

typedef struct {
    char text[16];
} Score;

/* Reads "2/3" or "2 of 3" for multi-blind, and "28" or "28 moves" for fewest moves. Gives what
 * follows it, or NULL where the text starts with no score of the record's event. */
const char *score_read(const char *text, Record *record, Score *score);

/* Adds "2 of 3" or "28 moves". A spreadsheet would turn "2/3" into a date. */
void score_add_cell(const char *score, Text *text);

/* csTimer has no place for a score, and when it imports one, starts the comment with "[2/3], ". */
void score_take_from_comment(Record *record, Score *score);
void score_add_with_comment(const Record *record, Text *text);

/* Cubic Timer keeps a score in the number that is otherwise milliseconds. Takes it out of the
 * record's time where the event has one. */
void score_take_from_milliseconds(Record *record, Score *score);
