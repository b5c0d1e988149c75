#include "search/general/solutions.h"

#include "base/memory.h"
#include "notation/notation.h"
#include "search/general/comfort.h"

#include <stdlib.h>
#include <string.h>

void solutions_add(const Puzzle *puzzle, Solutions *list, Solution solution)
{
    /* Switching to the inverse means scrambling again, so it has to be worth some turns. */
    enum { SWITCH_EFFORT = 20 };
    if (!solution.effort)
        solution.effort = comfort_effort(puzzle, &solution.moves);
    if (solution.on_inverse.count)
        solution.effort += SWITCH_EFFORT + comfort_effort(puzzle, &solution.on_inverse);
    list->items = reserve(list->items, &list->capacity, list->count + 1, sizeof solution);
    list->items[list->count++] = solution;
}

static int compare_moves(const Alg *a, const Alg *b)
{
    if (a->count != b->count)
        return a->count < b->count ? -1 : 1;
    return a->count ? memcmp(a->moves, b->moves, a->count * sizeof *a->moves) : 0;
}

/* Nothing ties, so the order does not depend on which thread found what. */
static int by_rank(const void *first, const void *second)
{
    const Solution *a = first, *b = second;
    if (a->length != b->length)
        return a->length - b->length;
    if (a->effort != b->effort)
        return a->effort - b->effort;
    int order = compare_moves(&a->on_inverse, &b->on_inverse);
    return order ? order : compare_moves(&a->moves, &b->moves);
}

static int by_identity(const void *first, const void *second)
{
    const Solution *a = first, *b = second;
    return a->identity == b->identity ? by_rank(a, b) : a->identity < b->identity ? -1 : 1;
}

static void release(Solution *solution)
{
    alg_free(&solution->moves);
    alg_free(&solution->on_inverse);
}

static void keep_best(Solutions *list)
{
    while (list->count > 1) {
        Solution *best = list->items, *last = &list->items[--list->count];
        bool better = by_rank(last, best) < 0;
        release(better ? best : last);
        if (better)
            *best = *last;
    }
}

void solutions_rank(Solutions *list, size_t most)
{
    if (most == 1)
        keep_best(list);
    if (list->count < 2)
        return;
    qsort(list->items, list->count, sizeof *list->items, by_identity);
    size_t kept = 1;
    for (size_t i = 1; i < list->count; i++)
        if (list->items[i].identity == list->items[kept - 1].identity)
            release(&list->items[i]);
        else
            list->items[kept++] = list->items[i];
    qsort(list->items, kept, sizeof *list->items, by_rank);
    for (list->count = kept; list->count > most;)
        release(&list->items[--list->count]);
}

void solutions_free(Solutions *list)
{
    for (size_t i = 0; i < list->count; i++)
        release(&list->items[i]);
    free(list->items);
    *list = (Solutions){0};
}

void solution_format(const Puzzle *puzzle, const Solution *solution, Text *text)
{
    alg_format(puzzle, &solution->moves, text);
    if (solution->on_inverse.count == 0)
        return;
    text_add(text, solution->moves.count ? " (" : "(");
    alg_format(puzzle, &solution->on_inverse, text);
    text_add(text, ")");
}
