#include "ui/screens/timer/scramble_queue.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void scramble_queue_clear(ScrambleQueue *queue, bool draws)
{
    while (queue->count > 0)
        text_free(&queue->items[--queue->count]);
    queue->current = 0;
    queue->draws = draws;
}

void scramble_queue_free(ScrambleQueue *queue)
{
    scramble_queue_clear(queue, false);
    scrambler_free(&queue->scrambler);
    free(queue->items);
}

void scramble_queue_insert(ScrambleQueue *queue, size_t ahead, const char *scramble)
{
    queue->items = reserve(queue->items, &queue->capacity, queue->count + 1, sizeof(Text));
    size_t place = queue->current + ahead;
    memmove(queue->items + place + 1, queue->items + place,
            (queue->count++ - place) * sizeof(Text));
    queue->items[place] = (Text){0};
    text_add(&queue->items[place], scramble);
}

void scramble_queue_receive(ScrambleQueue *queue, bool urgent)
{
    if (!queue->draws || queue->current < queue->count ||
        !(urgent || scrambler_is_ready(&queue->scrambler)))
        return;
    Text next = scrambler_take_text(&queue->scrambler);
    scramble_queue_insert(queue, 0, text_string(&next));
    text_free(&next);
}

const char *scramble_queue_get(const ScrambleQueue *queue, size_t back)
{
    bool exists = back <= queue->current && queue->current - back < queue->count;
    return exists ? text_string(&queue->items[queue->current - back]) : "";
}

void scramble_queue_step(ScrambleQueue *queue, int way)
{
    if (way < 0 ? queue->current > 0 : queue->current < queue->count)
        queue->current += (size_t)way;
    scramble_queue_receive(queue, false);
}
