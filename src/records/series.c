#include "records/series.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* These words are stored, so they never change. */
static const char *const source_names[SOURCE_COUNT] = {"game", "real", "imported"};

Series series_copy(const Series *series)
{
    return (Series){series->puzzle, series->source, copy_string(or_empty(series->event)),
                    copy_string(or_empty(series->group))};
}

void series_free(Series *series)
{
    free((char *)series->event);
    free((char *)series->group);
    *series = (Series){0};
}

bool series_same_event(const Series *a, const Series *b)
{
    return a->puzzle == b->puzzle && strcmp(or_empty(a->event), or_empty(b->event)) == 0;
}

bool series_equal(const Series *a, const Series *b)
{
    return (a->source == SOURCE_GAME) == (b->source == SOURCE_GAME) && series_same_event(a, b) &&
           strcmp(series_group_name(a), series_group_name(b)) == 0;
}

const char *series_group_name(const Series *series)
{
    return series->group && *series->group ? series->group : source_name(series->source);
}

const char *source_name(Source source)
{
    return source_names[source];
}

bool source_parse(const char *name, Source *source)
{
    for (Source each = 0; each < SOURCE_COUNT; each++) {
        if (strcasecmp(name, source_names[each]) == 0) {
            *source = each;
            return true;
        }
    }
    return false;
}
