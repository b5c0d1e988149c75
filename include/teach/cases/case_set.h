/* Sets of cases that speedcubers learn by heart, under their usual names and numbers. A set never
 * changes once it is read, so threads may share one. */
#pragma once

#include "teach/cases/goal.h"

enum { MAX_CASES = 1000, MAX_CASE_MOVES = 100, MAX_CASE_NAME = 40, NO_CASE = -1 };

/* What a position looks like where an algorithm solves it: for each last turn of the top, the
 * goal's pattern. */
typedef struct {
    State patterns[MAX_STEPS];
} CaseLooks;

typedef struct {
    char text[3 * MAX_CASE_NAME + 8];
} CaseTitle;

typedef struct {
    char *name;      /* "27", "Ua" */
    char *nickname;  /* "Sune", or "" */
    char *group;     /* Cases that look alike share one; or "". */
    char *aliases;   /* Further groups that it is in, with slashes between: "EPLL/U". */
    char *id;        /* In stored files: its name or, where its file gives none, its algorithm. */
    CaseTitle title; /* "OLL 27 · Sune" */
    CaseGoal goal;
    /* The usual one. It ends with the bottom at the bottom, and a pair goes to the front right. */
    Alg algorithm;
    CaseLooks looks;
} Case;

typedef struct {
    char name[64]; /* On a command line: "oll". */
    char key[26];  /* In stored files. It is the name, for a built-in set. */
    char title[MAX_CASE_NAME + 1];
    char summary[128];
    PuzzleKind puzzle;
    bool is_built_in;
    Case *cases;
    int count;
} CaseSet;

void case_set_free(CaseSet *set);

/* The case of that name, or NO_CASE. */
int case_index(const CaseSet *set, const char *name);

static inline CaseTitle case_title(const CaseSet *set, int index)
{
    return set->cases[index].title;
}

/* The one case that a name means, as someone typed it: "27", "OLL 27", "sune", "T perm". Otherwise
 * false, with the reason. */
bool case_find(const CaseSet *set, const char *typed, int *index, Error *error);

/* Marks the cases that a list chooses, and no others. Its items are separated by commas; each is a
 * name, a nickname, a group or a range such as 21-27, in either case. */
bool cases_parse(const CaseSet *set, const char *list, bool chosen[MAX_CASES], Error *error);
