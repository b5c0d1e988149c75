#include "ui/screens/train/step_example.h"

#include "base/memory.h"

#include <stdlib.h>

struct ExampleJob {
    StepExample *home; /* Not for the job to touch. */
    StepExample made;
};

static void make(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    StepExample *made = &((ExampleJob *)data)->made;
    Random random = random_seeded(0);
    made->state = teacher_position(made->teacher, made->step, &random, NULL);
}

static void take(void *data, bool cancelled)
{
    ExampleJob *job = data;
    if (!cancelled)
        *job->home = job->made;
    free(job);
}

const State *step_example(StepExample *example, App *app, const Teacher *teacher, int step)
{
    if (!example->job && (example->teacher != teacher || example->step != step)) {
        example->job = allocate(1, sizeof(ExampleJob));
        *example->job = (ExampleJob){example, {.teacher = teacher, .step = step}};
        app_compute(app, make, take, example->job);
    }
    return example->teacher == teacher ? &example->state : NULL;
}
