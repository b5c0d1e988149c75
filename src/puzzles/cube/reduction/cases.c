#include "puzzles/cube/reduction/cases.h"

#include "notation/notation.h"

#include <stdio.h>

Alg case_moves(const Puzzle *puzzle, const BigCase *rule, int layer)
{
    Alg written = alg_of(puzzle, rule->moves), alg = {0};
    for (size_t i = 0; i < written.count; i++) {
        Move move = written.moves[i];
        if (move.last == 1)
            move.last = (uint8_t)layer;
        else if (move.first == puzzle->layer_count - 2)
            move.first = (uint8_t)(puzzle->layer_count - 1 - layer);
        alg_add_by_slices(puzzle, &alg, move);
    }
    alg_free(&written);
    return alg;
}

static void plan_part(Planner *planner, const Subject *subject, Alg *moves, const char *why,
                      const char *sequence, PlanMarks marks)
{
    if (moves->count > 0) {
        PlanEntry *entry = planner_begin(planner, "%s", why);
        snprintf(entry->piece, sizeof entry->piece, "%s", subject->piece);
        snprintf(entry->aim, sizeof entry->aim, "%s", subject->aim);
        entry->sequence = sequence;
        entry->marks = marks;
        planner_play(planner, moves);
    }
    alg_free(moves);
}

void case_plan(Planner *planner, const Subject *subject, CaseUse *use)
{
    PlanMarks held = use->marks;
    plan_marks_rewind(planner->puzzle, &held, &use->setup);
    PlanMarks before = {.piece = held.piece};
    plan_marks_rewind(planner->puzzle, &before, &use->hold);
    plan_part(planner, subject, &use->hold, use->rule->holding, NULL, before);
    plan_part(planner, subject, &use->setup, use->rule->turning, NULL, held);
    plan_part(planner, subject, &use->moves, use->rule->then, use->rule->name, use->marks);
}

void case_add_page(Guide *guide, CaseUse use, const char *note, const char *rest)
{
    const BigCase *rule = use.rule;
    Text text = {0};
    text_printf(&text, "%s%s%s", rule->holding ? rule->holding : "",
                rule->holding && rule->turning ? " " : "", rule->turning ? rule->turning : "");
    text_printf(&text, "%s%s", text.length > 0 ? "\n\n" : "", rule->then);
    if (note)
        text_printf(&text, " %s", note);
    Text moves = {0};
    alg_format(guide->teacher->puzzle, &use.moves, &moves);
    guide_add_example(guide, &(Example){.title = rule->title,
                                        .text = text_string(&text),
                                        .sequence = rule->name,
                                        .moves = text_string(&moves),
                                        .rest = rest,
                                        .marks = use.marks});
    text_free(&text);
    text_free(&moves);
    alg_free(&use.moves);
}

PlanMarks marks_along(const Puzzle *puzzle, PlaceSet pieces, const Alg *moves)
{
    PlanMarks marks = {pieces, pieces};
    for (size_t i = 0; i < moves->count; i++)
        marks.goal = place_set_moved(puzzle, &marks.goal, moves->moves[i]);
    return marks;
}

void add_face_turn(const Puzzle *puzzle, Alg *alg, int face, int steps)
{
    if (steps != 0)
        alg_add(alg, move_of_face(puzzle, face, 0, 0, steps));
}
