#include "ui/frame/key_alias.h"

#include "base/memory.h"
#include "base/utf8.h"

/* Each character typed stands where the one below it does. */
static const struct {
    const char *typed, *meant;
} rows[] = {
    {"&é\"'(-è_çà", "1234567890"},                                             /* French AZERTY */
    {"§", "6"},                                                                /* Belgian AZERTY */
    {"йцукенгшщзхъфывапролджэячсмитьбю", "qwertyuiop[]asdfghjkl;'zxcvbnm,."},  /* Russian */
    {"ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ", "QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>"}, /* with Shift */
    {"іІ", "sS"},                                                              /* Ukrainian */
};

Key key_alias(Key key)
{
    Key modifiers = key & KEYMOD_CTRL;
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        const char *typed = rows[row].typed;
        for (const char *meant = rows[row].meant; *meant; meant++)
            if ((utf8_next(&typed) | modifiers) == key)
                return (Key)*meant | modifiers;
    }
    return key;
}
