#include "base/number.h"
#include "base/parallel.h"
#include "cli/json.h"
#include "cli/large_table.h"
#include "cli/positions.h"
#include "cli/report.h"
#include "cli/settings_file.h"
#include "cli/teach.h"
#include "cli/watch.h"
#include "model/descriptor.h"
#include "notation/notation.h"
#include "os/interrupt.h"
#include "search/solver.h"

#include <unistd.h>

typedef struct {
    int max_moves;
    bool optimal, json;
    Watchers watchers;

    pthread_mutex_t lock; /* Held to open the table, which is left until a 3x3 comes. */
    bool looked_for_table;
    const LargeTable *large;
} Solving;

static const LargeTable *large_table_of(Solving *solving)
{
    pthread_mutex_lock(&solving->lock);
    if (!solving->looked_for_table)
        solving->large = large_table_open();
    solving->looked_for_table = true;
    pthread_mutex_unlock(&solving->lock);
    return solving->large;
}

static SearchStatus search(Solving *solving, const Position *position, Alg *solution,
                           int *ruled_out)
{
    Watch watch;
    watch_start(&watch, position->puzzle, &solving->watchers);
    SolveRequest request = {
        .max_moves = solving->max_moves, .optimal = solving->optimal, .control = &watch.control};
    /* Reading a scramble backwards is only worth it while it is not far longer than any solution.
     */
    enum { LONGEST_USEFUL_SCRAMBLE = 10000 };
    Alg scramble = {0};
    if (position->moves &&
        alg_parse_short(position->puzzle, position->moves, LONGEST_USEFUL_SCRAMBLE, &scramble))
        request.scramble = &scramble;
    if (position->puzzle->type->solver->uses_large_table) {
        request.large = large_table_of(solving);
        watch.when_slow = request.large ? NULL : large_table_suggest;
    }
    SearchStatus status = solver_solve(position->puzzle, &position->state, &request, solution);
    watch_finish(&watch);
    alg_free(&scramble);
    *ruled_out = watch.ruled_out;
    return status;
}

/* False where there is nothing to print. */
static bool find_solution(Solving *solving, const Position *position, Alg *solution, Error *error)
{
    int ruled_out, max_moves = solver_move_limit(position->puzzle, solving->max_moves);
    SearchStatus status = search(solving, position, solution, &ruled_out);
    size_t length = alg_length(position->puzzle, solution);
    if (status == SEARCH_FOUND)
        return true;
    if (status == SEARCH_IMPOSSIBLE)
        return FAIL(error, "no solution has %d move%s or fewer%s; try a larger --max", max_moves,
                    plural(max_moves),
                    position->puzzle->layer_count > 3 ? ", counting a slice as two" : "");
    if (interrupt_noted()) {
        if (solution->count == 0)
            return FAIL(error, "stopped with no solution yet; none has %d moves or fewer",
                        ruled_out);
        report("stopped: the best so far has %zu moves, and none has %d or fewer", length,
               ruled_out);
        return true;
    }
    if (solving->optimal)
        return FAIL(error,
                    "this %s is more than %d moves from solved, too far for a shortest solution "
                    "to be found; leave out --optimal",
                    position->puzzle->name, ruled_out);
    return FAIL(error, "the shortest solution found has %zu moves, not %d; try a larger --max",
                length, max_moves);
}

static bool answer(void *context, const Position *position, Text *text, Error *error)
{
    Solving *solving = context;
    Alg solution = {0};
    bool found = find_solution(solving, position, &solution, error);
    if (found && solving->json)
        text_add_json(text, json_pack("{ss so sI}", "puzzle", position->puzzle->name, "solution",
                                      json_moves(position->puzzle, &solution), "length",
                                      (json_int_t)alg_length(position->puzzle, &solution)));
    else if (found)
        alg_format(position->puzzle, &solution, text);
    alg_free(&solution);
    return found;
}

typedef struct {
    Colour first;
    bool json;
} Teaching;

static bool answer_with_reasons(void *context, const Position *position, Text *text, Error *error)
{
    const Teaching *teaching = context;
    return teach_answer(position->puzzle, &position->state, teaching->first, teaching->json, text,
                        error);
}

static int teach(const Invocation *invocation, int jobs)
{
    Settings settings;
    settings_load_quietly(&settings);
    Teaching teaching = {(Colour)settings.values[SETTING_FIRST_COLOUR],
                         option_value(invocation, "json") != NULL};
    return answer_positions(
        invocation, &(Answerer){.answer = answer_with_reasons, .context = &teaching, .jobs = jobs});
}

static int run(const Invocation *invocation)
{
    int64_t max_moves = ANY_LENGTH, jobs = parallel_processors();
    if (!option_number(invocation, "max", 0, MAX_ALG_MOVES, &max_moves) ||
        !option_number(invocation, "jobs", 1, MAX_JOBS, &jobs))
        return EXIT_USAGE;
    Solving solving = {.max_moves = (int)max_moves,
                       .optimal = option_value(invocation, "optimal") != NULL,
                       .json = option_value(invocation, "json") != NULL,
                       .watchers = {.jobs = (int)jobs, .on_terminal = isatty(STDERR_FILENO)}};
    bool wants_shorter = solving.optimal || max_moves != ANY_LENGTH;
    solving.watchers.keeps_best = wants_shorter;
    if (option_value(invocation, "teach"))
        return wants_shorter
                   ? usage_error(invocation, "--teach follows a method, so it cannot be made "
                                             "shorter by --max or --optimal")
                   : teach(invocation, (int)jobs);

    pthread_mutex_init(&solving.lock, NULL);
    int status = answer_positions(invocation, &(Answerer){.answer = answer,
                                                          .context = &solving,
                                                          .jobs = (int)jobs,
                                                          .stopped = interrupt_noted});
    pthread_mutex_destroy(&solving.lock);
    large_table_close(solving.large);
    return interrupt_noted() ? EXIT_FAILED : status;
}

const Command solve_command = {
    .name = "solve",
    .rank = 70,
    .operands = "POSITION...",
    .summary = "Print a short solution, or teach one step by step.",
    .details =
        "A position is the moves that scrambled the puzzle, or its stickers. With - or a "
        "pipe, it answers a line for each line, in order.\n\n"
        "The smallest puzzles get a shortest solution, the 3x3 one of at most 20 moves and the 4x4 "
        "one of about 44 and at most 55. Larger cubes get the taught solution. A position a few "
        "moves from solved gets a shortest one, and no answer is longer than the moves that were "
        "given. A slice counts as two moves. Ctrl-C ends a long search with its best so far.",
    .example = "cube solve --optimal \"R U2 F' L D\"",
    .options = {PUZZLE_OPTION,
                STATE_OPTION,
                {"max", 0, "N", "use at most N moves, or fail"},
                {"optimal", 0, NULL, "find a shortest solution, which can take long on a 3x3"},
                {"teach", 0, NULL, "follow the beginner's method, with reasons"},
                {"jobs", 'j', "N", "threads to use (default: one for each processor)"},
                {"json", 0, NULL, "print each answer as JSON"}},
    .run = run,
};
