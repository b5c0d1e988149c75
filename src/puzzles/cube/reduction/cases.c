#include "puzzles/cube/reduction/cases.h"

#include "base/memory.h"
#include "notation/notation.h"
#include "puzzles/cube/geometry.h"

#include <stdio.h>

Alg moves_at_depth(const Puzzle *puzzle, const char *moves, int layer)
{
    Alg written = alg_of(puzzle, moves), alg = {0};
    for (size_t i = 0; i < written.count; i++) {
        Move move = written.moves[i];
        if (move.last == 1)
            move.last = (uint8_t)layer;
        else if (move.first == puzzle->layer_count - 2)
            move.first = (uint8_t)mirrored(puzzle, layer);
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

enum { MOST_CHOICES = 1 + CUBE_FACES * (CUBE_STEPS - 1) };

/* Lists no turn, as a move with an amount of 0, and then each turn of each of the faces. */
static int list_turns(const Puzzle *puzzle, unsigned faces, Move turns[MOST_CHOICES])
{
    int count = 0;
    turns[count++] = (Move){0};
    for (int face = 0; face < CUBE_FACES; face++)
        for (int steps = 1; steps < CUBE_STEPS && faces >> face & 1; steps++)
            turns[count++] = move_of_face(puzzle, face, 0, 0, steps);
    return count;
}

/* One way to get a case ready. A move that is not needed has an amount of 0. */
typedef struct {
    Move rotation, first, second;
} Readying;

static void add_if_needed(Alg *alg, Move move)
{
    if (move.amount != 0)
        alg_add(alg, move);
}

static bool try_readying(Planner *planner, const Subject *subject, Readying way, CaseTest *test,
                         const void *aim)
{
    CaseUse use = {0};
    add_if_needed(&use.hold, way.rotation);
    add_if_needed(&use.setup, way.first);
    add_if_needed(&use.setup, way.second);
    State ready = planner->state;
    alg_apply(planner->puzzle, &use.hold, &ready);
    alg_apply(planner->puzzle, &use.setup, &ready);
    CaseUse found = {0};
    if (!test(planner->puzzle, &ready, aim, &found)) {
        alg_free(&use.hold);
        alg_free(&use.setup);
        return false;
    }
    found.hold = use.hold;
    found.setup = use.setup;
    case_plan(planner, subject, &found);
    return true;
}

bool case_try(Planner *planner, const Subject *subject, Freedom freedom, CaseTest *test,
              const void *aim)
{
    const Puzzle *puzzle = planner->puzzle;
    Move firsts[MOST_CHOICES], seconds[MOST_CHOICES];
    int first_count = list_turns(puzzle, freedom.first, firsts);
    int second_count = list_turns(puzzle, freedom.second, seconds);
    for (int turns = 0; turns <= 2; turns++)
        for (int steps = 0; steps < (freedom.may_rotate ? CUBE_STEPS : 1); steps++)
            for (int i = 0; i < first_count * second_count; i++) {
                Readying way = {steps ? move_rotation(puzzle, AXIS_U, steps) : (Move){0},
                                firsts[i / second_count], seconds[i % second_count]};
                if ((way.first.amount != 0) + (way.second.amount != 0) == turns &&
                    try_readying(planner, subject, way, test, aim))
                    return true;
            }
    return false;
}

void case_add_page(Guide *guide, CaseUse use, const char *note, const char *rest)
{
    const BigCase *rule = use.rule;
    Text text = {0};
    const char *const getting_ready[] = {rule->when, rule->holding, rule->turning};
    for (size_t i = 0; i < COUNT_OF(getting_ready); i++)
        if (getting_ready[i])
            text_join(&text, " ", getting_ready[i]);
    /* A sheet has only the first paragraph and the moves. Words that stand for moves go there. */
    bool is_in_words = (rule->turn_varies && use.moves.count > 0) || (rule->when && !rule->turning);
    text_join(&text, is_in_words ? " " : "\n\n", rule->then);
    if (note)
        text_join(&text, is_in_words ? "\n\n" : " ", note);
    if (use.moves.count == 0) {
        use.moves = use.setup;
        plan_marks_rewind(guide->teacher->puzzle, &use.marks, &use.moves);
    }
    Text moves = {0};
    alg_format(guide->teacher->puzzle, &use.moves, &moves);
    guide_add_example(guide, &(Example){.title = rule->title,
                                        .text = text_string(&text),
                                        .sequence = rule->name,
                                        .moves = text_string(&moves),
                                        .rest = rest,
                                        .turn_varies = rule->turn_varies,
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

PlaceSet piece_places(const Puzzle *puzzle, PlaceId place)
{
    PlaceSet places = {0};
    place_set_add_piece(puzzle, &places, place);
    return places;
}
