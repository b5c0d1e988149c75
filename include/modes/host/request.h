/* What a visitor may ask of a host after `ssh cube@host`. Nothing else can be reached, whatever
 * commands and options the program has. */
#pragma once

#include "base/text.h"

enum { MAX_REQUEST_BYTES = 16384, MAX_REQUEST_WORDS = 12 };

typedef struct {
    /* The command, and then its options. Each is one word, "--name" or "--name=value", so that no
     * value can be taken for an option. There are none where the visitor asks for help. */
    Text words[MAX_REQUEST_WORDS];
    int count;
} Request;

/* What a visitor can ask for, as lines to print. */
extern const char REQUEST_HELP[];

/* Reads a command line that is quoted as in a shell, but expands nothing. An empty one asks for the
 * daily. Free the request whatever happens. */
bool request_parse(const char *line, Request *request, Error *error);
void request_free(Request *request);
