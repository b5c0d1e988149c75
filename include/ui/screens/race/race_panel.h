/* What the race's screen shows. */
#pragma once

#include "ui/screens/race/race.h"

/* Where a ghost comes from, in a few words that follow its owner and time. */
const char *ghost_origin_words(const Ghost *ghost);

/* Returns when the picture next changes. */
Milliseconds race_draw(Race *race, Canvas *canvas, Rect area);
