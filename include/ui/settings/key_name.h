/* Keys as the config file and the screen spell them. */
#pragma once

#include "base/event.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char text[32];
} KeyName;

/* r, Shift+R, Ctrl+R, Space, ←. */
KeyName key_name(Key key, bool unicode);

/* Reads a character, or a name in any case, after any of Ctrl and Shift with - or +. Gives 0 where
 * that is no key. */
Key key_parse(const char *text, size_t length);

/* Reads the next of some keys with spaces between, and steps past it. False at the end. */
bool key_next(const char **cursor, Key *key);
