#include "notation/syntax.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "notation/notation.h"
#include "notation/position.h"
#include "notation/spelling.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_NUMBER = 999999999, MIDDLE_DOT = 0xB7, TIMES_SIGN = 0xD7, LETTERS = 'Z' - 'A' + 1 };

typedef struct {
    const Puzzle *puzzle;
    const char *text, *cursor;
    int depth, square_depth;
    bool has_many_commas;
    Syntax *syntax;
    Error *error;
} Parser;

/* Blames what lies from `start` to the cursor, or at least one character. */
#define MISTAKE(parser, start, ...)                                                                \
    FAIL_AT((parser)->error, (size_t)((start) - (parser)->text),                                   \
            (parser)->cursor > (start) ? (size_t)((parser)->cursor - (start)) : 1, __VA_ARGS__)

static bool is_prime(uint32_t character)
{
    return character == '\'' || character == '`' || character == 'i' || character == 0xB4 ||
           character == 0x2BC || character == 0x2018 || character == 0x2019 || character == 0x2032;
}

static bool is_pause(uint32_t character)
{
    return is_blank(character) || character == '.' || character == MIDDLE_DOT;
}

static bool is_times(uint32_t character)
{
    return character == '*' || character == TIMES_SIGN;
}

static bool is_one_of(char character, const char *set)
{
    return character && strchr(set, character);
}

static bool accept(Parser *parser, bool (*wanted)(uint32_t))
{
    const char *next = parser->cursor;
    if (!wanted(utf8_next(&next)))
        return false;
    parser->cursor = next;
    return true;
}

/* The bytes of a move count such as (20f) or (18f*), with which solvers end a line; or 0. */
static size_t move_count_length(const char *text)
{
    size_t digits = *text == '(' ? strspn(text + 1, "0123456789") : 0;
    if (digits == 0 || !is_one_of(text[1 + digits], "fhqs"))
        return 0;
    const char *close = text + 2 + digits + (text[2 + digits] == '*');
    if (*close != ')')
        return 0;
    char next = close[1 + strspn(close + 1, " \t")];
    return next == '\0' || is_one_of(next, "\r\n/") ? (size_t)(close + 1 - text) : 0;
}

static void skip_pauses(Parser *parser)
{
    for (;;) {
        const char *comment_end = parser->cursor[0] == '/' && parser->cursor[1] == '*'
                                      ? strstr(parser->cursor + 2, "*/")
                                      : NULL;
        size_t count = parser->depth == 0 ? move_count_length(parser->cursor) : 0;
        if (comment_end)
            parser->cursor = comment_end + 2;
        else if (count)
            parser->cursor += count;
        else if (parser->cursor[0] == '/' && parser->cursor[1] == '/')
            parser->cursor += strcspn(parser->cursor, "\r\n");
        else if (*parser->cursor == ',' && parser->has_many_commas && !parser->square_depth)
            parser->cursor++;
        else if (!accept(parser, is_pause))
            return;
    }
}

/* Leaves `*number` alone where no digit is next. */
static bool read_number(Parser *parser, int *number)
{
    const char *start = parser->cursor;
    int64_t value = 0;
    for (; is_digit(*parser->cursor); parser->cursor++)
        value = value > MAX_NUMBER ? value : value * 10 + *parser->cursor - '0';
    if (value > MAX_NUMBER)
        return MISTAKE(parser, start, "a number here is at most 999,999,999");
    if (parser->cursor > start)
        *number = (int)value;
    return true;
}

/* In R3Uw the 3 could be the amount of the first move or the layer of the second. */
static bool number_is_doubtful(const Parser *parser, int number)
{
    const char *next = parser->cursor;
    if (next[0] == '-' && is_digit(next[1]))
        return true;
    const char *numbered = parser->puzzle->type->notation->numbered_families;
    if (number < 3 || !numbered || !is_one_of(*next, numbered))
        return false;
    return next[1] == 'w' || parser->puzzle->layer_count > 3;
}

