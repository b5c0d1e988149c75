#include "ui/settings/key_name.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistr.h>

static const struct {
    Key key;
    const char *name;
    const char *symbol; /* Shown in the name's place where the terminal can. */
} named_keys[] = {
    {' ', "Space", NULL},
    {KEYCODE_ENTER, "Enter", NULL},
    {KEYCODE_ESCAPE, "Esc", NULL},
    {KEYCODE_TAB, "Tab", NULL},
    {KEYCODE_BACKSPACE, "Bksp", "⌫"},
    {KEYCODE_DELETE, "Del", NULL},
    {KEYCODE_INSERT, "Insert", NULL},
    {KEYCODE_UP, "Up", "↑"},
    {KEYCODE_DOWN, "Down", "↓"},
    {KEYCODE_LEFT, "Left", "←"},
    {KEYCODE_RIGHT, "Right", "→"},
    {KEYCODE_HOME, "Home", NULL},
    {KEYCODE_END, "End", NULL},
    {KEYCODE_PAGE_UP, "PageUp", NULL},
    {KEYCODE_PAGE_DOWN, "PageDown", NULL},
    /* Read, but never shown. A config file takes a bare semicolon for a comment. */
    {KEYCODE_ENTER, "Return", NULL},
    {KEYCODE_ESCAPE, "Escape", NULL},
    {KEYCODE_BACKSPACE, "Backspace", NULL},
    {KEYCODE_DELETE, "Delete", NULL},
    {KEYCODE_PAGE_UP, "PgUp", NULL},
    {KEYCODE_PAGE_DOWN, "PgDn", NULL},
    {';', "Semicolon", NULL},
};

enum { FUNCTION_KEYS = 12, MODIFIERS = KEYMOD_CTRL | KEYMOD_SHIFT };

KeyName key_name(Key key, bool unicode)
{
    Key code = key & ~MODIFIERS;
    char bare[16] = "";
    bool capital = code >= 'A' && code <= 'Z';
    if (code >= KEYCODE_F1)
        snprintf(bare, sizeof bare, "F%u", code - KEYCODE_F1 + 1);
    else if (code > ' ' && code < KEYCODE_ENTER)
        u8_uctomb((uint8_t *)bare,
                  key & KEYMOD_CTRL && code < 0x80 ? (Key)toupper((int)code) : code, sizeof bare);
    for (size_t i = 0; !bare[0] && i < COUNT_OF(named_keys); i++)
        if (named_keys[i].key == code)
            snprintf(bare, sizeof bare, "%s",
                     unicode && named_keys[i].symbol ? named_keys[i].symbol : named_keys[i].name);
    KeyName name;
    snprintf(name.text, sizeof name.text, "%s%s%s", key & KEYMOD_CTRL ? "Ctrl+" : "",
             key & KEYMOD_SHIFT || capital ? "Shift+" : "", bare);
    return name;
}

static bool skip_modifier(const char **text, const char *word)
{
    size_t length = strlen(word);
    if (strncasecmp(*text, word, length) != 0 || strlen(*text) < length + 2 ||
        !strchr("-+", (*text)[length]))
        return false;
    *text += length + 1;
    return true;
}

static Key parse_bare(const char *text)
{
    const char *rest = text;
    Key character = utf8_next(&rest);
    if (!*rest)
        return character_width(character) > 0 ? character : 0;
    for (size_t i = 0; i < COUNT_OF(named_keys); i++)
        if (strcasecmp(text, named_keys[i].name) == 0)
            return named_keys[i].key;
    for (Key key = KEYCODE_F1; key < KEYCODE_F1 + FUNCTION_KEYS; key++)
        if (strcasecmp(text, key_name(key, false).text) == 0)
            return key;
    return 0;
}

Key key_parse(const char *text, size_t length)
{
    KeyName copy = {""};
    if (length >= sizeof copy.text)
        return 0;
    const char *rest = memcpy(copy.text, text, length);
    bool control = skip_modifier(&rest, "Ctrl"), shift = skip_modifier(&rest, "Shift");
    Key key = parse_bare(rest);
    if (key >= KEYCODE_ENTER)
        return key | (control ? KEYMOD_CTRL : 0) | (shift ? KEYMOD_SHIFT : 0);
    if (!control && !shift)
        return key;
    /* A terminal reports these with a letter only, and never both at once. */
    if (key >= 0x80 || !isalpha((int)key) || (control && shift))
        return 0;
    return control ? KEYMOD_CTRL | (Key)tolower((int)key) : (Key)toupper((int)key);
}

bool key_next(const char **cursor, Key *key)
{
    const char *start = *cursor + strspn(*cursor, " \t");
    size_t length = strcspn(start, " \t");
    *cursor = start + length;
    /* A list may have commas as well. */
    *key = key_parse(start, length - (length > 1 && start[length - 1] == ','));
    return length > 0;
}
