#include "os/interrupt.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

static atomic_bool noted;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static int catchers;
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
    pthread_mutex_lock(&lock);
    /* A shell starts background jobs with Ctrl-C ignored, since the key is meant for the job in
     * front. That is left as it is. */
    if (catchers++ == 0 && sigaction(SIGINT, NULL, &previous) == 0 &&
        previous.sa_handler != SIG_IGN)
        sigaction(SIGINT, &action, NULL);
    pthread_mutex_unlock(&lock);
}

void interrupt_release(void)
{
    pthread_mutex_lock(&lock);
    if (--catchers == 0)
        sigaction(SIGINT, &previous, NULL);
    pthread_mutex_unlock(&lock);
}

bool interrupt_noted(void)
{
    return noted;
}
