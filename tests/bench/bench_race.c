/* The daily race: its keys, its ghosts as text, and opening it after years or on a busy host. */
#include "modes/race/ghost_text.h"
#include "modes/race/race_file.h"
#include "modes/race/rivals.h"
#include "search/scramble.h"
#include "search/solver.h"
#include "support/bench.h"
#include "support/memory_store.h"
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"
#include "ui/screens/race/race_screen.h"

enum { TARGET_MILLISECONDS = 2, SAMPLES = 41, FULL_SOLUTION = 20 };

/* Wanders, and then solves the race, at two turns a second. */
static Ghost fresh_ghost(const Puzzle *cube, Day day, int moves, Random *random)
{
    Ghost ghost = {GHOST_OWN, day, ghost_name("Ann"), .start = race_position(cube, day)};
    Alg line = {0}, solution = {0};
    scramble_random_moves(cube, random, moves - FULL_SOLUTION, &line);
    State state = ghost.start;
    alg_apply(cube, &line, &state);
    solver_solve(cube, &state, &(SolveRequest){.max_moves = ANY_LENGTH}, &solution);
    alg_add_all(&line, &solution);
    Milliseconds at = 0;
    for (size_t i = 0; i < line.count; i++, at += 100 + random_below(random, 800))
        timed_moves_add(&ghost.moves, line.moves[i], at);
    alg_free(&line);
    alg_free(&solution);
    return ghost;
}

static void time_ghost(const Puzzle *cube, Day day, int moves, Random *random)
{
    Ghost ghost = fresh_ghost(cube, day, moves, random);
    Text text = {0};
    ghost_encode(cube, &ghost, &text);
    char heading[48];
    snprintf(heading, sizeof heading, "A ghost of %d moves", moves);
    bench_heading(heading);
    bench_report("its code", (double)text.length, "characters", 0);
    Stage *stage = stage_create("speed = 1");
    stage_open(stage, &race_screen, PUZZLE_3X3, NULL);
    bench_report("a paste of it",
                 stage_time_event(stage, (Event){.kind = EVENT_PASTE, .text = text_string(&text)}),
                 "ms", TARGET_MILLISECONDS);
    stage_press(stage, "Space");
    double samples[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        stage_wait(stage, 200);
        samples[i] = stage_time_event(stage, (Event){.key = i % 2 ? 'r' : 'u'});
    }
    bench_report("a key, with both cubes turning", bench_median(samples, SAMPLES), "ms",
                 TARGET_MILLISECONDS);
    home_write("ghost.txt", text_string(&text));
    bench_report("cube daily --ghost FILE", bench_command("cube daily --ghost ~/ghost.txt", 11),
                 "ms", 0);
    stage_free(stage);
    text_free(&text);
    ghost_free(&ghost);
}

static void time_opening(const Puzzle *cube, Day day, int count, Random *random)
{
    Ghost ghost = fresh_ghost(cube, day, 100, random);
    Stage *stage = stage_create(NULL);
    Visit visit = {.roster = memory_store_create(), .posts = memory_store_create()};
    Error error;
    for (int i = 0; i < count; i++) {
        Arrival arrival = {.random = random_seeded(random_next(random)),
                           .most_players = count,
                           .most_in_an_hour = count};
        snprintf(arrival.key.text, sizeof arrival.key.text, "%032x", (unsigned)i);
        assert_true(roster_enter(visit.roster, arrival, &visit.player, &error));
        assert_true(rivals_tell(&visit, cube, day, ghost_time(&ghost), &ghost, &error));
        Ghost earlier = ghost;
        earlier.day = day - 1 - i;
        assert_true(race_file_keep(stage->host.store, cube, &earlier, ghost_time(&ghost), &error));
    }
    stage->host.visit = &visit;
    double start = bench_cpu();
    stage_open(stage, &race_screen, PUZZLE_3X3, NULL);
    char what[80];
    snprintf(what, sizeof what, "%d rivals, and as many past races", count);
    bench_report(what, bench_cpu() - start, "ms", 0);
    stage_free(stage);
    memory_store_free(visit.roster);
    memory_store_free(visit.posts);
    ghost_free(&ghost);
}

int main(void)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    Random random = random_seeded((uint64_t)bench_wall());
    Day day = day_from_date((Date){2026, 6, 1});
    home_create(NULL);
    time_ghost(cube, day, 60, &random);
    time_ghost(cube, day, 600, &random);
    bench_heading("Opening the race, with its background work");
    time_opening(cube, day, 200, &random);
    time_opening(cube, day, 2000, &random);
    return home_remove(NULL);
}
