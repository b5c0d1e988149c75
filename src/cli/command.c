/* Reads a command line against a command's table of options. */
#include "base/memory.h"
#include "base/number.h"
#include "base/suggest.h"
#include "cli/command_list.h"
#include "cli/help.h"
#include "cli/report.h"
#include "notation/notation.h"
#include "os/environment.h"
#include "os/files.h"
#include "puzzles/list.h"
#include "puzzles/mechanism.h"
#include "records/events.h"
#include "teach/teacher.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ALL_OPTIONS = MAX_OPTIONS + COMMON_OPTIONS, FIRST_LONG_OPTION = 256 };

/* -1 where the command has no such option. */
static int option_index(const Command *command, const char *name)
{
    const Option *option;
    for (int i = 0; (option = command_option(command, i)); i++)
        if (strcmp(option->name, name) == 0)
            return i;
    return -1;
}

const char *option_value(const Invocation *invocation, const char *name)
{
    int index = option_index(invocation->command, name);
    return index < 0 ? NULL : invocation->values[index];
}

bool option_is(const Invocation *invocation, const char *name, const char *choice)
{
    const char *value = option_value(invocation, name);
    return value && strcmp(value, choice) == 0;
}

bool option_text(const Invocation *invocation, const char *name, Text *text, Error *error)
{
    const char *value = option_value(invocation, name);
    if (strcmp(value, "-") == 0)
        return file_read(value, MAX_ALG_BYTES, text, error) &&
               (strlen(text_string(text)) == text->length ||
                FAIL(error, "standard input is not UTF-8 text; save it as that"));
    text_add(text, value);
    return true;
}

void operands_join(const Invocation *invocation, Text *text)
{
    for (int i = 0; i < invocation->operand_count; i++)
        text_join(text, " ", invocation->operands[i]);
}

bool option_number(const Invocation *invocation, const char *name, int64_t low, int64_t high,
                   int64_t *number)
{
    const char *value = option_value(invocation, name);
    if (!value || number_parse(value, low, high, number))
        return true;
    usage_error(invocation,
                "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%.40s'", name, low,
                high, value);
    return false;
}

int usage_error(const Invocation *invocation, const char *format, ...)
{
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    report("%s", text_string(&message));
    text_free(&message);
    const char *name = invocation->command->name;
    bool named = strcmp(name, DEFAULT_COMMAND) != 0;
    if (!invocation->visit)
        fprintf(stderr, "Try 'cube %s%s--help'.\n", named ? name : "", named ? " " : "");
    return EXIT_USAGE;
}

static int refuse_option(const Invocation *invocation, const char *argument)
{
    if (optopt >= FIRST_LONG_OPTION)
        return usage_error(invocation, "--%s takes no value",
                           command_option(invocation->command, optopt - FIRST_LONG_OPTION)->name);
    if (optopt)
        return usage_error(invocation, "there is no option -%c", optopt);
    char typed[48];
    snprintf(typed, sizeof typed, "%.*s", (int)strcspn(argument + 2, "="), argument + 2);
    Suggestion suggestion = {.typed = typed};
    const Option *option;
    for (int i = 0; (option = command_option(invocation->command, i)); i++)
        suggestion_offer(&suggestion, option->name);
    if (suggestion.best)
        return usage_error(invocation, "there is no option --%s; did you mean --%s?", typed,
                           suggestion.best);
    return usage_error(invocation, "there is no option --%s", typed);
}

static bool is_choice(const char *choices, const char *value)
{
    for (size_t length; *choices; choices += length + (choices[length] == '|')) {
        length = strcspn(choices, "|");
        if (strlen(value) == length && strncmp(choices, value, length) == 0)
            return true;
    }
    return false;
}

static int take_option(Invocation *invocation, int code)
{
    int index = 0;
    const Option *option;
    while ((option = command_option(invocation->command, index))->letter != code &&
           index + FIRST_LONG_OPTION != code)
        index++;
    if (option->value && strchr(option->value, '|') && !is_choice(option->value, optarg))
        return usage_error(invocation, "--%s is one of %s, not '%.40s'", option->name,
                           option->value, optarg);
    invocation->values[index] = option->value ? optarg : "";
    return EXIT_DONE;
}

static int read_arguments(Invocation *invocation, int count, char **arguments)
{
    struct option table[ALL_OPTIONS + 1] = {{0}};
    char letters[2 * ALL_OPTIONS + 3] = "+:", *end = letters + 2;
    const Option *option;
    for (int i = 0; (option = command_option(invocation->command, i)); i++) {
        table[i] = (struct option){option->name, option->value ? required_argument : no_argument,
                                   NULL, FIRST_LONG_OPTION + i};
        if (option->letter)
            *end++ = option->letter;
        if (option->letter && option->value)
            *end++ = ':';
    }
    optind = 0; /* Starts getopt afresh: a host reads a second command line. */
    /* getopt stops at each operand, as C libraries differ on how to go past one such as "-". */
    for (int next = 1; next < count; next = optind) {
        int code = getopt_long(count, arguments, letters, table, NULL);
        if (code == ':')
            return usage_error(invocation, "%s needs a value", arguments[count - 1]);
        if (code == '?')
            return refuse_option(invocation, arguments[optind - 1]);
        if (code != -1 && take_option(invocation, code) != EXIT_DONE)
            return EXIT_USAGE;
        /* Where it has stepped over something and then stopped, that was "--". */
        int operands_end = code != -1 ? optind : optind > next ? count : optind + 1;
        while (optind < operands_end)
            invocation->operands[invocation->operand_count++] = arguments[optind++];
    }
    return EXIT_DONE;
}

