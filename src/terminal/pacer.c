#include "terminal/pacer.h"

#include <string.h>

enum {
    PROBES_UNHEARD = 2,
    MOST_SKIPPED = 3,
    WORTH_TIMING = 1500, /* The time that fewer bytes take is lost in the link's jitter. */
    /* After a pause, TCP sends this many bytes and then waits a round trip, however fast it is. */
    TCP_FIRST_WINDOW = 14000,
    /* Milliseconds. A terminal on this machine is given longer, as it is only ever busy a while. */
    SLOWEST_IMAGE = 70,
    SLOWEST_LOCAL_IMAGE = 400,
    LOCAL_ROUND_TRIP = 20,
    SLOWEST_RATE = 100,      /* Bytes a millisecond, below which no image is even tried. */
    LATE_IMAGES_ALLOWED = 2, /* A lost packet makes one late on any link. */
};

/* The weight that earlier timings keep as each new one comes. */
static const double memory = 0.7;

bool pacer_send(Pacer *pacer, size_t bytes, Milliseconds now)
{
    pacer->unprobed += bytes;
    bool first = !pacer->heard && !pacer->unanswered;
    if ((!first && pacer->unprobed < PROBE_SPACING) ||
        pacer->unanswered >= (pacer->heard ? MAX_PROBES : PROBES_UNHEARD))
        return false;
    if (!pacer->unanswered)
        pacer->waiting_since = now;
    pacer->probes[pacer->unanswered++] = (Probe){pacer->unprobed, now, pacer->unprobed_image};
    pacer->unprobed_image = false;
    pacer->unprobed = 0;
    pacer->skipped = 0;
    return true;
}

bool pacer_skips(Pacer *pacer)
{
    bool skips = pacer->timings > 1 && !pacer->unanswered && !pacer->unprobed_image &&
                 pacer->skipped < MOST_SKIPPED;
    pacer->skipped += skips;
    return skips;
}

static bool is_distant(const Pacer *pacer)
{
    return pacer->remote || pacer->round_trip >= LOCAL_ROUND_TRIP;
}

static void judge_image(Pacer *pacer, size_t bytes, Milliseconds taken)
{
    if (bytes > TCP_FIRST_WINDOW)
        taken -= pacer->round_trip;
    if (taken > (is_distant(pacer) ? SLOWEST_IMAGE : SLOWEST_LOCAL_IMAGE)) {
        pacer->late_images++;
    } else if (bytes >= MAX_BYTES_IN_FLIGHT) {
        pacer->carried_image = true;
        pacer->late_images = 0;
    }
}

/* Had the probe carried no bytes, its answer would have come after one round trip, or straight
 * after the previous answer if that was later. Any further time was spent on the bytes. */
static void time_link(Pacer *pacer, Probe probe, Milliseconds now)
{
    if (!pacer->heard || now - probe.sent < pacer->round_trip)
        pacer->round_trip = now - probe.sent;
    Milliseconds soonest = probe.sent + pacer->round_trip;
    if (soonest < pacer->waiting_since)
        soonest = pacer->waiting_since;
    if (probe.bytes >= WORTH_TIMING) {
        /* A first timing that is in doubt is replaced, and not averaged with. */
        double kept = pacer_judge_link(pacer) == LINK_DOUBTFUL ? 0 : memory;
        pacer->timed_bytes = pacer->timed_bytes * kept + (double)probe.bytes;
        pacer->time_taken = pacer->time_taken * kept + (double)(now - soonest);
        pacer->timings += pacer->timings < 2;
        if (probe.has_image)
            judge_image(pacer, probe.bytes, now - soonest);
    }
}

void pacer_hear_answer(Pacer *pacer, Milliseconds now)
{
    if (!pacer->unanswered)
        return;
    time_link(pacer, pacer->probes[0], now);
    pacer->unanswered--;
    memmove(pacer->probes, pacer->probes + 1, pacer->unanswered * sizeof *pacer->probes);
    pacer->waiting_since = now;
    pacer->heard = true;
}

Milliseconds pacer_ready_at(const Pacer *pacer)
{
    size_t in_flight = 0;
    for (int probe = 0; probe < pacer->unanswered; probe++)
        in_flight += pacer->probes[probe].bytes;
    bool full = pacer->unanswered == MAX_PROBES || in_flight >= MAX_BYTES_IN_FLIGHT;
    return pacer->heard && full ? pacer->waiting_since + ANSWER_PATIENCE : 0;
}

LinkVerdict pacer_judge_link(const Pacer *pacer)
{
    if (pacer->late_images > (pacer->remote && !pacer->carried_image ? 0 : LATE_IMAGES_ALLOWED))
        return LINK_TOO_SLOW;
    if (pacer->carried_image || !is_distant(pacer))
        return LINK_FAST_ENOUGH;
    if (pacer->timed_bytes < pacer->time_taken * SLOWEST_RATE)
        return pacer->timings > 1 ? LINK_TOO_SLOW : LINK_DOUBTFUL;
    for (int probe = 0; !pacer->timings && probe < pacer->unanswered; probe++)
        if (pacer->heard && pacer->probes[probe].bytes >= WORTH_TIMING &&
            !pacer->probes[probe].has_image)
            return LINK_UNTIMED;
    return LINK_FAST_ENOUGH;
}

Milliseconds pacer_time_for(const Pacer *pacer, size_t bytes)
{
    if (pacer->timed_bytes == 0)
        return 0;
    return (Milliseconds)((double)bytes * pacer->time_taken / pacer->timed_bytes);
}
