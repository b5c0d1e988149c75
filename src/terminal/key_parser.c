#include "terminal/key_parser.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "terminal/sequence.h"

#include <stdlib.h>
#include <string.h>
#include <termkey.h>

enum {
    LAST_FUNCTION_KEY = 12,
    LAST_CHARACTER = 0x10FFFF,
    LONGEST_KEY = 16, /* Bytes. */
};

static const Key named_keys[TERMKEY_N_SYMS] = {
    [TERMKEY_SYM_BACKSPACE] = KEYCODE_BACKSPACE,
    [TERMKEY_SYM_DEL] = KEYCODE_BACKSPACE,
    [TERMKEY_SYM_TAB] = KEYCODE_TAB,
    [TERMKEY_SYM_ENTER] = KEYCODE_ENTER,
    [TERMKEY_SYM_KPENTER] = KEYCODE_ENTER,
    [TERMKEY_SYM_ESCAPE] = KEYCODE_ESCAPE,
    [TERMKEY_SYM_UP] = KEYCODE_UP,
    [TERMKEY_SYM_DOWN] = KEYCODE_DOWN,
    [TERMKEY_SYM_LEFT] = KEYCODE_LEFT,
    [TERMKEY_SYM_RIGHT] = KEYCODE_RIGHT,
    [TERMKEY_SYM_INSERT] = KEYCODE_INSERT,
    [TERMKEY_SYM_DELETE] = KEYCODE_DELETE,
    [TERMKEY_SYM_PAGEUP] = KEYCODE_PAGE_UP,
    [TERMKEY_SYM_PAGEDOWN] = KEYCODE_PAGE_DOWN,
    [TERMKEY_SYM_HOME] = KEYCODE_HOME,
    [TERMKEY_SYM_END] = KEYCODE_END,
    /* What tmux, screen and the Linux console send for Home and End. */
    [TERMKEY_SYM_FIND] = KEYCODE_HOME,
    [TERMKEY_SYM_SELECT] = KEYCODE_END,
};

/* Made when first needed, as that reads terminfo, which the first frame should not wait for. */
static TermKey *termkey_of(KeyParser *parser)
{
    /* The real terminal's entry would add nothing that we need, and may be missing. */
    if (!parser->termkey)
        parser->termkey = termkey_new_abstract("dumb", TERMKEY_FLAG_UTF8 | TERMKEY_FLAG_CONVERTKP |
                                                           TERMKEY_FLAG_NOTERMIOS);
    if (!parser->termkey)
        abort();
    return parser->termkey;
}

void key_parser_free(KeyParser *parser)
{
    if (parser->termkey)
        termkey_destroy(parser->termkey);
}

static Key character_key(long character, int modifiers)
{
    if (character < ' ' || character > LAST_CHARACTER || character == UTF8_INVALID)
        return 0;
    if (!(modifiers & TERMKEY_KEYMOD_CTRL))
        return (Key)character;
    if (modifiers & TERMKEY_KEYMOD_ALT)
        return 0;
    if (character == 'h')
        return KEYCODE_BACKSPACE;
    return character == 'j' ? KEYCODE_ENTER : KEYMOD_CTRL | (Key)character;
}

/* 0 for a key that we have no name for. */
static Key key_of(const TermKeyKey *key)
{
    Key named = 0;
    if (key->type == TERMKEY_TYPE_UNICODE)
        return character_key(key->code.codepoint, key->modifiers);
    if (key->type == TERMKEY_TYPE_KEYSYM && key->code.sym > 0 && key->code.sym < TERMKEY_N_SYMS)
        named = named_keys[key->code.sym];
    if (key->type == TERMKEY_TYPE_FUNCTION && key->code.number <= LAST_FUNCTION_KEY)
        named = KEYCODE_F1 + key->code.number - 1;
    if (named && key->modifiers & TERMKEY_KEYMOD_SHIFT)
        named |= KEYMOD_SHIFT;
    if (named && key->modifiers & TERMKEY_KEYMOD_CTRL)
        named |= KEYMOD_CTRL;
    return named;
}

/* `code` has the button in its two lowest bits, then modifiers, and then the bits below. */
static bool read_mouse(KeyParser *parser, int code, bool released, int column, int row,
                       Event *event)
{
    enum { BUTTON_BITS = 3, NO_BUTTON = 3, MOVED = 32, WHEEL = 64, OTHER_BUTTONS = 128 };
    int button = code & BUTTON_BITS;
    if (code < 0 || code >= OTHER_BUTTONS)
        return false;
    /* A drag that leaves the window may be reported left of it or above it. */
    *event = (Event){.x = max_int(column - 1, 0), .y = max_int(row - 1, 0)};
    if (code & WHEEL) {
        event->kind = EVENT_WHEEL;
        event->wheel = button ? 1 : -1;
        return button < 2 && !released;
    }
    if (button != NO_BUTTON)
        parser->held = (Button)button;
    event->button = parser->held;
    event->kind = code & MOVED                      ? EVENT_DRAG
                  : released || button == NO_BUTTON ? EVENT_RELEASE
                                                    : EVENT_PRESS;
    return button != NO_BUTTON || !(code & MOVED);
}

