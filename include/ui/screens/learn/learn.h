/* The guide's screen. */
#pragma once

#include "ui/screen.h"

/* Without one, the guide opens where it was left. */
typedef struct {
    int chapter;   /* 0 is the opening, and n is step n. */
    bool practice; /* Straight to the step's "your turn". */
} LearnRequest;

extern const Screen learn_screen;
