#include "render/pixels/mixer.h"

#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* How far an entry may be from a colour and still stand for it. An edge is one pixel wide, so the
 * eye forgives it much, and every entry that it spares makes a sixel frame shorter. */
enum { AREA_TOLERANCE = 3, EDGE_TOLERANCE = 44 };

/* Beyond so many entries, areas too must share them, to leave some for the edges. */
enum { CROWDED = 128 };

/* What differs over a black background, and how much more differs over a white one. */
static int distance(Rgba a, Rgba b)
{
    int seen = abs(a.red * a.alpha - b.red * b.alpha) + abs(a.green * a.alpha - b.green * b.alpha) +
               abs(a.blue * a.alpha - b.blue * b.alpha);
    return (seen >> 8) + 3 * abs(a.alpha - b.alpha);
}

static uint8_t entry_for(Image *image, Rgba colour, int tolerance)
{
    int nearest = 1, least = INT_MAX;
    for (int entry = 1; entry < image->colour_count && least > 0; entry++) {
        Rgba other = image->colours[entry];
        /* No mixture of solid colours may let the background through. */
        if (colour.alpha == UINT8_MAX && other.alpha != UINT8_MAX)
            continue;
        int far = distance(colour, other);
        if (far < least) {
            least = far;
            nearest = entry;
        }
    }
    if (least <= tolerance || image->colour_count == IMAGE_COLOURS)
        return (uint8_t)nearest;
    image->colours[image->colour_count] = colour;
    return (uint8_t)image->colour_count++;
}

void mixer_start(Mixer *mixer, Image *image, Rgba colour)
{
    memset(mixer, 0, sizeof *mixer);
    mixer->colour = colour;
    if (colour.alpha == UINT8_MAX)
        mixer->solid = entry_for(
            image, colour, image->colour_count < CROWDED ? AREA_TOLERANCE : EDGE_TOLERANCE / 2);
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

static uint8_t mixture(Mixer *mixer, Image *image, uint8_t under, int steps)
{
    uint8_t *known = &mixer->over[under][steps - 1];
    if (!*known)
        *known = entry_for(image, laid_over(mixer->colour, image->colours[under], steps),
                           steps == MIX_STEPS ? 2 * AREA_TOLERANCE : EDGE_TOLERANCE);
    return *known;
}

void mixer_apply(Mixer *mixer, Image *image, uint8_t *pixels, int count, int steps)
{
    if (mixer->solid && steps == MIX_STEPS) {
        memset(pixels, mixer->solid, (size_t)count);
        return;
    }
    for (const uint8_t *end = pixels + count; pixels < end;) {
        uint8_t under = *pixels, mixed = mixture(mixer, image, under, steps);
        /* Under a shadow lie long runs of one colour, which are taken a word at a time. */
        const uint64_t spread = 0x0101010101010101, unders = under * spread, mixes = mixed * spread;
        for (*pixels++ = mixed; end - pixels >= 8 && memcmp(pixels, &unders, 8) == 0; pixels += 8)
            memcpy(pixels, &mixes, 8);
    }
}
