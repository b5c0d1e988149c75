#include "render/pixels/mixer.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* How far an entry may be from a colour and still stand for it. An edge is one pixel wide, so an
 * error there hardly shows, and every entry that is saved makes a sixel frame shorter. */
enum { AREA_TOLERANCE = 3, EDGE_TOLERANCE = 44 };

/* Once the palette has so many entries, areas share them more readily, to leave some for edges. */
enum { CROWDED = 128 };

enum { CHANNELS = 4, BATCH = 16 };

/* What laying one colour over each entry of the palette gives, by step; 0 until it is needed. */
typedef struct {
    Rgba colour;
    uint8_t solid; /* Its own entry, where it is opaque. */
    uint8_t over[IMAGE_COLOURS][MIX_STEPS];
} Mixtures;

struct Mixer {
    Image *image;
    /* The palette as it shows over black, and its alpha: a row each, so that the compiler can
     * compare a batch of entries at once. An entry that is not in use is far from every colour. */
    int16_t seen[CHANNELS][IMAGE_COLOURS];
    Mixtures *known, *chosen;
    size_t count, capacity;
};

/* The colour as it shows over black. The fourth channel keeps an opaque colour far from any that
 * lets the background through. */
static void as_seen(Rgba colour, int16_t seen[CHANNELS])
{
    seen[0] = (int16_t)(colour.red * colour.alpha / UINT8_MAX);
    seen[1] = (int16_t)(colour.green * colour.alpha / UINT8_MAX);
    seen[2] = (int16_t)(colour.blue * colour.alpha / UINT8_MAX);
    seen[3] = (int16_t)(colour.alpha == UINT8_MAX ? 2000 : 3 * colour.alpha);
}

Mixer *mixer_create(Image *image)
{
    Mixer *mixer = allocate(1, sizeof *mixer);
    mixer->image = image;
    for (int entry = 0; entry < IMAGE_COLOURS; entry++)
        mixer->seen[0][entry] = INT16_MAX / 2;
    return mixer;
}

void mixer_free(Mixer *mixer)
{
    free(mixer->known);
    free(mixer);
}

static int16_t apart(int16_t a, int16_t b)
{
    int16_t more = (int16_t)(a - b), less = (int16_t)(b - a);
    return more > less ? more : less;
}

static uint8_t entry_for(Mixer *mixer, Rgba colour, int tolerance)
{
    Image *image = mixer->image;
    int16_t own[CHANNELS], distances[IMAGE_COLOURS] = {0}, least = INT16_MAX;
    as_seen(colour, own);
    int end = (image->colour_count + BATCH - 1) & -BATCH, nearest = 0;
    for (int i = 0; i < end; i++) {
        distances[i] =
            (int16_t)(apart(mixer->seen[0][i], own[0]) + apart(mixer->seen[1][i], own[1]) +
                      apart(mixer->seen[2][i], own[2]) + apart(mixer->seen[3][i], own[3]));
        least = distances[i] < least ? distances[i] : least;
    }
    if (least > tolerance && image->colour_count < IMAGE_COLOURS) {
        image->colours[image->colour_count] = colour;
        for (int channel = 0; channel < CHANNELS; channel++)
            mixer->seen[channel][image->colour_count] = own[channel];
        return (uint8_t)image->colour_count++;
    }
    while (nearest < end - 1 && distances[nearest] != least)
        nearest++;
    return (uint8_t)nearest;
}

void mixer_choose(Mixer *mixer, Rgba colour)
{
    for (size_t i = 0; i < mixer->count; i++)
        if (memcmp(&mixer->known[i].colour, &colour, sizeof colour) == 0) {
            mixer->chosen = &mixer->known[i];
            return;
        }
    mixer->known = reserve(mixer->known, &mixer->capacity, mixer->count + 1, sizeof(Mixtures));
    mixer->chosen = &mixer->known[mixer->count++];
    *mixer->chosen = (Mixtures){.colour = colour};
    if (colour.alpha == UINT8_MAX)
        mixer->chosen->solid =
            entry_for(mixer, colour,
                      mixer->image->colour_count < CROWDED ? AREA_TOLERANCE : EDGE_TOLERANCE / 2);
}

static Rgba laid_over(Rgba top, Rgba under, int steps)
{
    int own = top.alpha * steps * UINT8_MAX / MIX_STEPS;
    int through = under.alpha * (UINT8_MAX * UINT8_MAX - own) / UINT8_MAX, all = own + through;
    return (Rgba){(uint8_t)((top.red * own + under.red * through) / all),
                  (uint8_t)((top.green * own + under.green * through) / all),
                  (uint8_t)((top.blue * own + under.blue * through) / all),
                  (uint8_t)((all + UINT8_MAX / 2) / UINT8_MAX)};
}

static uint8_t mixture(Mixer *mixer, uint8_t under, int steps)
{
    uint8_t *known = &mixer->chosen->over[under][steps - 1];
    if (!*known)
        *known =
            entry_for(mixer, laid_over(mixer->chosen->colour, mixer->image->colours[under], steps),
                      steps == MIX_STEPS ? 2 * AREA_TOLERANCE : EDGE_TOLERANCE);
    return *known;
}

void mixer_apply(Mixer *mixer, uint8_t *pixels, int count, int steps)
{
    if (mixer->chosen->solid && steps == MIX_STEPS) {
        memset(pixels, mixer->chosen->solid, (size_t)count);
        return;
    }
    for (const uint8_t *end = pixels + count; pixels < end;) {
        uint8_t under = *pixels, mixed = mixture(mixer, under, steps);
        /* Under a shadow lie long runs of one colour, which are taken a word at a time. */
        const uint64_t spread = 0x0101010101010101, unders = under * spread, mixes = mixed * spread;
        for (*pixels++ = mixed; end - pixels >= 8 && memcmp(pixels, &unders, 8) == 0; pixels += 8)
            memcpy(pixels, &mixes, 8);
    }
}
