#include "base/utf8.h"

#include <stdbool.h>
#include <string.h>
#include <unistr.h>
#include <uniwidth.h>

uint32_t utf8_next(const char **cursor)
{
    const uint8_t *bytes = (const uint8_t *)*cursor;
    if (*bytes < 0x80) {
        *cursor += *bytes != 0;
        return *bytes;
    }
    ucs4_t character;
    int length = u8_strmbtouc(&character, bytes);
    *cursor += length > 0 ? length : 1;
    return length > 0 ? character : UTF8_INVALID;
}

size_t utf8_back(const char *string, size_t offset)
{
    const uint8_t *start = (const uint8_t *)string;
    const uint8_t *previous = u8_prev(&(ucs4_t){0}, start + offset, start);
    return previous ? (size_t)(previous - start) : offset - (offset > 0);
}

bool is_blank(uint32_t character)
{
    return character == ' ' || (character >= '\t' && character <= '\r') || character == 0xA0 ||
           (character >= 0x2000 && character <= 0x200B) || character == 0x202F ||
           character == 0x2060 || character == 0x3000 || character == 0xFEFF;
}

/* Line separators and bidirectional controls. They reorder or break the text around them, so they
 * could disguise it. */
static bool steers_layout(uint32_t character)
{
    return (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

int character_width(uint32_t character)
{
    if (character < 0xA0)
        return character >= ' ' && character <= '~' ? 1 : -1;
    if (character == UTF8_INVALID || steers_layout(character))
        return -1;
    return uc_width(character, "UTF-8");
}

static int shown_width(uint32_t character)
{
    int width = character_width(character);
    return width < 0 ? 1 : width;
}

int utf8_width(const char *string)
{
    int width = 0;
    while (*string)
        width += shown_width(utf8_next(&string));
    return width;
}

size_t utf8_first_line(const char *string, int width, const char **rest)
{
    const char *end = string, *last_space = NULL;
    for (int used = 0; *end && *end != '\n';) {
        const char *next = end;
        if (*end == ' ' && end > string)
            last_space = end;
        used += shown_width(utf8_next(&next));
        if (used > width && end > string) {
            end = last_space ? last_space : end;
            break;
        }
        end = next;
    }
    *rest = end + strspn(end, " ");
    *rest += **rest == '\n';
    return (size_t)(end - string);
}
