#include "terminal/base64.h"

void base64_add(Text *text, const char *bytes, size_t length)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < length; at += 3) {
        uint32_t group = 0;
        for (size_t byte = at; byte < at + 3; byte++)
            group = group << 8 | (byte < length ? (unsigned char)bytes[byte] : 0);
        char four[4];
        for (size_t digit = 0; digit < sizeof four; digit++)
            four[digit] = at + digit > length ? '=' : digits[group >> (18 - 6 * digit) & 63];
        text_add_bytes(text, four, sizeof four);
    }
}