static int refuse_puzzle(const Invocation *invocation, const char *word, const Error *error)
{
    if (option_index(invocation->command, "event") >= 0 && series_set_event(&(Series){0}, word))
        return usage_error(invocation, "%.40s is an event, so write --event %.40s", word, word);
    Suggestion suggestion = {.typed = word};
    if (strcmp(invocation->command->name, DEFAULT_COMMAND) != 0 || !invocation->operand_count)
        return usage_error(invocation, "%s", error->message);
    const Command *commands[MAX_COMMANDS];
    for (int i = command_list(commands); i-- > 0;)
        suggestion_offer(&suggestion, commands[i]->name);
    for (PuzzleKind kind = 0; kind < ALL_PUZZLE_KINDS; kind++)
        suggestion_offer(&suggestion, puzzle_name(kind));
    if (suggestion.best)
        return usage_error(invocation, "'%.40s' is no command or puzzle; did you mean %s?", word,
                           suggestion.best);
    return usage_error(invocation, "'%.40s' is no command, and no puzzle such as 2x2 or skewb",
                       word);
}

/* A puzzle's name is never valid as moves, so it may also come before a position. */
static const char *take_puzzle_operand(Invocation *invocation)
{
    const char *form = invocation->command->operands;
    if (!form || invocation->operand_count == 0)
        return NULL;
    const char *first = invocation->operands[0];
    PuzzleKind kind;
    if (strcmp(form, "[PUZZLE]") == 0)
        return first;
    if ((!strstr(form, "POSITION") && strcmp(form, "MOVES...") != 0) ||
        !puzzle_parse(first, &kind, &(Error){0}))
        return NULL;
    memmove(invocation->operands, invocation->operands + 1,
            --invocation->operand_count * sizeof first);
    return first;
}

static int read_operands(Invocation *invocation)
{
    const char *form = invocation->command->operands;
    const char *names[] = {option_value(invocation, "puzzle"), take_puzzle_operand(invocation)};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        PuzzleKind before = invocation->puzzle;
        Error error;
        if (names[i] && !puzzle_parse(names[i], &invocation->puzzle, &error))
            return refuse_puzzle(invocation, names[i], &error);
        if (invocation->puzzle_given && invocation->puzzle != before)
            return usage_error(invocation, "name one puzzle, not both %s and %s", names[0],
                               names[1]);
        invocation->puzzle_given |= names[i] != NULL;
    }
    int most = form ? 1 : 0;
    if (invocation->operand_count > most && !(form && strstr(form, "...")))
        return usage_error(invocation,
                           "'%.40s' was not expected here; put quotes round a value with spaces",
                           invocation->operands[most]);
    return EXIT_DONE;
}

static bool wants_colour(const Invocation *invocation)
{
    const char *terminal = getenv("TERM");
    return option_is(invocation, "color", "always") ||
           (!option_is(invocation, "color", "never") && !environment_forbids_colour() &&
            isatty(STDOUT_FILENO) && terminal && strcmp(terminal, "dumb") != 0);
}

static int run_invocation(Invocation *invocation, int count, char **arguments)
{
    if (read_arguments(invocation, count, arguments) != EXIT_DONE ||
        read_operands(invocation) != EXIT_DONE)
        return EXIT_USAGE;
    if (option_value(invocation, "help")) {
        help_print(invocation->command);
        return EXIT_DONE;
    }
    invocation->colour = wants_colour(invocation);
    const PuzzleType *type = puzzle_type(invocation->puzzle);
    Error error;
    if (type->mechanism && !invocation->command->works_without_layers &&
        !mechanism_refuse(type, &error))
        return usage_error(invocation, "%s: try cube timer %s", error.message, type->names[0]);
    if (invocation->command->needs_guide && !puzzle_has_guide(type, &error))
        return usage_error(invocation, "%s: it can be played, timed and solved", error.message);
    return invocation->command->run(invocation);
}

int command_run(const Command *command, int count, char **arguments, struct Visit *visit)
{
    Invocation invocation = {.command = command,
                             .operands = allocate(count, sizeof(char *)),
                             .puzzle = PUZZLE_3X3,
                             .visit = visit};
    int status = run_invocation(&invocation, count, arguments);
    free(invocation.operands);
    return status;
}
