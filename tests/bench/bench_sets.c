/* Sets of cases: reading them, recognising a case, and the trainer's screens and command. */
#include "modes/train/drill.h"
#include "os/clock.h"
#include "support/bench.h"
#include "support/run.h"
#include "support/screen.h"
#include "support/sets.h"
#include "support/test.h"
#include "teach/cases/set_file.h"
#include "ui/screens/train/train.h"

#define CUBE test_puzzle(PUZZLE_3X3)

enum { USUAL_CASES = 100, SAMPLES = 41, REPEATS = 7 };

static void time_reading(const char *name)
{
    char what[80];
    double began = bench_cpu();
    test_set(name);
    snprintf(what, sizeof what, "%s: reading it at first use", name);
    bench_report(what, bench_cpu() - began, "ms", 2);
}

static void time_solving(const CaseSet *set, Random *random)
{
    enum { POSITIONS = 500 };
    const Puzzle *puzzle = test_puzzle(set->puzzle);
    static State states[POSITIONS];
    for (int i = 0; i < POSITIONS; i++) {
        Drill drill = drill_of_case(puzzle, set, i % set->count, random);
        states[i] = drill_state(puzzle, &drill, 0);
        drill_free(&drill);
    }
    double began = bench_cpu();
    for (int i = 0; i < POSITIONS; i++) {
        CaseSolution solution;
        if (case_solve(puzzle, set, NULL, &states[i], &solution))
            alg_free(&solution.algorithm);
    }
    bench_report(set->name, 1000 * (bench_cpu() - began) / POSITIONS, "us", 0);
}

/* Each case is a random OLL followed by a random PLL. */
static Text fresh_set(int count, Random *random)
{
    const CaseSet *oll = test_set("oll"), *pll = test_set("pll");
    Text text = {0};
    for (int i = 0; i < count; i++) {
        text_printf(&text, "group %d,case %d,", i / 10, i);
        alg_format(CUBE, &oll->cases[random_below(random, oll->count)].algorithm, &text);
        text_add(&text, " ");
        alg_format(CUBE, &pll->cases[random_below(random, pll->count)].algorithm, &text);
        text_add(&text, "\n");
    }
    return text;
}

/* Up to its picture. `then` leads back to where the key does the same again. */
static void time_key(Stage *stage, const char *what, Key key, const char *then)
{
    double samples[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        samples[i] = stage_time_event(stage, (Event){.key = key});
        stage_press(stage, then);
    }
    bench_report(what, bench_median(samples, SAMPLES), "ms", 2);
}

static void time_own_set(int count, Random *random)
{
    char heading[80];
    snprintf(heading, sizeof heading, "A set of %d cases from a file", count);
    bench_heading(heading);
    Text text = fresh_set(count, random);
    home_write("set.csv", text_string(&text));
    bench_report("cube train FILE --list", bench_command("cube train ~/set.csv --list", REPEATS),
                 "ms", 0);
    bench_report("cube train FILE --algorithms FILE",
                 bench_command("cube train ~/set.csv --algorithms ~/set.csv", REPEATS), "ms", 0);

    CaseSet *set = set_file_read(CUBE, "set", text_string(&text), &(Error){0});
    Stage *stage = stage_create(NULL);
    stage_open(stage, &train_screen, PUZZLE_3X3,
               &(TrainRequest){TOPIC_CASES, set, .stays_in_menu = true});
    time_key(stage, "the menu: the next case", KEYCODE_DOWN, "");
    time_key(stage, "the menu: the list of sets", 'm', "Esc");
    time_key(stage, "a drill on the screen", KEYCODE_ENTER, "Esc");
    time_key(stage, "a drill of recognition", 'i', "Esc");
    stage_press(stage, "i");
    time_key(stage, "its correction", 'h', "Space");
    stage_free(stage);
    case_set_free(set);
    text_free(&text);
}

int main(void)
{
    Random random = random_seeded(clock_fresh_seed());
    home_create(NULL);
    bench_heading("Built-in sets");
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        for (int i = 0; case_set_name(test_puzzle(kind)->type, i); i++)
            time_reading(case_set_name(puzzle_type(kind), i));
    bench_heading("A position's case and its solution");
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        for (int i = 0; case_set_name(puzzle_type(kind), i); i++)
            time_solving(test_set(case_set_name(puzzle_type(kind), i)), &random);
    time_own_set(USUAL_CASES, &random);
    time_own_set(MAX_CASES, &random);
    return home_remove(NULL);
}
