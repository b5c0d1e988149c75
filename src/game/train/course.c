#include "game/train/course.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdio.h>
#include <strings.h>

const CaseSet *case_set_named(const char *name)
{
    const CaseSet *sets[] = {&f2l_cases, &oll_cases, &pll_cases};
    for (size_t i = 0; i < COUNT_OF(sets); i++)
        if (strcasecmp(sets[i]->name, name) == 0)
            return sets[i];
    return NULL;
}

Course course_begin(const Puzzle *puzzle, const CaseSet *set, Venue venue, uint64_t seed)
{
    return (Course){.puzzle = puzzle,
                    .schedule = set ? schedule_fresh(set) : (Schedule){0},
                    .cross_moves = USUAL_CROSS,
                    .venue = venue,
                    .random = random_seeded(seed),
                    .solver = set ? NULL : cross_solver_create(puzzle),
                    .index = NO_CASE};
}

void course_free(Course *course)
{
    cross_solver_free(course->solver);
    drill_free(&course->drill);
    alg_free(&course->setup);
}

bool course_next(Course *course)
{
    const CaseSet *set = course->schedule.set;
    if (set && schedule_chosen_count(&course->schedule) == 0)
        return false;
    drill_free(&course->drill);
    alg_free(&course->setup);
    if (set) {
        course->index = schedule_next(&course->schedule, course->venue, &course->random);
        course->drill = drill_of_case(course->puzzle, set, course->index, &course->random);
    } else {
        course->drill =
            drill_of_cross(course->puzzle, course->solver, course->cross_moves, &course->random);
    }
    if (course->venue == ON_REAL_CUBE)
        drill_setup(course->puzzle, &course->drill, &course->random, &course->setup);
    return true;
}

CaseTitle course_title(const Course *course)
{
    if (course->schedule.set)
        return case_title(course->schedule.set, course->index);
    int moves = (int)course->drill.solution.count;
    CaseTitle title;
    snprintf(title.text, sizeof title.text, "Cross in %d move%s", moves, plural(moves));
    return title;
}
