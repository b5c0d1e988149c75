#include "notation/metric.h"

#include <stdlib.h>

const char *metric_name(Metric metric)
{
    static const char *const names[METRICS] = {"htm", "stm", "qtm"};
    return names[metric];
}

int metric_move_length(const Puzzle *puzzle, Metric metric, Move move)
{
    int cuts = move_length(puzzle, move);
    if (metric == METRIC_QTM)
        return cuts * abs(move_with_amount(puzzle, move, move.amount).amount);
    return metric == METRIC_STM ? cuts > 0 : cuts;
}

int metric_length(const Puzzle *puzzle, Metric metric, const Alg *alg)
{
    int length = 0;
    for (size_t i = 0; i < alg->count; i++)
        length += metric_move_length(puzzle, metric, alg->moves[i]);
    return length;
}
