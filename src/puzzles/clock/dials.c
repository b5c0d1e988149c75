#include "puzzles/clock/dials.h"

#include "base/number.h"

#include <string.h>

enum { TOP = 1, LEFT = 3, CENTRE = 4, RIGHT = 5, BOTTOM = 7, CORNERS = 4 };

void clock_move(ClockState *state, int side, Pins pins, int hours)
{
    /* The dials round the pins that are up: an octal digit for each row, the top one last. */
    static const unsigned turned[PIN_SETS] = {0066, 0660, 0330, 0033, 0077, 0666, 0770, 0333, 0777};
    for (int dial = 0; dial < CLOCK_DIALS; dial++) {
        if (!(turned[pins] >> dial & 1))
            continue;
        uint8_t *own = &state->hours[side][dial];
        *own = (uint8_t)wrap_int(*own + hours, CLOCK_HOURS);
        if (clock_is_corner(dial))
            state->hours[!side][clock_dial_behind(dial)] = (uint8_t)wrap_int(-*own, CLOCK_HOURS);
    }
}

ClockState clock_turned_over(const ClockState *state)
{
    ClockState over = {0};
    for (int side = 0; side < CLOCK_SIDES; side++)
        memcpy(over.hours[side], state->hours[!side], CLOCK_DIALS);
    return over;
}

int clock_length(const ClockMoves *moves)
{
    int length = 0;
    for (int side = 0; side < CLOCK_SIDES; side++)
        for (int pins = 0; pins < PIN_SETS; pins++)
            length += moves->hours[side][pins] != 0;
    return length;
}

static void add_hours(ClockMoves *moves, int side, Pins pins, int hours)
{
    moves->hours[side][pins] = (uint8_t)wrap_int(moves->hours[side][pins] + hours, CLOCK_HOURS);
}

/* Turns one corner's wheel and nothing else: all the dials on, and the other eight back. */
static void add_corner_turn(ClockMoves *moves, int side, int dial, int hours)
{
    bool top = dial < CENTRE, left = dial % 3 == 0;
    add_hours(moves, side, PINS_ALL, hours);
    add_hours(moves, side, top ? PINS_D : PINS_U, -hours);
    add_hours(moves, side, left ? PINS_R : PINS_L, -hours);
    add_hours(moves, side, top ? (left ? PINS_DR : PINS_DL) : (left ? PINS_UR : PINS_UL), hours);
}

/* Each of U, R, D and L turns the centre but not the opposite edge, so it can make those two match.
 * ALL then takes the whole cross to twelve. */
static void solve_cross(ClockState *state, int side, ClockMoves *moves)
{
    static const int opposite[] = {BOTTOM, LEFT, TOP, RIGHT};
    const uint8_t *hours = state->hours[side];
    for (Pins pins = PINS_U; pins <= PINS_ALL; pins++) {
        int turn = (pins == PINS_ALL ? 0 : hours[opposite[pins - PINS_U]]) - hours[CENTRE];
        add_hours(moves, side, pins, turn);
        clock_move(state, side, pins, turn);
    }
}

static const int corners[CORNERS] = {0, 2, 6, 8};

/* Turning a wheel alone from one side and back from the other changes nothing. Any two solutions
 * differ by such turns of the four wheels, so trying all 12^4 of them finds a shortest. */
static void try_wheels(ClockMoves moves, int corner, ClockMoves *best, int *best_length)
{
    if (corner == CORNERS) {
        int length = clock_length(&moves);
        if (length < *best_length) {
            *best = moves;
            *best_length = length;
        }
        return;
    }
    for (int hours = 0; hours < CLOCK_HOURS; hours++) {
        try_wheels(moves, corner + 1, best, best_length);
        add_corner_turn(&moves, 0, corners[corner], 1);
        add_corner_turn(&moves, 1, clock_dial_behind(corners[corner]), 1);
    }
}

ClockMoves clock_solve(const ClockState *state)
{
    ClockState rest = *state;
    ClockMoves best = {0};
    for (int side = 0; side < CLOCK_SIDES; side++)
        solve_cross(&rest, side, &best);
    for (int corner = 0; corner < CORNERS; corner++)
        add_corner_turn(&best, 0, corners[corner], -rest.hours[0][corners[corner]]);
    int length = clock_length(&best);
    try_wheels(best, 0, &best, &length);
    return best;
}
