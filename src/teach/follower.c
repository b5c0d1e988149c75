#include "teach/follower.h"

#include <stdlib.h>

Follower follower_start(const Puzzle *puzzle, const State *start, Alg line)
{
    return (Follower){.puzzle = puzzle, .line = line, .state = *start, .before = *start};
}

bool follower_is_at_end(const Follower *follower)
{
    return follower->index == follower->line.count;
}

static bool is_at_rotation(const Follower *follower)
{
    return !follower_is_at_end(follower) &&
           move_is_rotation(follower->puzzle, follower->line.moves[follower->index]);
}

/* Goes one move forward or back along the line, and gives the turn that does so. */
static Move step_along(Follower *follower, bool forward)
{
    const Move *moves = follower->line.moves;
    Move move = forward ? moves[follower->index++] : move_inverse(moves[--follower->index]);
    state_turn(follower->puzzle, &follower->before, move);
    return move;
}

void follower_seek(Follower *follower, size_t index, Alg *made)
{
    while (follower->index > index || (follower->index < index && !follower_is_at_end(follower))) {
        Move move = step_along(follower, follower->index < index);
        if (made)
            alg_add(made, move);
    }
    follower->state = follower->before;
}

/* The line's next move, as the line holds the puzzle, turned by so many steps. */
static Move next_by(const Follower *follower, int steps)
{
    return move_with_amount(follower->puzzle, follower->line.moves[follower->index], steps);
}

/* Whether a player who has turned the next move by so many steps is still on the line. */
static bool may_stop_at(const Follower *follower, int steps)
{
    if (steps == 0)
        return true;
    if (follower_is_at_end(follower))
        return false;
    Move whole = follower->line.moves[follower->index], part = next_by(follower, steps);
    return part.amount != 0 && !move_equal(follower->puzzle, part, whole) &&
           (follower->any_amount || move_equal(follower->puzzle, whole, move_inverse(whole)) ||
            (part.amount * whole.amount > 0 && abs(part.amount) < abs(whole.amount)));
}

/* Judges by the move and not by the state: on a big cube a turn may change no colour, and a line
 * may pass through one position twice. */
static bool turn_next_layers(Follower *follower, Move held)
{
    if (follower_is_at_end(follower) || (is_at_rotation(follower) && follower->holding != 0))
        return false;
    const Puzzle *puzzle = follower->puzzle;
    Move move = move_as_held(puzzle, holding_inverse(puzzle, follower->holding), held);
    Move whole = follower->line.moves[follower->index];
    Move sum = next_by(follower, follower->steps + move.amount);
    bool is_complete = move_equal(puzzle, sum, whole);
    if (!move_same_layers(move, whole) || !(is_complete || may_stop_at(follower, sum.amount)))
        return false;
    follower->steps = is_complete ? 0 : (int)sum.amount;
    if (is_complete)
        step_along(follower, true);
    return true;
}

static bool follow_move(Follower *follower, Move move, bool is_undo)
{
    Follower after = *follower;
    if (is_undo && after.steps == 0 && after.index > 0)
        after.steps = -step_along(&after, false).amount;
    if (!turn_next_layers(&after, move))
        return false;
    *follower = after;
    return true;
}

/* Whether the puzzle is at the start of the next move or within it. `views` is the puzzle in each
 * holding. */
static bool match_state(Follower *follower, const State *views)
{
    const Puzzle *puzzle = follower->puzzle;
    for (int steps = 0; steps < (is_at_rotation(follower) ? 1 : puzzle->step_count); steps++) {
        if (!may_stop_at(follower, steps))
            continue;
        State state = follower->before;
        if (steps > 0)
            state_turn(puzzle, &state, next_by(follower, steps));
        for (int view = 0; view < puzzle->holding_count; view++) {
            if (state_equal(&state, &views[view])) {
                follower->steps = steps > 0 ? (int)next_by(follower, steps).amount : 0;
                follower->holding = holding_inverse(puzzle, view);
                return true;
            }
        }
    }
    return false;
}

