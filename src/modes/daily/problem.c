#include "modes/daily/problem.h"

#include "base/memory.h"
#include "puzzles/cube/three/three.h"

enum { KOREA_AHEAD = 9 * 60 * MINUTE, FACE_TURNS = 18 };

/* Past dailies depend on exactly these random draws. That is why the code for scrambles, which may
 * change, is not used here. */
static Move random_turn(const Puzzle *cube, Random *random, const Alg *before)
{
    static const int amounts[] = {1, 2, -1};
    for (;;) {
        uint32_t drawn = random_below(random, FACE_TURNS);
        Move move = move_of_face(cube, (int)drawn / 3, 0, 0, amounts[drawn % 3]);
        if (before->count == 0 || !move_same_layers(before->moves[before->count - 1], move))
            return move;
    }
}

static bool has_shorter(const Puzzle *cube, const State *state, int length)
{
    Alg shorter = {0};
    SearchStatus status =
        three_solve_optimally(cube, state, &(ThreeRequest){.max_moves = length - 1}, &shorter);
    alg_free(&shorter);
    return status == SEARCH_FOUND;
}

Problem problem_generate(const Puzzle *cube, Random *random, int minimum)
{
    Problem problem = {.minimum = minimum};
    Alg scramble = {0};
    do {
        scramble.count = 0;
        for (int i = minimum; i-- > 0;) {
            Move move = random_turn(cube, random, &scramble);
            alg_add(&scramble, move);
            problem.solution[i] = move_inverse(move);
        }
        problem.start = alg_state(cube, &scramble);
    } while (has_shorter(cube, &problem.start, minimum));
    alg_free(&scramble);
    return problem;
}

Alg problem_solution(Problem *problem, int count)
{
    return (Alg){problem->solution, (size_t)count, 0};
}

Random daily_random(Day day, int minimum)
{
    Random mixer = random_seeded((uint64_t)daily_number(day) << 8 | (uint64_t)minimum);
    return random_seeded(random_next(&mixer));
}

Random practice_random(Random *run, int *minimum)
{
    if (*minimum == 0)
        *minimum = CLASSIC_MINIMUM - (int)random_below(run, 2);
    return random_seeded(random_next(run));
}

Day daily_day(Milliseconds calendar)
{
    return day_of_moment(calendar + KOREA_AHEAD);
}

const int daily_levels[4] = {CLASSIC_MINIMUM, 5, 7, 10};

int daily_level_after(int minimum)
{
    size_t next = 0;
    while (next < COUNT_OF(daily_levels) && daily_levels[next] <= minimum)
        next++;
    return daily_levels[next % COUNT_OF(daily_levels)];
}

int daily_number(Day day)
{
    return day - day_from_date((Date){2026, 1, 1}) + 1;
}

bool daily_exists(Day day, Milliseconds calendar, Error *error)
{
    if (daily_number(day) < 1)
        return FAIL(error, "%s has no problem: the first is that of 2026-01-01",
                    day_name(day).text);
    if (day > daily_day(calendar))
        return FAIL(error, "%s is in the future: in Korea it is still %s", day_name(day).text,
                    day_name(daily_day(calendar)).text);
    return true;
}

void daily_describe_wait(Milliseconds calendar, Text *text)
{
    Milliseconds wait = (daily_day(calendar) + 1) * MILLISECONDS_A_DAY - KOREA_AHEAD - calendar;
    int minutes = (int)((wait + MINUTE - 1) / MINUTE);
    if (minutes >= 60)
        text_printf(text, "%d h ", minutes / 60);
    text_printf(text, "%d min", minutes % 60);
}
