/* Any bytes from a terminal, keys or answers, split anywhere and with any pauses. */
#include "fuzz/fuzz.h"
#include "terminal/decoder.h"
#include "terminal/graphics.h"
#include "terminal/sequence.h"

#include <string.h>

static GraphicsQuery query;

/* Whatever is answered, an image can be cut into pieces that hold a cell at least. */
static void hear(const char *report)
{
    Text questions = {0};
    require(strlen(report) <= MAX_SEQUENCE_BYTES);
    graphics_hear(&query, report, &questions);
    text_free(&questions);
    Graphics graphics = graphics_result(&query);
    require(query.unanswered >= 0 && (!graphics.background || graphics.background >> 24 == 1));
    if (graphics.protocol != PROTOCOL_NONE)
        require(graphics.cell.width > 0 && graphics.cell.width <= MAX_CELL_WIDTH &&
                graphics.cell.height > 0 && graphics.cell.height <= MAX_CELL_HEIGHT);
    require(graphics.cell.width <= graphics.largest_image.width &&
            graphics.cell.height <= graphics.largest_image.height);
}

static void drain(Decoder *decoder)
{
    Event event;
    for (Decoded decoded; (decoded = decoder_next(decoder, &event)) != DECODED_NOTHING;)
        if (decoded == DECODED_REPORT)
            hear(event.text);
        else if (decoded == DECODED_EVENT && event.kind == EVENT_PASTE)
            require(strlen(event.text) <= 1000000);
        else if (decoded == DECODED_EVENT && event.kind == EVENT_KEY)
            require(event.key != 0);
        else if (decoded == DECODED_EVENT)
            require(event.x >= 0 && event.y >= 0 && event.button <= BUTTON_RIGHT);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Decoder *decoder = decoder_create();
    Milliseconds now = 0;
    query = (GraphicsQuery){.unanswered = 1, .asked_all = size % 5 != 0};
    decoder_expect_answer(decoder, size % 3 ? 0 : 1000);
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
