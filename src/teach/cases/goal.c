#include "teach/cases/goal.h"

#include "model/pieces.h"
#include "notation/slot_name.h"
#include "search/holding.h"
#include "teach/placeholders.h"

#include <stdio.h>
#include <string.h>

enum { BLANK = MAX_FACES };

const GoalDefinition goal_of_solving = {
    .name = "solved", .task = "Solve the puzzle.", .ends_solved = true};

static PieceId piece_named(const Puzzle *puzzle, const char *name)
{
    unsigned faces = 0;
    int first_face;
    slot_name_read(puzzle, name, &faces, &first_face);
    PieceId slot = 0;
    while (puzzle->pieces[slot].faces != faces)
        slot++;
    return slot;
}

/* Marks the stickers of the named pieces: all, or only the top or bottom one of each. */
static void mask_pieces(const Puzzle *puzzle, StickerMask *mask, const char *names, bool whole)
{
    char name[8];
    for (int length; names && sscanf(names, "%7s%n", name, &length) == 1; names += length) {
        const Piece *piece = &puzzle->pieces[piece_named(puzzle, name)];
        unsigned first = 1U << puzzle->places[piece->places[0]].face;
        mask->colours[piece->faces] = (uint8_t)(whole ? piece->faces : first);
    }
}

static StickerMask mask_of(const Puzzle *puzzle, NamedPieces pieces)
{
    StickerMask mask = {{0}};
    mask_pieces(puzzle, &mask, pieces.oriented, false);
    mask_pieces(puzzle, &mask, pieces.solved, true);
    return mask;
}

CaseGoal goal_create(const Puzzle *puzzle, const GoalDefinition *definition)
{
    CaseGoal goal = {.definition = definition};
    if (!definition->reference)
        return goal;
    goal.reference = piece_named(puzzle, definition->reference);
    goal.before = mask_of(puzzle, definition->before);
    goal.after = mask_of(puzzle, definition->after);
    goal.telling = definition->telling
                       ? mask_of(puzzle, (NamedPieces){.solved = definition->telling})
                       : goal.after;
    return goal;
}

Move top_turn(const Puzzle *puzzle, int steps)
{
    return move_with_amount(puzzle, (Move){.axis = (uint8_t)puzzle->upright_axis}, steps);
}

int goal_top_turns(const Puzzle *puzzle, const CaseGoal *goal)
{
    return goal->definition->reference ? puzzle->step_count : 1;
}

int goal_frame(const Puzzle *puzzle, const CaseGoal *goal, const State *state)
{
    if (!goal->definition->reference)
        return state_holding(puzzle, state);
    const PlaceId *places = puzzle->pieces[goal->reference].places;
    for (int holding = 0; holding < puzzle->holding_count; holding++) {
        const uint8_t *landing = puzzle->holdings[holding].face_landing;
        if (landing[state->stickers[places[0]]] == puzzle->places[places[0]].face &&
            landing[state->stickers[places[1]]] == puzzle->places[places[1]].face)
            return holding;
    }
    return -1;
}

uint8_t goal_bottom(const Puzzle *puzzle, const CaseGoal *goal, const State *state)
{
    return state->stickers[puzzle->pieces[goal->reference].places[0]];
}

static State masked(const Puzzle *puzzle, const CaseGoal *goal, const StickerMask *mask,
                    const State *state)
{
    int frame = goal_frame(puzzle, goal, state);
    State pattern = recolour_for_holding(puzzle, state, frame < 0 ? 0 : frame);
    for (int i = 0; goal->definition->reference && i < puzzle->piece_count; i++) {
        const Piece *slot = &puzzle->pieces[i];
        unsigned shown = mask->colours[piece_colours(slot, &pattern)];
        for (const PlaceId *place = slot->places; place < slot->places + slot->place_count; place++)
            if (!(shown & 1U << pattern.stickers[*place]))
                pattern.stickers[*place] = BLANK;
    }
    return pattern;
}

State goal_pattern(const Puzzle *puzzle, const CaseGoal *goal, const State *state)
{
    return masked(puzzle, goal, &goal->telling, state);
}

/* But for a turn of the top. */
static bool is_in_place(const Puzzle *puzzle, const CaseGoal *goal, const StickerMask *mask,
                        const State *state)
{
    State solved = state_solved(puzzle);
    State wanted = masked(puzzle, goal, mask, &solved), found = masked(puzzle, goal, mask, state);
    for (int turns = 0; turns < goal_top_turns(puzzle, goal); turns++) {
        if (state_equal(&found, &wanted))
            return true;
        state_turn(puzzle, &found, top_turn(puzzle, 1));
    }
    return false;
}

bool goal_may_start(const Puzzle *puzzle, const CaseGoal *goal, const State *state)
{
    return !goal->definition->reference || is_in_place(puzzle, goal, &goal->before, state);
}

bool goal_is_reached(const Puzzle *puzzle, const CaseGoal *goal, const State *state, uint8_t bottom)
{
    if (goal->definition->ends_solved)
        return state_is_solved(puzzle, state);
    for (int holding = 0; holding < puzzle->holding_count; holding++) {
        State held = *state;
        state_hold(puzzle, &held, holding);
        if (goal_bottom(puzzle, goal, &held) == bottom &&
            is_in_place(puzzle, goal, &goal->after, &held))
            return true;
    }
    return false;
}

bool goal_minds(const Puzzle *puzzle, const CaseGoal *goal, const State *state, int frame,
                PlaceId place)
{
    const Piece *slot = puzzle_piece_at(puzzle, place);
    if (goal->definition->ends_solved || slot->anchored)
        return true;
    const uint8_t *usual = puzzle->holdings[frame].face_landing;
    unsigned colours = 0;
    for (int i = 0; i < slot->place_count; i++)
        colours |= 1U << usual[state->stickers[slot->places[i]]];
    return goal->after.colours[colours] & 1U << usual[state->stickers[place]];
}
