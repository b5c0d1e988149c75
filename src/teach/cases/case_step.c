#include "teach/cases/case_step.h"

#include "teach/guide.h"
#include "teach/pattern.h"

#include <stdio.h>
#include <string.h>

#define LAST_TURN "Only the top is out of line. Turn it until it matches the colours below it."

static void describe_by_note(const Teacher *teacher, const Step *step, const Case *item,
                             const Alg *algorithm, const State *ready, CaseWords *words)
{
    (void)algorithm;
    const CaseNote *note = ((const CaseStep *)step)->notes;
    while (strcmp(note->name, item->name) != 0)
        note++;
    snprintf(words->look, sizeof words->look, "%s", note->look);
    /* The player's own algorithm may start from another side than the note speaks of. */
    CaseFit usual = {0};
    case_fit(teacher->puzzle, &item->goal, &item->looks, ready, &usual);
    Alg setup = case_setup(teacher->puzzle, usual.holding, usual.before);
    const char *turning = setup.count ? "Turn the top as your own algorithm needs." : note->turning;
    snprintf(words->turning, sizeof words->turning, "%s", turning ? turning : "");
    words->holding = usual.holding ? "Hold it as your own algorithm needs." : note->holding;
    words->marks.piece = pattern_pieces(teacher, note->pieces);
    plan_marks_rewind(teacher->puzzle, &words->marks, &setup);
    alg_free(&setup);
}

static CaseDescriber *describer_of(const CaseStep *step)
{
    return step->notes ? describe_by_note : step->describe;
}

static PlaceSet top_corners(const Puzzle *puzzle)
{
    PlaceSet top = {0};
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (move_takes(puzzle, top_turn(puzzle, 1), place) &&
            puzzle_piece_at(puzzle, place)->kind == PIECE_CORNER)
            place_set_add(&top, place);
    return top;
}

static void plan_last_turn(Planner *planner, const char *piece)
{
    const Puzzle *puzzle = planner->puzzle;
    for (int steps = 1; steps < puzzle->step_count; steps++) {
        State turned = planner->state;
        state_turn(puzzle, &turned, top_turn(puzzle, steps));
        if (!state_is_solved(puzzle, &turned))
            continue;
        planner_begin_about(planner, LAST_TURN, piece, &(PlanMarks){.piece = top_corners(puzzle)});
        planner_turn(planner, top_turn(puzzle, steps));
        return;
    }
}

/* Where either layer may be on top, the puzzle is not turned over only to be turned back. */
static bool may_stay_as_held(const Planner *planner, const CaseSet *set)
{
    const Puzzle *puzzle = planner->puzzle;
    PlaceId top = puzzle_place(puzzle, puzzle_face_toward(puzzle, UPWARD), 0, 0);
    return set->cases->goal.definition->any_hold &&
           planner->target.stickers[top] == planner->teacher->first_face;
}

void plan_case_step(Planner *planner)
{
    const Teacher *teacher = planner->teacher;
    const CaseStep *step = (const CaseStep *)planner->step;
    const CaseSet *set = case_set_named(planner->puzzle, step->set);
    if (!may_stay_as_held(planner, set))
        planner_hold(planner);
    char piece[sizeof planner->plan->entries->piece];
    teacher_write(teacher, step->pieces_name, "", piece, sizeof piece);
    CaseSolution solution;
    if (!case_solve(planner->puzzle, set, teacher->algorithms, &planner->state, &solution)) {
        plan_last_turn(planner, piece);
        return;
    }
    State ready = case_ready_state(planner->puzzle, &solution, planner->state);
    CaseWords words = {0};
    describer_of(step)(teacher, planner->step, &set->cases[solution.index], &solution.algorithm,
                       &ready, &words);
    plan_case(planner, set, &solution, &words, piece);
    alg_free(&solution.algorithm);
}

void add_case_step_examples(const Teacher *teacher, Guide *guide)
{
    int index = guide->pages[guide->count - 1].step;
    const CaseStep *step = (const CaseStep *)teacher->method->steps[index];
    const CaseSet *set = case_set_named(teacher->puzzle, step->set);
    for (int i = 0; i < step->note_count; i++)
        guide_add_case(guide, set, case_index(set, step->notes[i].name), describe_by_note);
    if (!step->notes)
        guide_add_cases(guide, set, step->describe);
    if (index + 1 == teacher->method->step_count)
        guide_add_example(guide, &(Example){.title = "The last turn",
                                            .text = LAST_TURN,
                                            .moves = "U",
                                            .turn_varies = true,
                                            .marks.piece = top_corners(teacher->puzzle)});
}