/* Reads 2, ', 2' or '2. */
static bool read_amount(Parser *parser, int *count, bool *inverted)
{
    *inverted = accept(parser, is_prime);
    const char *digits = parser->cursor;
    *count = 1;
    if (!read_number(parser, count))
        return false;
    if (parser->cursor > digits && number_is_doubtful(parser, *count))
        return MISTAKE(parser, digits,
                       "this number could belong to the move before or the one after; "
                       "put a space on one side of it");
    *inverted = *inverted || accept(parser, is_prime);
    return true;
}

static inline size_t add_node(Parser *parser, Node node)
{
    Syntax *syntax = parser->syntax;
    syntax->nodes = reserve(syntax->nodes, &syntax->capacity, syntax->count + 1, sizeof node);
    node.end = (uint32_t)syntax->count + 1;
    syntax->nodes[syntax->count] = node;
    return syntax->count++;
}

static bool refuse_character(Parser *parser, const char *start)
{
    const char *at = parser->cursor;
    if (at > start)
        return MISTAKE(parser, start, "a layer number comes straight before a face, as in 2R");
    if (at[0] == '/' && at[1] == '*')
        return MISTAKE(parser, at, "the comment opened here is not closed");
    uint32_t character = utf8_next(&parser->cursor);
    if (is_prime(character))
        return MISTAKE(parser, at, "a prime comes once, straight after a move, as in R'");
    if (character == UTF8_INVALID)
        return MISTAKE(parser, at, "this byte is not UTF-8 text");
    return MISTAKE(parser, at, "%.*s is no move", (int)(parser->cursor - at), at);
}

static bool read_layer_numbers(Parser *parser, Spelling *spelling)
{
    const char *start = parser->cursor;
    if (!is_digit(*start))
        return true;
    if (!read_number(parser, &spelling->to))
        return false;
    if (parser->cursor[0] == '-' && is_digit(parser->cursor[1])) {
        parser->cursor++;
        spelling->from = spelling->to;
        if (!read_number(parser, &spelling->to))
            return false;
    }
    return (*start != '0' && spelling->to) || MISTAKE(parser, start, "layers count from 1");
}

static bool starts_long_family(const Parser *parser)
{
    for (const char *const *family = parser->puzzle->type->notation->long_families;
         family && *family; family++)
        if (strncmp(parser->cursor, *family, 2) == 0)
            return true;
    return false;
}

/* Reads what follows the family: a mark and an amount, or else one or two like signs. */
static bool read_ending(Parser *parser, Spelling *spelling)
{
    char sign = *parser->cursor;
    if (parser->puzzle->type->notation->has_signs && is_one_of(sign, "+-")) {
        int count = parser->cursor[1] == sign ? 2 : 1;
        parser->cursor += count;
        spelling->mark = '+';
        spelling->amount = sign == '+' ? count : -count;
        return true;
    }
    if (is_one_of(*parser->cursor, "wWv"))
        spelling->mark = (char)(*parser->cursor++ | ' ');
    bool inverted;
    if (!read_amount(parser, &spelling->amount, &inverted))
        return false;
    spelling->amount *= inverted ? -1 : 1;
    return true;
}

static bool parse_move(Parser *parser)
{
    const char *start = parser->cursor;
    Spelling spelling = {0};
    if (!read_layer_numbers(parser, &spelling))
        return false;
    if (!is_letter(*parser->cursor))
        return refuse_character(parser, start);
    bool is_long = starts_long_family(parser);
    for (int i = 0; i < (is_long ? 2 : 1); i++)
        spelling.family[i] = *parser->cursor++;
    if (!read_ending(parser, &spelling))
        return false;
    /* Among moves that are written without spaces, its two letters could be two moves. */
    if (is_long && (is_letter(*parser->cursor) ||
                    (start > parser->text && (is_letter(start[-1]) || start[-1] == '\''))))
        return MISTAKE(parser, start, "%s could be one move or two; put spaces between moves",
                       spelling.family);
    Move move;
    Error cause;
    if (!spelling_move(parser->puzzle, spelling, &move, &cause))
        return MISTAKE(parser, start, "%s", cause.message);
    if (move.amount)
        add_node(parser, (Node){.kind = NODE_MOVE, .move = move, .length = 1});
    return true;
}

