#include "cli/command_list.h"
#include "cli/report.h"
#include "generated.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

/* Takes the command's name out of the arguments. It comes first, or after options alone. */
static const Command *take_command(int *count, char **arguments)
{
    for (int i = 1; i < *count && (i == 1 || arguments[1][0] == '-'); i++) {
        const Command *command = command_find(arguments[i]);
        if (command) {
            memmove(&arguments[i], &arguments[i + 1], (*count - i) * sizeof *arguments);
            --*count;
            return command;
        }
    }
    return command_find(DEFAULT_COMMAND);
}

static int run_program(int count, char **arguments)
{
    static char help_option[] = "--help";
    for (int i = 1; i < count && strcmp(arguments[i], "--") != 0; i++)
        if (strcmp(arguments[i], "--version") == 0) {
            puts("cube " VERSION);
            return EXIT_DONE;
        }
    if (count > 1 && strcmp(arguments[1], "help") == 0)
        arguments[1] = help_option;
    const Command *command = take_command(&count, arguments);
    return command ? command_run(command, count, arguments, NULL) : EXIT_USAGE;
}

int main(int count, char **arguments)
{
    /* A write past a size limit then fails, as on a full disk, and can be reported. */
    signal(SIGXFSZ, SIG_IGN);
    int status = run_program(count, arguments);
    return fflush(stdout) == 0 && !ferror(stdout) ? status : report_output_failure(errno);
}
