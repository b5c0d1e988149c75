/* The steps of the megaminx's method, and what they share. Stickers are named as in
 * teach/pattern.h, by one letter a face: A is BR, C is BL, G is FR and H is FL. */
#pragma once

#include "puzzles/megaminx/megaminx.h"
#include "teach/guide.h"
#include "teach/rule.h"

/* The rings of pieces from the first colour's face to the opposite one, in the order of solving. */
typedef enum {
    RING_CENTRES, /* Not a ring, but right from the start. */
    RING_STAR,
    RING_FIRST_CORNERS,
    RING_LOW_EDGES,
    RING_LOW_CORNERS,
    RING_ZIGZAG_EDGES,
    RING_HIGH_CORNERS,
    RING_HIGH_EDGES,
    RING_LAST_EDGES,
    RING_LAST_CORNERS
} Ring;

/* The ring of the piece at a place, counted from a face. */
Ring ring_from(const Puzzle *puzzle, int face, PlaceId place);

/* The face that has the first colour's centre. */
int first_face_now(const Planner *planner);

/* One sticker of one piece, known by its colours wherever it goes and however the puzzle is held.
 */
typedef struct {
    int colours, own_colour;
} Sticker;

Sticker sticker_at(const Puzzle *puzzle, const State *state, PlaceId place);
PlaceId sticker_find(const Puzzle *puzzle, const State *state, Sticker sticker);

/* Starts an entry about the sticker's piece, which is on its way to `goal`. */
PlanEntry *begin_piece(Planner *planner, Sticker sticker, PlaceId goal, const char *why);
void play_text(Planner *planner, const char *moves);

/* Rotates to a holding for the sake of a piece, unless the puzzle is so held. `reason` follows the
 * names of the two centres that say how. */
void hold_for(Planner *planner, int holding, Sticker sticker, const char *reason);

/* Of a ring's pieces that are not yet solved, solves the one that takes the fewest moves. */
void plan_cheapest(Planner *planner, Ring ring, void (*solve)(Planner *planner, Sticker sticker));

/* A page of the guide, with its marks by name. */
typedef struct {
    Example example;
    const char *piece, *goal;
} NamedExample;

void add_named_examples(const Teacher *teacher, Guide *guide, const NamedExample *examples,
                        size_t count);

/* Defines a step's `add_examples` from a list of NamedExample. */
#define EXAMPLES(function, ...)                                                                    \
    static void function(const Teacher *teacher, Guide *guide)                                     \
    {                                                                                              \
        static const NamedExample examples[] = {__VA_ARGS__};                                      \
        add_named_examples(teacher, guide, examples, sizeof examples / sizeof *examples);          \
    }

extern const Step minx_star_step, minx_first_corners_step, minx_low_edges_step,
    minx_low_corners_step, minx_zigzag_step, minx_high_corners_step, minx_high_edges_step,
    minx_last_star_step, minx_last_edges_step, minx_twist_step, minx_last_corners_step;
