/* Why some moves cannot reach a goal, in a cuber's words. */
#pragma once

#include "search/general/target.h"

/* For a position that target_is_reachable has turned down. */
void refusal_explain(const Target *target, const Permutation *position, Error *error);
