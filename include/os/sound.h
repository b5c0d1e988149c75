/* The click of a turn, played through the system's audio. Nothing here blocks, and nothing is
 * loaded or started until sound is first wanted. */
#pragma once

#include "base/error.h"

typedef struct Sound Sound;

/* Plays the first click, which also finds out how sound is played here. NULL, with the reason,
 * over SSH or where no player is installed. */
Sound *sound_open(Error *error);

/* False, with the reason, once the system turns out to have no audio: close the sound then. */
bool sound_play_turn(Sound *sound, Error *error);

/* NULL is allowed. */
void sound_close(Sound *sound);
