#include "records/exchange/spreadsheet.h"

#include "base/number.h"
#include "base/utf8.h"

#include <string.h>

bool spreadsheet_number(const char *cell, int64_t low, int64_t high, int64_t *number)
{
    enum { THOUSAND = 3 };
    char digits[24] = "";
    for (size_t count = 0, group = 0; *cell && count + 1 < sizeof digits;) {
        uint32_t character = utf8_next(&cell);
        if (character >= '0' && character <= '9') {
            digits[count++] = (char)character;
            group++;
            continue;
        }
        bool point = character == '.' || character == ',';
        bool mark = point || character == '\'' || is_blank(character);
        if (mark && group > 0 && group <= THOUSAND && strspn(cell, "0123456789") == THOUSAND)
            group = 0;
        else if (point && !cell[strspn(cell, "0")])
            cell += strlen(cell);
        else
            return false;
    }
    return !*cell && number_parse(digits, low, high, number);
}
