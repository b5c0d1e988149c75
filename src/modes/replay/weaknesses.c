#include "modes/replay/weaknesses.h"

#include "base/memory.h"
#include "base/number.h"

#include <stdlib.h>
#include <string.h>

/* Less than this in an average solve is not worth naming. */
enum { LEAST_COST = 10 };

/* A weakness while its cost is still a sum. */
typedef struct {
    Weakness weakness;
    const Method *method;
    Milliseconds worst;
    Milliseconds *case_costs; /* For each of the set's cases. */
} Loss;

typedef struct {
    Loss *items;
    size_t count, capacity;
} Losses;

static void keep_if_later(LatestSolves *latest, const RecordList *list, uint32_t index)
{
    size_t at = latest->count;
    for (; at > 0 &&
           record_list_order(list, latest->indices[at - 1]) < record_list_order(list, index);
         at--)
        if (at < SOLVES_FOR_WEAKNESSES)
            latest->indices[at] = latest->indices[at - 1];
    if (at < SOLVES_FOR_WEAKNESSES)
        latest->indices[at] = index;
    latest->count += latest->count < SOLVES_FOR_WEAKNESSES;
}

void latest_solves_add(LatestSolves *latest, const RecordView *view)
{
    bool is_timed = view->figures.unit != UNIT_MOVES && view->series.puzzle < PUZZLE_KINDS;
    size_t found = 0;
    for (size_t place = view->count; is_timed && place-- > 0 && found < SOLVES_FOR_WEAKNESSES;) {
        const RecordEntry *entry = record_view_entry(view, place);
        if (entry->has_moves && entry_counts(entry)) {
            keep_if_later(latest, view->list, view->indices[place]);
            found++;
        }
    }
}

static void copy_record(void *context, const Record *record)
{
    Record **next = context;
    *(*next)++ = record_copy(record);
}

bool latest_solves_fetch(const LatestSolves *latest, const RecordList *list,
                         Record records[SOLVES_FOR_WEAKNESSES], Error *error)
{
    memset(records, 0, latest->count * sizeof *records);
    for (size_t i = 0; i < latest->count; i++)
        if (latest->indices[i] >= list->count)
            return FAIL(error, "solve %zu is not saved yet", (size_t)latest->indices[i] + 1);
    return record_list_visit(list, latest->indices, latest->count, copy_record, &records, error);
}

/* A guide's steps are told by their drills, as their names change with the first colour. */
static Loss *loss_of(Losses *losses, const Method *method, const StepReview *step, Cause cause)
{
    for (size_t i = 0; i < losses->count; i++) {
        Loss *loss = &losses->items[i];
        if (loss->method == method && loss->weakness.cause == cause &&
            (*step->drill ? strcmp(loss->weakness.drill, step->drill)
                          : strcmp(loss->weakness.stage, step->stage)) == 0)
            return loss;
    }
    losses->items =
        reserve(losses->items, &losses->capacity, losses->count + 1, sizeof *losses->items);
    Loss *loss = &losses->items[losses->count++];
    *loss = (Loss){.weakness.cause = cause, .method = method};
    memcpy(loss->weakness.stage, step->stage, sizeof step->stage);
    memcpy(loss->weakness.drill, step->drill, sizeof step->drill);
    return loss;
}

static void add_step(Losses *losses, const Replay *replay, const Review *review,
                     const StepReview *step, int index)
{
    const Faults *faults = &step->faults;
    int turns = step->extra + faults->wasted;
    const int counts[CAUSES] = {faults->pauses, turns, faults->rotations};
    const Milliseconds costs[CAUSES] = {faults->paused, turns * review->pace, faults->rotating};
    for (Cause cause = 0; cause < CAUSES; cause++) {
        if (costs[cause] == 0)
            continue;
        Loss *loss = loss_of(losses, replay->splits.method, step, cause);
        Weakness *weakness = &loss->weakness;
        weakness->cost += costs[cause];
        weakness->count += counts[cause];
        if (costs[cause] > loss->worst) {
            loss->worst = costs[cause];
            weakness->worst_solve = replay->record.number;
            weakness->worst_step = index;
        }
        if (step->set && !weakness->set) {
            weakness->set = step->set;
            loss->case_costs = allocate((size_t)step->set->count, sizeof *loss->case_costs);
        }
        if (step->set)
            loss->case_costs[step->index] += costs[cause];
    }
}