static uint32_t capped(uint64_t length)
{
    return length < UINT32_MAX ? (uint32_t)length : UINT32_MAX;
}

static void close_node(Parser *parser, size_t index, int repeats)
{
    Node *nodes = parser->syntax->nodes, *node = &nodes[index];
    node->end = (uint32_t)parser->syntax->count;
    node->middle = node->kind == NODE_GROUP ? node->end : node->middle;
    node->repeats = (uint32_t)repeats;
    uint64_t length = 0;
    for (size_t child = index + 1; child < node->end; child = nodes[child].end) {
        bool twice =
            node->kind == NODE_COMMUTATOR || (node->kind == NODE_CONJUGATE && child < node->middle);
        length += (uint64_t)nodes[child].length << twice;
    }
    node->length = capped((uint64_t)capped(length) * node->repeats);
}

static bool parse_sequence(Parser *parser);

static bool descend(Parser *parser, const char *at)
{
    return ++parser->depth <= MAX_ALG_NESTING ||
           MISTAKE(parser, at, "brackets nest at most %d deep", MAX_ALG_NESTING);
}

/* Reads what follows a comma or colon. As cubers write it, [A: B, C] is [A: [B, C]]. */
static bool parse_second_part(Parser *parser, size_t index)
{
    Node *node = &parser->syntax->nodes[index];
    node->kind = *parser->cursor++ == ',' ? NODE_COMMUTATOR : NODE_CONJUGATE;
    node->middle = (uint32_t)parser->syntax->count;
    bool may_go_on = node->kind == NODE_CONJUGATE;
    size_t rest = add_node(parser, (Node){.kind = NODE_GROUP});
    if (!parse_sequence(parser))
        return false;
    if (may_go_on && is_one_of(*parser->cursor, ",:")) {
        if (!descend(parser, parser->cursor) || !parse_second_part(parser, rest))
            return false;
        parser->depth--;
    }
    close_node(parser, rest, 1);
    return true;
}

static bool refuse_separator(Parser *parser)
{
    const char *at = parser->cursor;
    if (is_one_of(*at, ")]"))
        return MISTAKE(parser, at, "this %c closes no bracket of its kind", *at);
    return MISTAKE(parser, at,
                   "a %s stands once inside square brackets, as in [R%c U]; "
                   "put spaces between plain moves",
                   *at == ',' ? "comma" : "colon", *at);
}

/* Nobody writes a rotation as x3 or more, so after a bracket that means a number of repeats. */
static bool accept_x_as_times(Parser *parser)
{
    const char *x = parser->cursor;
    if (!is_one_of(*x, "xX") || !is_digit(x[1]) || (x[1] < '3' && !is_digit(x[2])))
        return false;
    parser->cursor++;
    return true;
}

static bool read_repeats(Parser *parser, size_t index)
{
    const char *after = parser->cursor;
    if (is_one_of(after[0], "xX") && is_one_of(after[1], "012") && !is_digit(after[2])) {
        parser->cursor += 2;
        return MISTAKE(parser, after,
                       "x%c could be a repeat or a rotation; write *%c to repeat, "
                       "or put a space before the x",
                       after[1], after[1]);
    }
    parser->cursor += strspn(after, " ");
    if (accept(parser, is_times) || accept_x_as_times(parser)) {
        parser->cursor += strspn(parser->cursor, " ");
        if (!is_digit(*parser->cursor))
            return MISTAKE(parser, after, "the number of repeats is missing, as in (R U)*3");
    } else {
        parser->cursor = after;
    }
    int repeats;
    if (!read_amount(parser, &repeats, &parser->syntax->nodes[index].inverted))
        return false;
    close_node(parser, index, repeats);
    return true;
}

