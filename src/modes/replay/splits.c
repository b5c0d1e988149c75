#include "modes/replay/splits.h"

#include "model/descriptor.h"
#include "records/phases.h"
#include "teach/placeholders.h"
#include "teach/step.h"

#include <stdio.h>

/* A solve as one method sees it, from one first colour. */
typedef struct {
    const Teacher *teacher;
    int step_count, done;
    size_t ends[MAX_SPLITS]; /* The moves made when each step was complete. */
    size_t lateness;         /* Their sum. */
    int milestones;          /* Moves that completed a step. */
    bool ruled_out;
} Reading;

static void read_state(Reading *reading, const State *state, size_t made)
{
    const Teacher *teacher = reading->teacher;
    int done = teacher_steps_done(teacher, state);
    reading->milestones += reading->done < done;
    while (reading->done < done)
        reading->ends[reading->done++] = made;
    if (teacher->method->rules_out)
        reading->ruled_out |= teacher->method->rules_out(teacher, state, reading->done);
}

static Reading read_solve(const Teacher *teacher, State state, const Alg *moves)
{
    const Puzzle *puzzle = teacher->puzzle;
    Reading reading = {.teacher = teacher, .step_count = teacher_step_count(teacher)};
    read_state(&reading, &state, 0);
    for (size_t i = 0; i < moves->count; i++) {
        state_turn(puzzle, &state, moves->moves[i]);
        read_state(&reading, &state, i + 1);
    }
    for (int step = 0; step < reading.step_count; step++) {
        if (step >= reading.done)
            reading.ends[step] = moves->count;
        reading.lateness += reading.ends[step];
    }
    return reading;
}

/* From a wrong colour, most steps seem to end together with the last move. */
static bool explains_better(const Reading *reading, const Reading *other)
{
    if (reading->milestones != other->milestones)
        return reading->milestones > other->milestones;
    return reading->lateness < other->lateness;
}

static void measure(const Puzzle *puzzle, const TimedMoves *moves, Split *split)
{
    Milliseconds began = split->first_move ? moves->times[split->first_move - 1] : 0;
    for (size_t i = split->first_move; i < split->end_move; i++) {
        split->time = moves->times[i] - began;
        if (split->turns == 0)
            split->pause = split->time;
        split->turns += !move_is_rotation(puzzle, moves->alg.moves[i]);
    }
}

static Splits splits_of_reading(const Reading *reading, const TimedMoves *moves)
{
    Splits splits = {.count = reading->done + (reading->done < reading->step_count)};
    const Teacher *teacher = reading->teacher;
    teacher_write(teacher, teacher->method->title, "", splits.method, sizeof splits.method);
    for (int step = 0; step < splits.count; step++) {
        Split *split = &splits.steps[step];
        snprintf(split->name, sizeof split->name, "%s", teacher_step_name(teacher, step).text);
        split->first_move = step > 0 ? reading->ends[step - 1] : 0;
        split->end_move = step + 1 < splits.count ? reading->ends[step] : moves->alg.count;
        measure(teacher->puzzle, moves, split);
    }
    return splits;
}

/* From the first colour that explains it best. False where the solve follows another method. */
static bool read_by_method(const Puzzle *puzzle, const Method *method, const State *start,
                           const TimedMoves *moves, Splits *splits)
{
    Reading best = {.lateness = SIZE_MAX};
    for (int face = 0; face < puzzle->face_count; face++) {
        Teacher *teacher = teacher_of_method(puzzle, method, puzzle->faces[face].colour);
        Reading reading = read_solve(teacher, *start, &moves->alg);
        if (explains_better(&reading, &best)) {
            best = reading;
            *splits = splits_of_reading(&reading, moves);
        }
        teacher_free(teacher);
    }
    return !best.ruled_out;
}

Splits splits_of_moves(const Puzzle *puzzle, const State *start, const TimedMoves *moves)
{
    const Method *const *methods = puzzle->type->methods;
    Splits splits = {0};
    if (!methods)
        return splits;
    for (const Method *const *method = methods + 1; *method; method++)
        if (read_by_method(puzzle, *method, start, moves, &splits))
            return splits;
    read_by_method(puzzle, methods[0], start, moves, &splits);
    return splits;
}

Splits splits_of_phases(const Record *record)
{
    Phases phases = record_phases(record);
    Splits splits = {.method = "Phases as timed", .count = phases.count > 1 ? phases.count : 0};
    for (int i = 0; i < splits.count; i++) {
        Split *split = &splits.steps[i];
        snprintf(split->name, sizeof split->name, "%s",
                 phase_name(&record->series, i, phases.count).text);
        split->time = phases.lengths[i];
    }
    return splits;
}

int splits_step_at(const Splits *splits, size_t move)
{
    int step = 0;
    while (step + 1 < splits->count && splits->steps[step].end_move <= move)
        step++;
    return step;
}
