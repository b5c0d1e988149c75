#include "puzzles/cube/reading/view.h"

bool view_is_one_colour(const HeldView *view, const int *places)
{
    int colour = view_sticker(view, *places);
    while (*++places >= 0)
        if (view_sticker(view, *places) != colour)
            return false;
    return true;
}

int most_steps_in_view(const Teacher *teacher, const State *state, StepsInView *steps, int *holding)
{
    const Puzzle *puzzle = teacher->puzzle;
    int most = -1, best = 0;
    /* A holding and its inverse take as many rotations, and the list has the fewest first. */
    for (int undoing = 0; undoing < puzzle->holding_count; undoing++) {
        int done = steps(&(HeldView){puzzle, state, undoing}, teacher->first_face);
        if (done > most) {
            most = done;
            best = undoing;
        }
    }
    if (holding)
        *holding = holding_inverse(puzzle, best);
    return most;
}
