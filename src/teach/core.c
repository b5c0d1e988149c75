#include "teach/core.h"

PlaceId core_place(const Teacher *teacher, PlaceId place)
{
    return teacher->method->reduction->core_place(teacher->puzzle, place);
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
    return teacher->method->reduction->lift_move(teacher->puzzle, move);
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
