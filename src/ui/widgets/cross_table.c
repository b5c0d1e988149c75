#include "ui/widgets/cross_table.h"

typedef struct {
    const Puzzle *puzzle;
    CrossSolver **wanted_at, *solver;
    void (*ready)(void *owner);
} Order;

static void make(void *data, const atomic_bool *cancelled)
{
    Order *order = data;
    order->solver = *cancelled ? NULL : cross_solver_create(order->puzzle);
}

static void take(void *owner, void *data)
{
    Order *order = data;
    *order->wanted_at = order->solver;
    order->solver = NULL;
    order->ready(owner);
}

static void release(void *data)
{
    cross_solver_free(((Order *)data)->solver);
}

void cross_table_make(Computation *computation, const Puzzle *puzzle, CrossSolver **solver,
                      void (*ready)(void *owner))
{
    static const ComputationKind kind = {make, take, release};
    computation_start(computation, &kind, &(Order){puzzle, solver, NULL, ready}, sizeof(Order));
}
