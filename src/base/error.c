#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void error_set(Error *error, size_t offset, size_t length, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->offset = offset;
    error->length = length;
}
