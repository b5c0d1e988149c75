#include "modes/race/ghost_text.h"

#include "base/number.h"
#include "modes/daily/problem.h"

#include <string.h>
#include <zlib.h>

static const char marker[] = "cubeghost", digits[] = "abcdefghijklmnopqrstuvwxyz234567";

enum {
    VERSION = '1',
    DIGIT_BITS = 5,
    WORD_LENGTH = 32, /* Spaces give a chat program somewhere to wrap. */
    MORE_FOLLOWS = 0x80,

    LAST_RACE = 1000000,
    MOST_MARKERS = 8, /* That are tried, so that no text takes long to refuse. */
    MOVE_CODES = 3 * 3 * 3 * 4
};

/* A move is its axis, its first and last layers, and one of these. */
static const int8_t amounts[] = {1, -1, 2, -2};

static uint32_t code_of_move(const Puzzle *cube, Move move)
{
    int amount = move.amount == 2 || move.amount == -2 ? move.amount
                 : move_steps(cube, move) == 1         ? 1
                                                       : -1;
    int index = 0;
    while (amounts[index] != amount)
        index++;
    return (uint32_t)(((move.axis * 3 + move.first) * 3 + move.last) * 4 + index);
}

static Move move_of_code(uint32_t code)
{
    return (Move){(uint8_t)(code / 36), (uint8_t)(code / 12 % 3), (uint8_t)(code / 4 % 3),
                  amounts[code % 4]};
}

static void add_number(Text *bytes, uint32_t number)
{
    do {
        char byte = (char)(number % MORE_FOLLOWS | (number >= MORE_FOLLOWS ? MORE_FOLLOWS : 0));
        text_add_bytes(bytes, &byte, 1);
        number /= MORE_FOLLOWS;
    } while (number > 0);
}

static uint32_t checksum(const Text *bytes, size_t length)
{
    return (uint32_t)crc32(0, (const Bytef *)text_string(bytes), (uInt)length);
}

static void add_base32(const Text *bytes, Text *text)
{
    const uint8_t *data = (const uint8_t *)bytes->bytes;
    for (size_t bit = 0; bit < 8 * bytes->length; bit += DIGIT_BITS) {
        unsigned pair =
            (unsigned)data[bit / 8] << 8 | (bit / 8 + 1 < bytes->length ? data[bit / 8 + 1] : 0U);
        if (bit / DIGIT_BITS % WORD_LENGTH == 0)
            text_add(text, " ");
        text_add_bytes(text, &digits[pair >> (16 - DIGIT_BITS - bit % 8) & 31], 1);
    }
}

void ghost_encode(const Puzzle *cube, const Ghost *ghost, Text *text)
{
    Text bytes = {0};
    add_number(&bytes, (uint32_t)daily_number(ghost->day));
    add_number(&bytes, ghost->is_practice);
    add_number(&bytes, (uint32_t)strlen(ghost->name.text));
    text_add(&bytes, ghost->name.text);
    add_number(&bytes, (uint32_t)ghost->moves.alg.count);
    Milliseconds before = 0;
    for (size_t i = 0; i < ghost->moves.alg.count; i++) {
        Milliseconds at = ghost->moves.times[i] / HUNDREDTH;
        add_number(&bytes, code_of_move(cube, ghost->moves.alg.moves[i]));
        add_number(&bytes, (uint32_t)(at - before));
        before = at;
    }
    add_number(&bytes, checksum(&bytes, bytes.length));
    text_printf(text, "%s%c", marker, VERSION);
    add_base32(&bytes, text);
    text_free(&bytes);
}

void ghost_share(const Puzzle *cube, const Ghost *ghost, Text *text)
{
    text_printf(text, "cube race #%d: %s%s%s, %zu moves%s. Paste this into cube daily --race:\n",
                daily_number(ghost->day), ghost->name.text, *ghost->name.text ? " in " : "",
                result_name(ghost_time(ghost)).text, alg_turn_count(cube, &ghost->moves.alg),
                ghost->is_practice ? " (practice)" : "");
    ghost_encode(cube, ghost, text);
}

static char lower_case(char character)
{
    return is_letter((unsigned char)character) ? (char)(character | ' ') : character;
}

/* Steps to the next letter or digit, and past it. Gives 0 at the end. */
static char next_character(const char **text)
{
    while (**text && !is_letter((unsigned char)**text) && !is_digit(**text))
        ++*text;
    return **text ? lower_case(*(*text)++) : '\0';
}

/* What follows the first marker, which may itself have been broken across lines; or NULL. */
static const char *after_marker(const char *text)
{
    for (; *text; text++) {
        if (lower_case(*text) != *marker)
            continue;
        const char *rest = text, *wanted = marker;
        while (*wanted && next_character(&rest) == *wanted)
            wanted++;
        if (!*wanted && is_digit(next_character(&(const char *){rest})))
            return rest;
    }
    return NULL;
}

bool ghost_is_in(const char *text)
{
    return after_marker(text) != NULL;
}

