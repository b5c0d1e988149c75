#include "os/signals.h"

#include "base/memory.h"
#include "os/wakeup.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

enum { RESCUE_STACK_BYTES = 1 << 16 };

static void on_ending(int number);
static void on_note(int number);
static void on_crash(int number);

static const struct {
    int number;
    void (*handler)(int);
} caught[] = {
    {SIGHUP, on_ending},  {SIGINT, on_ending},  {SIGTERM, on_ending}, {SIGPIPE, on_ending},
    {SIGALRM, on_ending}, {SIGUSR1, on_ending}, {SIGUSR2, on_ending}, {SIGXCPU, on_ending},
    {SIGWINCH, on_note},  {SIGTSTP, on_note},   {SIGCONT, on_note},   {SIGQUIT, on_crash},
    {SIGSEGV, on_crash},  {SIGBUS, on_crash},   {SIGFPE, on_crash},   {SIGILL, on_crash},
    {SIGABRT, on_crash},  {SIGTRAP, on_crash},  {SIGSYS, on_crash},
};

static struct sigaction previous[COUNT_OF(caught)];
static atomic_bool notes[NOTE_COUNT];
static atomic_int ending;
static void (*rescue_terminal)(void);

static void on_ending(int number)
{
    if (!ending)
        ending = number;
    wakeup_ring();
}

static void on_note(int number)
{
    notes[number == SIGWINCH  ? NOTE_RESIZED
          : number == SIGTSTP ? NOTE_SUSPEND
                              : NOTE_CONTINUED] = true;
    wakeup_ring();
}

static void on_crash(int number)
{
    rescue_terminal();
    signals_release();
    raise(number);
}

/* Running out of stack is a crash too, and its handler needs a stack of its own. */
static void provide_stack(void)
{
    static char spare[RESCUE_STACK_BYTES];
    stack_t present;
    if (sigaltstack(NULL, &present) == 0 && present.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = sizeof spare}, NULL);
}

void signals_catch(void (*rescue)(void))
{
    rescue_terminal = rescue;
    ending = 0;
    provide_stack();
    for (size_t index = 0; index < COUNT_OF(caught); index++) {
        struct sigaction action = {.sa_handler = caught[index].handler, .sa_flags = SA_ONSTACK};
        /* A signal to end must interrupt a write to a terminal that has stopped reading, so only
         * the others restart system calls. */
        if (action.sa_handler != on_ending)
            action.sa_flags |= SA_RESTART;
        sigemptyset(&action.sa_mask);
        sigaction(caught[index].number, NULL, &previous[index]);
        if (previous[index].sa_handler != SIG_IGN || caught[index].number == SIGWINCH)
            sigaction(caught[index].number, &action, NULL);
    }
}

void signals_release(void)
{
    for (size_t index = 0; index < COUNT_OF(caught); index++)
        sigaction(caught[index].number, &previous[index], NULL);
}

bool signals_take(SignalNote note)
{
    return atomic_exchange(&notes[note], false);
}

int signals_ending(void)
{
    return ending;
}

void signals_stop(bool whole_job)
{
    struct sigaction ours;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}
