#include "terminal/decoder.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "notation/notation.h"
#include "terminal/key_parser.h"
#include "terminal/sequence.h"

#include <stdlib.h>
#include <string.h>

static const char paste_start[] = "\033[200~", paste_end[] = "\033[201~", status_fine[] = "\033[0n",
                  focus_gained[] = "\033[I";

enum { PASTE_END_LENGTH = sizeof paste_end - 1 };

struct Decoder {
    KeyParser parser;
    Text input;
    size_t taken;
    Milliseconds fed_at;
    Milliseconds answer_expected_until;

    Sequence sequence;
    bool escape_given; /* The Esc that began the sequence timed out, and went as a key. */
    bool hesitated;    /* There was a pause after `Esc [` or `Esc O`, so it may have been typed. */
    Key owed[2];       /* Keys that were held back as the possible start of a sequence. */

    bool pasting, paste_too_long;
    size_t end_matched;
    Text paste;
};

Decoder *decoder_create(void)
{
    return allocate(1, sizeof(Decoder));
}

void decoder_free(Decoder *decoder)
{
    key_parser_free(&decoder->parser);
    text_free(&decoder->input);
    text_free(&decoder->paste);
    free(decoder);
}

void decoder_expect_answer(Decoder *decoder, Milliseconds until)
{
    decoder->answer_expected_until = until;
}

Milliseconds decoder_deadline(const Decoder *decoder)
{
    bool lone_escape = decoder->sequence.phase == AFTER_ESCAPE && !decoder->escape_given;
    bool may_be_answer = decoder->fed_at < decoder->answer_expected_until;
    return lone_escape ? decoder->fed_at + (may_be_answer ? SPLIT_ANSWER_PATIENCE : ESCAPE_PATIENCE)
                       : NEVER;
}

/* Reports the Esc key but goes on reading the sequence: on a slow link `[D` may still follow, which
 * is the Left key and must not turn the D face. */
static void give_escape(Decoder *decoder)
{
    if (!decoder->escape_given)
        decoder->owed[0] = KEYCODE_ESCAPE;
    decoder->escape_given = true;
}

void decoder_feed(Decoder *decoder, const char *bytes, size_t length, Milliseconds now)
{
    if (!length) {
        if (now >= decoder_deadline(decoder))
            give_escape(decoder);
        return;
    }
    Milliseconds silence = now - decoder->fed_at;
    if (silence >= ESCAPE_PATIENCE && decoder->sequence.length == 2)
        decoder->hesitated = true;
    /* An answer that has begun is waited for however long, since its tail would read as keys. */
    bool in_answer =
        decoder->answer_expected_until && !decoder->pasting && decoder->sequence.length > 2;
    if (silence >= SEQUENCE_PATIENCE && !in_answer) {
        if (decoder->sequence.phase == AFTER_ESCAPE)
            give_escape(decoder);
        decoder->sequence.phase = AT_START;
        decoder->pasting = false;
    }
    text_clear(&decoder->input);
    text_add_bytes(&decoder->input, bytes, length);
    decoder->taken = 0;
    decoder->fed_at = now;
}

static void begin_paste(Decoder *decoder)
{
    decoder->pasting = true;
    decoder->paste_too_long = false;
    decoder->end_matched = 0;
    text_clear(&decoder->paste);
}

static void add_to_paste(Decoder *decoder, const char *bytes, size_t length)
{
    if (decoder->paste.length + length > MAX_ALG_BYTES)
        decoder->paste_too_long = true;
    else if (length)
        text_add_bytes(&decoder->paste, bytes, length);
}

/* Terminals paste a line break as CR, or CR LF, and a NUL would cut the text short. */
static void tidy_paste(Text *paste)
{
    size_t kept = 0;
    for (size_t at = 0; at < paste->length; at++) {
        char byte = paste->bytes[at];
        bool before_feed = at + 1 < paste->length && paste->bytes[at + 1] == '\n';
        if (byte && !(byte == '\r' && before_feed))
            paste->bytes[kept++] = byte == '\r' ? '\n' : byte;
    }
    if (kept < paste->length)
        paste->bytes[paste->length = kept] = '\0';
}

