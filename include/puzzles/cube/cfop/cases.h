/* The cases of CFOP that speedcubers learn by heart, under their usual names and numbers. */
#pragma once

#include "base/error.h"
#include "puzzles/cube/cfop/cfop.h"

enum { MAX_CASES = 57, NO_CASE = -1 };

typedef struct {
    const char *name;     /* "27", "Ua" */
    const char *nickname; /* "Sune", or "" */
    const char *group;    /* Cases that look alike share one. */
    /* Solves the case with the cross at the bottom, and leaves it there. A pair goes to the
     * front-right slot. */
    const char *algorithm;
} Case;

typedef struct {
    const char *name;  /* "oll" */
    const char *title; /* "OLL" */
    const char *summary;
    CfopStage goal; /* What each algorithm reaches. */
    const Case *cases;
    int count;
} CaseSet;

extern const CaseSet f2l_cases, oll_cases, pll_cases;

typedef struct {
    char text[40];
} CaseTitle;

/* The case of that name, or NO_CASE. */
int case_index(const CaseSet *set, const char *name);

/* "OLL 27 · Sune" */
CaseTitle case_title(const CaseSet *set, int index);

/* Marks the cases that a list chooses, and no others. Its items are separated by commas; each is a
 * name, a nickname, a group or a range such as 21-27, in either case. */
bool cases_parse(const CaseSet *set, const char *list, bool chosen[MAX_CASES], Error *error);
