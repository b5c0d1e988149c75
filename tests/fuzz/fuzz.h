/* What each fuzzer defines, and its input as a string. */
#pragma once

#include "base/text.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline Text fuzz_text(const uint8_t *data, size_t size)
{
    Text text = {0};
    text_add_bytes(&text, (const char *)data, size);
    return text;
}

/* A promise of the code under test. */
static inline void require(bool condition)
{
    if (!condition)
        abort();
}
