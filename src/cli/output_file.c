#include "cli/output_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

bool has_extension(const char *path, const char *extension)
{
    size_t length = strlen(path), wanted = strlen(extension);
    return length >= wanted && strcasecmp(path + length - wanted, extension) == 0;
}

bool output_file_write(const char *path, const Text *bytes, Error *error)
{
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(bytes->bytes, 1, bytes->length, file) == bytes->length;
    if (file && fclose(file) != 0)
        written = false;
    return written || FAIL(error, "cannot write %.300s: %s", path, strerror(errno));
}
