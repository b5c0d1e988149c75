/* Reviews of one solve and of many, on the command line and on the screen. */
#include "modes/replay/review.h"

#include "os/store.h"
#include "support/bench.h"
#include "support/run.h"
#include "support/screen.h"
#include "support/solves.h"
#include "support/test.h"
#include "teach/methods.h"
#include "ui/screens/records/records_screen.h"

enum { TARGET = 200, SOLVES = 20, MOVE_TIME = 200, PAUSE = 900 };

/* A fresh scramble, solved by a method's hints, with a pause now and then. `padding` more turns at
 * the start cancel each other. Release it with record_free. */
static Record taught_solve(PuzzleKind kind, const char *method, int padding, Random *random)
{
    const Puzzle *puzzle = test_puzzle(kind);
    Teacher *teacher = teacher_of_method(puzzle, usable_method(puzzle, method), WHITE);
    Alg setup = {0};
    Plan plan = {0};
    State state = teacher_position(teacher, 0, random, &setup);
    teacher_plan(teacher, &state, &plan);
    Text scramble = {0}, moves = {0};
    alg_format(puzzle, &setup, &scramble);
    Milliseconds time = 0;
    for (int i = -padding; i < (int)plan.moves.count; i++) {
        Move move = i >= 0 ? plan.moves.moves[i] : (Move){0, 0, 0, i % 2 ? 1 : -1};
        timed_move_format(puzzle, move, time, &moves);
        time += random_below(random, 8) ? MOVE_TIME : PAUSE;
    }
    Record record = record_copy(&(Record){.series.puzzle = kind,
                                          .date = 1780000000000 + random_below(random, 1 << 30),
                                          .time = time,
                                          .scramble = text_string(&scramble),
                                          .moves = text_string(&moves)});
    text_free(&scramble);
    text_free(&moves);
    alg_free(&setup);
    plan_free(&plan);
    teacher_free(teacher);
    return record;
}

static void time_reviews(PuzzleKind kind, const char *method, int padding, int count)
{
    Random random = random_seeded(kind);
    double worst = 0;
    size_t turns = 0;
    for (int i = 0; i < count; i++) {
        Record record = taught_solve(kind, method, padding, &random);
        double began = bench_cpu();
        Replay replay;
        replay_open(&record, &replay, &(Error){0});
        review_free(review_create(&replay, NULL, REVIEW_FULL));
        worst = fmax(worst, bench_cpu() - began);
        turns += replay.turns;
        replay_free(&replay);
        record_free(&record);
    }
    char what[80];
    snprintf(what, sizeof what, "%s, %s, %zu turns: the slowest of %d", puzzle_name(kind), method,
             turns / (size_t)count, count);
    bench_report(what, worst, "ms", TARGET);
}

static void time_real_solves(void)
{
    double worst[2] = {0};
    for (Vectors rows = vectors_open("reconstructions.tsv"); vectors_next(&rows);) {
        char command[1024];
        snprintf(command, sizeof command, "cube replay --json --scramble \"%s\" --solution \"%s\"",
                 rows.fields[1], rows.fields[2]);
        for (char *bar = command; (bar = strchr(bar, '|'));)
            *bar = ' ';
        bool is_roux = *rows.fields[0] == 'R';
        worst[is_roux] = fmax(worst[is_roux], bench_command(command, 3));
    }
    bench_report("cube replay, the slowest real CFOP solve", worst[0], "ms", TARGET);
    bench_report("cube replay, the slowest real Roux solve", worst[1], "ms", TARGET);
}

static double time_key(Stage *stage, Key key)
{
    stage_hold_jobs(stage);
    double taken = stage_time_event(stage, (Event){.key = key});
    stage_release_jobs(stage);
    return taken;
}

static void time_many(int count)
{
    Stage *stage = stage_create(NULL);
    Random random = random_seeded((uint64_t)count);
    home_create(NULL);
    for (int i = 0; i < count; i++) {
        Record record = taught_solve(PUZZLE_3X3, "2look", 0, &random);
        solves_add(stage->host.store, record);
        solves_add(state_store(), record);
        record_free(&record);
    }
    char what[80];
    snprintf(what, sizeof what, "cube replay --weaknesses, %d solves", count);
    bench_report(what, bench_command("cube replay --weaknesses", 3), "ms", TARGET);
    stage_open(stage, &records_screen, PUZZLE_3X3, NULL);
    bench_report("  the key for them in Records", time_key(stage, 'i'), "ms", 2);
    stage_press(stage, "Esc");
    bench_report("  the key that opens a solve", time_key(stage, KEYCODE_ENTER), "ms", 2);
    bench_report("  the key for a better way", time_key(stage, 'w'), "ms", 2);
    bench_report("  the key that tries the step", time_key(stage, 's'), "ms", 2);
    stage_free(stage);
    home_remove(NULL);
}

int main(void)
{
    bench_heading("Opening and reviewing a solve");
    time_reviews(PUZZLE_3X3, "cfop", 0, SOLVES);
    time_reviews(PUZZLE_3X3, "cfop", 600, SOLVES);
    time_reviews(PUZZLE_2X2, "ortega", 0, SOLVES);
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind = next_with_guide(kind))
        time_reviews(kind, "beginner", 0, 3);
    home_create(NULL);
    time_real_solves();
    home_remove(NULL);
    bench_heading("Weaknesses");
    time_many(50);
    time_many(500);
    return 0;
}
