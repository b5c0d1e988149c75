#include "puzzles/cube/reduction/steps.h"

#include "notation/notation.h"

#include <stdio.h>

/* Where the stickers at these places were before the moves. */
static PlaceSet traced_back(const Puzzle *puzzle, PlaceSet places, const Alg *moves)
{
    for (size_t i = moves->count; i-- > 0;)
        places = place_set_moved(puzzle, &places, move_inverse(moves->moves[i]));
    return places;
}

static void plan_part(Planner *planner, const PieceTask *task, const Alg *moves, const char *why,
                      const char *sequence, PlanMarks marks)
{
    if (moves->count == 0)
        return;
    PlanEntry *entry = planner_begin(planner, "%s", why);
    SAY(entry->piece, "%s", task->piece);
    SAY(entry->aim, "%s", task->aim);
    entry->sequence = sequence;
    entry->marks = marks;
    planner_play(planner, moves);
}

void task_plan(Planner *planner, PieceTask *task)
{
    const Puzzle *puzzle = planner->puzzle;
    PlanMarks before = task->marks;
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (place_set_has(&task->also_marked, place))
            place_set_add(&before.piece, place);
    before.piece = traced_back(puzzle, before.piece, &task->setup);
    if (alg_turn_count(puzzle, &task->setup) == 0)
        before.goal = traced_back(puzzle, before.goal, &task->setup);
    plan_part(planner, task, &task->setup, task->setup_why, NULL, before);
    plan_part(planner, task, &task->moves, task->why, task->sequence, task->marks);
    alg_free(&task->setup);
    alg_free(&task->moves);
}

PlanMarks marks_leading_to(const Puzzle *puzzle, const PlaceSet *goal, const Alg *moves)
{
    return (PlanMarks){traced_back(puzzle, *goal, moves), *goal};
}

void example_add(Guide *guide, Example example, Alg *moves)
{
    Text text = {0};
    alg_format(guide->teacher->puzzle, moves, &text);
    example.moves = text_string(&text);

    guide_add_example(guide, &example);
    text_free(&text);
    alg_free(moves);
}

bool repeats_layers(const Planner *planner, Move move)
{
    return planner->previous && move_same_layers(*planner->previous, move);
}
