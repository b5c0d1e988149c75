/* The length of taught solves, and how long a player waits for a hint. */
#include "base/text.h"
#include "support/bench.h"
#include "support/test.h"
#include "teach/coach.h"

typedef struct {
    int scrambles;
    double mean_turns, hint_milliseconds;
} Trial;

static const Trial trials[PUZZLE_KINDS] = {
    [PUZZLE_2X2] = {1500, 75, 5},      [PUZZLE_3X3] = {1500, 170, 5},
    [PUZZLE_4X4] = {100, 380, 5},      [PUZZLE_5X5] = {60, 660, 5},
    [PUZZLE_6X6] = {30, 1000, 5},      [PUZZLE_7X7] = {30, 1420, 5},
    [PUZZLE_PYRAMINX] = {1500, 35, 5}, [PUZZLE_SKEWB] = {1500, 0, 5},
    [PUZZLE_MEGAMINX] = {300, 440, 5},
};

typedef struct {
    size_t turns;
    double worst, total;
} Figures;

static void note_wait(Figures *figures, double since)
{
    double wait = bench_cpu() - since;
    figures->total += wait;
    if (wait > figures->worst)
        figures->worst = wait;
}

/* The first hint is timed with the making of its teacher, as a player meets it. */
static void follow_hints(const Puzzle *puzzle, const State *state, Figures *figures)
{
    double start = bench_cpu();
    Teacher *teacher = teacher_create(puzzle, WHITE);
    Coach *coach = coach_create(teacher, state, &(Alg){0});
    note_wait(figures, start);
    for (const Hint *hint; (hint = coach_hint(coach));) {
        figures->turns += !move_is_rotation(puzzle, hint->next);
        start = bench_cpu();
        coach_move(coach, hint->next, false);
        coach_plan(coach);
        note_wait(figures, start);
    }
    coach_free(coach);
    teacher_free(teacher);
}

static void report_figure(PuzzleKind kind, const char *what, double figure, const char *unit,
                          double target)
{
    Text label = {0};
    text_printf(&label, "%s, %s", puzzle_name(kind), what);
    bench_report(text_string(&label), figure, unit, target);
    text_free(&label);
}

int main(void)
{
    bench_heading("Hints, followed from random scrambles");
    Random random = random_seeded((uint64_t)bench_wall());
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind = next_with_guide(kind)) {
        const Puzzle *puzzle = test_puzzle(kind);
        const Trial *trial = &trials[kind];
        Figures figures = {0};
        for (int i = 0; i < trial->scrambles; i++) {
            State state = test_random_state(puzzle, &random);
            follow_hints(puzzle, &state, &figures);
        }
        report_figure(kind, "mean turns", (double)figures.turns / trial->scrambles, "turns",
                      trial->mean_turns);
        report_figure(kind, "worst hint", figures.worst, "ms", trial->hint_milliseconds);
        report_figure(kind, "all hints of a solve", figures.total / trial->scrambles, "ms", 0);
    }
    return 0;
}
