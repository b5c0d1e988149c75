#include "render/stand_in.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <uninorm.h>

enum { ASCII_END = 0x80, LINES_START = 0x2500, BLOCKS_START = 0x2580, BLOCKS_END = 0x25A0 };
enum { BRAILLE_BLANK = 0x2800, BRAILLE_END = 0x2900, FIRST_SYMBOL = 0x2000 };

static const struct {
    char ascii;
    const char *characters;
} stand_ins[] = {
    {' ', "\u00A0"},   {'-', "─━═╌┄–—−·"}, {'|', "│┃║╎┆▏▕"}, {'_', "▁▂"},     {'.', "░"},
    {':', "▒"},        {'~', "…≈"},        {'\'', "‘’′"},    {'"', "“”″"},    {'<', "←◀◂◄‹«⌫≤↺"},
    {'>', "→▶▸►›»≥↻"}, {'^', "↑▲▴⇧↖↗"},    {'v', "↓▼▾↙↘"},   {'*', "•●★◆✓✔"}, {'o', "○◇☆°□"},
    {'x', "×✗✘"},      {'#', "■▪"},        {'/', "╱"},       {'\\', "╲"},     {'+', "±"},
    {'<', "⏎↵"},
};

/* The symbols that console fonts share with code page 437. */
static const char console_symbols[] = "─│┌┐└┘├┤┬┴┼█▀▄▌▐░▒■←↑→↓▲▼•";

static bool contains(const char *characters, uint32_t wanted)
{
    for (uint32_t character; (character = utf8_next(&characters));)
        if (character == wanted)
            return true;
    return false;
}

/* An accented letter without its accent. */
static uint32_t base_letter(uint32_t character)
{
    ucs4_t parts[UC_DECOMPOSITION_MAX_LENGTH];
    while (character >= ASCII_END && uc_canonical_decomposition(character, parts) > 0)
        character = parts[0];
    return character < ASCII_END ? character : '?';
}

static uint32_t stand_in(uint32_t character)
{
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++)
        if (contains(stand_ins[i].characters, character))
            return (uint32_t)stand_ins[i].ascii;
    if (character >= LINES_START && character < BLOCKS_END)
        return character < BLOCKS_START ? '+' : '#';
    if (character >= BRAILLE_BLANK && character < BRAILLE_END)
        return character == BRAILLE_BLANK ? ' ' : '*';
    return base_letter(character);
}

uint32_t glyph_or_stand_in(const Look *look, uint32_t character)
{
    if (character < ASCII_END || (look->unicode && !look->few_glyphs))
        return character;
    if (look->unicode && (character < FIRST_SYMBOL || contains(console_symbols, character)))
        return character;
    return stand_in(character);
}
