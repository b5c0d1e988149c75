#include "sys/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

static atomic_bool noted;
static struct sigaction previous;

static void note(int number)
{
    (void)number;
    noted = true;
}

void interrupt_catch(void)
{
    struct sigaction action = {.sa_handler = note, .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, &previous);
}

void interrupt_release(void)
{
    sigaction(SIGINT, &previous, NULL);
}

bool interrupt_noted(void)
{
    return noted;
}
