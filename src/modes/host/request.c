#include "modes/host/request.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/scan.h"

typedef enum { TAKES_NOTHING, TAKES_WORD, TAKES_MOVES } Takes;

typedef struct {
    const char *command, *option;
    Takes takes;
} Allowed;

/* No option here may name a file, start a program, or give a solution away. */
static const Allowed allowed[] = {
    {"daily", "--line", TAKES_NOTHING}, {"daily", "--print", TAKES_NOTHING},
    {"daily", "--play", TAKES_MOVES},   {"daily", "--share", TAKES_NOTHING},
    {"daily", "--json", TAKES_NOTHING}, {"daily", "--board", TAKES_NOTHING},
    {"daily", "--date", TAKES_WORD},    {"daily", "--moves", TAKES_WORD},
    {"export", "--format", TAKES_WORD},
};
_Static_assert(COUNT_OF(allowed) < MAX_REQUEST_WORDS, "a request holds each option once");

const char REQUEST_HELP[] = "With nothing after `ssh cube@host` you get the game. These answer in "
                            "text:\n"
                            "  daily --print         today's cube\n"
                            "  daily --play MOVES    judge an answer, and keep the result\n"
                            "  daily --board         who has solved it, best first\n"
                            "  daily --share         your result, to paste\n"
                            "  daily --line          one line, for a prompt\n"
                            "  export                your solves; --format csv for a spreadsheet\n"
                            "daily also takes --json, --date YYYY-MM-DD and --moves N.\n";

static bool add_quoted(const char **cursor, char quote, Text *word, Error *error)
{
    for (const char *next = *cursor; *next; next++) {
        if (*next == quote) {
            *cursor = next + 1;
            return true;
        }
        next += quote == '"' && *next == '\\' && next[1] && strchr("\"\\$`", next[1]);
        text_add_bytes(word, next, 1);
    }
    return FAIL(error, "a %c is never closed", quote);
}

/* ssh drops the quotes of --play "R' U'", and a shell would read what is left as "R U". So among
 * moves, a ' straight after a bare letter, digit or bracket is a prime. */
static bool read_word(const char **cursor, bool is_moves, Text *word, Error *error)
{
    text_clear(word);
    *cursor = skip_blanks(*cursor);
    for (bool may_be_prime = false; **cursor && !strchr(" \t\r\n", **cursor);) {
        char character = *(*cursor)++;
        bool quotes = character == '"' || (character == '\'' && !may_be_prime);
        if (quotes && !add_quoted(cursor, character, word, error))
            return false;
        if (!quotes)
            text_add_bytes(word, character == '\\' && **cursor ? (*cursor)++ : &character, 1);
        may_be_prime =
            (is_moves || starts_with(text_string(word), "--play=")) &&
            (is_letter((unsigned char)character) || is_digit(character) || strchr(")]", character));
    }
    return true;
}

static bool refuse(const char *word, Error *error)
{
    return FAIL(error, "this host does not offer '%.40s'", word);
}

static bool is_help(const char *word)
{
    return strcmp(word, "help") == 0 || strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

/* Whether the word is this option, alone or with `=` and a value. */
static bool names(const char *word, const char *option)
{
    return starts_with(word, option) && strchr("=", word[strlen(option)]);
}

/* With a NULL word, any option of the command. */
static const Allowed *find_allowed(const char *command, const char *word)
{
    for (const Allowed *row = allowed; row < allowed + COUNT_OF(allowed); row++)
        if (strcmp(row->command, command) == 0 && (!word || names(word, row->option)))
            return row;
    return NULL;
}

/* As on any command line, the later of two alike counts. */
static Text *place_for(Request *request, const Allowed *row)
{
    int index = 1;
    while (index < request->count && !names(text_string(&request->words[index]), row->option))
        index++;
    request->count = max_int(request->count, index + 1);
    text_clear(&request->words[index]);
    return &request->words[index];
}

static bool add_value(const char **cursor, const Allowed *row, Text *option, Error *error)
{
    if (!*skip_blanks(*cursor))
        return FAIL(error, "%s needs a value", row->option);
    Text value = {0};
    bool read = read_word(cursor, row->takes == TAKES_MOVES, &value, error);
    text_printf(option, "=%s", text_string(&value));
    text_free(&value);
    return read;
}

/* `word` is scratch space. Returns with no words where help is asked for. */
static bool read_options(const char *cursor, Request *request, Text *word, Error *error)
{
    for (Text *moves = NULL; *skip_blanks(cursor);) {
        if (!read_word(&cursor, moves != NULL, word, error))
            return false;
        const char *typed = text_string(word);
        const Allowed *row = find_allowed(text_string(&request->words[0]), typed);
        if (is_help(typed)) {
            request->count = 0;
            break;
        }
        if (!row && (!moves || *typed == '-'))
            return refuse(typed, error);
        if (!row) {
            text_printf(moves, " %s", typed);
            continue;
        }
        Text *option = place_for(request, row);
        text_add(option, typed);
        if (row->takes != TAKES_NOTHING && !strchr(typed, '=') &&
            !add_value(&cursor, row, option, error))
            return false;
        moves = row->takes == TAKES_MOVES ? option : NULL;
    }
    return true;
}

bool request_parse(const char *line, Request *request, Error *error)
{
    *request = (Request){.count = 1};
    if (strlen(line) > MAX_REQUEST_BYTES)
        return FAIL(error, "a command has at most %d bytes; --play - reads moves from the input",
                    MAX_REQUEST_BYTES);
    const char *cursor = *skip_blanks(line) ? line : "daily";
    if (!read_word(&cursor, false, &request->words[0], error))
        return false;
    const char *command = text_string(&request->words[0]);
    if (is_help(command)) {
        request->count = 0;
        return true;
    }
    Text word = {0};
    bool read = find_allowed(command, NULL) ? read_options(cursor, request, &word, error)
                                            : refuse(command, error);
    text_free(&word);
    return read;
}

void request_free(Request *request)
{
    for (int i = 0; i < MAX_REQUEST_WORDS; i++)
        text_free(&request->words[i]);
    request->count = 0;
}
