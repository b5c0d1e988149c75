/* Mixes colours on an image that has a palette. A picture has few colours and few pairs of them
 * meet, so each mixture is worked out once, given an entry of the palette, and then looked up. */
#pragma once

#include "render/pixels/image.h"

/* A pixel at an edge is covered by so many parts in MIX_STEPS. */
enum { MIX_STEPS = 8 };

typedef struct Mixer Mixer;

/* The image must be as image_reset() leaves it. */
Mixer *mixer_create(Image *image);
void mixer_free(Mixer *mixer);

/* Chooses the colour to lay on. An opaque one takes an entry of the palette when it is first
 * chosen, so choose each once before laying any on: mixtures may then use up the rest. */
void mixer_choose(Mixer *mixer, Rgba colour);

/* Lays the colour over a run of the image's pixels. `steps` is from 1 to MIX_STEPS. */
void mixer_apply(Mixer *mixer, uint8_t *pixels, int count, int steps);
