/* The records as text for people, and as JSON. Each is false after a message. */
#pragma once

#include "cli/record_choice.h"
#include "render/palette.h"

enum { MOST_AVERAGES = 8 };

/* The sizes of the further averages that were asked for. */
typedef struct {
    size_t sizes[MOST_AVERAGES];
    int count;
} AverageSizes;

/* A table with a line for each view where there are several. Then the figures and trend of each,
 * or of the latest alone where the choice was not narrowed. */
bool report_figures(const RecordChoice *choice, const AverageSizes *averages, const Look *look,
                    Text *text);
bool report_figures_json(const RecordChoice *choice, const AverageSizes *averages, Text *text);

/* Prints a line for each solve, with the number that `cube replay` takes. */
bool report_solves(const RecordChoice *choice);
bool report_solves_json(const RecordChoice *choice);

/* The history of each view's bests. */
void report_bests(const RecordChoice *choice, Text *text);
void report_bests_json(const RecordChoice *choice, Text *text);

/* Adds a name as a column. A longer one pushes its line along, as a cut one could not be given to
 * --group. */
void report_add_padded(Text *text, const char *name, int width);
