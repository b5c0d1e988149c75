#include "records/timeline.h"

#include "base/memory.h"

#include <stdlib.h>

Timeline timeline_of(const RecordList *list, RecordView view)
{
    Timeline timeline = {.entries = list->entries};
    timeline.indices = record_list_select(list, &view, 1, &timeline.count);
    timeline.finishes = allocate(timeline.count, sizeof *timeline.finishes);
    Tally tally = tally_empty();
    for (size_t place = 0; place < timeline.count; place++) {
        const RecordEntry *entry = timeline_entry(&timeline, place);
        Result result = entry_result(entry);
        tally_add(&tally, result, entry->marks != 0);
        if (result != RESULT_DNF && entry->marks == 0)
            timeline.finishes[timeline.finish_count++] = (int32_t)result;
    }
    timeline.figures = tally_figures(&tally);
    return timeline;
}

void timeline_free(Timeline *timeline)
{
    free(timeline->indices);
    free(timeline->finishes);
    *timeline = (Timeline){0};
}

Result timeline_average(const Timeline *timeline, size_t place, Statistic statistic)
{
    if (timeline_entry(timeline, place)->marks)
        return RESULT_NONE;
    Tally tally = tally_empty();
    /* The order of its solves makes no difference to an average. */
    for (size_t i = place + 1, wanted = statistic_size(statistic); i-- > 0 && wanted > 0;) {
        const RecordEntry *entry = timeline_entry(timeline, i);
        tally_add(&tally, entry_result(entry), entry->marks != 0);
        wanted -= entry->marks == 0;
    }
    return tally_figures(&tally).current[statistic];
}
