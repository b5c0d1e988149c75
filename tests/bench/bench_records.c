/* Importing, reading and showing many solves. */
#include "os/store.h"
#include "records/record_file.h"
#include "support/bench.h"
#include "support/run.h"
#include "support/screen.h"
#include "support/solves.h"
#include "support/test.h"
#include "ui/screens/records/records_screen.h"
#include "ui/screens/timer/timer.h"

enum { REPEATS = 5, USUAL = 20000, MANY = 200000, TARGET = 200 };

static const Series real = {.puzzle = PUZZLE_3X3, .source = SOURCE_REAL};

static void add_random_moves(Random *random, int count, bool timed, Text *text)
{
    static const char *const amounts[] = {"", "'", "2"};
    text_clear(text);
    for (int i = 0; i < count; i++) {
        text_printf(text, "%s%c%s", i ? " " : "", "URFDLB"[random_below(random, 6)],
                    amounts[random_below(random, 3)]);
        if (timed)
            text_printf(text, "@%d", i * 311);
    }
}

/* All in one series, which is the slowest case. */
static void store_solves(int count, int moves_each)
{
    Random random = random_seeded(1);
    Text lines = {0}, scramble = {0}, moves = {0};
    for (int i = 0; i < count; i++) {
        add_random_moves(&random, 20, false, &scramble);
        add_random_moves(&random, moves_each, true, &moves);
        Record record = {.series = real,
                         .id = random_next(&random),
                         .date = 1600000000000 + i * (Milliseconds)60000,
                         .time = 9000 + random_below(&random, 12000),
                         .penalty = random_below(&random, 50) ? PENALTY_NONE : PENALTY_DNF,
                         .scramble = text_string(&scramble),
                         .moves = text_string(&moves)};
        record_line_add(&lines, &record);
    }
    Error error;
    assert_true(tsv_replace(state_store(), &records_format, &lines, &error));
    text_free(&lines);
    text_free(&scramble);
    text_free(&moves);
}

static void report(const char *what, int solves, double figure, double target)
{
    char label[128];
    snprintf(label, sizeof label, "%s, %d solves", what, solves);
    bench_report(label, figure, "ms", target);
}

static void time_imports(int count, double target)
{
    static const char *const forms[] = {"cstimer", "csv"};
    store_solves(count, 0);
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        char text[96];
        snprintf(text, sizeof text, "cube export --format %s >~/exported", forms[i]);
        double exporting = bench_command(text, 1);
        snprintf(text, sizeof text, "export %s", forms[i]);
        report(text, count, exporting, 0);
        snprintf(text, sizeof text, "import %s", forms[i]);
        report(text, count,
               bench_command("XDG_STATE_HOME=$(mktemp -d ~/XXXXXX) cube import ~/exported", 3),
               target);
    }
}

/* A key is timed to its frame. The jobs that it starts are held, as they run on other threads. */
static void time_screen(const Screen *screen, int count, const char *const *keys)
{
    enum { MOST_KEYS = 30 };
    double opening[REPEATS], pressing[MOST_KEYS][REPEATS];
    Stage *stage = stage_create(NULL);
    const Store *own = stage->host.store;
    stage->host.store = state_store();
    for (int i = 0; i < REPEATS; i++) {
        double start = bench_cpu();
        stage_open(stage, screen, PUZZLE_3X3, NULL);
        assert_shows(stage, "ao100");
        opening[i] = bench_cpu() - start;
        for (int key = 0; keys[key]; key++) {
            stage_hold_jobs(stage);
            start = bench_cpu();
            stage_press(stage, keys[key]);
            pressing[key][i] = bench_cpu() - start;
            stage_release_jobs(stage);
        }
        stage_quit(stage);
    }
    stage->host.store = own;
    stage_free(stage);
    char what[64];
    snprintf(what, sizeof what, "open %s (CPU)", screen->title);
    report(what, count, bench_median(opening, REPEATS), TARGET);
    for (int key = 0; keys[key]; key++) {
        snprintf(what, sizeof what, "  then %s (CPU)", keys[key]);
        report(what, count, bench_median(pressing[key], REPEATS), 2);
    }
}

static void time_reading(int count, int moves_each)
{
    store_solves(count, moves_each);
    double adding[REPEATS], finding[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        double start = bench_wall();
        solves_add(state_store(), (Record){.series = real, .date = 1800000000000 + i});
        adding[i] = bench_wall() - start;
        start = bench_cpu();
        solves_figures(state_store(), real);
        finding[i] = bench_cpu() - start;
    }
    report("add a solve, in the background", count, bench_median(adding, REPEATS), 0);
    report("find the bests, in the background (CPU)", count, bench_median(finding, REPEATS), 0);
    report("cube records", count, bench_command("cube records", REPEATS), TARGET);
    report("cube records --average 1000", count,
           bench_command("cube records --average 1000", REPEATS), 0);
    /* With a second group, an edit also changes the view of both together. */
    solves_add(state_store(), (Record){.series.puzzle = PUZZLE_3X3, .date = 1000});
    time_screen(&records_screen, count,
                (const char *[]){"Down",  "2",    "b",   "d",   "End", "x",    "u",   "C",
                                 "Right", "Left", "m",   "Esc", "B",   "Down", "Esc", "w",
                                 "Esc",   "f w",  "f a", "G x", "u",   "Tab",  NULL});
    time_screen(&timer_screen, count,
                (const char *[]){"Down", "2", "x", "u", "e 9 Enter", "o", "Esc", "w", "Enter", "m",
                                 "Esc", "M", "M", "G r a Enter", "u", "f Down Enter", "s", NULL});
}

int main(void)
{
    if (home_create(NULL) != 0)
        return EXIT_FAILURE;
    bench_heading("Records: import and export");
    time_imports(USUAL, TARGET);
    time_imports(MANY, 0);
    bench_heading("Records: solves with a scramble each");
    time_reading(USUAL, 0);
    time_reading(MANY, 0);
    bench_heading("Records: solves with 60 timed moves each");
    time_reading(MANY, 60);
    return home_remove(NULL);
}
