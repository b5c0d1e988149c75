/* The sets of cases that come with the 2x2 and the 3x3, and the goals that a set may have. */
#pragma once

#include "teach/cases/library.h"

extern const CaseLibrary cases_2x2, cases_3x3;
