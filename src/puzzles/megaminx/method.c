/* The megaminx's method for beginners: the 3x3's, with more rings of pieces on the way up. */
#include "base/memory.h"
#include "puzzles/megaminx/steps.h"

static const Step *const steps[] = {
    &minx_star_step,        &minx_first_corners_step, &minx_low_edges_step,
    &minx_low_corners_step, &minx_zigzag_step,        &minx_high_corners_step,
    &minx_high_edges_step,  &minx_last_star_step,     &minx_last_edges_step,
    &minx_twist_step,       &minx_last_corners_step,
};

const Method megaminx_method = {
    .name = "beginner",
    .title = STEP_BY_STEP,
    .steps = steps,
    .step_count = COUNT_OF(steps),
    .overview =
        "A megaminx looks harder than a 3x3, but it only takes longer. You build it upward, "
        "one ring of pieces at a time, in eleven steps. Six of them put in corners and edges "
        "in just the same way, and most of the sequences are the 3x3's own.",
    .pieces =
        "You move pieces, not stickers, and there are three kinds.\n\nA centre has one colour. "
        "Centres never change places, so each tells you the colour of its face.\n\nAn edge has "
        "two colours, and a corner has three. Each belongs between the centres of its colours, "
        "like the two that are marked.",
    .marked_pieces = "UFR FL",
    .shows_centres_alone = true,
    .holding =
        "Turn the whole puzzle so that the {white} centre is on the bottom, and {yellow} on top.",
};
