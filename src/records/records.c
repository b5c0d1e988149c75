#include "records/records.h"

#include "base/memory.h"
#include "puzzles/list.h"

#include <stdlib.h>
#include <string.h>

/* `series` is one in the list's table. */
static RecordView *add_view(Records *records, const Series *series, bool together)
{
    records->views = reserve(records->views, &records->view_capacity, records->view_count + 1,
                             sizeof(RecordView));
    RecordView *view = &records->views[records->view_count++];
    size_t index = (size_t)(series - records->list.series.items);
    *view = (RecordView){.list = &records->list,
                         .series = *series,
                         .series_index = index,
                         .together = together,
                         .figures.unit = records->list.facts[index].unit};
    return view;
}

/* The ordinary events of the puzzles that are played here come first. */
static int compare_series(const void *left, const void *right)
{
    const Series *a = *(const Series *const *)left, *b = *(const Series *const *)right;
    int names = strcmp(a->event, b->event), sources = (int)a->source - (int)b->source;
    int events = names != 0 ? names : (int)a->puzzle - (int)b->puzzle;
    return events != 0 ? events : sources != 0 ? sources : (a > b) - (a < b);
}

/* For one series, the indices of its own view and of its event's, which may be the same. */
typedef struct {
    size_t own, event;
} ViewsOfSeries;

static ViewsOfSeries *add_views(Records *records)
{
    const SeriesTable *table = &records->list.series;
    ViewsOfSeries *views = allocate(table->count, sizeof *views);
    const Series **sorted = allocate(table->count, sizeof(const Series *));
    for (size_t i = 0; i < table->count; i++)
        sorted[i] = &table->items[i];
    qsort(sorted, table->count, sizeof(const Series *), compare_series);
    for (size_t i = 0, first = 0; i < table->count; i++) {
        views[sorted[i] - table->items].own = records->view_count;
        add_view(records, sorted[i], false);
        if (i + 1 < table->count && series_same_event(sorted[i], sorted[i + 1]))
            continue;
        if (i > first)
            add_view(records, sorted[i], true);
        while (first <= i)
            views[sorted[first++] - table->items].event = records->view_count - 1;
    }
    free(sorted);
    return views;
}

static void add_index(RecordView *view, size_t index)
{
    view->indices = reserve(view->indices, &view->capacity, view->count + 1, sizeof(uint32_t));
    view->indices[view->count++] = (uint32_t)index;
}

Records *records_load(RecordQuery query)
{
    Records *records = allocate(1, sizeof *records);
    const RecordList *list = &records->list;
    records->failed = !record_list_load(query, &records->list, &records->error);
    ViewsOfSeries *views = add_views(records);
    for (size_t i = 0; i < list->count; i++) {
        ViewsOfSeries both = views[list->entries[i].series];
        if (!record_list_shows(list, &list->entries[i]))
            continue;
        add_index(&records->views[both.own], i);
        if (both.event != both.own)
            add_index(&records->views[both.event], i);
    }
    free(views);
    for (size_t i = 0; i < records->view_count; i++)
        record_view_finish(&records->views[i]);
    return records;
}

Records *records_empty(const Store *store, bool milliseconds)
{
    Records *records = allocate(1, sizeof *records);
    records->list = (RecordList){
        .store = store, .milliseconds = milliseconds, .next_position = UNWRITTEN_POSITION};
    return records;
}

void records_free(Records *records)
{
    if (!records)
        return;
    for (size_t i = 0; i < records->view_count; i++)
        record_view_free(&records->views[i]);
    free(records->views);
    record_list_free(&records->list);
    free(records);
}

RecordView *records_view_of(Records *records, const Series *series)
{
    for (size_t i = 0; i < records->view_count; i++) {
        if (!records->views[i].together && record_view_shows(&records->views[i], series))
            return &records->views[i];
    }
    size_t index = record_list_series(&records->list, series);
    RecordView *view = add_view(records, &records->list.series.items[index], false);
    record_view_finish(view);
    return view;
}

