/* The length of taught solves, and how long a player waits for a hint. */
#include "base/text.h"
#include "model/descriptor.h"
#include "search/scramble.h"
#include "support/bench.h"
#include "support/later_methods.h"
#include "support/test.h"
#include "teach/coach.h"
#include "teach/methods.h"
#include "teach/step.h"

typedef struct {
    int scrambles;
    double mean_turns, hint_milliseconds;
} Trial;

static const Trial trials[PUZZLE_KINDS] = {
    [PUZZLE_2X2] = {1500, 75, 5},      [PUZZLE_3X3] = {1500, 170, 5},
    [PUZZLE_4X4] = {100, 275, 5},      [PUZZLE_5X5] = {60, 450, 5},
    [PUZZLE_6X6] = {30, 645, 5},       [PUZZLE_7X7] = {30, 885, 5},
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
static void follow_hints(const Puzzle *puzzle, const Method *method, const State *state,
                         Figures *figures)
{
    double start = bench_cpu();
    Teacher *teacher = teacher_of_method(puzzle, method, WHITE);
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

static void report_figure(const char *subject, const char *what, double figure, const char *unit,
                          double target)
{
    Text label = {0};
    text_printf(&label, "%s, %s", subject, what);
    bench_report(text_string(&label), figure, unit, target);
    text_free(&label);
}

static void time_method(const char *subject, const Puzzle *puzzle, const Method *method,
                        Trial trial, Random *random)
{
    Figures figures = {0};
    for (int i = 0; i < trial.scrambles; i++) {
        State state = test_random_state(puzzle, random);
        follow_hints(puzzle, method, &state, &figures);
    }
    report_figure(subject, "mean turns", (double)figures.turns / trial.scrambles, "turns",
                  trial.mean_turns);
    report_figure(subject, "worst hint", figures.worst, "ms", trial.hint_milliseconds);
    report_figure(subject, "all hints of a solve", figures.total / trial.scrambles, "ms", 0);
}

static void time_first_hint(const Teacher *teacher, const State *state, const Alg *moves,
                            Figures *figures)
{
    double start = bench_cpu();
    coach_free(coach_create(teacher, state, moves));
    note_wait(figures, start);
}

/* A first hint reads the player's last moves. Here it is asked for after each move of some solves,
 * and again after a few stray turns from there. */
static void time_first_hints(const char *subject, const Puzzle *puzzle, const Method *method,
                             Random *random)
{
    enum { SOLVES = 30, MOST_STRAY_TURNS = 14, TARGET = 5 };
    Figures figures = {0};
    Teacher *teacher = teacher_of_method(puzzle, method, WHITE);
    for (int i = 0; i < SOLVES; i++) {
        State state = test_random_state(puzzle, random);
        Plan plan = {0};
        teacher_plan(teacher, &state, &plan);
        for (size_t made = 1; made < plan.moves.count; made++) {
            state_turn(puzzle, &state, plan.moves.moves[made - 1]);
            Alg moves = {0}, stray = {0};
            alg_add_all(&moves, &(Alg){.moves = plan.moves.moves, .count = made});
            time_first_hint(teacher, &state, &moves, &figures);
            scramble_random_moves(puzzle, random, 1 + (int)random_below(random, MOST_STRAY_TURNS),
                                  &stray);
            State strayed = state;
            alg_apply(puzzle, &stray, &strayed);
            alg_add_all(&moves, &stray);
            time_first_hint(teacher, &strayed, &moves, &figures);
            alg_free(&moves);
            alg_free(&stray);
        }
        plan_free(&plan);
    }
    teacher_free(teacher);
    report_figure(subject, "worst first hint within a solve", figures.worst, "ms", TARGET);
}

int main(void)
{
    bench_heading("Hints, followed from random scrambles");
    Random random = random_seeded((uint64_t)bench_wall());
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind = next_with_guide(kind)) {
        const Puzzle *puzzle = test_puzzle(kind);
        time_method(puzzle->name, puzzle, puzzle->type->methods[0], trials[kind], &random);
    }
    for (const LaterMethod *later = later_methods; later < later_methods + LATER_METHODS; later++) {
        const Puzzle *puzzle = test_puzzle(later->kind);
        const Method *method = usable_method(puzzle, later->name);
        Trial trial = trials[later->kind];
        trial.mean_turns = (double)later->most_mean_turns;
        time_method(later->name, puzzle, method, trial, &random);
        time_first_hints(later->name, puzzle, method, &random);
    }
    return 0;
}
