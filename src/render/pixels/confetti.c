#include "render/pixels/confetti.h"

#include "base/random.h"

enum { SCRAPS = 56 };

static float random_share(Random *random)
{
    enum { STEPS = 1000 };
    return (float)random_below(random, STEPS) / STEPS;
}

/* Each flies out, slows, sinks a little and dwindles, all within the bounds. The seed is fixed, so
 * that every frame has the same scraps. */
void draw_confetti(const DrawContext *context, Box bounds)
{
    const Puzzle *puzzle = context->view->puzzle;
    float progress = context->view->pose.flourish, left = 1 - progress;
    Point half = point_scale(box_size(bounds), 0.5F);
    Random random = random_seeded(1);
    for (int i = 0; i < SCRAPS && progress > 0; i++) {
        float angle = FULL_TURN * ((float)i + random_share(&random)) / SCRAPS;
        Point way = {cosf(angle), sinf(angle)};
        /* The corners of the picture have the most room. */
        float room = 0.6F / greater(fabsf(way.x), fabsf(way.y)) + 0.32F;
        float reach =
            room * (0.62F + 0.38F * random_share(&random)) * (1 - 0.8F * left * left * left * left);
        Point at =
            point_add(box_middle(bounds),
                      (Point){way.x * reach * half.x,
                              (way.y * reach + 0.09F * progress * progress - 0.04F) * half.y});
        float spin =
            FULL_TURN * (random_share(&random) + progress * (random_share(&random) - 0.5F) * 3);
        float size = half.x * (0.022F + 0.018F * random_share(&random)) *
                     lesser(lesser(1, 3.5F * left), 10 * progress);
        float flutter = 0.25F + 0.5F * fabsf(cosf(1.7F * spin));
        Point along = {size * cosf(spin), size * sinf(spin)};
        Point aside = {-along.y * flutter, along.x * flutter};
        const Point corners[] = {point_add(at, point_add(along, aside)),
                                 point_add(at, point_subtract(aside, along)),
                                 point_subtract(at, point_add(along, aside)),
                                 point_add(at, point_subtract(along, aside))};
        if (size < 0.3F)
            continue;
        drawing_area(context->drawing,
                     context->colours[puzzle->faces[i % puzzle->face_count].colour]);
        path_rounded(context->drawing, corners, 4, 0.3F * size);
    }
}
