/* Base 64, in which terminals take the bytes of a picture or of the clipboard. */
#pragma once

#include "base/text.h"

void base64_add(Text *text, const char *bytes, size_t length);
