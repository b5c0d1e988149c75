#include "records/exchange/spreadsheet.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"

#include <string.h>
#include <time.h>

static bool read_as(const char *cell, const char *date_form, Milliseconds *reading)
{
    static const char *const time_forms[] = {" %H:%M:%S", " %I:%M:%S %p", " %H:%M", " %I:%M %p",
                                             ""};
    for (size_t i = 0; i < COUNT_OF(time_forms); i++) {
        struct tm parts = {0};
        const char *rest = strptime(cell, date_form, &parts);
        rest = rest ? strptime(rest + (*rest == ','), time_forms[i], &parts) : NULL;
        Date date = {parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday};
        if (rest && !*rest && date.year >= 1970 && date_exists(date)) {
            *reading = day_from_date(date) * MILLISECONDS_A_DAY +
                       ((parts.tm_hour * 60 + parts.tm_min) * 60 + parts.tm_sec) * 1000;
            return true;
        }
    }
    return false;
}

bool spreadsheet_date(const char *cell, Milliseconds *reading, Error *error)
{
    static const char *const forms[] = {"%d/%m/%Y", "%m/%d/%Y", "%d-%m-%Y", "%m-%d-%Y",
                                        "%d.%m.%Y", "%d %b %Y", "%d-%b-%Y", "%b %d, %Y"};
    static const char advice[] =
        "import the timer's own file, or write it like 2026-03-14 18:05:09";
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        Milliseconds read;
        if (!read_as(cell, forms[i], &read))
            continue;
        if (found && read != *reading)
            return FAIL(error, "the date \"%.40s\" could be day first or month first; %s", cell,
                        advice);
        *reading = read;
        found = true;
    }
    return found || FAIL(error, "the date \"%.40s\" cannot be read; %s", cell, advice);
}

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
