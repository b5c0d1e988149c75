/* Cuts a terminal's bytes into whole characters and escape sequences, however a link has split
 * them. What is overlong or malformed is dropped whole, so that its tail never reads as keys. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { ESC = 0x1B, MAX_SEQUENCE_BYTES = 128 };

typedef enum {
    AT_START,
    IN_CHARACTER, /* UTF-8. */
    AFTER_ESCAPE,
    IN_CONTROL,  /* After Esc [ or Esc O. */
    IN_OPERANDS, /* The raw bytes that end an old mouse report or a Linux function key. */
    BEFORE_STRING,
    IN_STRING, /* A reply such as OSC or DCS. */
    ENDING_STRING,
} SequencePhase;

/* A zeroed one is ready to read. */
typedef struct {
    SequencePhase phase;
    char bytes[MAX_SEQUENCE_BYTES + 1]; /* With a NUL after them. */
    size_t length;
    int awaited; /* Bytes still to come, where the number is known. */
    bool overlong;
} Sequence;

typedef enum {
    SEQUENCE_GROWS,   /* The byte was taken, and nothing is whole yet. */
    SEQUENCE_WHOLE,   /* The byte was taken, and `bytes` is a character or a sequence; a
                       * string is kept without the bytes that end it. */
    SEQUENCE_BROKEN,  /* Drop what came before, and add this byte again. */
    SEQUENCE_WAS_KEYS /* Each of `bytes` was a key of its own; add this byte again. */
} SequenceStep;

SequenceStep sequence_add(Sequence *sequence, unsigned char byte);
