/* Ctrl-C in a command that has something to say before it ends. */
#pragma once

#include <stdbool.h>

/* From now on the first Ctrl-C is only noted, and a second ends the program. */
void interrupt_catch(void);

bool interrupt_noted(void);
