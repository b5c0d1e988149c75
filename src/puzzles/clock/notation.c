#include "puzzles/clock/notation.h"

#include "base/number.h"
#include "base/utf8.h"
#include "notation/notation.h"
#include "puzzles/mechanism.h"

#include <string.h>
#include <strings.h>

/* Each name comes before any that it starts with. */
static const char *const pin_names[PIN_SETS] = {"UR", "DR", "DL", "UL", "U", "R", "D", "L", "ALL"};

void clock_format_move(Pins pins, int hours, Text *text)
{
    bool back = hours > CLOCK_HOURS / 2;
    text_join(text, " ", pin_names[pins]);
    text_add(text,
             (char[]){(char)('0' + (back ? CLOCK_HOURS - hours : hours)), back ? '-' : '+', 0});
}

void clock_format_moves(const ClockMoves *moves, Text *text)
{
    for (int side = 0, facing = 0; side < CLOCK_SIDES; side++)
        for (Pins pins = 0; pins < PIN_SETS; pins++) {
            if (moves->hours[side][pins] == 0)
                continue;
            if (side != facing)
                text_join(text, " ", "y2");
            facing = side;
            clock_format_move(pins, moves->hours[side][pins], text);
        }
}

/* Gives -1 where there are no digits. A number past twelve stops growing, so it cannot overflow. */
static int read_hours(const char **cursor)
{
    int hours = -1;
    for (; is_digit(**cursor); ++*cursor)
        hours = hours > CLOCK_HOURS ? hours : 10 * max_int(hours, 0) + **cursor - '0';
    return hours;
}

/* Steps past one move, or as far as the mistake in it, which it returns; otherwise NULL. */
static const char *read_move(const char **cursor, ClockReading *reading, Text *tidy)
{
    if (strncasecmp(*cursor, "y2", 2) == 0) {
        *cursor += 2 + ((*cursor)[2] == '\'');
        *reading = (ClockReading){clock_turned_over(&reading->state), !reading->turned_over};
        text_join(tidy, " ", "y2");
        return NULL;
    }
    Pins pins = 0;
    while (pins < PIN_SETS && strncasecmp(*cursor, pin_names[pins], strlen(pin_names[pins])) != 0)
        pins++;
    if (pins == PIN_SETS) {
        bool rotates = strchr("xyzXYZ", **cursor) != NULL;
        utf8_next(cursor);
        return rotates ? "the clock is only turned over by y2, which keeps twelve o'clock on top"
                       : "a clock's moves are like UR3+, D2- and ALL6+, and y2 to turn it over";
    }
    *cursor += strlen(pin_names[pins]);
    int sign = read_sign(cursor), hours = read_hours(cursor);
    sign = sign ? sign : read_sign(cursor);
    const char *next = *cursor;
    uint32_t after = utf8_next(&next);
    if (!sign && hours < 0 && pins < PINS_U && (!after || after == ',' || is_blank(after))) {
        text_join(tidy, " ", pin_names[pins]);
        return NULL;
    }
    if (hours < 0 || (!sign && hours > 0))
        return "a move has its hours and then + or -, as in UR3+";
    if (hours > CLOCK_HOURS)
        return "a move is of at most 12 hours";
    hours = wrap_int(sign * hours, CLOCK_HOURS);
    clock_move(&reading->state, 0, pins, hours);
    clock_format_move(pins, hours, tidy);
    return NULL;
}

bool clock_read_moves(const char *text, ClockReading *reading, Text *tidy, Error *error)
{
    if (strlen(text) > MAX_ALG_BYTES)
        return FAIL(error, "moves are at most 1 MB of text");
    *reading = (ClockReading){0};
    Text moves = {0};
    const char *cursor = text, *start = NULL, *mistake = NULL;
    while (!mistake && *(start = cursor = skip_between_moves(text, cursor + (*cursor == ','))))
        mistake = read_move(&cursor, reading, &moves);
    if (!mistake)
        text_add(tidy, text_string(&moves));
    text_free(&moves);
    return !mistake ||
           FAIL_AT(error, (size_t)(start - text), (size_t)(cursor - start), "%s", mistake);
}

static int hour_shown(int hour)
{
    return hour ? hour : CLOCK_HOURS;
}

void clock_format_state(const ClockState *state, Text *text)
{
    for (int side = 0; side < CLOCK_SIDES; side++)
        for (int dial = 0; dial < CLOCK_DIALS; dial++)
            text_printf(text, "%s%d",
                        dial   ? ","
                        : side ? "/"
                               : "",
                        hour_shown(state->hours[side][dial]));
}

static bool check_wheels(const ClockState *state, Error *error)
{
    for (int dial = 0; dial < CLOCK_DIALS; dial++) {
        int front = state->hours[0][dial], back = state->hours[1][clock_dial_behind(dial)];
        if (clock_is_corner(dial) && (front + back) % CLOCK_HOURS != 0)
            return FAIL(error,
                        "the front's %s %s dial is at %d, so the back's %s %s, on the same wheel, "
                        "must be at %d and not %d",
                        dial < 3 ? "top" : "bottom", dial % 3 ? "right" : "left", hour_shown(front),
                        dial < 3 ? "top" : "bottom", dial % 3 ? "left" : "right",
                        CLOCK_HOURS - front, hour_shown(back));
    }
    return true;
}

bool clock_parse_state(const char *text, ClockState *state, Error *error)
{
    ClockState read = {0};
    int count = 0;
    for (const char *cursor = text; *cursor;) {
        const char *at = cursor;
        int hour = read_hours(&cursor);
        if (hour < 0 && (is_blank(utf8_next(&cursor)) || strchr(",;/|", *at)))
            continue;
        if (hour < 0 || hour > CLOCK_HOURS)
            return FAIL_AT(error, (size_t)(at - text), (size_t)(cursor - at),
                           "a dial's hour is a number from 1 to 12");
        if (count < CLOCK_SIDES * CLOCK_DIALS)
            read.hours[count / CLOCK_DIALS][count % CLOCK_DIALS] = (uint8_t)(hour % CLOCK_HOURS);
        count++;
    }
    if (count != CLOCK_SIDES * CLOCK_DIALS)
        return FAIL(error, "the state has %d dial%s, where 18 are needed for a clock", count,
                    plural(count));
    *state = read;
    return check_wheels(state, error);
}

bool clock_is_state(const char *text)
{
    return is_digit(*skip_between_moves(text, text));
}