RecordView *records_view_together(Records *records, RecordView *view)
{
    for (size_t i = 0; i < records->view_count; i++) {
        if (records->views[i].together && record_view_shows(&records->views[i], &view->series))
            return &records->views[i];
    }
    return view;
}

size_t records_edit(Records *records, const RecordEdit *edit)
{
    size_t index = record_list_edit(&records->list, edit);
    for (size_t i = 0; edit->kind != CHANGE_COMMENT && i < records->view_count; i++)
        record_view_update(&records->views[i], index);
    return index;
}

bool records_view_is_later(const RecordView *view, const RecordView *other)
{
    return view && view->count > 0 &&
           (!other || other->count == 0 ||
            record_list_order(view->list, view->indices[view->count - 1]) >
                record_list_order(other->list, other->indices[other->count - 1]));
}

bool records_figures(RecordQuery query, Figures *figures, Error *error)
{
    Records *records = records_load(query);
    bool read = !records->failed;
    *figures = records_view_of(records, query.only)->figures;
    *error = records->error;
    records_free(records);
    return read;
}

typedef struct {
    const size_t *number;     /* NULL for a solve that has moves, chosen by the rest. */
    const PuzzleKind *puzzle; /* NULL for any. */
    bool best;                /* Otherwise the latest. */
} Search;

#define UNSUITED INT64_MAX

/* How well a solve suits a search: the lowest wins, and the later of equals. */
static int64_t rank_of(const RecordList *list, size_t index, Search search)
{
    const RecordEntry *entry = &list->entries[index];
    const Series *series = &list->series.items[entry->series];
    if (search.number)
        return index + 1 == *search.number ? 0 : UNSUITED;
    if (!entry->has_moves || series->puzzle >= PUZZLE_KINDS ||
        (search.puzzle && *search.puzzle != series->puzzle))
        return UNSUITED;
    if (!search.best)
        return -(int64_t)entry->second;
    bool ranked = entry_counts(entry) && !(entry->penalty & PENALTY_DNF) && !*series->event;
    return ranked ? entry_result(entry, UNIT_HUNDREDTHS) : UNSUITED;
}

/* On success, a record with no number means that none suits. */
static bool find(const Store *store, Search search, Record *record, Error *error)
{
    RecordList list;
    bool read = record_list_load((RecordQuery){.store = store}, &list, error);
    int64_t lowest = UNSUITED;
    size_t found = 0;
    for (size_t i = 0; i < list.count; i++) {
        int64_t rank = list.entries[i].deleted ? UNSUITED : rank_of(&list, i, search);
        if (rank <= lowest) {
            lowest = rank;
            found = i;
        }
    }
    *record = (Record){0};
    read = read && (lowest == UNSUITED || record_list_fetch(&list, found, record, error));
    record_list_free(&list);
    return read;
}

bool records_fetch(const Store *store, size_t number, Record *record, Error *error)
{
    return find(store, (Search){.number = &number}, record, error) &&
           (record->number > 0 ||
            FAIL(error, "there is no solve number %zu; `cube records --list` shows them", number));
}

bool records_fetch_last(const Store *store, const PuzzleKind *puzzle, Record *record, Error *error)
{
    return find(store, (Search){.puzzle = puzzle}, record, error) &&
           (record->number > 0 ||
            FAIL(error, "no %s%ssolve has been recorded with its moves yet; solve one in the game",
                 puzzle ? puzzle_name(*puzzle) : "", puzzle ? " " : ""));
}

bool records_fetch_best(const Store *store, PuzzleKind puzzle, Record *record, Error *error)
{
    return find(store, (Search){.puzzle = &puzzle, .best = true}, record, error) &&
           (record->number > 0 ||
            FAIL(error, "there is no best %s solve with its moves yet; solve one without hints",
                 puzzle_name(puzzle)));
}
