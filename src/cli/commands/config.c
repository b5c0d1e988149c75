#include "cli/report.h"
#include "cli/settings_file.h"

static int run(const Invocation *invocation)
{
    (void)invocation;
    Settings settings;
    Text config = {0}, mistakes = {0};
    settings_load(&settings, &mistakes);
    settings_describe(&settings, &config);
    print_text(&config);
    fflush(stdout);
    fputs(text_string(&mistakes), stderr);
    int status = mistakes.length ? EXIT_FAILED : EXIT_DONE;
    text_free(&mistakes);
    return status;
}

const Command config_command = {
    .name = "config",
    .rank = 190,
    .summary = "Print every setting and key, and check the config file.",
    .details = "The config file is $XDG_CONFIG_HOME/cube/config, or else ~/.config/cube/config. "
               "What is printed can be copied into it: take the # from a line to change that one.",
    .example = "cube config",
    .run = run,
};
