#include "os/click.h"

#include <math.h>

/* A struck body: a tone that dies away, mixed with noise. Times are in seconds. */
typedef struct {
    double start, pitch, decay, noise, loudness;
} Strike;

enum { STRIKE_COUNT = 3 };

static const Strike strikes[STRIKE_COUNT] = {
    {.start = 0.002, .pitch = 150, .decay = 0.014, .noise = 0, .loudness = 0.25},
    {.start = 0.002, .pitch = 3100, .decay = 0.0011, .noise = 0.6, .loudness = 0.45},
    {.start = 0.010, .pitch = 2300, .decay = 0.0014, .noise = 0.6, .loudness = 0.35},
};

static const double variety = 0.08;

/* From -1 to 1. */
static double wobble(Random *random)
{
    return random_below(random, UINT16_MAX) * 2.0 / UINT16_MAX - 1;
}

static double strike_level(const Strike *strike, double time, Random *random)
{
    double age = time - strike->start;
    if (age < 0)
        return 0;
    double tone = sin(2 * M_PI * strike->pitch * age);
    double mixed = tone * (1 - strike->noise) + wobble(random) * strike->noise;
    return mixed * strike->loudness * exp(-age / strike->decay);
}

void click_synthesise(int16_t samples[CLICK_SAMPLES], Random *random)
{
    Strike varied[STRIKE_COUNT];
    for (int strike = 0; strike < STRIKE_COUNT; strike++) {
        varied[strike] = strikes[strike];
        varied[strike].pitch *= 1 + variety * wobble(random);
        varied[strike].start *= 1 + variety * wobble(random);
    }
    for (int sample = 0; sample < CLICK_SAMPLES; sample++) {
        double level = 0;
        for (int strike = 0; strike < STRIKE_COUNT; strike++)
            level += strike_level(&varied[strike], (double)sample / CLICK_RATE, random);
        samples[sample] = (int16_t)(level * INT16_MAX);
    }
}
