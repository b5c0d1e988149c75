#include "cli/help.h"

#include "cli/command_list.h"
#include "cli/report.h"

#include <limits.h>
#include <string.h>

enum { WIDTH = 79, OPTION_COLUMN = 27 };

/* A name with its description beside it, or under it where the name is long. */
static void add_entry(Text *text, const char *name, const char *description, int column)
{
    size_t length = strlen(name);
    bool beside = (int)length + 4 <= column;
    if (!beside)
        text_printf(text, "  %s\n", name);
    size_t start = text->length;
    text_add_wrapped(text, description, column, WIDTH);
    for (size_t i = 0; beside && i < length; i++)
        text->bytes[start + 2 + i] = name[i];
}

static void add_options(Text *text, const Command *command)
{
    text_add(text, "\nOptions:\n");
    const Option *option;
    for (int i = 0; (option = command_option(command, i)); i++) {
        char name[WIDTH], letter[] = {'-', option->letter, ',', '\0'};
        snprintf(name, sizeof name, "%3s --%s%s%s", option->letter ? letter : "", option->name,
                 option->value ? " " : "", option->value ? option->value : "");
        add_entry(text, name, option->help, OPTION_COLUMN);
    }
}

/* Only the names fit on one screen. Each command's own --help says what it does. */
static void add_commands(Text *text)
{
    static const struct {
        int first_rank;
        const char *heading;
    } groups[] = {{RANK_PLAY, "Play on the screen"}, {RANK_LEARN, "Learn and improve"},
                  {RANK_EXPLORE, "Work with moves"}, {RANK_TIME, "Time a real puzzle"},
                  {RANK_SET_UP, "Set up"},           {INT_MAX, NULL}};
    const Command *commands[MAX_COMMANDS];
    int count = command_list(commands);
    text_add(text, "\nCommands (each takes --help):\n");
    for (int group = 0, i = 0; groups[group].heading; group++) {
        Text names = {0};
        for (; i < count && commands[i]->rank < groups[group + 1].first_rank; i++)
            text_join(&names, ", ", commands[i]->name);
        add_entry(text, groups[group].heading, text_string(&names), OPTION_COLUMN);
        text_free(&names);
    }
}

void help_print(const Command *command)
{
    Text text = {0};
    bool is_default = strcmp(command->name, DEFAULT_COMMAND) == 0;
    text_printf(&text, "Usage: cube%s%s [OPTION...]%s%s\n", is_default ? "" : " ",
                is_default ? "" : command->name, command->operands ? " " : "",
                command->operands ? command->operands : "");
    if (is_default)
        text_add(&text, "       cube COMMAND [OPTION...]\n");
    else
        text_add_wrapped(&text, command->summary, 0, WIDTH);
    if (command->details) {
        text_add(&text, "\n");
        text_add_wrapped(&text, command->details, 0, WIDTH);
    }
    if (is_default)
        add_commands(&text);
    add_options(&text, command);
    if (is_default)
        add_entry(&text, "    --version", "show the version", OPTION_COLUMN);
    text_printf(&text, "\nExample:%s%s\n", is_default ? " " : "\n  ", command->example);
    print_text(&text);
}
