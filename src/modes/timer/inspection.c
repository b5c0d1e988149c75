#include "modes/timer/inspection.h"

#include "base/number.h"

#include <stdio.h>

Penalty inspection_penalty(Milliseconds inspected)
{
    if (inspected >= INSPECTION_LIMIT)
        return PENALTY_DNF;
    return inspected >= INSPECTION_ALLOWED ? PENALTY_LATE_START : PENALTY_NONE;
}

Countdown inspection_countdown(Milliseconds inspected)
{
    Penalty penalty = inspection_penalty(inspected);
    if (penalty == PENALTY_DNF)
        return (Countdown){"DNF"};
    if (penalty == PENALTY_LATE_START)
        return (Countdown){"+2"};
    int allowed = INSPECTION_ALLOWED / 1000;
    Countdown countdown;
    snprintf(countdown.text, sizeof countdown.text, "%d",
             clamp_int(allowed - (int)(inspected / 1000), 1, allowed));
    return countdown;
}
