/* `cube daily --board`. */
#pragma once

#include "base/date.h"
#include "cli/command.h"

/* Adds a table, or with --json an object a player. False after a message. */
bool leaderboard_add_text(const Invocation *invocation, Day day, int minimum, Text *text);