static bool parse_bracket(Parser *parser)
{
    const char *open = parser->cursor++;
    bool square = *open == '[';
    size_t index = add_node(parser, (Node){.kind = NODE_GROUP});
    parser->square_depth += square;
    if (!descend(parser, open) || !parse_sequence(parser))
        return false;
    if (square && *parser->cursor == ']')
        return MISTAKE(parser, open, "a comma or colon is missing: write [R, U] or [R: U]");
    if (square && is_one_of(*parser->cursor, ",:") && !parse_second_part(parser, index))
        return false;
    if (!*parser->cursor) {
        parser->cursor = open;
        return MISTAKE(parser, open, "the bracket opened here is not closed");
    }
    if (*parser->cursor != (square ? ']' : ')'))
        return refuse_separator(parser);
    parser->cursor++;
    parser->depth--;
    parser->square_depth -= square;
    return read_repeats(parser, index);
}

typedef struct {
    const PuzzleType *type;
    Move move;
} KnownMove;

/* What a capital means when it is followed by nothing, a prime or a 2. Each thread remembers that
 * for the last puzzle that it was read for. The amount is 0 where it is no move. */
static Move plain_move(const Puzzle *puzzle, char capital, int ending)
{
    static const int amounts[] = {1, -1, 2};
    static _Thread_local KnownMove remembered[LETTERS][COUNT_OF(amounts)];
    KnownMove *known = &remembered[capital - 'A'][ending];
    if (known->type != puzzle->type) {
        known->type = puzzle->type;
        Spelling spelling = {.family = {capital}, .amount = amounts[ending]};
        if (!spelling_move(puzzle, spelling, &known->move, &(Error){0}))
            known->move.amount = 0;
    }
    return known->move;
}

/* Nearly all text is moves such as R, R' and R2, with a space between. A batch of easy searches
 * would spend more time on parse_move than on searching, so those take this short cut. */
static void accept_plain_moves(Parser *parser)
{
    for (const char *at = parser->cursor; *at >= 'A' && *at <= 'Z'; parser->cursor = at) {
        int ending = (at[1] == '\'') + 2 * (at[1] == '2');
        const char *end = at + 1 + (ending > 0);
        Move move = plain_move(parser->puzzle, *at, ending);
        if ((*end && *end != ' ') || !move.amount)
            return;
        add_node(parser, (Node){.kind = NODE_MOVE, .move = move, .length = 1});
        at = *end ? end + 1 : end;
    }
}

static bool parse_sequence(Parser *parser)
{
    for (;;) {
        accept_plain_moves(parser);
        skip_pauses(parser);
        if (!*parser->cursor || is_one_of(*parser->cursor, ")],:"))
            return true;
        if (!(is_one_of(*parser->cursor, "([") ? parse_bracket(parser) : parse_move(parser)))
            return false;
        parser->cursor += *parser->cursor == ' ';
    }
}

bool syntax_parse(const Puzzle *puzzle, const char *text, Syntax *syntax, Error *error)
{
    enum { USUAL_NODES = 32 };
    *syntax = (Syntax){0};
    if (strnlen(text, MAX_ALG_BYTES + 1) > MAX_ALG_BYTES)
        return FAIL(error, "an algorithm is at most 1 MB of text");
    if (position_is_state(text))
        return FAIL(error, "a word of 20 or more letters is a state, and moves are needed here; "
                           "put spaces between moves");
    if (position_is_faces(text, puzzle->place_count))
        return FAIL(error, "this looks like a state, face by face; give it with --state, or put "
                           "spaces between moves");
    /* One comma could mean a commutator without its brackets; several can only be a list. */
    Parser parser = {.puzzle = puzzle,
                     .text = text,
                     .cursor = text,
                     .has_many_commas = strchr(text, ',') != strrchr(text, ','),
                     .syntax = syntax,
                     .error = error};
    syntax->nodes = reserve(NULL, &syntax->capacity, USUAL_NODES, sizeof(Node));
    add_node(&parser, (Node){.kind = NODE_GROUP});
    if (parse_sequence(&parser) && (!*parser.cursor || refuse_separator(&parser))) {
        close_node(&parser, 0, 1);
        return true;
    }
    free(syntax->nodes);
    return false;
}
