/* Drills, and opening a replay. */
#include "modes/replay/replay.h"
#include "modes/train/setup.h"

#include "support/bench.h"
#include "support/sets.h"
#include "support/test.h"

enum { DRILLS = 200, MOVE_TIME = 250 };

static void time_drills(const char *what, const CaseSet *set, DrillMode mode, int cross_moves)
{
    DrillSession session = drill_session_of_cases(test_puzzle(PUZZLE_3X3), set, WHITE, 1);
    session.mode = mode;
    session.cross_moves = cross_moves;
    drill_session_next(&session, &(Error){0});
    double began = bench_cpu();
    for (int i = 0; i < DRILLS; i++) {
        drill_session_next(&session, &(Error){0});
        Setup setup = setup_of(&session);
        if (mode == ON_REAL_CUBE)
            setup_find(&setup);
        setup_free(&setup);
    }
    bench_report(what, (bench_cpu() - began) / DRILLS, "ms", 0);
    drill_session_free(&session);
}

static void time_replay(PuzzleKind kind)
{
    const Puzzle *puzzle = test_puzzle(kind);
    Teacher *teacher = teacher_create(puzzle, WHITE);
    Random random = random_seeded(kind);
    Alg setup = {0};
    Plan plan = {0};
    State state = teacher_position(teacher, 0, &random, &setup);
    teacher_plan(teacher, &state, &plan);
    Text scramble = {0}, moves = {0}, what = {0};
    alg_format(puzzle, &setup, &scramble);
    for (size_t i = 0; i < plan.moves.count; i++)
        timed_move_format(puzzle, plan.moves.moves[i], (Milliseconds)i * MOVE_TIME, &moves);
    Record record = {
        .series.puzzle = kind, .scramble = text_string(&scramble), .moves = text_string(&moves)};

    Replay replay;
    double began = bench_cpu();
    replay_open(&record, &replay, &(Error){0});
    replay_find_steps(&replay);
    text_printf(&what, "open a %s replay of %zu moves", puzzle->name, plan.moves.count);
    bench_report(text_string(&what), bench_cpu() - began, "ms", 0);
    replay_free(&replay);
    text_free(&scramble);
    text_free(&moves);
    text_free(&what);
    plan_free(&plan);
    alg_free(&setup);
    teacher_free(teacher);
}

int main(void)
{
    bench_heading("Drills");
    double began = bench_cpu();
    cross_solver_free(cross_solver_create(test_puzzle(PUZZLE_3X3)));
    bench_report("the table of all crosses", bench_cpu() - began, "ms", 0);
    time_drills("a cross in 5 on the screen", NULL, ON_SCREEN, 5);
    time_drills("a cross in 8 with its setup", NULL, ON_REAL_CUBE, LONGEST_CROSS);
    time_drills("an F2L case on the screen", test_set("f2l"), ON_SCREEN, 0);
    time_drills("an F2L case with its setup", test_set("f2l"), ON_REAL_CUBE, 0);
    time_drills("an OLL case with its setup", test_set("oll"), ON_REAL_CUBE, 0);
    time_drills("a PLL case with its setup", test_set("pll"), ON_REAL_CUBE, 0);

    bench_heading("Replays");
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind = next_with_guide(kind))
        time_replay(kind);
    return 0;
}
