/* The steps of cubers' methods that can be searched for by name. */
#pragma once

#include "search/general/goal.h"

extern const NamedGoal goals_2x2[], goals_3x3[];
