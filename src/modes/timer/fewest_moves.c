#include "modes/timer/fewest_moves.h"

#include "model/pieces.h"
#include "notation/notation.h"
#include "search/holding.h"

static int unsolved_pieces(const Puzzle *puzzle, const State *state)
{
    State held = recolour_for_holding(puzzle, state, state_holding(puzzle, state));
    int count = 0;
    for (int slot = 0; slot < puzzle->piece_count; slot++) {
        Occupant occupant;
        piece_in_slot(puzzle, &held, (PieceId)slot, &occupant);
        count += occupant.home != slot || occupant.twist != 0;
    }
    return count;
}

static bool check_moves(const Puzzle *puzzle, State state, const Alg *moves, Error *error)
{
    if (moves->count == 0)
        return FAIL(error, "type the moves that solve the scramble");
    if (moves->count > LONGEST_SOLUTION)
        return FAIL(error, "a solution has at most %d moves, rotations included, and this has %zu",
                    LONGEST_SOLUTION, moves->count);
    for (size_t i = 0; i < moves->count; i++) {
        if (move_length(puzzle, moves->moves[i]) > 1)
            return FAIL(error, "competitions allow no slice moves, so write %s as two turns",
                        move_name(puzzle, moves->moves[i]).text);
    }
    alg_apply(puzzle, moves, &state);
    return state_is_solved(puzzle, &state) ||
           FAIL(error, "these %zu moves leave %d pieces unsolved", alg_length(puzzle, moves),
                unsolved_pieces(puzzle, &state));
}

bool fewest_moves_check(const Puzzle *puzzle, const char *scramble, const char *typed,
                        Text *solution, int *moves, Error *error)
{
    Alg scrambling = {0}, solving = {0};
    bool solves = alg_parse(puzzle, scramble, &scrambling, error) &&
                  alg_parse(puzzle, typed, &solving, error) &&
                  check_moves(puzzle, alg_state(puzzle, &scrambling), &solving, error);
    if (solves) {
        alg_format(puzzle, &solving, solution);
        *moves = (int)alg_length(puzzle, &solving);
    }
    alg_free(&scrambling);
    alg_free(&solving);
    return solves;
}
