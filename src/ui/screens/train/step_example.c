#include "ui/screens/train/step_example.h"

#include "base/memory.h"

#include <stdlib.h>

struct Making {
    StepExample *home; /* Not for the job to touch. */
    StepExample made;
};

static void make(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    StepExample *made = &((Making *)data)->made;
    Random random = random_seeded(0);
    made->state = teacher_position(made->teacher, made->step, &random, NULL);
}

static void take(void *data, bool cancelled)
{
    Making *making = data;
    if (!cancelled)
        *making->home = making->made;
    free(making);
}

const State *step_example(StepExample *example, App *app, const Teacher *teacher, int step)
{
    if (!example->making && (example->teacher != teacher || example->step != step)) {
        example->making = allocate(1, sizeof(Making));
        *example->making = (Making){example, {.teacher = teacher, .step = step}};
        app_compute(app, make, take, example->making);
    }
    return example->teacher == teacher ? &example->state : NULL;
}
