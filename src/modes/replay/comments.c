#include "modes/replay/comments.h"

#include "base/memory.h"
#include "base/scan.h"
#include "notation/notation.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define BLANKS " \t\r\n"

typedef struct {
    const Puzzle *puzzle;
    char *text;    /* A copy, in which all that is not notation is replaced by spaces. */
    size_t parsed; /* The bytes whose moves have been read. */
    int depth;     /* Of brackets. Moves are read only outside them. */
    TimedMoves *moves;
    size_t timed; /* The moves that have their time. */
    Comments *comments;
    size_t line_start; /* The first move of this line, */
    size_t last_start; /* and of the last line before it that has any. */
    Text waiting;      /* Comments that have no moves yet. */
    Error *error;
} Reader;

static bool read_moves_up_to(Reader *reader, size_t end)
{
    TimedMoves *moves = reader->moves;
    char kept = reader->text[end];
    reader->text[end] = '\0';
    bool read =
        alg_parse(reader->puzzle, reader->text + reader->parsed, &moves->alg, reader->error);
    reader->text[end] = kept;
    if (!read) {
        reader->error->offset += reader->parsed;
        return false;
    }
    reader->parsed = end;
    _Static_assert(MAX_WRITTEN_MOVES == 10000, "the message names the limit");
    if (moves->alg.count > MAX_WRITTEN_MOVES)
        return FAIL(reader->error, "a written solve has at most 10,000 moves");
    moves->times =
        reserve(moves->times, &moves->capacity, moves->alg.count + 1, sizeof *moves->times);
    return true;
}

static void note_time(Reader *reader, const char *digits)
{
    TimedMoves *moves = reader->moves;
    Milliseconds before = reader->timed ? moves->times[reader->timed - 1] : 0;
    Milliseconds time = strtoll(digits, NULL, 10);
    while (reader->timed < moves->alg.count)
        moves->times[reader->timed++] = time > before && time <= LONGEST_TIME ? time : before;
}

static void note_comment(Reader *reader, const char *words, size_t length)
{
    Text line = {0}, safe = {0};
    for (const char *end = words + length; words < end;) {
        const char *word = words;
        while (words < end && !strchr(BLANKS, *words))
            words++;
        text_add(&line, line.length && words > word ? " " : "");
        text_add_bytes(&line, word, (size_t)(words - word));
        words++;
    }
    text_add_safe(&safe, text_string(&line));
    if (safe.length > 0)
        text_join(&reader->waiting, " · ", text_string(&safe));
    text_free(&line);
    text_free(&safe);
}

/* Gives the waiting comments to the moves from `first` on that have none, or else to the comment
 * that has those moves. */
static void attach_comments(Reader *reader, size_t first)
{
    Comments *comments = reader->comments;
    size_t count = reader->moves->alg.count;
    if (reader->waiting.length == 0 || first == count)
        return;
    Comment *last = comments->count ? &comments->items[comments->count - 1] : NULL;
    if (last && last->end_move == count) {
        text_join(&last->text, " · ", text_string(&reader->waiting));
        text_clear(&reader->waiting);
        return;
    }
    Comment comment = {last && last->end_move > first ? last->end_move : first, count,
                       reader->waiting};
    reader->waiting = (Text){0};
    comments->items =
        reserve(comments->items, &comments->capacity, comments->count + 1, sizeof comment);
    comments->items[comments->count++] = comment;
}

/* The bytes of a time as csTimer writes it, or 0. */
static size_t time_length(const char *text)
{
    size_t opening = *text == '@' ? 1 : starts_with(text, "/*") ? 2 : 0;
    size_t digits = opening ? strspn(text + opening, DIGITS) : 0;
    if (digits == 0)
        return 0;
    if (opening == 1)
        return text[1 + digits] == '.' ? 0 : 1 + digits;
    return starts_with(text + 2 + digits, "*/") ? digits + 4 : 0;
}

/* The bytes of a comment, or 0; and how many of them are words, after its first two. */
static size_t comment_length(const char *text, size_t *words)
{
    if (starts_with(text, "//"))
        return 2 + (*words = strcspn(text + 2, "\r\n"));
    const char *end = starts_with(text, "/*") ? strstr(text + 2, "*/") : NULL;
    return end ? 4 + (*words = (size_t)(end - text) - 2) : 0;
}

static size_t regrip_length(const char *text)
{
    return starts_with(text, "↑") || starts_with(text, "↓") ? strlen("↑") : 0;
}

static bool read_text(Reader *reader)
{
    size_t at = 0;
    for (char *next; *(next = reader->text + at);) {
        size_t words = 0, time = time_length(next);
        size_t comment = time ? 0 : comment_length(next, &words);
        /* The parser of moves says what is wrong with a comment that is not closed. */
        if (!time && !comment && starts_with(next, "/*"))
            break;
        bool ends_line = *next == '\n' || *next == '\r';
        bool stops = reader->depth == 0 && (time || comment || ends_line);
        if (stops && !read_moves_up_to(reader, at))
            return false;
        if (time)
            note_time(reader, next + strcspn(next, DIGITS));
        if (comment)
            note_comment(reader, next + 2, words);
        if (stops && !time)
            attach_comments(reader, reader->line_start);
        if (stops && ends_line && reader->line_start < reader->moves->alg.count) {
            reader->last_start = reader->line_start;
            reader->line_start = reader->moves->alg.count;
        }
        reader->depth += (*next == '(' || *next == '[') - (*next == ')' || *next == ']');
        size_t passed = time + comment + regrip_length(next);
        memset(next, ' ', passed);
        at += passed ? passed : 1;
    }
    if (!read_moves_up_to(reader, at + strlen(reader->text + at)))
        return false;
    bool has_moves = reader->line_start < reader->moves->alg.count;
    attach_comments(reader, has_moves ? reader->line_start : reader->last_start);
    return true;
}

bool commented_moves_parse(const Puzzle *puzzle, const char *text, TimedMoves *moves,
                           Comments *comments, bool *timed, Error *error)
{
    Reader reader = {.puzzle = puzzle,
                     .text = copy_string(text),
                     .moves = moves,
                     .comments = comments,
                     .error = error};
    bool read = read_text(&reader);
    *timed = read && reader.timed > 0 && reader.timed == moves->alg.count;
    free(reader.text);
    text_free(&reader.waiting);
    return read;
}

const Comment *comments_at(const Comments *comments, size_t move)
{
    for (size_t i = 0; i < comments->count && comments->items[i].first_move <= move; i++)
        if (move < comments->items[i].end_move)
            return &comments->items[i];
    return NULL;
}

void comments_free(Comments *comments)
{
    for (size_t i = 0; i < comments->count; i++)
        text_free(&comments->items[i].text);
    free(comments->items);
    *comments = (Comments){0};
}
