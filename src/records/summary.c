#include "records/summary.h"

#include "base/memory.h"

#include <stdlib.h>
#include <strings.h>

bool local_day_parse(const char *string, Day today, Day *day, Error *error)
{
    bool yesterday = strcasecmp(string, "yesterday") == 0;
    *day = today - yesterday;
    return yesterday || strcasecmp(string, "today") == 0 || day_parse(string, day, error);
}

/* The second step corrects the first where the clocks change near that midnight. */
Milliseconds local_day_start(Day day, LocalTime *local)
{
    Milliseconds midnight = day * MILLISECONDS_A_DAY,
                 guess = midnight - (local(midnight) - midnight);
    Milliseconds moment = midnight - (local(guess) - guess);
    return local(moment) < midnight ? guess : moment;
}

static void add_solve(Tally *tally, const RecordView *view, size_t place)
{
    tally_add(tally, record_view_result(view, place), entry_counts(record_view_entry(view, place)));
}

static Figures summary_since(const RecordView *view, Milliseconds since)
{
    size_t place = view->count;
    while (place > 0 && record_view_entry(view, place - 1)->second >= since / 1000)
        place--;
    Tally tally = tally_empty(view->figures.unit);
    for (; place < view->count; place++)
        add_solve(&tally, view, place);
    return tally_figures(&tally);
}

LongAverage summary_average(const RecordView *view, size_t size)
{
    Result *results = allocate(view->count, sizeof *results);
    size_t count = 0;
    for (size_t place = 0; place < view->count; place++) {
        if (entry_counts(record_view_entry(view, place)))
            results[count++] = record_view_result(view, place);
    }
    LongAverage average = long_average(view->figures.unit, results, count, size);
    free(results);
    return average;
}

/* Solves with each number of phases are tallied apart. */
typedef struct {
    Tally *by_count[MAX_PHASES + 1];
    int latest_count;
    ResultUnit unit;
} PhaseTallies;

static void tally_phases(void *context, const Record *record)
{
    PhaseTallies *all = context;
    Phases phases = record_phases(record);
    Tally **tallies = &all->by_count[phases.count];
    if (!*tallies) {
        *tallies = allocate((size_t)phases.count, sizeof(Tally));
        for (int i = 0; i < phases.count; i++)
            (*tallies)[i] = tally_empty(all->unit);
    }
    for (int i = 0; i < phases.count; i++)
        tally_add(&(*tallies)[i],
                  result_in(all->unit, phases.lengths[i], record->penalty & PENALTY_DNF), true);
    /* A solve that was given up may lack some of its splits. */
    if (phases.count > 1 && (!(record->penalty & PENALTY_DNF) || phases.count > all->latest_count))
        all->latest_count = phases.count;
}

bool summary_phases(const RecordView *view, size_t most, PhaseFigures *phases, Error *error)
{
    size_t first = view->count > most ? view->count - most : 0, count = 0;
    uint32_t *indices = allocate(view->count - first, sizeof *indices);
    for (size_t place = first; place < view->count; place++) {
        const RecordEntry *entry = record_view_entry(view, place);
        if (entry->has_splits && entry->unmarked)
            indices[count++] = view->indices[place];
    }
    PhaseTallies all = {.unit = view->list->milliseconds ? UNIT_MILLISECONDS : UNIT_HUNDREDTHS};
    bool read =
        count == 0 || record_list_visit(view->list, indices, count, tally_phases, &all, error);
    phases->count = all.latest_count;
    for (int i = 0; i < phases->count; i++)
        phases->figures[i] = tally_figures(&all.by_count[phases->count][i]);
    for (int i = 0; i <= MAX_PHASES; i++)
        free(all.by_count[i]);
    free(indices);
    return read;
}

PastBest *summary_bests(const RecordView *view, size_t *count)
{
    PastBest *bests = NULL;
    size_t capacity = 0;
    Tally tally = tally_empty(view->figures.unit);
    *count = 0;
    for (size_t place = 0; place < view->count; place++) {
        add_solve(&tally, view, place);
        for (Statistic i = 0; i < STATISTIC_COUNT; i++) {
            if (tally.figures.best_at[i] != place + 1 || tally.figures.best[i] == RESULT_DNF)
                continue;
            bests = reserve(bests, &capacity, *count + 1, sizeof *bests);
            bests[(*count)++] = (PastBest){place, i, tally.figures.best[i]};
        }
    }
    return bests;
}

bool summary_of(const RecordView *view, Milliseconds now, LocalTime *local, Summary *summary,
                Error *error)
{
    Day today = day_of_moment(local(now));
    summary->today = summary_since(view, local_day_start(today, local));
    summary->week = summary_since(view, local_day_start(today - day_of_week(today), local));
    return summary_phases(view, SIZE_MAX, &summary->phases, error);
}
