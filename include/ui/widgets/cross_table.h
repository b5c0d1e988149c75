/* The solver of crosses, made in the background when it is first wanted. */
#pragma once

#include "modes/train/cross.h"
#include "ui/widgets/computation.h"

/* Puts it in `*solver`, and then calls `ready` with the computation's owner. */
void cross_table_make(Computation *computation, const Puzzle *puzzle, CrossSolver **solver,
                      void (*ready)(void *owner));
