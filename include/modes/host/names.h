/* Players' names. They are plain ASCII, so one is safe wherever it is shown. */
#pragma once

#include "base/error.h"
#include "base/random.h"

enum { SHORTEST_NAME = 2, LONGEST_NAME = 16 };

typedef struct {
    char text[LONGEST_NAME + 1];
} PlayerName;

/* A letter, and then letters, digits, `-` and `_`. Spaces round it are dropped. */
bool player_name_parse(const char *typed, PlayerName *name, Error *error);

/* Such as swift-otter-42. */
PlayerName player_name_make_up(Random *random);
