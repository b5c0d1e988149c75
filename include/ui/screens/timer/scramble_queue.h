/* The timer's scrambles: those that have been shown, those that were pasted, and new ones. */
#pragma once

#include "ui/widgets/scrambler.h"

/* A zeroed one is empty, and draws none. */
typedef struct {
    Scrambler scrambler;
    bool draws;
    Text *items;
    size_t count, capacity;
    size_t current; /* Equal to `count` while the next is being drawn. */
} ScrambleQueue;

/* Forgets them all. The caller then starts the scrambler, where `draws` is true. */
void scramble_queue_clear(ScrambleQueue *queue, bool draws);
void scramble_queue_free(ScrambleQueue *queue);

/* Takes in a scramble that is awaited, where that is ready or `urgent`. */
void scramble_queue_receive(ScrambleQueue *queue, bool urgent);

/* The one on show, or so many before it; "" where there is none. */
const char *scramble_queue_get(const ScrambleQueue *queue, size_t back);

void scramble_queue_step(ScrambleQueue *queue, int way);

/* Puts a scramble at so many places after the one on show, which moves down with the rest. */
void scramble_queue_insert(ScrambleQueue *queue, size_t ahead, const char *scramble);