/* `CSI < code ; column ; row M`, or `m` for a release. libtermkey keeps only 11 bits of the row,
 * which is too few where it counts pixels. */
static bool read_sgr_mouse(KeyParser *parser, const char *parameters, Event *event)
{
    enum { FARTHEST = 99999 };
    long numbers[3];
    for (size_t index = 0; index < COUNT_OF(numbers); index++) {
        char *end;
        numbers[index] = strtol(parameters, &end, 10);
        if (end == parameters || numbers[index] > FARTHEST || numbers[index] < -FARTHEST ||
            (index < 2 ? *end != ';' : *end != 'M' && *end != 'm'))
            return false;
        parameters = end + 1;
    }
    return read_mouse(parser, (int)numbers[0], parameters[-1] == 'm', (int)numbers[1],
                      (int)numbers[2], event);
}

/* What libtermkey must not be given. It reads outside its tables for a CSI with private or
 * intermediate bytes, checks neither the number of parameters nor their size, reads parameters that
 * a short `u` or `~` lacks, and takes a report of the cursor's place for F3. A report of a size
 * (`t`) is kept from it only so that it need not start up. */
static bool is_misread(const char *bytes, size_t length)
{
    if (length > LONGEST_KEY)
        return true;
    if (length < 3 || bytes[1] != '[')
        return false;
    char final = bytes[length - 1];
    const char *parameters = bytes + 2;
    if (parameters + strspn(parameters, "0123456789;") != bytes + length - 1)
        return true;
    long first = strtol(parameters, NULL, 10);
    return final == 'R' || final == 't' ||
           ((final == 'u' || final == '~') && (first == 0 || first == ESC));
}

/* Of the kitty keyboard protocol, what libtermkey lacks: `CSI code ; modifiers : 3 u`, which is a
 * release, Esc as `CSI 27 u`, and `CSI ? flags u`, the answer to our query. */
static bool read_kitty_key(const char *bytes, size_t length, Event *event)
{
    static const char release[] = ":3u";
    enum { REPORTS_EVENT_TYPES = 2 };
    if (length < sizeof "\033[9u" || bytes[1] != '[' || bytes[length - 1] != 'u')
        return false;
    if (bytes[2] == '?' && strtol(bytes + 3, NULL, 10) & REPORTS_EVENT_TYPES) {
        *event = (Event){.kind = EVENT_KEY_UP};
        return true;
    }
    long code = strtol(bytes + 2, NULL, 10);
    if (strncmp(bytes + length - strlen(release), release, strlen(release)) == 0)
        *event = (Event){.kind = EVENT_KEY_UP, .key = character_key(code, 0)};
    else if (code == ESC && !memchr(bytes, ':', length))
        event->key = KEYCODE_ESCAPE;
    return event->key != 0;
}

static bool read_key(TermKey *termkey, const char *bytes, size_t length, TermKeyKey *key)
{
    termkey_push_bytes(termkey, bytes, length);
    bool found = termkey_getkey(termkey, key) == TERMKEY_RES_KEY;
    /* Whatever is left over must not be taken for the start of the next key. */
    TermKeyKey rest;
    while (termkey_getkey_force(termkey, &rest) == TERMKEY_RES_KEY)
        found = false;
    return found;
}

bool key_parser_parse(KeyParser *parser, const char *bytes, size_t length, Event *event)
{
    *event = (Event){.kind = EVENT_KEY};
    if (length == 1 && bytes[0] >= ' ' && bytes[0] <= '~') {
        event->key = (Key)bytes[0];
        return true;
    }
    if (strncmp(bytes, "\033[[", 3) == 0) { /* F1 to F5 on the Linux console. */
        event->key = KEYCODE_F1 + bytes[3] - 'A';
        return bytes[3] >= 'A' && bytes[3] <= 'E';
    }
    if (strncmp(bytes, "\033[<", 3) == 0)
        return read_sgr_mouse(parser, bytes + 3, event);
    if (strncmp(bytes, "\033[M", 3) == 0) { /* The old form: three bytes, each 32 too high. */
        const unsigned char *operands = (const unsigned char *)bytes + 3;
        return read_mouse(parser, operands[0] - ' ', false, operands[1] - ' ', operands[2] - ' ',
                          event);
    }
    if (read_kitty_key(bytes, length, event))
        return true;
    TermKeyKey key = {0};
    if (is_misread(bytes, length) || !read_key(termkey_of(parser), bytes, length, &key))
        return false;
    event->key = key_of(&key);
    return event->key != 0;
}
