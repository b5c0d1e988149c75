#include "ui/widgets/step_position.h"

void step_position_make(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    StepPosition *position = data;
    position->state = teacher_position(position->teacher, position->step, &position->random, NULL);
}
