/* A Teacher applies a method: it says what to do next from any position, and why. Steps count from
 * 0 here. */
#pragma once

#include "base/random.h"
#include "teach/plan.h"

/* A puzzle's method, with the colour that it starts from. It never changes once it is made, so
 * threads may share one. */
typedef struct Teacher Teacher;
/* See teach/step.h. */
typedef struct Method Method;

/* Not every puzzle has a method. Without one there is no Teacher. False,
 * with a message that says so, for such a puzzle; `error` may be NULL. */
bool puzzle_has_guide(const PuzzleType *type, Error *error);

/* The puzzle's method of that name, or NULL. */
const Method *puzzle_method(const Puzzle *puzzle, const char *name);

typedef struct {
    char text[32];
} StepName;

/* The colour to start with, given the player's choice, which may be another puzzle's. On a puzzle
 * that lacks it, it is white, or failing that the bottom face's. */
Colour usable_first_colour(const Puzzle *puzzle, Colour wanted);

/* The puzzle must outlive the teacher. `first` is taken as usable_first_colour takes it. */
Teacher *teacher_of_method(const Puzzle *puzzle, const Method *method, Colour first);
/* With the first of the puzzle's methods, which is the one for beginners. */
Teacher *teacher_create(const Puzzle *puzzle, Colour first);
void teacher_free(Teacher *teacher);

int teacher_step_count(const Teacher *teacher);
StepName teacher_step_name(const Teacher *teacher, int step);

/* The name without its capital, for the middle of a sentence. */
StepName teacher_step_words(const Teacher *teacher, int step);

/* How many steps in a row are complete, however the puzzle is held. All, where it is solved. */
int teacher_steps_done(const Teacher *teacher, const State *state);

/* Adds the entries for the next piece or case, and makes their moves on `state`. False, with
 * nothing added, where the state is solved. The state must be a possible one. */
bool teacher_plan_next(const Teacher *teacher, State *state, Plan *plan);

/* Adds the whole solve. False where it did not reach the end, which means an impossible state. */
bool teacher_plan(const Teacher *teacher, const State *state, Plan *plan);

/* A fresh position in which `step` is the first that is not complete, held for that step. Where
 * `setup` is not NULL, it gets moves that lead there from solved (many: a solver gives fewer). */
State teacher_position(const Teacher *teacher, int step, Random *random, Alg *setup);
