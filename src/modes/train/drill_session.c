#include "modes/train/drill_session.h"

#include "puzzles/cube/geometry.h"
#include "puzzles/list.h"
#include "search/scramble.h"

#include <stdio.h>
#include <strings.h>

bool drill_puzzle_of_set(const char *name, PuzzleKind *kind)
{
    for (PuzzleKind each = 0; each < PUZZLE_KINDS; each++)
        for (int i = 0; case_set_name(puzzle_type(each), i); i++)
            if (strcasecmp(name, case_set_name(puzzle_type(each), i)) == 0) {
                *kind = each;
                return true;
            }
    return false;
}

DrillSession drill_session_of_cases(const Puzzle *puzzle, const CaseSet *set, Colour cross,
                                    uint64_t seed)
{
    return (DrillSession){.puzzle = puzzle,
                          .cross = cross,
                          .random = random_seeded(seed),
                          .schedule = set ? schedule_fresh(set) : (Schedule){0},
                          .cross_moves = USUAL_CROSS,
                          .index = NO_CASE};
}

DrillSession drill_session_of_step(const Puzzle *puzzle, const Teacher *teacher, int step,
                                   uint64_t seed)
{
    return (DrillSession){.puzzle = puzzle,
                          .mode = ON_REAL_CUBE,
                          .random = random_seeded(seed),
                          .teacher = teacher,
                          .step = step,
                          .index = NO_CASE};
}

void drill_session_free(DrillSession *session)
{
    cross_solver_free(session->solver);
    drill_free(&session->drill);
}

static void next_of_step(DrillSession *session)
{
    session->start = teacher_position(session->teacher, session->step, &session->random, NULL);
    Plan plan = {0};
    State state = session->start;
    while (teacher_steps_done(session->teacher, &state) <= session->step)
        if (!teacher_plan_next(session->teacher, &state, &plan))
            break;
    alg_add_all(&session->drill.solution, &plan.moves);
    plan_free(&plan);
}

static int choose_holding(DrillSession *session)
{
    const Puzzle *puzzle = session->puzzle;
    int holding = drill_holding(puzzle, session->cross);
    if (session->mode == ON_REAL_CUBE || !puzzle->type->cases)
        return holding;
    /* A case must be known by its shape, whichever colours face the player. */
    for (uint32_t turns = random_below(&session->random, puzzle->step_count); turns > 0; turns--)
        holding = holding_after(puzzle, holding, move_rotation(puzzle, AXIS_U, 1));
    return holding;
}

bool drill_session_next(DrillSession *session, Error *error)
{
    const Puzzle *puzzle = session->puzzle;
    const CaseSet *set = session->schedule.set;
    if (session->mode == ON_REAL_CUBE && !scramble_reaches_any_state(puzzle))
        return FAIL(error,
                    "a setup for a %s would take hundreds of moves; practise it on the screen",
                    puzzle->name);
    if (set && schedule_chosen_count(&session->schedule) == 0)
        return FAIL(error, "no case is chosen");
    drill_free(&session->drill);
    if (session->teacher) {
        next_of_step(session);
        return true;
    }
    if (set) {
        session->index = schedule_next(&session->schedule, session->mode, &session->random);
        session->drill = drill_of_case(puzzle, set, session->index, &session->random);
        drill_use_own(puzzle, set, session->book, session->index, &session->drill);
    } else {
        if (!session->solver)
            session->solver = cross_solver_create(puzzle);
        session->drill =
            drill_of_cross(puzzle, session->solver, session->cross_moves, &session->random);
    }
    session->holding = choose_holding(session);
    session->start = drill_state(puzzle, &session->drill, session->holding);
    return true;
}

CaseTitle drill_session_title(const DrillSession *session)
{
    if (session->schedule.set)
        return case_title(session->schedule.set, session->index);
    int moves = (int)session->drill.solution.count;
    CaseTitle title;
    if (session->teacher)
        snprintf(title.text, sizeof title.text, "%s",
                 teacher_step_name(session->teacher, session->step).text);
    else
        snprintf(title.text, sizeof title.text, "Cross in %d move%s", moves, plural(moves));
    return title;
}
