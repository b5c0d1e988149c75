/* Mixes colours on an image that has a palette. A picture has few colours and few pairs of them
 * meet, so each mixture is worked out once, given an entry of the palette, and then looked up. */
#pragma once

#include "render/pixels/image.h"

/* A pixel at an edge is covered by so many parts in MIX_STEPS. */
enum { MIX_STEPS = 8 };

/* What laying one colour over each entry of the palette gives, by step; 0 until it is needed. */
typedef struct {
    Rgba colour;
    uint8_t solid; /* Its own entry, where it is opaque. */
    uint8_t over[IMAGE_COLOURS][MIX_STEPS];
} Mixer;

/* Takes an entry of the palette for an opaque colour, so make all mixers before using any. */
void mixer_start(Mixer *mixer, Image *image, Rgba colour);

/* Lays the colour over a run of the image's pixels. `steps` is from 1 to MIX_STEPS. */
void mixer_apply(Mixer *mixer, Image *image, uint8_t *pixels, int count, int steps);
