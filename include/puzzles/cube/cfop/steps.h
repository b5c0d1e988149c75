/* The two methods that teach CFOP, and their steps. */
#pragma once

#include "teach/cases/case_step.h"
#include "teach/idea.h"
#include "teach/wording.h"

extern const Method two_look_method, full_cfop_method;

extern const Step bottom_cross_step;

/* The first two layers: from a few ideas, or with an algorithm for each case. */
extern const Step pairs_by_ideas_step, pairs_by_cases_step;

/* The first of the ideas lifts a piece out of a slot. */
extern const IdeaList pair_ideas;

/* For the sets of F2L, OLL and PLL. */
CaseDescriber describe_pair, describe_orientation, describe_permutation;

/* The notation that the algorithms need beyond the beginner's. */
extern const Exercise cfop_exercises[];
