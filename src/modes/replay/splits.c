#include "modes/replay/splits.h"

#include "model/descriptor.h"
#include "records/phases.h"
#include "teach/placeholders.h"
#include "teach/reading.h"

#include <stdio.h>
#include <stdlib.h>

/* A solve as one method sees it, from one first colour. */
typedef struct {
    const Teacher *teacher;
    const Reading *reading; /* Or NULL. */
    int step_count, done;
    size_t ends[MAX_SPLITS]; /* The moves made when each step was complete. */
    Move carried[MAX_SPLITS];
    int looks[MAX_SPLITS];
    bool broken;     /* Some of the complete steps are undone for the moment. */
    size_t lateness; /* The sum of the ends. */
    int milestones;  /* Moves that completed a step or, in a reading, an algorithm. */
    int skips;       /* Steps that a move completed beside its first. */
    bool ruled_out;
} Progress;

static void read_state(Progress *progress, const State *state, size_t made)
{
    const Teacher *teacher = progress->teacher;
    if (progress->done == progress->step_count)
        return;
    int done = teacher_steps_done(teacher, state);
    if (!progress->ruled_out && progress->reading && progress->reading->rules_out)
        progress->ruled_out = progress->reading->rules_out(teacher, state, progress->done);
    if (progress->broken && done >= progress->done) {
        progress->looks[progress->done]++;
        progress->milestones += progress->reading != NULL;
    }
    progress->broken = done < progress->done;
    if (done <= progress->done)
        return;
    progress->milestones++;
    progress->skips += made > 0 ? done - progress->done - 1 : 0;
    while (progress->done < done)
        progress->ends[progress->done++] = made;
}

/* Speedcubers join one step's last turn with the next one's first, so a step may be complete only
 * in the middle of a half turn. */
static void read_half_way(Progress *progress, const State *before, Move move, size_t made)
{
    const Puzzle *puzzle = progress->teacher->puzzle;
    for (int8_t way = -1; way <= 1; way += 2) {
        Move half = {move.axis, move.first, move.last, way};
        State state = *before;
        state_turn(puzzle, &state, half);
        int done = teacher_steps_done(progress->teacher, &state);
        if (done <= progress->done || done == progress->step_count)
            continue;
        State after = state;
        state_turn(puzzle, &after, half);
        if (teacher_steps_done(progress->teacher, &after) >= done)
            continue;
        read_state(progress, &state, made);
        progress->carried[done] = half;
    }
}

static Progress read_solve(const Teacher *teacher, const Reading *reading, State state,
                           const Alg *moves)
{
    const Puzzle *puzzle = teacher->puzzle;
    Progress progress = {teacher, reading, .step_count = teacher_step_count(teacher)};
    read_state(&progress, &state, 0);
    for (size_t i = 0; i < moves->count; i++) {
        Move move = moves->moves[i];
        if (reading && 2 * abs(move.amount) == puzzle->step_count)
            read_half_way(&progress, &state, move, i + 1);
        state_turn(puzzle, &state, move);
        read_state(&progress, &state, i + 1);
    }
    for (int step = 0; step < progress.step_count; step++) {
        if (step >= progress.done)
            progress.ends[step] = moves->count;
        progress.lateness += progress.ends[step];
        progress.ruled_out |= reading && reading->takes_one_look && progress.looks[step] > 1;
    }
    progress.ruled_out |=
        reading && reading->allows_one_skip && (progress.skips > 1 || progress.done == 0);
    return progress;
}

/* From a wrong colour, most steps seem to end late, and together with the last move. */
static bool explains_better(const Progress *progress, const Progress *other)
{
    bool by_chance = !progress->reading || progress->reading->starts_by_chance;
    if (by_chance && progress->milestones != other->milestones)
        return progress->milestones > other->milestones;
    return progress->lateness < other->lateness;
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

static Splits splits_of_progress(const Progress *progress, const TimedMoves *moves)
{
    const Teacher *teacher = progress->teacher;
    Splits splits = {.method = teacher->method,
                     .reading = progress->reading,
                     .first = teacher->puzzle->faces[teacher->first_face].colour,
                     .count = progress->done + (progress->done < progress->step_count),
                     .done = progress->done};
    teacher_write(teacher, teacher->method->title, "", splits.title, sizeof splits.title);
    for (int step = 0; step < splits.count; step++) {
        Split *split = &splits.steps[step];
        snprintf(split->name, sizeof split->name, "%s", teacher_step_name(teacher, step).text);
        split->first_move = step > 0 ? progress->ends[step - 1] : 0;
        split->end_move = step + 1 < splits.count ? progress->ends[step] : moves->alg.count;
        split->carried = progress->carried[step];
        split->looks = progress->looks[step];
        measure(teacher->puzzle, moves, split);
    }
    return splits;
}

/* From the first colour that explains it best. False where the solve follows another method. */
static bool read_by(const Puzzle *puzzle, const Reading *reading, const State *start,
                    const TimedMoves *moves, Splits *splits)
{
    const Method *method = reading ? reading->method : puzzle->type->methods[0];
    Progress best = {.lateness = SIZE_MAX};
    for (int face = 0; face < puzzle->face_count; face++) {
        Teacher *teacher = teacher_of_method(puzzle, method, puzzle->faces[face].colour);
        Progress progress = read_solve(teacher, reading, *start, &moves->alg);
        if (explains_better(&progress, &best)) {
            best = progress;
            *splits = splits_of_progress(&progress, moves);
        }
        teacher_free(teacher);
    }
    return !best.ruled_out;
}

Splits splits_of_moves(const Puzzle *puzzle, const State *start, const TimedMoves *moves)
{
    Splits splits = {0};
    for (const Reading *const *reading = puzzle->type->readings; reading && *reading; reading++)
        if (read_by(puzzle, *reading, start, moves, &splits))
            return splits;
    read_by(puzzle, NULL, start, moves, &splits);
    return splits;
}

Splits splits_of_phases(const Record *record)
{
    Phases phases = record_phases(record);
    Splits splits = {.title = "Phases as timed", .count = phases.count > 1 ? phases.count : 0};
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

Alg split_moves(const Split *split, const Alg *moves)
{
    return alg_part(moves, split->first_move, split->end_move);
}
