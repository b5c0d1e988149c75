#include "puzzles/clock/diagram.h"
#include "puzzles/clock/notation.h"
#include "puzzles/list.h"
#include "puzzles/mechanism.h"

/* One move leaves the four edges of the other side at twelve, which spares most states a search. */
static bool is_within_one_move(const ClockState *state)
{
    for (int side = 0; side < CLOCK_SIDES; side++) {
        const uint8_t *hours = state->hours[side];
        if (hours[1] + hours[3] + hours[5] + hours[7] == 0) {
            ClockMoves solution = clock_solve(state);
            return clock_length(&solution) <= 1;
        }
    }
    return false;
}

/* Each state is made by exactly one choice of hours for these fourteen moves, so random hours give
 * a random state. */
static void scramble(Random *random, Text *moves)
{
    Text drawn = {0};
    ClockState state;
    do {
        text_clear(&drawn);
        state = (ClockState){0};
        for (int side = 0; side < CLOCK_SIDES; side++) {
            text_add(&drawn, side ? " y2" : "");
            for (Pins pins = side ? PINS_U : PINS_UR; pins < PIN_SETS; pins++) {
                int hours = (int)random_below(random, CLOCK_HOURS);
                clock_move(&state, side, pins, hours);
                clock_format_move(pins, hours, &drawn);
            }
        }
    } while (is_within_one_move(&state));
    text_add(moves, text_string(&drawn));
    text_free(&drawn);
}

static bool read_moves(const char *typed, Text *moves, Text *state, Error *error)
{
    ClockReading reading;
    if (!clock_read_moves(typed, &reading, moves, error))
        return false;
    clock_format_state(&reading.state, state);
    return true;
}

static bool read_state(const char *typed, Text *state, Error *error)
{
    ClockState read;
    if (!clock_parse_state(typed, &read, error))
        return false;
    clock_format_state(&read, state);
    return true;
}

static bool solve(const MechanismRequest *request, Text *solution, int *length, Error *error)
{
    ClockState state;
    if (!clock_parse_state(request->state, &state, error))
        return false;
    ClockMoves moves = clock_solve(&state);
    *length = clock_length(&moves);
    if (*length > request->max_moves)
        return FAIL(error, "no solution has %d move%s or fewer; the shortest has %d",
                    request->max_moves, plural(request->max_moves), *length);
    Text text = {0};
    clock_format_moves(&moves, &text);
    text_add(solution, text_string(&text));
    text_free(&text);
    return true;
}

/* The sides differ in colour, so the first one must be in front again too. */
static bool order(const char *moves, int *repeats, Error *error)
{
    ClockReading once;
    Text tidy = {0};
    bool valid = clock_read_moves(moves, &once, &tidy, error);
    text_free(&tidy);
    if (!valid)
        return false;
    ClockState state = {0};
    *repeats = 0;
    for (bool solved = false; !solved;) {
        ++*repeats;
        solved = !once.turned_over || *repeats % 2 == 0;
        state = once.turned_over ? clock_turned_over(&state) : state;
        for (int side = 0; side < CLOCK_SIDES; side++)
            for (int dial = 0; dial < CLOCK_DIALS; dial++) {
                uint8_t *hour = &state.hours[side][dial];
                *hour = (uint8_t)((*hour + once.state.hours[side][dial]) % CLOCK_HOURS);
                solved &= *hour == 0;
            }
    }
    return true;
}

static const Mechanism mechanism = {
    .scramble = scramble,
    .read_moves = read_moves,
    .is_state = clock_is_state,
    .read_state = read_state,
    .solve = solve,
    .order = order,
};

const PuzzleType rubiks_clock = {
    .names = {"clock", "clk"},
    .summary = "Eighteen dials; for the timer.",
    .twizzle_name = "clock",
    .mechanism = &mechanism,
    .diagram = &clock_diagram,
};
