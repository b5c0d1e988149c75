/* The guide's screen, and that of its method on one page. */
#pragma once

#include "teach/teacher.h"
#include "ui/screen.h"

enum { WHERE_IT_WAS_LEFT = -1 };

/* Without one, the guide opens where it was left. */
typedef struct {
    int chapter;          /* 0 is the opening, and n is step n; or WHERE_IT_WAS_LEFT. */
    bool practice;        /* Straight to the step's "your turn". */
    const Method *method; /* Becomes the player's choice; NULL keeps the one that they have. */
} LearnRequest;

typedef struct {
    int step; /* To scroll to, from 0. */
} SheetRequest;

extern const Screen learn_screen, sheet_screen;
