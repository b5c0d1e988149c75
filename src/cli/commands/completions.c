/* Completion scripts for three shells, from the table that --help is made from. */
#include "cli/command_list.h"
#include "cli/large_table.h"
#include "cli/report.h"
#include "puzzles/list.h"
#include "records/events.h"
#include "search/general/goal.h"
#include "search/solver.h"
#include "teach/cases/library.h"

#include <string.h>

typedef struct {
    const Command *list[MAX_COMMANDS];
    int count;
} Commands;

static void add_goals(Text *text, const PuzzleType *type)
{
    for (const NamedGoal *goal = type->solver->goals; goal && goal->name; goal++)
        text_printf(text, " %s", goal->name);
}

/* Adds the words that may stand for a form such as "PUZZLE", "[a|b]" or "a|b", each after a space.
 */
static void add_words(Text *text, const char *form)
{
    form = form ? form : "";
    for (PuzzleKind kind = 0; strstr(form, "PUZZLE") && kind < ALL_PUZZLE_KINDS; kind++)
        text_printf(text, " %s", puzzle_name(kind));
    for (PuzzleKind kind = 0; strstr(form, "SET") && kind < PUZZLE_KINDS; kind++)
        for (int i = 0; case_set_name(puzzle_type(kind), i); i++)
            text_printf(text, " %s", case_set_name(puzzle_type(kind), i));
    for (PuzzleKind kind = 0; strstr(form, "GOAL") && kind < PUZZLE_KINDS; kind++)
        add_goals(text, puzzle_type(kind));
    for (size_t i = 0; strstr(form, "EVENT") && event_at(i); i++)
        text_printf(text, " %s", event_at(i)->id);
    for (int i = 0; strstr(form, "SIZE") && i < TABLE_SIZES; i++)
        text_printf(text, " %s", table_sizes[i].name);
    if (!strchr(form, '|'))
        return;
    for (size_t length; *form; form += length + (form[length] != '\0')) {
        length = strcspn(form, "[|]");
        if (*form >= 'a' && *form <= 'z')
            text_printf(text, " %.*s", (int)length, form);
    }
}

static void add_names(Text *text, const Commands *commands)
{
    for (int i = 0; i < commands->count; i++)
        text_printf(text, " %s", commands->list[i]->name);
}

static bool names_file(const char *form)
{
    return form && (strstr(form, "FILE") || strstr(form, "DIR"));
}

/* Adds a description without the characters that the shells' quoting would trip on. */
static void add_plain(Text *text, const char *description)
{
    for (; *description; description++)
        if (!strchr("'\"\\[]:$`", *description))
            text_add_bytes(text, description, 1);
}

static void write_bash(Text *text, const Commands *commands)
{
    text_add(text, "_cube() {\n"
                   "    local command=" DEFAULT_COMMAND " words= names='");
    add_names(text, commands);
    text_add(text, " '\n    [[ $COMP_CWORD -gt 1 && $names == *\" ${COMP_WORDS[1]} \"* ]] && "
                   "command=${COMP_WORDS[1]}\n"
                   "    local before=$3\n"
                   "    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}\n"
                   "    case $command:$before in\n");
    for (int i = 0; i < commands->count; i++) {
        const Command *command = commands->list[i];
        const Option *option;
        for (int j = 0; (option = command_option(command, j)); j++) {
            if (!option->value)
                continue;
            if (option->letter)
                text_printf(text, "    %s:-%c |", command->name, option->letter);
            text_printf(text, "    %s:--%s) words='", command->name, option->name);
            add_words(text, option->value);
            text_add(text, names_file(option->value) ? "'; compopt -o default ;;\n" : "' ;;\n");
        }
        text_printf(text, "    %s:*) words='", command->name);
        add_words(text, command->operands);
        for (int j = 0; (option = command_option(command, j)); j++)
            text_printf(text, " --%s", option->name);
        text_add(text, "'");
        if (names_file(command->operands)) {
            text_add(text, "; [[ $2 == -* ]] || { compopt -o default; words='");
            add_words(text, command->operands);
            text_add(text, "'; }");
        }
        text_add(text, " ;;\n");
    }
    text_add(text, "    esac\n    [[ $COMP_CWORD == 1 ]] && words+=\" --version$names\"\n"
                   "    COMPREPLY=($(compgen -W \"$words\" -- \"$2\"))\n}\n"
                   "complete -F _cube cube\n");
}

