/* The scrambles of a round as a sheet to print: each with its number and its picture. */
#pragma once

#include "records/events.h"
#include "render/palette.h"

enum { MOST_ON_SHEETS = 500 };

typedef struct {
    const Puzzle *puzzle;
    PuzzleEvent event;
    const char *title;     /* Above the event's name, or NULL. */
    const Text *scrambles; /* The extras come last. */
    size_t count, extras;
} Round;

typedef struct {
    char text[24];
} ScrambleLabel;

/* "1" for the first, and "E1" for the first extra. */
ScrambleLabel round_label(const Round *round, size_t index);

/* One page as wide as A4, and as long as A4 unless the scrambles need more. */
void round_sheet_svg(const Round *round, const Look *look, Text *text);

/* As many pages as they need, each of which a browser prints on A4 or Letter. */
void round_sheet_html(const Round *round, const Look *look, Text *text);
