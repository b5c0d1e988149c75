#include "base/number.h"
#include "base/parallel.h"
#include "cli/json.h"
#include "cli/large_table.h"
#include "cli/positions.h"
#include "cli/report.h"
#include "cli/settings_file.h"
#include "cli/teach.h"
#include "cli/watch.h"
#include "method/method.h"
#include "notation/notation.h"
#include "solve/frame.h"
#include "solve/solver.h"
#include "sys/interrupt.h"

#include <unistd.h>

enum { LARGEST_SEARCHED_CUBE = 4 };

typedef struct {
    int max_moves, jobs;
    bool optimal, json;
    bool on_terminal; /* Standard error is. */

    pthread_mutex_t lock;
    int searches; /* Under way, in a batch. */
    bool looked_for_table;
    const LargeTable *large;
} Solving;

static bool may_be_long(const Solving *solving)
{
    return solving->optimal || solving->max_moves != ANY_LENGTH;
}

/* Returns how many are now under way. Between searches there is nothing to keep, so Ctrl-C
 * is caught only during them. */
static int begin_search(Solving *solving, const Position *position, SolveRequest *request)
{
    pthread_mutex_lock(&solving->lock);
    if (position->puzzle->kind == PUZZLE_3X3 && !solving->looked_for_table) {
        solving->large = large_table_open();
        solving->looked_for_table = true;
    }
    request->large = solving->large;
    if (solving->searches++ == 0 && may_be_long(solving))
        interrupt_catch();
    int searches = solving->searches;
    pthread_mutex_unlock(&solving->lock);
    return searches;
}

static void end_search(Solving *solving)
{
    pthread_mutex_lock(&solving->lock);
    if (--solving->searches == 0 && may_be_long(solving))
        interrupt_release();
    pthread_mutex_unlock(&solving->lock);
}

static SearchStatus search(Solving *solving, const Position *position, Alg *solution,
                           int *ruled_out)
{
    SolveRequest request = {.max_moves = solving->max_moves, .optimal = solving->optimal};
    int searches = begin_search(solving, position, &request);
    /* They share the threads. One that starts alone has the terminal: later answers wait for it. */
    Watch watch;
    watch_start(&watch, position->puzzle, max_int(solving->jobs / searches, 1),
                solving->on_terminal && searches == 1);
    if (position->puzzle->kind == PUZZLE_3X3 && !request.large)
        watch.when_slow = large_table_suggest;
    request.control = &watch.control;
    SearchStatus status = solver_solve(position->puzzle, &position->state, &request, solution);
    watch_finish(&watch);
    end_search(solving);
    *ruled_out = watch.ruled_out;
    return status;
}

static void add_taught_moves(const Position *position, Alg *solution)
{
    Teacher *teacher = teacher_create(position->puzzle, WHITE);
    Plan plan = {0};
    teacher_plan(teacher, &position->state, &plan);
    frame_add_unrotated(position->puzzle, solution, &plan.moves);
    plan_free(&plan);
    teacher_free(teacher);
}

/* False where there is nothing to print. */
static bool find_solution(Solving *solving, const Position *position, Alg *solution, Error *error)
{
    int ruled_out, max_moves = solving->max_moves;
    SearchStatus status = search(solving, position, solution, &ruled_out);
    if (status == SEARCH_FOUND)
        return true;
    if (status == SEARCH_IMPOSSIBLE)
        return FAIL(error, "no solution has %d move%s or fewer; try a larger --max", max_moves,
                    plural(max_moves));
    if (interrupt_noted()) {
        if (solution->count == 0)
            return FAIL(error, "stopped with no solution yet; none has %d moves or fewer",
                        ruled_out);
        report("stopped: the best so far has %zu moves, and none has %d or fewer", solution->count,
               ruled_out);
        return true;
    }
    if (solving->optimal)
        return FAIL(error,
                    "this %s is more than %d moves from solved, too far for a shortest solution "
                    "to be found; leave out --optimal",
                    position->puzzle->name, ruled_out);
    if (position->puzzle->layer_count > LARGEST_SEARCHED_CUBE)
        add_taught_moves(position, solution);
    return solution->count <= (size_t)max_moves ||
           FAIL(error, "the shortest solution found has %zu moves, not %d; try a larger --max",
                solution->count, max_moves);
}

static bool answer(void *context, const Position *position, Text *text, Error *error)
{
    Solving *solving = context;
    Alg solution = {0};
    bool found = find_solution(solving, position, &solution, error);
    if (found && solving->json)
        text_add_json(text, json_pack("{ss so sI}", "puzzle", position->puzzle->name, "solution",
                                      json_moves(position->puzzle, &solution), "length",
                                      (json_int_t)solution.count));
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
    Text mistakes = {0}; /* The game reports them. */
    settings_load(&settings, &mistakes);
    text_free(&mistakes);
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
                       .jobs = (int)jobs,
                       .optimal = option_value(invocation, "optimal") != NULL,
                       .json = option_value(invocation, "json") != NULL,
                       .on_terminal = isatty(STDERR_FILENO)};
    if (option_value(invocation, "teach"))
        return may_be_long(&solving)
                   ? usage_error(invocation, "--teach follows a method, so it cannot be made "
                                             "shorter by --max or --optimal")
                   : teach(invocation, solving.jobs);

    pthread_mutex_init(&solving.lock, NULL);
    int status = answer_positions(invocation, &(Answerer){.answer = answer,
                                                          .context = &solving,
                                                          .jobs = solving.jobs,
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
    .details = "A position is the moves that scrambled the puzzle, or its stickers. With - or a "
               "pipe, it answers a line for each line, in order.\n\n"
               "The 2x2 and the pyraminx get a shortest solution, the 3x3 one of at most 20 moves "
               "and the 4x4 one of about 44. Larger cubes get the taught solution. A position a "
               "few moves from solved always gets a shortest one. Ctrl-C ends a long search with "
               "its best so far.",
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
