/* The full-screen program. */
#pragma once

#include "cli/command.h"
#include "ui/screen.h"

/* Opens the screen with its request, and runs until the player leaves. The puzzle is the
 * invocation's where one is given, and otherwise the one last played. Returns the exit status. */
int session_run(const Invocation *invocation, const Screen *screen, const void *request);
