#include "modes/replay/pasted.h"

#include "base/number.h"
#include "base/scan.h"
#include "model/descriptor.h"
#include "modes/replay/link.h"
#include "notation/notation.h"
#include "puzzles/list.h"
#include "puzzles/mechanism.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { HALF = 50 };

static const char *const scramble_labels[] = {"scramble", "setup", NULL};
static const char *const solution_labels[] = {"solution", "solve", "reconstruction", "moves", NULL};

/* Where the line's comment starts, or else its end. */
static const char *comment_start(const char *line)
{
    return line + strcspn(line, "/\r\n");
}

static bool has_comment(const char *line)
{
    return comment_start(line) < line_end(line);
}

/* What follows the line's label, or NULL where it has none of these. A label may stand alone, in a
 * comment, or before a colon. */
static const char *after_label(const char *line, const char *const *labels)
{
    line += strspn(line, " \t/*#");
    while (*labels && strncasecmp(line, *labels, strlen(*labels)) != 0)
        labels++;
    const char *rest = *labels ? line + strlen(*labels) : NULL;
    if (!rest || is_letter((unsigned char)*rest))
        return NULL;
    const char *colon = rest + strcspn(rest, ":/[\r\n");
    if (*colon == ':')
        return colon + 1;
    rest += strspn(rest, " \t");
    return starts_with(rest, "*/") ? rest + 2 : rest;
}

/* The percentage of its first words that are moves. */
static int share_of_moves(const Puzzle *puzzle, const char *line)
{
    enum { ENOUGH_WORDS = 8 };
    static const char gaps[] = " \t()[],:@";
    const char *end = comment_start(line);
    int words = 0, moves = 0;
    Text word = {0};
    for (line += strspn(line, gaps); line < end && words < ENOUGH_WORDS;
         line += strspn(line, gaps)) {
        size_t length = strcspn(line, " \t()[],:@/\r\n");
        Alg alg = {0};
        text_clear(&word);
        text_add_bytes(&word, line, length);
        moves += alg_parse_short(puzzle, text_string(&word), MAX_WRITTEN_MOVES, &alg) && alg.count;
        words += strspn(line, "0123456789.'") < length;
        line += length;
        alg_free(&alg);
    }
    text_free(&word);
    return 100 * moves / max_int(words, 1);
}

/* A line with a slip of the pen still does, so that the slip is reported. */
static bool looks_like_moves(const Puzzle *puzzle, const char *line)
{
    return share_of_moves(puzzle, line) >= HALF;
}

/* Passes over the "12. " with which timers number their scrambles. */
static const char *after_number(const char *line)
{
    size_t digits = strspn(line, "0123456789");
    return digits && starts_with(line + digits, ". ") ? line + digits + 2 : line;
}

/* A scramble is one line, unless a label or an empty line ends it before any comment comes. */
static const char *scramble_end(const Puzzle *puzzle, const char *scramble)
{
    while (*scramble && !looks_like_moves(puzzle, scramble))
        scramble = line_after(scramble);
    const char *second = line_after(scramble), *line = second;
    while (looks_like_moves(puzzle, line) && !has_comment(line))
        line = line_after(line);
    bool is_parted =
        after_label(line, solution_labels) || strspn(line, " \t") == strcspn(line, "\r\n");
    for (const char *later = line; is_parted && *later; later = line_after(later)) {
        const char *labelled = after_label(later, solution_labels);
        if (looks_like_moves(puzzle, labelled ? labelled : later))
            return line;
    }
    return second;
}

/* Leaves out its label, and the figures that follow the last line of moves. */
static void add_solution(const Puzzle *puzzle, const char *start, Text *solution)
{
    start = skip_blanks(start);
    const char *labelled = after_label(start, solution_labels), *end = start;
    start = labelled ? labelled : start;
    for (const char *line = start; *line; line = line_after(line))
        if (looks_like_moves(puzzle, line) || starts_with(comment_start(line), "//"))
            end = line_end(line);
    text_add_bytes(solution, start, end > start ? (size_t)(end - start) : 0);
}

static void read_lines(const Puzzle *puzzle, const char *line, WrittenSolve *solve)
{
    for (; *line; line = line_after(line)) {
        const char *scramble = after_label(line, scramble_labels);
        /* Half is not enough here, as a title such as "My best" starts with M and y. */
        if (scramble || share_of_moves(puzzle, after_number(line)) > HALF)
            break;
        const char *labelled = after_label(line, solution_labels);
        if (labelled && looks_like_moves(puzzle, labelled)) {
            add_solution(puzzle, line, &solve->solution);
            return;
        }
        if (solve->title.length == 0)
            text_add_bytes(&solve->title, line, (size_t)(line_end(line) - line));
    }
    const char *labelled = after_label(line, scramble_labels);
    const char *start = labelled ? labelled : after_number(line);
    if (labelled || !has_comment(line) || after_label(comment_start(line), scramble_labels)) {
        const char *end = scramble_end(puzzle, start);
        add_solution(puzzle, end, &solve->solution);
        if (labelled || solve->solution.length > 0) {
            text_add_bytes(&solve->scramble, start, (size_t)(end - start));
            return;
        }
    }
    add_solution(puzzle, start, &solve->solution);
}

bool pasted_solve_read(const char *text, WrittenSolve *solve, Error *error)
{
    if (strnlen(text, MAX_ALG_BYTES + 1) > MAX_ALG_BYTES)
        return FAIL(error, "a written solve is at most 1 MB of text");
    const char *link = link_find(text);
    if (link)
        return link_read(link, solve, error);
    if (puzzle_type(solve->puzzle)->mechanism)
        return mechanism_refuse(puzzle_type(solve->puzzle), error);
    Puzzle *puzzle = puzzle_create(solve->puzzle);
    read_lines(puzzle, skip_byte_order_mark(text), solve);
    free(puzzle);
    return solve->solution.length > 0 ||
           FAIL(error, "there is no solution here; give a scramble with its solution below it, or "
                       "a link to Twizzle or alg.cubing.net");
}
