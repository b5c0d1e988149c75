/* Any bytes from a terminal, split anywhere and with any pauses. */
#include "fuzz/fuzz.h"
#include "terminal/decoder.h"

#include <string.h>

static void drain(Decoder *decoder)
{
    Event event;
    for (Decoded decoded; (decoded = decoder_next(decoder, &event)) != DECODED_NOTHING;)
        if (decoded == DECODED_EVENT && event.kind == EVENT_PASTE)
            require(strlen(event.text) <= 1000000);
        else if (decoded == DECODED_EVENT && event.kind == EVENT_KEY)
            require(event.key != 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Decoder *decoder = decoder_create();
    Milliseconds now = 0;
    for (size_t at = 0, length; at < size; at += length) {
        length = 1 + (size % 2 ? data[at] % 4 : size % 400);
        length = length < size - at ? length : size - at;
        decoder_feed(decoder, (const char *)data + at, length, now);
        drain(decoder);
        if (data[at] % 8 == 0 && decoder_deadline(decoder) != NEVER) {
            now = decoder_deadline(decoder);
            decoder_feed(decoder, "", 0, now);
            drain(decoder);
        }
    }
    decoder_free(decoder);
    return 0;
}
