/* One whole character or escape sequence as an Event. libtermkey is used here and nowhere else. */
#pragma once

#include "base/event.h"

#include <stdbool.h>
#include <stddef.h>

/* A zeroed one is ready. */
typedef struct {
    struct TermKey *termkey;
    Button held; /* Old mouse reports do not say which button was released. */
} KeyParser;

void key_parser_free(KeyParser *parser);

/* False where the bytes are no key or mouse report that we know. They must have passed through
 * terminal/sequence.h, and have a NUL after them. */
bool key_parser_parse(KeyParser *parser, const char *bytes, size_t length, Event *event);
