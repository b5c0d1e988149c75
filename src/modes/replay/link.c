#include "modes/replay/link.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/scan.h"
#include "model/descriptor.h"
#include "notation/notation.h"
#include "puzzles/list.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define TWIZZLE "twizzle.net"
#define OLDER_SITE "alg.cubing.net"

const char *link_find(const char *text)
{
    for (const char *dot = strstr(text, ".net"); dot; dot = strstr(dot + 1, ".net")) {
        static const char *const sites[] = {TWIZZLE, OLDER_SITE};
        const char *end = dot + strlen(".net");
        for (size_t i = 0; i < COUNT_OF(sites) && (*end == '/' || *end == '?'); i++) {
            size_t length = strlen(sites[i]);
            if ((size_t)(end - text) >= length && starts_with(end - length, sites[i]))
                return end - length;
        }
    }
    return NULL;
}

/* A link ends at a space, at a quote, or at the bracket that Markdown puts round it. */
static size_t link_length(const char *link)
{
    size_t length = strcspn(link, " \t\r\n\"<>#");
    int depth = 0;
    for (size_t i = 0; i < length; i++)
        if ((depth += (link[i] == '(') - (link[i] == ')')) < 0)
            return i;
    return length;
}

/* As browsers read a query: + is a space, and a % that two hex digits do not follow is itself. */
static void add_decoded(const char *value, size_t length, Text *text)
{
    for (size_t i = 0; i < length; i++) {
        char byte = (char)(value[i] == '+' ? ' ' : value[i]);
        if (byte == '%' && i + 2 < length && isxdigit((unsigned char)value[i + 1]) &&
            isxdigit((unsigned char)value[i + 2])) {
            byte = (char)strtol((char[]){value[i + 1], value[i + 2], '\0'}, NULL, 16);
            i += 2;
        }
        text_add_bytes(text, byte ? &byte : "?", 1);
    }
}

/* Adds the value of the first parameter of that name. False where there is none. */
static bool add_parameter(const char *query, const char *name, Text *value)
{
    size_t length = strlen(name);
    for (const char *next = query; *next; next += strcspn(next, "&")) {
        next++;
        /* A link that was copied out of a page's source has &amp; between its parameters. */
        next += starts_with(next, "amp;") ? strlen("amp;") : 0;
        if (starts_with(next, name) && next[length] == '=') {
            add_decoded(next + length + 1, strcspn(next + length + 1, "&"), value);
            return true;
        }
    }
    return false;
}

static bool parameter_is(const char *query, const char *name, const char *wanted)
{
    Text value = {0};
    bool is = add_parameter(query, name, &value) && strcmp(text_string(&value), wanted) == 0;
    text_free(&value);
    return is;
}

/* alg.cubing.net has a second escaping inside the usual one, which keeps its links readable. */
static void add_older_sites_moves(const char *query, const char *name, Text *moves)
{
    static const struct {
        const char *written, *meant;
    } escapes[] = {{"-", "'"},     {"_", " "},     {"+", " "},
                   {"&#45;", "-"}, {"&#95;", "_"}, {"&#2b;", "+"}};
    Text value = {0};
    add_parameter(query, name, &value);
    for (const char *next = text_string(&value); *next;) {
        size_t i = 0;
        while (i < COUNT_OF(escapes) && !starts_with(next, escapes[i].written))
            i++;
        bool escaped = i < COUNT_OF(escapes);
        text_add_bytes(moves, escaped ? escapes[i].meant : next, 1);
        next += escaped ? strlen(escapes[i].written) : 1;
    }
    text_free(&value);
}

static void read_older_sites(const char *query, WrittenSolve *solve)
{
    add_older_sites_moves(query, "setup", &solve->scramble);
    add_older_sites_moves(query, "alg", &solve->solution);
    solve->scramble_is_end = parameter_is(query, "type", "alg") ||
                             parameter_is(query, "type", "reconstruction-end-with-setup");
}

/* Early links have "experimental-" before two of the names. */
static void read_twizzles(const char *query, WrittenSolve *solve)
{
    if (!add_parameter(query, "setup-alg", &solve->scramble))
        add_parameter(query, "experimental-setup-alg", &solve->scramble);
    add_parameter(query, "alg", &solve->solution);
    solve->scramble_is_end = parameter_is(query, "setup-anchor", "end") ||
                             parameter_is(query, "experimental-setup-anchor", "end");
}

static bool read_puzzle(const char *query, PuzzleKind *puzzle, Error *error)
{
    Text name = {0};
    if (!add_parameter(query, "puzzle", &name) &&
        !add_parameter(query, "puzzle-description", &name))
        text_add(&name, puzzle_type(PUZZLE_3X3)->twizzle_name);
    PuzzleKind kind = 0;
    while (kind < ALL_PUZZLE_KINDS &&
           !(puzzle_type(kind)->twizzle_name &&
             strcmp(puzzle_type(kind)->twizzle_name, text_string(&name)) == 0))
        kind++;
    bool known =
        kind < ALL_PUZZLE_KINDS ||
        FAIL(error, "the link is of the puzzle '%.40s', which cannot be shown", text_string(&name));
    *puzzle = known ? kind : *puzzle;
    text_free(&name);
    return known;
}

bool link_read(const char *link, WrittenSolve *solve, Error *error)
{
    Text whole = {0};
    text_add_bytes(&whole, link, link_length(link));
    const char *query = text_string(&whole) + strcspn(text_string(&whole), "?");
    (starts_with(link, TWIZZLE) ? read_twizzles : read_older_sites)(query, solve);
    add_parameter(query, "title", &solve->title);
    bool read = read_puzzle(query, &solve->puzzle, error) &&
                (solve->solution.length > 0 ||
                 FAIL(error, "the link has no moves (alg=); in a shell, put quotes round it"));
    text_free(&whole);
    return read;
}

static void add_encoded(const char *text, Text *link)
{
    for (; *text; text++)
        if (is_letter((unsigned char)*text) || is_digit(*text) || strchr("-._*", *text))
            text_add_bytes(link, text, 1);
        else if (*text == ' ')
            text_add(link, "+");
        else
            text_printf(link, "%%%02X", (unsigned char)*text);
}

/* Moves that have a comment get a line of their own. */
static void add_moves(const Puzzle *puzzle, const char *name, const Alg *alg,
                      const Comments *comments, Text *link)
{
    Text moves = {0};
    size_t next = 0;
    const char *gap = "";
    for (size_t i = 0; i < alg->count; i++) {
        const Comment *comment = next < comments->count ? &comments->items[next] : NULL;
        text_add(&moves, i > 0 && comment && comment->first_move == i ? "\n" : gap);
        move_format_for_twizzle(puzzle, alg->moves[i], &moves);
        gap = " ";
        if (comment && comment->end_move == i + 1) {
            text_printf(&moves, " // %s", text_string(&comment->text));
            gap = "\n";
            next++;
        }
    }
    text_add(link, alg->count ? name : "");
    add_encoded(text_string(&moves), link);
    text_free(&moves);
}

void link_format(const Puzzle *puzzle, const Alg *scramble, const Alg *solution,
                 const Comments *comments, Text *link)
{
    text_printf(link, "https://alpha." TWIZZLE "/edit/?puzzle=%s", puzzle->type->twizzle_name);
    add_moves(puzzle, "&setup-alg=", scramble, &(Comments){0}, link);
    add_moves(puzzle, "&alg=", solution, comments, link);
}
