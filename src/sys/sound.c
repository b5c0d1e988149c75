/* Each click is piped to a run of the system's own player, so no audio library is linked and
 * nothing runs between turns. */
#include "sys/sound.h"

#include "base/memory.h"
#include "sys/child.h"
#include "sys/click.h"
#include "sys/environment.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>

#define QUOTED(text) #text
#define DIGITS(number) QUOTED(number)

enum { MAX_VOICES = 4, MAX_WORDS = 16 };

/* In order of preference. Each reads 16-bit mono samples in the machine's byte order. */
static const char *const players[][MAX_WORDS] = {
    {"pacat", "--format=s16ne", "--channels=1", "--latency-msec=30", "--rate", DIGITS(CLICK_RATE)},
    {"aplay", "-q", "-t", "raw", "-f", "S16", "-c", "1", "-r", DIGITS(CLICK_RATE)},
    {"play", "-q", "-t", "s16", "-c", "1", "-r", DIGITS(CLICK_RATE), "-"},
};

typedef struct {
    pid_t process; /* 0 where the voice is free. */
    size_t player;
} Voice;

struct Sound {
    size_t player;
    Voice voices[MAX_VOICES];
    bool has_worked;
    Random random;
};

static size_t installed_player_from(size_t player)
{
    while (player < COUNT_OF(players) && !child_is_installed(players[player][0]))
        player++;
    return player;
}

Sound *sound_open(Error *error)
{
    if (environment_is_remote()) {
        error_set(error, 0, 0, "there is no sound over SSH");
        return NULL;
    }
    size_t player = installed_player_from(0);
    if (player == COUNT_OF(players)) {
        error_set(error, 0, 0, "no sound: it needs pacat, aplay or play");
        return NULL;
    }
    Sound *sound = allocate(1, sizeof *sound);
    sound->player = player;
    return sound;
}

static Voice start_voice(Sound *sound)
{
    int16_t samples[CLICK_SAMPLES];
    click_synthesise(samples, &sound->random);
    return (Voice){child_start(players[sound->player], samples, sizeof samples), sound->player};
}

/* A player that has worked once and then fails has only found the device busy. */
static void collect_voice(Sound *sound, Voice *voice)
{
    int status = 0;
    if (!voice->process || waitpid(voice->process, &status, WNOHANG) == 0)
        return;
    voice->process = 0;
    if (status == 0)
        sound->has_worked = true;
    else if (!sound->has_worked && voice->player == sound->player)
        sound->player = installed_player_from(sound->player + 1);
}

bool sound_play_turn(Sound *sound, Error *error)
{
    Voice *free_voice = NULL;
    for (Voice *voice = sound->voices; voice < sound->voices + MAX_VOICES; voice++) {
        collect_voice(sound, voice);
        if (!voice->process)
            free_voice = voice;
    }
    if (sound->player == COUNT_OF(players))
        return FAIL(error, "no sound: this system has no audio output");
    if (free_voice)
        *free_voice = start_voice(sound);
    return true;
}

void sound_close(Sound *sound)
{
    for (int voice = 0; sound && voice < MAX_VOICES; voice++) {
        pid_t process = sound->voices[voice].process;
        if (process && kill(process, SIGKILL) == 0)
            waitpid(process, NULL, 0);
    }
    free(sound);
}
