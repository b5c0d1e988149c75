/* The file that a command's --output names. */
#pragma once

#include "base/text.h"

/* In either case. The extension includes its dot. */
bool has_extension(const char *path, const char *extension);

bool output_file_write(const char *path, const Text *bytes, Error *error);
