#include "puzzles/cube/reduction/centre_on_top.h"

#include "notation/notation.h"
#include "puzzles/cube/geometry.h"

#include <stdio.h>
#include <string.h>

PlaceSet centre_of_face(const Puzzle *puzzle, int face)
{
    PlaceSet centre = {0};
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (puzzle->places[place].face == face && is_centre_place(puzzle, place))
            place_set_add(&centre, place);
    return centre;
}

static void plan_top(Planner *planner, const NextCentre *centre)
{
    const Puzzle *puzzle = planner->puzzle;
    static const char *const to_top[] = {
        [FACE_R] = "z'", [FACE_F] = "x", [FACE_D] = "x2", [FACE_L] = "z", [FACE_B] = "x'"};
    const char *lesson = planner->step->lesson;
    PlanEntry *entry = planner_begin(planner, "%.*s", (int)strcspn(lesson, "\n"), lesson);
    snprintf(entry->piece, sizeof entry->piece, "%s centre",
             sticker_colour_name(puzzle, centre->colour));
    snprintf(entry->aim, sizeof entry->aim, "Build the %s on top.", entry->piece);
    entry->marks = (PlanMarks){.piece = centre_of_face(puzzle, centre->face)};
    Alg rotation = alg_of(puzzle, to_top[centre->face]);
    planner_play(planner, &rotation);
    alg_free(&rotation);
}

NextCentre hold_next_centre(Planner *planner, CentreMeasure *measure)
{
    NextCentre centre = next_centre(planner->teacher, &planner->state, measure);
    if (centre.face == FACE_U)
        return centre;
    plan_top(planner, &centre);
    return next_centre(planner->teacher, &planner->state, measure);
}

Subject centre_subject(const Puzzle *puzzle, int colour, const char *piece, const char *aim)
{
    Subject subject;
    snprintf(subject.piece, sizeof subject.piece, "%s %s", sticker_colour_name(puzzle, colour),
             piece);
    snprintf(subject.aim, sizeof subject.aim, "The %s %s", subject.piece, aim);
    return subject;
}
