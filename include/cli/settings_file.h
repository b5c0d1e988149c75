/* The player's settings, from the config file and the choices that are kept. */
#pragma once

#include "cli/command.h"
#include "ui/settings/settings.h"

/* Each mistake adds a line to `mistakes`. */
void settings_load(Settings *settings, Text *mistakes);

/* Says nothing of the config's mistakes. A damaged file of choices is still reported, as that is
 * noticed only once. */
void settings_load_quietly(Settings *settings);

/* How a command's pictures should look on standard output. It loads the settings, into `settings`
 * unless that is NULL, and reports their mistakes. */
Look command_look(const Invocation *invocation, Settings *settings);
