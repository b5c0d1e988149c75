/* What the tests of the daily race share. */
#pragma once

#include "support/screen.h"

/* Race #152, of 2026-06-01, by Ann: 20 moves, one each 1.5 seconds, so 28.50 in all. It was written
 * from the format's description, with Python's base64 and zlib, and must always be read. */
#define ANNS_GHOST                                                                                 \
    "cubeghost1 taaqaa2bnzxbijqaeclacjuwaeazmall syauvfqbe2lacaewafdzmaibsyawxfqb "                \
    "aklacrmwafuzmajdsyawrfqbewlacrew aebjmakksya23uoo4ida"

/* Presses the keys that solve a day's race, with `gap` between them, and returns their number. */
int race_by_keys(Stage *stage, Day day, Milliseconds gap);

/* The keys alone. Release them with text_free. */
Text race_keys(Day day);