static void write_zsh_action(Text *text, const char *form)
{
    text_add(text, names_file(form) ? "{_files; compadd --" : "(");
    add_words(text, form);
    text_add(text, names_file(form) ? "}'" : ")'");
}

static void write_zsh_arguments(Text *text, const Command *command)
{
    text_add(text, "_arguments");
    const Option *option;
    for (int i = 0; (option = command_option(command, i)); i++) {
        text_printf(text, option->letter ? " \\\n    {--%s%s,-%c}'[" : " \\\n    --%s%s'[",
                    option->name, option->value ? "=" : "", option->letter);
        add_plain(text, option->help);
        text_add(text, option->value ? "]:value:" : "]'");
        if (option->value)
            write_zsh_action(text, option->value);
    }
    text_add(text, " '*:operand:");
    write_zsh_action(text, command->operands);
}

static void write_zsh(Text *text, const Commands *commands)
{
    text_add(text, "#compdef cube\nlocal command=" DEFAULT_COMMAND "\nlocal -a commands=(\n");
    for (int i = 0; i < commands->count; i++) {
        text_printf(text, "    '%s:", commands->list[i]->name);
        add_plain(text, commands->list[i]->summary);
        text_add(text, "'\n");
    }
    text_add(text, ")\nif (( CURRENT == 2 )); then\n    _describe command commands\n"
                   "    [[ $PREFIX == -* ]] && compadd -- --version\n"
                   "elif [[ -n ${(M)commands:#${words[2]}:*} ]]; then\n"
                   "    command=$words[2]\n    shift words\n    (( CURRENT-- ))\nfi\n"
                   "case $command in\n");
    for (int i = 0; i < commands->count; i++) {
        text_printf(text, "%s) ", commands->list[i]->name);
        write_zsh_arguments(text, commands->list[i]);
        text_add(text, " ;;\n");
    }
    text_add(text, "esac\n");
}

static void write_fish_arguments(Text *text, const Command *command, const char *condition)
{
    text_printf(text, "complete -c cube -n '%s' %s-a '", condition,
                names_file(command->operands) ? "-F " : "");
    add_words(text, command->operands);
    text_add(text, "'\n");
    const Option *option;
    for (int i = 0; (option = command_option(command, i)); i++) {
        text_printf(text, "complete -c cube -n '%s' -l %s", condition, option->name);
        if (option->letter)
            text_printf(text, " -s %c", option->letter);
        if (option->value)
            text_add(text, names_file(option->value) ? " -r -F -a '" : " -x -a '");
        add_words(text, option->value);
        text_add(text, option->value ? "' -d '" : " -d '");
        add_plain(text, option->help);
        text_add(text, "'\n");
    }
}

static void write_fish(Text *text, const Commands *commands)
{
    text_add(text, "complete -c cube -f\ncomplete -c cube -n __fish_use_subcommand -l version\n"
                   "function __cube_has_no_command\n    not __fish_seen_subcommand_from");
    add_names(text, commands);
    text_add(text, "\nend\n");
    write_fish_arguments(text, command_find(DEFAULT_COMMAND), "__cube_has_no_command");
    for (int i = 0; i < commands->count; i++) {
        const Command *command = commands->list[i];
        text_printf(text, "complete -c cube -n __fish_use_subcommand -a %s -d '", command->name);
        add_plain(text, command->summary);
        text_add(text, "'\n");
        char condition[64];
        snprintf(condition, sizeof condition, "__fish_seen_subcommand_from %s", command->name);
        write_fish_arguments(text, command, condition);
    }
}

static int run(const Invocation *invocation)
{
    const char *shell = invocation->operand_count ? invocation->operands[0] : "";
    Commands commands;
    commands.count = command_list(commands.list);
    Text text = {0};
    if (strcmp(shell, "bash") == 0)
        write_bash(&text, &commands);
    else if (strcmp(shell, "zsh") == 0)
        write_zsh(&text, &commands);
    else if (strcmp(shell, "fish") == 0)
        write_fish(&text, &commands);
    else
        return usage_error(invocation, "name a shell: bash, zsh or fish");
    print_text(&text);
    return EXIT_DONE;
}

const Command completions_command = {
    .name = "completions",
    .rank = 200,
    .operands = "bash|zsh|fish",
    .summary = "Print a completion script for a shell.",
    .example = "cube completions bash",
    .run = run,
};