/* A quoted line may start with words: "Ann> ", "[12:01] Ann: ", "&gt; ". Gives the line without.
 * Such a start may have several signs in it, but a line may also end with a smiley. */
static const char *without_quoting(const char *line, bool to_last_sign)
{
    const char *start = line;
    for (; *line && *line != '\n' && *line != '\r'; line++) {
        if (!strchr(">:;]|", *line) || (*line == ':' && line[1] != ' '))
            continue;
        start = line + 1;
        if (!to_last_sign)
            break;
    }
    return start;
}

typedef enum { QUOTED_BY_SIGNS, QUOTED_TO_FIRST_SIGN, QUOTED_TO_LAST_SIGN, QUOTINGS } Quoting;

/* Whatever follows the code is read too, and does no harm, as the code tells its own length. */
static Text read_base32(const char *text, Quoting quoting)
{
    Text bytes = {0};
    unsigned held = 0;
    int bits = 0;
    while (*text) {
        char character = lower_case(*text++);
        if (quoting != QUOTED_BY_SIGNS && (character == '\n' || character == '\r'))
            text = without_quoting(text, quoting == QUOTED_TO_LAST_SIGN);
        const char *digit = strchr(digits, character);
        if (!digit)
            continue;
        held = (held & 0xFF) << DIGIT_BITS | (unsigned)(digit - digits);
        bits += DIGIT_BITS;
        if (bits >= 8) {
            bits -= 8;
            text_add_bytes(&bytes, &(char){(char)(held >> bits)}, 1);
        }
    }
    return bytes;
}

typedef struct {
    Text bytes;
    size_t at;
    bool failed; /* Every number after that is 0. */
} Reader;

static uint32_t read_number(Reader *reader, uint32_t most)
{
    uint64_t number = 0;
    for (int shift = 0; !reader->failed && shift < 32 && reader->at < reader->bytes.length;
         shift += 7) {
        uint8_t byte = (uint8_t)reader->bytes.bytes[reader->at++];
        number |= (uint64_t)(byte % MORE_FOLLOWS) << shift;
        if (number > most)
            break;
        if (byte < MORE_FOLLOWS)
            return (uint32_t)number;
    }
    reader->failed = true;
    return 0;
}

static GhostName read_name(Reader *reader)
{
    char name[MAX_GHOST_NAME + 1] = "";
    size_t length = read_number(reader, MAX_GHOST_NAME);
    reader->failed |= reader->at + length > reader->bytes.length;
    if (!reader->failed) {
        memcpy(name, reader->bytes.bytes + reader->at, length);
        reader->at += length;
    }
    return ghost_name(name);
}

static void read_moves(Reader *reader, Ghost *ghost)
{
    Milliseconds at = 0;
    for (uint32_t left = read_number(reader, MAX_GHOST_MOVES); left > 0 && !reader->failed;
         left--) {
        Move move = move_of_code(read_number(reader, MOVE_CODES - 1));
        at += (Milliseconds)HUNDREDTH * read_number(reader, LONGEST_TIME / HUNDREDTH);
        reader->failed |= move.first > move.last || at > LONGEST_TIME;
        timed_moves_add(&ghost->moves, move, at);
    }
}

static bool read_code(const char *code, Quoting quoting, Ghost *ghost)
{
    Reader reader = {.bytes = read_base32(code, quoting)};
    *ghost = (Ghost){.origin = GHOST_SHARED};
    ghost->day = (Day)read_number(&reader, LAST_RACE) - daily_number(0);
    ghost->is_practice = read_number(&reader, 1);
    ghost->name = read_name(&reader);
    read_moves(&reader, ghost);
    uint32_t expected = checksum(&reader.bytes, reader.at);
    bool is_whole = read_number(&reader, UINT32_MAX) == expected && !reader.failed;
    text_free(&reader.bytes);
    if (!is_whole)
        ghost_free(ghost);
    return is_whole;
}

static bool check_solution(const Puzzle *cube, Ghost *ghost, Error *error)
{
    int number = daily_number(ghost->day);
    ghost->start = race_position(cube, ghost->day);
    if (ghost_ends_solved(cube, ghost))
        return true;
    ghost_free(ghost);
    return FAIL(error, "the ghost's moves do not solve race #%d", number);
}

bool ghost_decode(const Puzzle *cube, const char *text, Ghost *ghost, Error *error)
{
    if (strlen(text) > MAX_GHOST_TEXT)
        return FAIL(error, "a ghost's text is at most 64 KB");
    const char *code = after_marker(text);
    if (!code)
        return FAIL(error, "there is no ghost in that text; one starts with %s%c", marker, VERSION);
    bool is_later = false;
    for (int tries = 0; code && tries < MOST_MARKERS; tries++, code = after_marker(code)) {
        is_later = next_character(&code) > VERSION;
        for (Quoting quoting = 0; !is_later && quoting < QUOTINGS; quoting++)
            if (read_code(code, quoting, ghost))
                return check_solution(cube, ghost, error);
    }
    return FAIL(error, is_later ? "the ghost is from a later version of cube"
                                : "the ghost is cut short or changed; copy all of it again");
}
