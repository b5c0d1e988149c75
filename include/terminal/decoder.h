/* A terminal's bytes as events. It is told the time and touches nothing, so it can be tested and
 * fuzzed without a terminal. */
#pragma once

#include "base/date.h"
#include "base/event.h"

/* In milliseconds. */
enum {
    ESCAPE_PATIENCE = 40,        /* After so long, a lone Esc is the key. */
    SPLIT_ANSWER_PATIENCE = 500, /* The same while an answer is due, which Esc may begin. */
    SEQUENCE_PATIENCE = 3000     /* So much silence abandons an unfinished sequence or paste. */
};

typedef struct Decoder Decoder;

typedef enum {
    DECODED_NOTHING, /* Until more is fed, or the deadline comes. */
    DECODED_EVENT,
    DECODED_LONG_PASTE, /* Of more than MAX_ALG_BYTES, and thrown away. */
    DECODED_ANSWER,     /* To a request for the terminal's status. */
    DECODED_REPORT,     /* Any other answer. Its bytes are the event's text. */
    DECODED_FOCUS,      /* The window has come to the front. */
} Decoded;

Decoder *decoder_create(void);
void decoder_free(Decoder *decoder);

/* Call it only after DECODED_NOTHING, with the bytes that have come since. Feeding none says that
 * there has been silence until `now`. */
void decoder_feed(Decoder *decoder, const char *bytes, size_t length, Milliseconds now);

Decoded decoder_next(Decoder *decoder, Event *event);

/* Says by when the terminal should answer what it has been asked, or 0 where it owes no answer. */
void decoder_expect_answer(Decoder *decoder, Milliseconds until);

/* When a lone Esc will count as the key, if nothing is fed before; otherwise NEVER. */
Milliseconds decoder_deadline(const Decoder *decoder);
