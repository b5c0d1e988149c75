/* How pleasant moves are to turn, for a right-handed cuber. Lower is better. The figures only rank
 * solutions of the same length. */
#pragma once

#include "notation/alg.h"

typedef enum { NO_HAND, RIGHT_HAND, LEFT_HAND, HANDS } Hand;

/* What one move asks of the hands. */
typedef struct {
    uint8_t effort;
    uint8_t hand; /* Whose wrist turns. Other moves are made with a finger. */
    int8_t steps;
    bool either_way;
} Feel;

Feel comfort_feel(const Puzzle *puzzle, Move move);

/* How far a wrist has turned since it last took hold, and the furthest each way. */
typedef struct {
    int8_t at, least, most;
} Wrist;

/* The hands along a sequence. A zeroed Grip is before the first move. */
typedef struct {
    int effort; /* The moves' own, and that of the regrips and changes of hand between them. */
    uint8_t last_hand;
    Wrist wrists[HANDS];
} Grip;

void grip_turn(Grip *grip, Feel feel);

int comfort_effort(const Puzzle *puzzle, const Alg *moves);
