#include "teach/core.h"

/* The 3x3's row, column or layer that one of the big cube is part of. */
static int core_line(const Teacher *teacher, int line)
{
    if (line == 0)
        return 0;
    return line == teacher->puzzle->layer_count - 1 ? 2 : 1;
}

PlaceId core_place(const Teacher *teacher, PlaceId place)
{
    const Place *big = &teacher->puzzle->places[place];
    return puzzle_place(teacher->core_puzzle, big->face, core_line(teacher, big->row),
                        core_line(teacher, big->column));
}

State core_state(const Teacher *teacher, const State *state)
{
    State core = {0};
    for (PlaceId place = 0; place < teacher->puzzle->place_count; place++)
        core.stickers[core_place(teacher, place)] = state->stickers[place];
    return core;
}

Move core_lift_move(const Teacher *teacher, Move move)
{
    uint8_t far = (uint8_t)(teacher->puzzle->layer_count - 1);
    const uint8_t starts[] = {0, 1, far};
    const uint8_t ends[] = {0, (uint8_t)(far - 1), far};
    return (Move){move.axis, starts[move.first], ends[move.last], move.amount};
}

PlanMarks core_lift_marks(const Teacher *teacher, const PlanMarks *marks)
{
    PlanMarks lifted = {0};
    for (PlaceId place = 0; place < teacher->puzzle->place_count; place++) {
        PlaceId core = core_place(teacher, place);
        if (place_set_has(&marks->piece, core))
            place_set_add(&lifted.piece, place);
        if (place_set_has(&marks->goal, core))
            place_set_add(&lifted.goal, place);
    }
    return lifted;
}
