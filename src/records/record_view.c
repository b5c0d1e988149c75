#include "records/record_view.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 2048 };

/* The figures are kept for each run of solves, and joined. An edit then means working out one or
 * two runs again instead of every solve. */
struct ViewBlock {
    size_t count;
    uint32_t newest; /* The highest index in it. */
    Figures figures; /* With the averages that end in it, wherever they start. */
};

bool record_view_shows(const RecordView *view, const Series *series)
{
    return (view->together ? series_same_event : series_equal)(&view->series, series);
}

/* Gives the tally up to `wanted` of the ranked solves before the place `end`. */
static void lead_in(const RecordView *view, size_t end, size_t wanted, Tally *tally)
{
    Result latest_first[LONGEST_AVERAGE];
    size_t count = 0;
    while (end-- > 0 && count < wanted) {
        if (entry_counts(record_view_entry(view, end)))
            latest_first[count++] = record_view_result(view, end);
    }
    while (count > 0)
        tally_lead_in(tally, latest_first[--count]);
}

static void tally_block(const RecordView *view, size_t start, ViewBlock *block)
{
    Tally tally = tally_empty(view->figures.unit);
    block->newest = 0;
    for (size_t place = start; place < start + block->count; place++) {
        const RecordEntry *entry = record_view_entry(view, place);
        if (entry_counts(entry) && tally.ranked == 0)
            lead_in(view, start, LONGEST_AVERAGE, &tally);
        tally_add(&tally, record_view_result(view, place), entry_counts(entry));
        if (view->indices[place] > block->newest)
            block->newest = view->indices[place];
    }
    block->figures = tally.figures;
}

/* Works out again the blocks that touch the places from `first` to `last`. */
static void refresh(RecordView *view, size_t first, size_t last)
{
    Tally tally = tally_empty(view->figures.unit);
    uint32_t newest = 0;
    for (size_t i = 0, start = 0; i < view->block_count; start += view->blocks[i++].count) {
        ViewBlock *block = &view->blocks[i];
        if (start <= last && start + block->count >= first)
            tally_block(view, start, block);
        figures_join(&tally.figures, &block->figures);
        newest = block->newest > newest ? block->newest : newest;
    }
    lead_in(view, view->count, LONGEST_AVERAGE, &tally);
    Figures figures = tally_figures(&tally);
    for (Statistic i = 0; i < STATISTIC_COUNT; i++)
        figures.new_best[i] =
            figures.best[i] < RESULT_DNF && view->indices[figures.best_at[i] - 1] == newest;
    view->figures = figures;
}

static void add_block(RecordView *view, size_t count)
{
    view->blocks =
        reserve(view->blocks, &view->block_capacity, view->block_count + 1, sizeof(ViewBlock));
    view->blocks[view->block_count++].count = count;
}

void record_view_finish(RecordView *view)
{
    record_list_sort(view->list, view->indices, view->count);
    for (size_t i = 0; i < view->count / BLOCK_SIZE; i++)
        add_block(view, BLOCK_SIZE);
    add_block(view, view->count % BLOCK_SIZE);
    refresh(view, 0, view->count);
}

void record_view_free(RecordView *view)
{
    free(view->indices);
    free(view->blocks);
}

size_t record_view_place(const RecordView *view, size_t index)
{
    uint64_t order = record_list_order(view->list, (uint32_t)index);
    size_t first = 0;
    for (size_t end = view->count; first < end;) {
        size_t middle = (first + end) / 2;
        if (record_list_order(view->list, view->indices[middle]) < order)
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

static ViewBlock *block_at(const RecordView *view, size_t place)
{
    ViewBlock *block = view->blocks;
    for (; block + 1 < view->blocks + view->block_count && place >= block->count; block++)
        place -= block->count;
    return block;
}

void record_view_update(RecordView *view, size_t index)
{
    const RecordEntry *entry = &view->list->entries[index];
    if (!record_view_shows(view, &view->list->series.items[entry->series]))
        return;
    size_t place = record_view_place(view, index);
    bool listed = place < view->count && view->indices[place] == index;
    view->indices = reserve(view->indices, &view->capacity, view->count + 1, sizeof(uint32_t));
    uint32_t *at = view->indices + place;
    if (listed && !record_list_shows(view->list, entry)) {
        memmove(at, at + 1, (--view->count - place) * sizeof *at);
        block_at(view, place)->count--;
    } else if (!listed && record_list_shows(view->list, entry)) {
        memmove(at + 1, at, (view->count++ - place) * sizeof *at);
        *at = (uint32_t)index;
        block_at(view, place)->count++;
    }
    /* A ranked solve is also in the averages that end with the next hundred. */
    size_t last = place;
    for (int left = entry->unmarked ? LONGEST_AVERAGE : 0; left > 0 && last < view->count; last++)
        left -= entry_counts(record_view_entry(view, last));
    refresh(view, place, last);
}

Result record_view_average(const RecordView *view, size_t place, Statistic statistic)
{
    Tally tally = tally_empty(view->figures.unit);
    if (entry_counts(record_view_entry(view, place)))
        lead_in(view, place + 1, statistic_size(statistic), &tally);
    return tally_average(&tally, statistic);
}

Outlook record_view_outlook(const RecordView *view, Statistic statistic)
{
    Tally tally = tally_empty(view->figures.unit);
    lead_in(view, view->count, statistic_size(statistic), &tally);
    return tally_outlook(&tally, statistic, view->figures.best[statistic]);
}

int32_t *record_view_results(const RecordView *view, size_t *count)
{
    int32_t *results = allocate(view->count, sizeof *results), *next = results;
    for (size_t place = 0; view->figures.unit != UNIT_POINTS && place < view->count; place++) {
        const RecordEntry *entry = record_view_entry(view, place);
        if (entry_counts(entry) && !(entry->penalty & PENALTY_DNF))
            *next++ = (int32_t)record_view_result(view, place);
    }
    *count = (size_t)(next - results);
    return results;
}
