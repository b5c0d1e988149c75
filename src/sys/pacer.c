#include "sys/pacer.h"

#include <string.h>

bool pacer_send(Pacer *pacer, size_t bytes, Milliseconds now)
{
    pacer->unprobed += bytes;
    if (pacer->unprobed < PROBE_SPACING || pacer->unanswered >= (pacer->heard ? MAX_PROBES : 1))
        return false;
    if (!pacer->unanswered)
        pacer->waiting_since = now;
    pacer->probed[pacer->unanswered++] = pacer->unprobed;
    pacer->unprobed = 0;
    return true;
}

void pacer_hear_answer(Pacer *pacer, Milliseconds now)
{
    if (!pacer->unanswered)
        return;
    pacer->unanswered--;
    memmove(pacer->probed, pacer->probed + 1, pacer->unanswered * sizeof *pacer->probed);
    pacer->waiting_since = now;
    pacer->heard = true;
}

Milliseconds pacer_ready_at(const Pacer *pacer)
{
    size_t in_flight = 0;
    for (int probe = 0; probe < pacer->unanswered; probe++)
        in_flight += pacer->probed[probe];
    bool full = pacer->unanswered == MAX_PROBES || in_flight >= MAX_BYTES_IN_FLIGHT;
    return pacer->heard && full ? pacer->waiting_since + ANSWER_PATIENCE : 0;
}
