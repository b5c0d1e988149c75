/* Fills the filter of cores by making every sequence of axial moves, up to its reach, on a solved
 * cube. Sequences that are rotations, mirrors or the reverse of each other have the same
 * fingerprint, so most such duplicates are skipped. */
#include "base/parallel.h"
#include "puzzles/cube/three/fingerprint.h"
#include "puzzles/cube/three/searches.h"

#include <stdatomic.h>

/* A task's number fixes its first three steps. Tasks are taken in strides, so that long and short
 * ones are mixed and progress is even. */
enum { TASKS = STEPS * STEPS * STEPS, TASK_STRIDE = 7919 };

enum { MOVE_KINDS = 5 };

typedef struct {
    Remainder remainder;
    int axis, turns;
    uint32_t symmetries; /* A bit for each that leaves every move so far as it is. */
    /* Its moves' kinds (see move_kind) as the digits of a number, read forwards and backwards.
     * Reversing the sequence swaps the two numbers, so it is entered only where `forwards` is not
     * the greater. */
    uint32_t forwards, backwards, next_digit;
} Sequence;

typedef struct {
    CoreFilter filter;
    BuildProgress progress;
    atomic_bool abandoned;
} CoreBuild;

/* Entries are gathered, so that the words for all of them are on the way from memory at once. */
typedef struct {
    CoreFilter filter;
    size_t count;
    RingBatch cores;
    uint8_t tests[MOST_FINGERPRINTS];
} EntryBatch;

static void enter_batch(EntryBatch *batch)
{
    CoreFilter filter = batch->filter;
    uint64_t hashes[MOST_FINGERPRINTS];
    fingerprints_of(&batch->cores, batch->count, hashes);
    core_prefetch(filter, hashes, batch->count);
    for (size_t i = 0; i < batch->count; i++)
        for (int test = 0; test < batch->tests[i]; test++)
            __atomic_fetch_or(core_word(filter, hashes[i], test), core_bits(hashes[i], test),
                              __ATOMIC_RELAXED);
    batch->count = 0;
}

static inline __attribute__((always_inline)) void add_entry(EntryBatch *batch,
                                                            const Remainder *core, int turns)
{
    ring_batch_set(&batch->cores, batch->count, core);
    batch->tests[batch->count] = (uint8_t)core_tests(batch->filter.shape, turns);
    if (++batch->count == MOST_FINGERPRINTS)
        enter_batch(batch);
}

static uint32_t turns_seen(int step, int axis, int symmetry)
{
    uint32_t turns = 0;
    for (int i = 0; i < step_length(step); i++)
        turns |= 1U << three_tables.turn_seen[symmetry][step_turn(step, axis, i)];
    return turns;
}

/* False where one of the symmetries maps the step's move to a lower-numbered one, which is tried
 * instead. Otherwise it keeps in the set only the symmetries that leave the move as it is. */
static bool is_lowest(int step, int axis, uint32_t *symmetries)
{
    uint32_t own = turns_seen(step, axis, 0);
    for (uint32_t untried = *symmetries; untried; untried &= untried - 1) {
        uint32_t seen = turns_seen(step, axis, __builtin_ctz(untried));
        if (seen < own)
            return false;
        if (seen > own)
            *symmetries &= ~(untried & -untried);
    }
    return true;
}

/* Tells moves apart by their numbers of turns and of half turns, which no symmetry changes. */
static inline uint32_t move_kind(int step)
{
    static const uint8_t kinds[AXIAL_MOVES] = {0, 1, 0, 0, 1, 0, 2, 3, 2, 3, 4, 3, 2, 3, 2};
    return kinds[step / 2];
}

/* Enters every longer sequence that starts with this one. `prefix` has the next steps that the task
 * fixes, as digits in base STEPS, lowest first, with a 1 above them to mark their end. */
static void extend(EntryBatch *batch, const Sequence *sequence, size_t prefix)
{
    CoreShape shape = batch->filter.shape;
    int first = prefix > 1 ? (int)(prefix % STEPS) : 0, last = prefix > 1 ? first : STEPS - 1;
    for (int step = first; step <= last; step++) {
        int turns = sequence->turns + step_length(step);
        if (turns > shape.reach)
            break;
        uint32_t symmetries = sequence->symmetries;
        if (symmetries && !is_lowest(step, sequence->axis, &symmetries))
            continue;
        uint32_t forwards = sequence->forwards * MOVE_KINDS + move_kind(step);
        uint32_t backwards = sequence->backwards + sequence->next_digit * move_kind(step);
        Remainder next = remainder_after(&sequence->remainder, FRONT, &three_tables.steps[step]);
        if (forwards <= backwards)
            add_entry(batch, &next, turns);
        if (turns < shape.reach)
            extend(batch,
                   &(Sequence){next, axis_after_step(step, sequence->axis), turns, symmetries,
                               forwards, backwards, sequence->next_digit * MOVE_KINDS},
                   prefix / STEPS);
    }
}

/* The symmetries, apart from the identity, that keep all three axes where they are. */
static uint32_t symmetries_of_axes(void)
{
    uint32_t symmetries = 0;
    for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++)
        if (turn_axis(three_tables.turn_seen[symmetry][TURNS_OF_A_FACE]) == 1)
            symmetries |= 1U << symmetry;
    return symmetries;
}

static void run_task(void *context, size_t task, int worker)
{
    CoreBuild *build = context;
    if (build->abandoned)
        return;
    /* One pair of different axes is enough, as a symmetry maps it to any other pair. */
    Cube solved = three_tables.solved;
    Sequence empty = {.remainder = remainder_of(three_tables.cycled, solved, solved, 1, 0),
                      .axis = 1,
                      .symmetries = symmetries_of_axes(),
                      .next_digit = 1};
    EntryBatch batch = {.filter = build->filter};
    add_entry(&batch, &empty.remainder, 0);
    extend(&batch, &empty, TASKS + task * TASK_STRIDE % TASKS);
    enter_batch(&batch);
    if (worker == 0 && !build->progress.report(build->progress.context, (double)task / TASKS))
        build->abandoned = true;
}

bool FOR_THIS_BUILD(core_build)(CoreFilter filter, int jobs, BuildProgress progress)
{
    CoreBuild build = {.filter = filter, .progress = progress};
    parallel_for(jobs, TASKS, run_task, &build);
    return !build.abandoned;
}
