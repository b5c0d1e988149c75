/* Each click is piped to a run of the system's own player, so no audio library is linked and
 * nothing runs between turns. */
#include "os/sound.h"

#include "base/memory.h"
#include "os/child.h"
#include "os/click.h"
#include "os/environment.h"
#include "os/worker.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>

#define QUOTED(text) #text
#define DIGITS(number) QUOTED(number)

enum { MAX_VOICES = 4, MAX_WORDS = 16, POLL_INTERVAL = 5 /* Milliseconds. */ };

/* In order of preference. Each reads 16-bit mono samples in the machine's byte order. */
static const char *const players[][MAX_WORDS] = {
    {"pacat", "--format=s16ne", "--channels=1", "--latency-msec=30", "--rate", DIGITS(CLICK_RATE)},
    {"aplay", "-q", "-t", "raw", "-f", "S16", "-c", "1", "-r", DIGITS(CLICK_RATE)},
    {"play", "-q", "-t", "s16", "-c", "1", "-r", DIGITS(CLICK_RATE), "-"},
};

struct Sound {
    Worker *trial;
    /* Once the players have been tried: the first that worked, or NULL. */
    const char *const *player;
    pid_t voices[MAX_VOICES]; /* 0 where one is free. */
    Random random;
};

static void silence(pid_t voice)
{
    if (voice && kill(voice, SIGKILL) == 0)
        waitpid(voice, NULL, 0);
}

static pid_t start_voice(const char *const *player, Random *random)
{
    int16_t samples[CLICK_SAMPLES];
    click_synthesise(samples, random);
    return child_start(player, samples, sizeof samples);
}

static bool ends_well(pid_t voice, const atomic_bool *cancelled)
{
    for (int status = 0; voice && !*cancelled; poll(NULL, 0, POLL_INTERVAL))
        if (waitpid(voice, &status, WNOHANG) != 0)
            return status == 0;
    silence(voice);
    return false;
}

/* Finds the first audio player that works: one may be installed and yet have no server or device to
 * play on. */
static void try_players(void *data, const atomic_bool *cancelled)
{
    Sound *sound = data;
    for (size_t index = 0; index < COUNT_OF(players) && !sound->player; index++)
        if (ends_well(start_voice(players[index], &sound->random), cancelled))
            sound->player = players[index];
}

static bool could_be_heard(Error *error)
{
    if (environment_is_remote())
        return FAIL(error, "it does not travel over SSH");
    for (size_t index = 0; index < COUNT_OF(players); index++)
        if (child_is_installed(players[index][0]))
            return true;
    return FAIL(error, "it needs pacat, aplay or play");
}

Sound *sound_open(Error *error)
{
    if (!could_be_heard(error))
        return NULL;
    Sound *sound = allocate(1, sizeof *sound);
    sound->trial = worker_start(try_players, sound);
    return sound;
}

/* NULL where turns are coming faster than they can be heard. */
static pid_t *free_voice(Sound *sound)
{
    for (pid_t *voice = sound->voices; voice < sound->voices + MAX_VOICES; voice++)
        if (!*voice || waitpid(*voice, NULL, WNOHANG) != 0)
            return voice;
    return NULL;
}

bool sound_play_turn(Sound *sound, Error *error)
{
    if (!worker_is_done(sound->trial))
        return true;
    if (!sound->player)
        return FAIL(error, "this system has no audio output");
    pid_t *voice = free_voice(sound);
    if (voice)
        *voice = start_voice(sound->player, &sound->random);
    return true;
}

void sound_close(Sound *sound)
{
    if (!sound)
        return;
    worker_cancel(sound->trial);
    worker_join(sound->trial);
    for (int voice = 0; voice < MAX_VOICES; voice++)
        silence(sound->voices[voice]);
    free(sound);
}
