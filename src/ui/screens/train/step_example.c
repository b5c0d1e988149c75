#include "ui/screens/train/step_example.h"

static void make(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    StepPosition *position = data;
    Random random = random_seeded(0);
    position->state = teacher_position(position->teacher, position->step, &random, NULL);
}

static void take(void *example, void *position)
{
    ((StepExample *)example)->position = *(const StepPosition *)position;
}

const State *step_example(StepExample *example, App *app, const Teacher *teacher, int step)
{
    static const ComputationKind making = {make, take, NULL};
    const StepPosition *made = &example->position;
    if (!example->computation.running && (made->teacher != teacher || made->step != step)) {
        example->computation = (Computation){.app = app, .owner = example};
        computation_start(&example->computation, &making, &(StepPosition){teacher, .step = step},
                          sizeof *made);
    }
    return made->teacher == teacher ? &made->state : NULL;
}
