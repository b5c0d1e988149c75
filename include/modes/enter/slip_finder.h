/* Finds where a real puzzle is after a slip, by asking for the colours of a few of its stickers. */
#pragma once

#include "modes/enter/painting.h"
#include "modes/enter/slip.h"

enum { MOST_WRONG_GUESSES = 3 };

/* What its owner has said so far. */
typedef struct {
    State colours;             /* UNPAINTED where none was asked for. */
    PlaceId asked[MAX_PLACES]; /* In order. */
    int count;
    State wrong_guesses[MOST_WRONG_GUESSES];
    int wrong_guess_count;
} SlipAnswers;

SlipAnswers slip_answers_none(const Puzzle *puzzle);
void slip_answers_add(SlipAnswers *answers, PlaceId place, int sticker);

/* Takes back the last colour, and every "no" to a guess. There must be one. */
void slip_answers_undo(SlipAnswers *answers);

typedef enum { FINDING_QUESTION, FINDING_GUESS, FINDING_NOTHING_FITS } FindingKind;

typedef struct {
    FindingKind kind;
    PlaceId place; /* The sticker to ask for. */
    /* A guess: the slip, how the puzzle has been turned in the hand since, and what that gives. */
    Slip slip;
    int holding;
    State state;
} SlipFinding;

/* What to ask or to show next. It takes some milliseconds, and keeps nothing between calls. */
SlipFinding slip_find(const FollowedPlan *followed, const SlipAnswers *answers);
