#include "base/number.h"

#include <errno.h>
#include <stdlib.h>

bool number_parse(const char *string, int64_t low, int64_t high, int64_t *number)
{
    char *end;
    errno = 0;
    long long value = strtoll(string, &end, 10);
    if (errno || end == string || *end || value < low || value > high)
        return false;
    *number = value;
    return true;
}
