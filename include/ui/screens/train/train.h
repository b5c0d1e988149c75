/* The trainer: a menu that owns the sessions, and opens a screen for each kind of drill. */
#pragma once

#include "modes/train/schedule.h"
#include "ui/screen.h"

typedef enum { TOPIC_CROSS, TOPIC_STEPS, TOPIC_CASES } TopicKind;

/* Starts drills at once, without stopping at the menu. */
typedef struct {
    TopicKind topic;
    const CaseSet *set; /* For TOPIC_CASES. It outlives the app. */
    DrillMode mode;
    int item;                    /* The moves of the cross, or the step. */
    const bool *chosen;          /* The cases; NULL for those that were chosen last. */
    const struct Method *method; /* For steps; NULL for the one in the settings. */
    bool stays_in_menu;          /* The topic is only shown. */
} TrainRequest;

extern const Screen train_screen;
