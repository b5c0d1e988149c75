/* The records in other programs' forms. Importing either gives the same figures again. */
#pragma once

#include "records/record.h"

#include <jansson.h>

/* A JSON string of any bytes, as a record that was edited by hand need not be UTF-8. */
json_t *json_words(const char *words);

void export_cstimer(const Record *records, size_t count, Text *text);
void export_csv(const Record *records, size_t count, Text *text);
