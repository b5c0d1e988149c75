/* What a judge can add to a solve. */
#pragma once

typedef enum { PENALTY_NONE, PENALTY_PLUS_TWO, PENALTY_DNF } Penalty;
