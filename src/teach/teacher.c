/* A method with its colours, and how far a position has come in it. */
#include "base/memory.h"
#include "model/descriptor.h"
#include "model/pieces.h"
#include "teach/core.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool puzzle_has_guide(const PuzzleType *type, Error *error)
{
    return type->methods || (error && FAIL(error, "the %s has no guide", type->names[0]));
}

const Method *puzzle_method(const Puzzle *puzzle, const char *name)
{
    for (const Method *const *method = puzzle->type->methods; method && *method; method++)
        if (strcmp((*method)->name, name) == 0)
            return *method;
    return NULL;
}

/* Gives -1 where the puzzle has no such colour. */
static int face_of_colour(const Puzzle *puzzle, Colour colour)
{
    int face = puzzle->face_count - 1;
    while (face >= 0 && puzzle->faces[face].colour != colour)
        face--;
    return face;
}

Colour usable_first_colour(const Puzzle *puzzle, Colour wanted)
{
    if (face_of_colour(puzzle, wanted) >= 0)
        return wanted;
    return face_of_colour(puzzle, WHITE) >= 0
               ? WHITE
               : puzzle->faces[puzzle_face_toward(puzzle, DOWNWARD)].colour;
}

Teacher *teacher_create(const Puzzle *puzzle, Colour first)
{
    return teacher_of_method(puzzle, puzzle->type->methods[0], first);
}

Teacher *teacher_of_method(const Puzzle *puzzle, const Method *method, Colour first)
{
    Teacher *teacher = allocate(1, sizeof *teacher);
    teacher->puzzle = puzzle;
    teacher->method = method;
    teacher->first_face = (uint8_t)face_of_colour(puzzle, usable_first_colour(puzzle, first));
    teacher->last_face = (uint8_t)puzzle_opposite_face(puzzle, teacher->first_face);

    for (int holding = 0; holding < puzzle->holding_count; holding++) {
        teacher->solved[holding] = state_solved(puzzle);
        state_hold(puzzle, &teacher->solved[holding], holding);
    }
    if (method->reduction)
        teacher->core = teacher_create(puzzle_of_type(method->reduction->core), first);
    return teacher;
}

void teacher_free(Teacher *teacher)
{
    if (teacher && teacher->core) {
        free((Puzzle *)teacher->core->puzzle);
        teacher_free(teacher->core);
    }
    free(teacher);
}

int teacher_step_count(const Teacher *teacher)
{
    return teacher->method->step_count;
}

StepName teacher_step_name(const Teacher *teacher, int step)
{
    StepName name = {0};
    teacher_write(teacher, teacher->method->steps[step]->name, "", name.text, sizeof name.text);
    return name;
}

StepName teacher_step_words(const Teacher *teacher, int step)
{
    StepName name = teacher_step_name(teacher, step);
    name.text[0] = (char)tolower((unsigned char)name.text[0]);
    return name;
}

const Teacher *teacher_for_step(const Teacher *teacher, const Step *step)
{
    return step->for_core && teacher->core ? teacher->core : teacher;
}

State state_for_step(const Teacher *teacher, const Step *step, const State *state)
{
    return teacher_for_step(teacher, step) == teacher ? *state : core_state(teacher, state);
}

static int first_corners_home(const Teacher *teacher, const State *state, const State *target)
{
    int count = 0;
    for (int slot = 0; slot < teacher->puzzle->piece_count; slot++) {
        const Piece *piece = &teacher->puzzle->pieces[slot];
        bool home = piece->kind == PIECE_CORNER;
        bool first = false;
        for (int i = 0; home && i < piece->place_count; i++) {
            home = state->stickers[piece->places[i]] == target->stickers[piece->places[i]];
            first |= state->stickers[piece->places[i]] == teacher->first_face;
        }
        count += home && first;
    }
    return count;
}

/* The solved state with most corners of the first colour in place. A tie goes to one with that
 * colour on the bottom, which saves turning the puzzle over. */
static int holding_by_corners(const Teacher *teacher, const State *state)
{
    const Puzzle *puzzle = teacher->puzzle;
    int best = 0;
    int best_score = -1, bottom = puzzle_face_toward(puzzle, DOWNWARD);
    for (int holding = 0; holding < puzzle->holding_count; holding++) {
        if (teacher->method->may_aim_for &&
            !teacher->method->may_aim_for(teacher, state, &teacher->solved[holding]))
            continue;
        bool upright = puzzle->holdings[holding].face_landing[teacher->first_face] == bottom;
        int score = 2 * first_corners_home(teacher, state, &teacher->solved[holding]) + upright;
        if (score > best_score) {
            best = holding;
            best_score = score;
        }
    }
    return best;
}

State teacher_target(const Teacher *teacher, const State *state)
{
    if (!teacher->puzzle->has_anchors)
        return teacher->solved[holding_by_corners(teacher, state)];
    int holding = state_holding(teacher->puzzle, state);
    return teacher->solved[holding < 0 ? 0 : holding];
}

int teacher_holding_for(const Teacher *teacher, const Step *step, const State *target)
{
    const Puzzle *puzzle = teacher->puzzle;
    int face = 0;
    while (target->stickers[puzzle_place(puzzle, face, 0, 0)] != teacher->first_face)
        face++;
    int wanted = puzzle_face_toward(puzzle, step->first_on_top ? UPWARD : DOWNWARD);
    int best = -1;
    for (int holding = 0; holding < puzzle->holding_count; holding++) {
        const Holding *way = &puzzle->holdings[holding];
        if (way->face_landing[face] == wanted &&
            (best < 0 || way->rotation_count < puzzle->holdings[best].rotation_count))
            best = holding;
    }
    return best;
}

static bool is_settled(const Teacher *teacher, const Step *step, State state, State target)
{
    const Puzzle *puzzle = teacher->puzzle;
    int holding = teacher_holding_for(teacher, step, &target);
    state_hold(puzzle, &state, holding);
    state_hold(puzzle, &target, holding);
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (state.stickers[place] != target.stickers[place] && step->settles(puzzle, place))
            return false;
    return true;
}

int teacher_steps_done(const Teacher *teacher, const State *state)
{
    const Method *method = teacher->method;
    if (method->steps_done)
        return method->steps_done(teacher, state);
    const Teacher *reader = NULL;
    State read = {0};
    State target = {0};
    for (int done = 0; done < method->step_count; done++) {
        const Step *step = method->steps[done];
        if (reader != teacher_for_step(teacher, step)) {
            reader = teacher_for_step(teacher, step);
            read = state_for_step(teacher, step, state);
            target = teacher_target(reader, &read);
        }
        if (step->is_done ? !step->is_done(reader, &read) : !is_settled(reader, step, read, target))
            return done;
    }
    return method->step_count;
}
