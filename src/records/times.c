#include "records/times.h"

#include "base/number.h"
#include "base/scan.h"
#include "records/multi_blind.h"

#include <stdio.h>
#include <string.h>

Result result_in(ResultUnit unit, int64_t measure, Penalty penalty)
{
    if (penalty & PENALTY_DNF)
        return RESULT_DNF;
    if (unit == UNIT_HUNDREDTHS)
        return (measure + penalty_time(penalty)) / HUNDREDTH * HUNDREDTH;
    if (unit == UNIT_MILLISECONDS)
        return measure + penalty_time(penalty);
    if (unit == UNIT_MOVES)
        return measure;
    MultiBlind attempt = multi_blind_unpack(measure);
    attempt.time += penalty_time(penalty);
    return multi_blind_is_dnf(attempt) ? RESULT_DNF : multi_blind_pack(attempt);
}

Result result_of(Milliseconds time, Penalty penalty)
{
    return result_in(UNIT_HUNDREDTHS, time, penalty);
}

TimeName result_name_in(ResultUnit unit, Result result)
{
    if (result == RESULT_DNF)
        return (TimeName){"DNF"};
    if (result == RESULT_NONE)
        return (TimeName){"-"};
    if (unit == UNIT_POINTS)
        return multi_blind_name(multi_blind_unpack(result));
    TimeName name = duration_name(result);
    if (unit == UNIT_MILLISECONDS)
        snprintf(name.text, sizeof name.text, "%.40s%d", duration_name(result).text,
                 (int)(result % HUNDREDTH));
    if (unit == UNIT_MOVES)
        snprintf(name.text, sizeof name.text, "%.*f", result % ONE_MOVE ? 2 : 0,
                 (double)result / ONE_MOVE);
    return name;
}

TimeName result_name(Result result)
{
    return result_name_in(UNIT_HUNDREDTHS, result);
}

TimeName solve_name_in(ResultUnit unit, Milliseconds time, Penalty penalty)
{
    bool dnf = penalty & PENALTY_DNF;
    if (dnf && time == 0)
        return result_name(RESULT_DNF);
    TimeName name;
    Milliseconds added = penalty_time(penalty);
    snprintf(name.text, sizeof name.text, "%s%.24s%.*s%s", dnf ? "DNF(" : "",
             result_name_in(unit == UNIT_MILLISECONDS ? unit : UNIT_HUNDREDTHS, time + added).text,
             (int)(added / PLUS_TWO), "++++++++", dnf ? ")" : "");
    return name;
}

TimeName solve_name(Milliseconds time, Penalty penalty)
{
    return solve_name_in(UNIT_HUNDREDTHS, time, penalty);
}

/* Steps past the word, in either case, and the spaces about it. */
static bool skip(const char **next, const char *word)
{
    bool found = skip_word(next, word);
    *next += strspn(*next, " ");
    return found;
}

static bool read_duration(const char **next, Milliseconds *time)
{
    enum { MOST_PARTS = 3, SIXTY = 60 };
    Milliseconds seconds = 0;
    for (int parts = 1;; parts++, ++*next) {
        if (!is_digit(**next))
            return false;
        Milliseconds part = 0;
        while (is_digit(**next) && part <= LONGEST_TIME)
            part = part * 10 + (*(*next)++ - '0');
        if (parts > MOST_PARTS || (parts > 1 && part >= SIXTY))
            return false;
        seconds = seconds * SIXTY + part;
        if (**next != ':')
            break;
    }
    *time = seconds * SECOND;
    if ((**next == '.' || **next == ',') && is_digit((*next)[1])) {
        ++*next;
        for (int worth = SECOND / 10; is_digit(**next); worth /= 10)
            *time += worth * (*(*next)++ - '0');
    }
    return *time <= LONGEST_TIME;
}

static bool read_solve(const char **next, Milliseconds *time, Penalty *penalty)
{
    bool dnf = skip(next, "DNF");
    *penalty = dnf ? PENALTY_DNF : PENALTY_NONE;
    if (dnf && !skip(next, "("))
        return true;
    if (!read_duration(next, time))
        return false;
    for (int count = 0; count < MAX_PLUS_TWOS && skip(next, "+"); count++)
        *penalty += PENALTY_PLUS_TWO;
    *time -= penalty_time(*penalty);
    return *time >= 0 && (!dnf || skip(next, ")"));
}

bool time_parse(const char *string, Milliseconds *time, Penalty *penalty, Error *error)
{
    const char *next = string;
    *time = 0;
    *penalty = PENALTY_NONE;
    if (!read_solve(&next, time, penalty) || *next)
        return FAIL(error, "\"%.40s\" is not a time like 12.34, 1:02.33, 14.34+ or DNF", string);
    return true;
}

bool typed_time_parse(const char *string, Milliseconds *time, Penalty *penalty, Error *error)
{
    char marked[sizeof "00:00.00+"];
    int digits = (int)strspn(string, "0123456789");
    const char *rest = string + digits;
    if (digits >= 3 && digits <= 6 && (!*rest || strcmp(rest, "+") == 0)) {
        int minutes = max_int(digits - 4, 0);
        snprintf(marked, sizeof marked, "%.*s%s%.*s.%.3s", minutes, string, minutes ? ":" : "",
                 digits - minutes - 2, string + minutes, rest - 2);
        string = marked;
    }
    if (!time_parse(string, time, penalty, error))
        return false;
    return *time > 0 || *penalty & PENALTY_DNF || FAIL(error, "a solve takes more than no time");
}
