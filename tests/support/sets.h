/* The built-in sets of cases. */
#pragma once

#include "teach/cases/solution.h"

/* On its own puzzle. The test fails where there is none of that name, or it cannot be read. */
const CaseSet *test_set(const char *name);
