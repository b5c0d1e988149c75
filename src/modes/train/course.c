#include "modes/train/course.h"

#include "puzzles/cube/geometry.h"
#include "search/scramble.h"

#include <stdio.h>

Course course_of_cases(const Puzzle *puzzle, const CaseSet *set, Colour cross, uint64_t seed)
{
    return (Course){.puzzle = puzzle,
                    .cross = cross,
                    .random = random_seeded(seed),
                    .schedule = set ? schedule_fresh(set) : (Schedule){0},
                    .cross_moves = USUAL_CROSS,
                    .index = NO_CASE};
}

Course course_of_step(const Puzzle *puzzle, const Teacher *teacher, int step, uint64_t seed)
{
    return (Course){.puzzle = puzzle,
                    .mode = ON_REAL_CUBE,
                    .random = random_seeded(seed),
                    .teacher = teacher,
                    .step = step,
                    .index = NO_CASE};
}

void course_free(Course *course)
{
    cross_solver_free(course->solver);
    drill_free(&course->drill);
}

static void plan_step(Course *course)
{
    Plan plan = {0};
    State state = course->start;
    while (teacher_steps_done(course->teacher, &state) <= course->step)
        if (!teacher_plan_next(course->teacher, &state, &plan))
            break;
    alg_add_all(&course->drill.solution, &plan.moves);
    plan_free(&plan);
}

static bool next_of_step(Course *course, Error *error)
{
    const Puzzle *puzzle = course->puzzle;
    if (!scramble_reaches_any_state(puzzle))
        return FAIL(error,
                    "a setup for a %s would take hundreds of moves; practise it on the screen",
                    puzzle->name);
    drill_free(&course->drill);
    course->start = teacher_position(course->teacher, course->step, &course->random, NULL);
    plan_step(course);

    return true;
}

bool course_next(Course *course, Error *error)
{
    const Puzzle *puzzle = course->puzzle;
    const CaseSet *set = course->schedule.set;
    if (course->teacher)
        return next_of_step(course, error);
    if (set && schedule_chosen_count(&course->schedule) == 0)
        return FAIL(error, "no case is chosen");
    drill_free(&course->drill);
    if (set) {
        course->index = schedule_next(&course->schedule, course->mode, &course->random);
        course->drill = drill_of_case(puzzle, set, course->index, &course->random);
    } else {
        if (!course->solver)
            course->solver = cross_solver_create(puzzle);
        course->drill =
            drill_of_cross(puzzle, course->solver, course->cross_moves, &course->random);
    }
    course->holding = drill_holding(puzzle, course->cross);
    if (course->mode == ON_SCREEN) {
        /* A case must be known by its shape, whichever colours face the player. */
        Move rotation = move_rotation(puzzle, AXIS_U, 1);
        for (uint32_t turns = random_below(&course->random, puzzle->step_count); turns > 0; turns--)
            course->holding = holding_after(puzzle, course->holding, rotation);
    }
    course->start = drill_state(puzzle, &course->drill, course->holding);
    return true;
}

CaseTitle course_title(const Course *course)
{
    if (course->schedule.set)
        return case_title(course->schedule.set, course->index);
    int moves = (int)course->drill.solution.count;
    CaseTitle title;
    if (course->teacher)
        snprintf(title.text, sizeof title.text, "%s",
                 teacher_step_name(course->teacher, course->step).text);
    else
        snprintf(title.text, sizeof title.text, "Cross in %d move%s", moves, plural(moves));
    return title;
}
