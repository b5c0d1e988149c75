#include "base/number.h"
#include "puzzles/list.h"
#include "puzzles/mechanism.h"
#include "puzzles/square1/diagram.h"
#include "puzzles/square1/search.h"

/* Some seconds, for a request that the usual solution does not meet. */
enum { GREAT_EFFORT = 2000000000 };

static void scramble(Random *random, Text *moves)
{
    Sq1Moves drawn = sq1_scramble(random);
    sq1_format_moves(&drawn, moves);
}

static bool read_moves(const char *typed, Text *moves, Text *state, Error *error)
{
    Sq1Reading reading;
    if (!sq1_read_moves(typed, &reading, moves, error))
        return false;
    sq1_format_state(reading.state, state);
    return true;
}

static bool read_state(const char *typed, Text *state, Error *error)
{
    Sq1State read;
    if (!sq1_parse_state(typed, &read, error))
        return false;
    sq1_format_state(read, state);
    return true;
}

/* Looks further, where the usual solution is too long or may not be the shortest. */
static bool meet_request(const MechanismRequest *request, Sq1State state, Sq1Moves *best,
                         Error *error)
{
    int max_moves = request->max_moves, ruled_out;
    if (!request->optimal &&
        (sq1_length(best) <= max_moves || sq1_find_short(state, max_moves, GREAT_EFFORT / 2, best)))
        return true;
    sq1_find_shortest(state, min_int(max_moves, sq1_length(best) - 1), GREAT_EFFORT, best,
                      &ruled_out);
    if (ruled_out >= max_moves)
        return FAIL(error,
                    "no solution has %d move%s or fewer, counting turns and slashes; try a larger "
                    "--max",
                    max_moves, plural(max_moves));
    if (sq1_length(best) == ruled_out + 1)
        return true;
    if (request->optimal)
        return FAIL(error,
                    "this square-1 is more than %d moves from solved, too far for a shortest "
                    "solution to be found; leave out --optimal",
                    ruled_out);
    return FAIL(error, "the shortest solution found has %d moves, not %d; try a larger --max",
                sq1_length(best), max_moves);
}

static bool solve(const MechanismRequest *request, Text *solution, int *length, Error *error)
{
    Sq1State state;
    if (!sq1_parse_state(request->state, &state, error))
        return false;
    Sq1Moves best = sq1_solve(state);
    Sq1Reading given;
    if (request->moves && sq1_read_moves(request->moves, &given, NULL, error) && !given.too_long &&
        sq1_length(&given.merged) < sq1_length(&best))
        best = sq1_inverse(&given.merged);
    if (!meet_request(request, state, &best, error))
        return false;
    sq1_format_moves(&best, solution);
    *length = sq1_length(&best);
    return true;
}

static const Mechanism mechanism = {
    .scramble = scramble,
    .read_moves = read_moves,
    .is_state = sq1_is_state,
    .read_state = read_state,
    .solve = solve,
    .order = sq1_order,
};

const PuzzleType square1 = {
    .names = {"square-1", "sq1", "square1", "sq-1"},
    .summary = "Changes shape; for the timer.",
    .twizzle_name = "square1",
    .mechanism = &mechanism,
    .diagram = &square1_diagram,
};
