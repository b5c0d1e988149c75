#include "model/cycles.h"

static uint64_t greatest_common_divisor(uint64_t a, uint64_t b)
{
    return b ? greatest_common_divisor(b, a % b) : a;
}

static int period_of(const uint8_t *colours, int length)
{
    for (int period = 1; period < length; period++) {
        int agreeing = 0;
        while (agreeing < length && colours[agreeing] == colours[(agreeing + period) % length])
            agreeing++;
        if (agreeing == length)
            return period;
    }
    return length;
}

Cycles cycles_of(const Puzzle *puzzle, const Permutation *permutation)
{
    Cycles found = {.order = 1};
    bool visited[MAX_PLACES] = {false};
    for (int start = 0; start < puzzle->place_count; start++) {
        uint8_t colours[MAX_PLACES];
        int length = 0;
        for (int place = start; !visited[place]; place = permutation->landing[place]) {
            visited[place] = true;
            colours[length++] = puzzle->places[place].face;
        }
        if (length < 2)
            continue;
        int period = period_of(colours, length);
        found.cycles[found.count++] = (Cycle){(PlaceId)start, length, period};
        found.order *= period / greatest_common_divisor(found.order, period);
    }
    return found;
}