static bool add_solve(Losses *losses, const Record *record, const AlgorithmBook *book)
{
    Replay replay;
    if (!replay_open(record, &replay, &(Error){0}))
        return false;
    bool counts = replay.ends_solved;
    if (counts) {
        Review *review = review_create(&replay, book, REVIEW_QUICK);
        for (int i = 0; i < review->count; i++)
            add_step(losses, &replay, review, &review->steps[i], i);
        if (review->count == 0)
            add_step(losses, &replay, review, &(StepReview){.faults = review->faults}, 0);
        review_free(review);
    }
    replay_free(&replay);
    return counts;
}

static Weakness averaged(const Loss *loss, int solves)
{
    Weakness weakness = loss->weakness;
    weakness.cost /= solves;
    while (weakness.set && weakness.case_count < WORST_CASES) {
        int worst = 0;
        for (int i = 1; i < weakness.set->count; i++)
            worst = loss->case_costs[i] > loss->case_costs[worst] ? i : worst;
        if (loss->case_costs[worst] == 0)
            break;
        loss->case_costs[worst] = 0;
        weakness.cases[weakness.case_count++] = worst;
    }
    return weakness;
}

Weaknesses weaknesses_find(const Record *records, size_t count, const AlgorithmBook *book,
                           const atomic_bool *cancelled)
{
    Weaknesses found = {.puzzle = count ? records[0].series.puzzle : 0};
    Losses losses = {0};
    for (size_t i = 0; i < count && !(cancelled && *cancelled); i++)
        found.solves += add_solve(&losses, &records[i], book);
    while (losses.count > 0 && found.count < WEAKNESSES_NAMED) {
        Loss *worst = losses.items;
        for (size_t i = 1; i < losses.count; i++)
            worst = losses.items[i].weakness.cost > worst->weakness.cost ? &losses.items[i] : worst;
        if (worst->weakness.cost < (Milliseconds)LEAST_COST * found.solves)
            break;
        found.items[found.count++] = averaged(worst, found.solves);
        worst->weakness.cost = 0;
    }
    for (size_t i = 0; i < losses.count; i++)
        free(losses.items[i].case_costs);
    free(losses.items);
    return found;
}

bool weakness_is_of_guide(const Weakness *weakness)
{
    return number_parse(weakness->drill, 1, MAX_SPLITS, &(int64_t){0});
}

const char *cause_name(Cause cause)
{
    static const char *const names[CAUSES] = {"pauses", "turns", "rotations"};
    return names[cause];
}

void weakness_title(const Weakness *weakness, Text *text)
{
    static const char *const titles[CAUSES] = {"pauses", "too many turns", "rotations"};
    text_printf(text, "%s: %s", *weakness->stage ? weakness->stage : "The whole solve",
                titles[weakness->cause]);
}

static void add_cases(const Weakness *weakness, const char *gap, Text *text)
{
    for (int i = 0; i < weakness->case_count; i++)
        text_printf(text, "%s%s", i > 0 ? gap : "", weakness->set->cases[weakness->cases[i]].name);
}

void weakness_describe(const Weakness *weakness, int solves, Text *text)
{
    static const char *const things[CAUSES] = {"pauses", "extra or wasted turns", "rotations"};
    text_printf(text, "%.1f %s a solve", (double)weakness->count / solves, things[weakness->cause]);
    if (weakness->case_count > 0)
        text_printf(text, ", most in %s ", weakness->set->title);
    add_cases(weakness, ", ", text);
    text_add(text, ".");
}

void weakness_cases(const Weakness *weakness, Text *text)
{
    add_cases(weakness, ",", text);
}
