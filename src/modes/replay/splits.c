#include "modes/replay/splits.h"

#include "puzzles/cube/cfop.h"
#include "puzzles/list.h"
#include "teach/method.h"

#include <stdio.h>
#include <stdlib.h>

/* A solve as one method sees it, from one first colour. */
typedef struct {
    const Puzzle *puzzle;
    Colour first;
    const Teacher *teacher; /* NULL for CFOP. */
    int step_count, done;
    size_t ends[MAX_SPLITS]; /* The moves made when each step was complete. */
    size_t lateness;         /* Their sum. */
    int milestones;          /* Moves that completed a step. */
    bool layer_came_first;
} Reading;

static void read_state(Reading *reading, const State *state, size_t made)
{
    int done = reading->teacher ? teacher_steps_done(reading->teacher, state)
                                : (int)cfop_stage(reading->puzzle, state, reading->first);
    if (!reading->teacher && reading->done < CFOP_THIRD_PAIR && done < CFOP_THIRD_PAIR)
        reading->layer_came_first |=
            cfop_first_layer_is_solved(reading->puzzle, state, reading->first);
    reading->milestones += reading->done < done;
    while (reading->done < done)
        reading->ends[reading->done++] = made;
}

static Reading read_solve(const Puzzle *puzzle, const Teacher *teacher, Colour first, State state,
                          const Alg *moves)
{
    Reading reading = {.puzzle = puzzle, .first = first, .teacher = teacher};
    reading.step_count = teacher ? teacher_step_count(teacher) : CFOP_PERMUTED;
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
    snprintf(splits.method, sizeof splits.method,
             reading->teacher ? "Step by step, %s first" : "CFOP, %s cross",
             colour_name(reading->first));
    for (int step = 0; step < splits.count; step++) {
        Split *split = &splits.steps[step];
        if (reading->teacher) {
            StepName name = teacher_step_name(reading->teacher, step);
            snprintf(split->name, sizeof split->name, "%s", name.text);
        } else {
            snprintf(split->name, sizeof split->name, "%s", cfop_stage_name((CfopStage)(step + 1)));
        }
        split->first_move = step > 0 ? reading->ends[step - 1] : 0;
        split->end_move = step + 1 < splits.count ? reading->ends[step] : moves->alg.count;
        measure(reading->puzzle, moves, split);
    }
    return splits;
}

static bool read_as_cfop(const Puzzle *puzzle, const State *start, const TimedMoves *moves,
                         Splits *splits)
{
    Reading best = {.lateness = SIZE_MAX};
    for (int colour = 0; colour < CUBE_COLOURS; colour++) {
        Reading reading = read_solve(puzzle, NULL, (Colour)colour, *start, &moves->alg);
        if (explains_better(&reading, &best))
            best = reading;
    }
    *splits = splits_of_reading(&best, moves);
    return !best.layer_came_first;
}

Splits splits_of_moves(const Puzzle *puzzle, const State *start, const TimedMoves *moves)
{
    Splits splits = {0};
    if (puzzle->kind == PUZZLE_3X3 && read_as_cfop(puzzle, start, moves, &splits))
        return splits;
    Reading best = {.lateness = SIZE_MAX};
    for (int face = 0; face < puzzle->face_count; face++) {
        Colour first = puzzle->faces[face].colour;
        Teacher *teacher = teacher_create(puzzle, first);
        Reading reading = read_solve(puzzle, teacher, first, *start, &moves->alg);
        if (explains_better(&reading, &best)) {
            best = reading;
            splits = splits_of_reading(&reading, moves);
        }
        teacher_free(teacher);
    }
    return splits;
}

Splits splits_of_phases(const Record *record)
{
    Splits splits = {.method = "Phases as timed"};
    const char *cursor = record->splits;
    if (!cursor || !*cursor)
        return splits;
    for (Milliseconds began = 0; began < record->time; splits.count++) {
        char *rest;
        Milliseconds ended = strtoll(cursor, &rest, 10);
        if (rest == cursor || ended < began || ended > record->time ||
            splits.count == MAX_SPLITS - 1)
            ended = record->time;
        Split *split = &splits.steps[splits.count];
        snprintf(split->name, sizeof split->name, "Phase %d", splits.count + 1);
        split->time = ended - began;
        began = ended;
        cursor = rest;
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
