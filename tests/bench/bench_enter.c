/* What someone waits for after the last sticker: the diagnosis of a slip, and the whole plan. */
#include "modes/enter/painting.h"
#include "modes/enter/walkthrough.h"
#include "support/bench.h"
#include "support/test.h"

enum { TRIALS = 40, FRAME_MILLISECONDS = 16, HINT_MILLISECONDS = 50 };

/* One or two stickers swapped with others, or mistyped. */
static void slip(const Puzzle *puzzle, State *state, int trial, Random *random)
{
    for (int i = 0; i <= trial % 2; i++) {
        uint8_t *one = &state->stickers[random_below(random, puzzle->place_count)];
        uint8_t *other = &state->stickers[random_below(random, puzzle->place_count)];
        uint8_t before = *one;
        *one = *other;
        if (trial % 4 < 2)
            *other = before;
    }
}

static void time_puzzle(const Puzzle *puzzle, Random *random)
{
    Teacher *teacher = teacher_create(puzzle, WHITE);
    double worst_diagnosis = 0;
    double worst_plan = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        State state = test_random_state(puzzle, random);
        double start = bench_cpu();
        Walkthrough walk = walkthrough_create(puzzle, teacher, &state, NULL);
        worst_plan = fmax(worst_plan, bench_cpu() - start);
        walkthrough_free(&walk);

        slip(puzzle, &state, trial, random);
        Painting painting = {.puzzle = puzzle, .painted.stickers = state};
        start = bench_cpu();
        painting_find_remedy(&painting, &(Remedy){0});
        worst_diagnosis = fmax(worst_diagnosis, bench_cpu() - start);
    }
    char label[64];
    snprintf(label, sizeof label, "%s, worst diagnosis", puzzle->name);
    bench_report(label, worst_diagnosis, "ms", FRAME_MILLISECONDS);
    snprintf(label, sizeof label, "%s, worst whole plan", puzzle->name);
    bench_report(label, worst_plan, "ms", HINT_MILLISECONDS);
    teacher_free(teacher);
}

int main(void)
{
    bench_heading("Entering a real puzzle");
    Random random = random_seeded((uint64_t)bench_wall());
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind = next_with_guide(kind))
        time_puzzle(test_puzzle(kind), &random);
    return 0;
}