static Decoded take_pasted(Decoder *decoder, char byte, Event *event)
{
    if (byte != paste_end[decoder->end_matched]) {
        add_to_paste(decoder, paste_end, decoder->end_matched);
        decoder->end_matched = 0;
    }
    if (byte != paste_end[decoder->end_matched])
        add_to_paste(decoder, &byte, 1);
    else if (++decoder->end_matched == PASTE_END_LENGTH)
        decoder->pasting = false;
    if (decoder->pasting)
        return DECODED_NOTHING;
    if (decoder->paste_too_long)
        return DECODED_LONG_PASTE;
    tidy_paste(&decoder->paste);
    *event = (Event){.kind = EVENT_PASTE, .text = text_string(&decoder->paste)};
    return DECODED_EVENT;
}

static bool is_string(const Sequence *sequence)
{
    return sequence->bytes[0] == ESC && sequence->bytes[1] != '[' && sequence->bytes[1] != 'O';
}

/* A string, a private control sequence, or a size. No key is sent as any of these. */
static bool is_report(const Sequence *sequence)
{
    const char *bytes = sequence->bytes;
    return is_string(sequence) || strncmp(bytes, "\033[?", 3) == 0 ||
           (is_digit(bytes[2]) && bytes[sequence->length - 1] == 't');
}

static Decoded interpret(Decoder *decoder, Event *event)
{
    const Sequence *sequence = &decoder->sequence;
    if (strcmp(sequence->bytes, status_fine) == 0)
        return DECODED_ANSWER;
    if (strcmp(sequence->bytes, focus_gained) == 0)
        return DECODED_FOCUS;
    if (strcmp(sequence->bytes, paste_start) == 0) {
        begin_paste(decoder);
    } else if (!is_string(sequence) &&
               key_parser_parse(&decoder->parser, sequence->bytes, sequence->length, event)) {
        return DECODED_EVENT;
    } else if (is_report(sequence)) {
        *event = (Event){.text = sequence->bytes};
        return DECODED_REPORT;
    } else if (decoder->hesitated && sequence->length == 3) {
        decoder->taken--; /* It was Alt+[ or Alt+O, and this byte is the next key. */
    }
    return DECODED_NOTHING;
}

static Decoded take_typed(Decoder *decoder, char byte, Event *event)
{
    /* Shift+p some time after Esc is far likelier than a reply that was split just there. */
    if (decoder->sequence.phase == AFTER_ESCAPE && decoder->escape_given && byte == 'P')
        decoder->sequence.phase = AT_START;
    if (decoder->sequence.phase == AT_START)
        decoder->escape_given = decoder->hesitated = false;
    switch (sequence_add(&decoder->sequence, (unsigned char)byte)) {
    case SEQUENCE_WHOLE:
        return interpret(decoder, event);
    case SEQUENCE_WAS_KEYS:
        give_escape(decoder);
        decoder->owed[1] = (Key)decoder->sequence.bytes[1];
        decoder->taken--;
        break;
    case SEQUENCE_BROKEN:
        decoder->taken--;
        break;
    case SEQUENCE_GROWS:
        break;
    }
    return DECODED_NOTHING;
}

static bool pay_owed_key(Decoder *decoder, Event *event)
{
    Key *owed = decoder->owed[0] ? &decoder->owed[0] : &decoder->owed[1];
    *event = (Event){.kind = EVENT_KEY, .key = *owed};
    *owed = 0;
    return event->key != 0;
}

Decoded decoder_next(Decoder *decoder, Event *event)
{
    while (!pay_owed_key(decoder, event)) {
        if (decoder->taken == decoder->input.length)
            return DECODED_NOTHING;
        char byte = decoder->input.bytes[decoder->taken++];
        Decoded decoded = (decoder->pasting ? take_pasted : take_typed)(decoder, byte, event);
        if (decoded != DECODED_NOTHING)
            return decoded;
    }
    return DECODED_EVENT;
}
