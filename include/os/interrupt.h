/* Catches Ctrl-C for a command that wants to print its result so far before it ends. */
#pragma once

#include <stdbool.h>

/* Until it is released, the first Ctrl-C is only noted, and a second ends the program. */
void interrupt_catch(void);

/* Once every catch, on any thread, is released, Ctrl-C does again what it did before. */
void interrupt_release(void);

bool interrupt_noted(void);
