#include "records/exchange/penalty_cell.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/scan.h"
#include "records/exchange/spreadsheet.h"

#include <stdlib.h>
#include <strings.h>

void penalty_cell_add(Penalty penalty, Text *text)
{
    text_add(text, penalty == PENALTY_NONE ? "OK" : penalty & PENALTY_DNF ? "DNF" : "");
    if (penalty_time(penalty) > 0)
        text_printf(text, "%splus %d%s", penalty & PENALTY_DNF ? " " : "",
                    (int)(penalty_time(penalty) / 1000),
                    penalty & PENALTY_LATE_START ? " (late start)" : "");
}

/* Reads what penalty_cell_add writes, also with + for "plus". */
static bool read_words(const char *cell, Penalty *penalty)
{
    *penalty = skip_word(&cell, "DNF") ? PENALTY_DNF : PENALTY_NONE;
    if (!skip_word(&cell, "plus") && !skip_word(&cell, "+"))
        return !*cell || (!*penalty && strcasecmp(cell, "OK") == 0);
    char *end;
    long seconds = strtol(cell, &end, 10);
    cell = end;
    bool late = skip_word(&cell, "(late start)");
    long judged = seconds / 2 - (late ? 1 : 0);
    if (*cell || seconds % 2 != 0 || judged < 0 || judged > MAX_PLUS_TWOS)
        return false;
    *penalty |= (Penalty)judged * PENALTY_PLUS_TWO | (late ? PENALTY_LATE_START : 0);
    return true;
}

/* Twisty Timer's codes. Cubic Timer adds 100 for each +2 of a multi-blind attempt. */
static bool read_code(const char *cell, Penalty *penalty)
{
    static const Penalty codes[] = {PENALTY_NONE, PENALTY_PLUS_TWO, PENALTY_DNF};
    int64_t code;
    if (!spreadsheet_number(cell, 0, 99999, &code) || code % 100 >= (int)COUNT_OF(codes))
        return false;
    *penalty = codes[code % 100];
    if (*penalty != PENALTY_PLUS_TWO)
        *penalty |= (Penalty)min_int((int)(code / 100), MAX_PLUS_TWOS) * PENALTY_PLUS_TWO;
    return true;
}

bool penalty_cell_read(const char *cell, Penalty *penalty, Error *error)
{
    return read_code(cell, penalty) || read_words(cell, penalty) ||
           FAIL(error, "the penalty \"%.40s\" is not 0, 1 (for +2), 2 or DNF", cell);
}