/* Points of the line with only rotations between them have the same position. This picks the one
 * that is held as the player holds the puzzle. */
static void settle_among_rotations(Follower *follower)
{
    Follower other = *follower;
    while (other.index > 0 && move_is_rotation(other.puzzle, other.line.moves[other.index - 1]))
        step_along(&other, false);
    for (other.holding = 0; other.steps == 0; step_along(&other, true)) {
        if (state_equal(&other.before, &other.state))
            *follower = other;
        if (!is_at_rotation(&other))
            break;
    }
}

/* Looks outward along the line from where the puzzle last was. */
void follower_jump(Follower *follower, const State *state)
{
    State views[MAX_HOLDINGS];
    for (int holding = 0; holding < follower->puzzle->holding_count; holding++) {
        views[holding] = *state;
        state_hold(follower->puzzle, &views[holding], holding);
    }
    follower->state = *state;
    follower->is_off = false;
    for (Follower ahead = *follower, behind = *follower;;) {
        bool is_ahead = match_state(&ahead, views);
        if (is_ahead || match_state(&behind, views)) {
            *follower = is_ahead ? ahead : behind;
            settle_among_rotations(follower);
            return;
        }
        if (follower_is_at_end(&ahead) && behind.index == 0)
            break;
        if (!follower_is_at_end(&ahead))
            step_along(&ahead, true);
        if (behind.index > 0)
            step_along(&behind, false);
    }
    follower->is_off = true;
}

void follower_turn(Follower *follower, Move move, bool is_undo)
{
    state_turn(follower->puzzle, &follower->state, move);
    if (follower->is_off || !follow_move(follower, move, is_undo))
        follower_jump(follower, &follower->state);
}

/* If the line's next moves are rotations and the player holds the puzzle another way, different
 * rotations are needed to reach the same hold. Skips the line's own and returns those, or else
 * NULL. */
static const Holding *skip_rotations(Follower *follower)
{
    if (follower->holding == 0 || !is_at_rotation(follower))
        return NULL;
    while (is_at_rotation(follower))
        step_along(follower, true);
    follower->holding = 0;
    const Puzzle *puzzle = follower->puzzle;
    return &puzzle->holdings[state_holding_between(puzzle, &follower->state, &follower->before)];
}

Move follower_next(const Follower *follower)
{
    Follower rest = *follower;
    const Holding *way = skip_rotations(&rest);
    if (way)
        return way->rotations[0];
    Move move = rest.line.moves[rest.index];
    return move_as_held(rest.puzzle, rest.holding, next_by(&rest, move.amount - rest.steps));
}

bool follower_expects(const Follower *follower, Move move)
{
    Follower after = *follower;
    return turn_next_layers(&after, move) && (after.index > follower->index || after.steps != 0);
}

Hint follower_hint(const Follower *follower, const PlanEntry *entry)
{
    const Puzzle *puzzle = follower->puzzle;
    const Move *moves = follower->line.moves;
    Hint hint = {entry, .index = follower->index - entry->first_move,
                 .next = follower_next(follower), .marks = entry->marks};
    for (size_t i = entry->first_move; i < follower->index; i++) {
        alg_add(&hint.moves, move_as_held(puzzle, follower->holding, moves[i]));
        plan_marks_follow(puzzle, &hint.marks, moves[i]);
    }
    if (follower->steps != 0)
        plan_marks_follow(puzzle, &hint.marks, next_by(follower, follower->steps));
    const Holding *held = &puzzle->holdings[follower->holding];
    for (int i = 0; i < held->rotation_count; i++)
        plan_marks_follow(puzzle, &hint.marks, held->rotations[i]);

    Follower rest = *follower;
    const Holding *way = skip_rotations(&rest);
    for (int i = 0; way && i < way->rotation_count; i++)
        alg_add(&hint.moves, way->rotations[i]);
    for (size_t i = rest.index; i < entry->first_move + entry->move_count; i++)
        alg_add(&hint.moves, move_as_held(puzzle, rest.holding, moves[i]));
    return hint;
}
