#include "base/number.h"
#include "base/parallel.h"
#include "cli/json.h"
#include "cli/large_table.h"
#include "cli/method_option.h"
#include "cli/positions.h"
#include "cli/question.h"
#include "cli/report.h"
#include "cli/teach.h"
#include "cli/watch.h"
#include "model/descriptor.h"
#include "notation/notation.h"
#include "os/interrupt.h"
#include "puzzles/list.h"
#include "puzzles/mechanism.h"
#include "search/general/searcher.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    const Invocation *invocation;
    Question question; /* Without its moves and goal. */
    int max_moves;
    bool optimal, json, lists;
    Watchers watchers;

    /* Held to make a searcher or open the table, which are left until a position needs them. */
    pthread_mutex_t lock;
    Searcher *searchers[PUZZLE_KINDS];
    bool looked_for_table;
    const LargeTable *large;
} Solving;

/* NULL where the moves or the goal mean nothing on this puzzle. */
static Searcher *searcher_for(Solving *solving, const Puzzle *puzzle, Error *error)
{
    pthread_mutex_lock(&solving->lock);
    Question question = solving->question;
    if (!solving->searchers[puzzle->kind] &&
        question_read_for(solving->invocation, puzzle, &question, error))
        solving->searchers[puzzle->kind] = searcher_create(puzzle, question);
    Searcher *searcher = solving->searchers[puzzle->kind];
    pthread_mutex_unlock(&solving->lock);
    return searcher;
}

static const LargeTable *large_table_of(Solving *solving)
{
    pthread_mutex_lock(&solving->lock);
    if (!solving->looked_for_table)
        solving->large = large_table_open();
    solving->looked_for_table = true;
    pthread_mutex_unlock(&solving->lock);
    return solving->large;
}

static SearchStatus search(Solving *solving, Searcher *searcher, const Position *position,
                           Answer *found, int *ruled_out)
{
    Watch watch;
    watch_start(&watch, position->puzzle, &solving->watchers);
    SolveRequest request = {
        .max_moves = solving->max_moves, .optimal = solving->optimal, .control = &watch.control};
    /* A scramble that is far longer than any solution is not worth reading backwards. */
    enum { LONGEST_USEFUL_SCRAMBLE = 10000 };
    Alg scramble = {0};
    if (position->moves && searcher_uses_scramble(searcher) &&
        alg_parse_short(position->puzzle, position->moves, LONGEST_USEFUL_SCRAMBLE, &scramble))
        request.scramble = &scramble;
    if (searcher_uses_solver(searcher) && position->puzzle->type->solver->uses_large_table) {
        request.large = large_table_of(solving);
        watch.when_slow =
            request.large || solving->question.metric != METRIC_HTM ? NULL : large_table_suggest;
    }
    SearchStatus status =
        searcher_solve(searcher, &position->state, position->permutation, &request, found);
    watch_finish(&watch);
    alg_free(&scramble);
    *ruled_out = watch.ruled_out;
    return status;
}

static bool report_interruption(const Solutions *found, int ruled_out, Error *error)
{
    if (found->count == 0)
        return FAIL(error, "stopped with no solution yet; none has %d moves or fewer", ruled_out);
    report("stopped: the best so far has %d moves, and none has %d or fewer",
           found->items[0].length, ruled_out);
    return true;
}

/* False where there is nothing to print. */
static bool find_solutions(Solving *solving, const Position *position, Answer *found, Error *error)
{
    const Puzzle *puzzle = position->puzzle;
    Searcher *searcher = searcher_for(solving, puzzle, error);
    if (!searcher)
        return false;
    int ruled_out, max_moves = solver_move_limit(puzzle, solving->max_moves);
    SearchStatus status = search(solving, searcher, position, found, &ruled_out);
    if (status == SEARCH_FOUND)
        return true;
    if (found->refused)
        return FAIL(error, "%s", found->refusal.message);
    if (status == SEARCH_IMPOSSIBLE)
        return FAIL(error, "no solution has %d move%s or fewer%s; try a larger --max", max_moves,
                    plural(max_moves),
                    puzzle->layer_count > 3 && solving->question.metric != METRIC_STM
                        ? ", counting a slice as two"
                        : "");
    if (interrupt_noted())
        return report_interruption(&found->solutions, ruled_out, error);
    if (solving->optimal || found->solutions.count == 0 || !searcher_uses_solver(searcher))
        return FAIL(error,
                    "this %s is more than %d moves from solved, too far for a shortest solution "
                    "to be found%s",
                    puzzle->name, ruled_out, solving->optimal ? "; leave out --optimal" : "");
    return FAIL(error, "the shortest solution found has %d moves, not %d; try a larger --max",
                found->solutions.items[0].length, max_moves);
}

static json_t *json_solution(const Puzzle *puzzle, const Solution *solution)
{
    Text text = {0};
    solution_format(puzzle, solution, &text);
    return json_from_text(&text);
}

static json_t *as_json(const Puzzle *puzzle, const Solutions *found, bool lists)
{
    json_t *object = json_pack("{ss so si}", "puzzle", puzzle->name, "solution",
                               json_solution(puzzle, found->items), "length", found->items->length);
    if (!lists)
        return object;
    json_t *solutions = json_array(), *lengths = json_array();
    for (size_t i = 0; i < found->count; i++) {
        json_array_append_new(solutions, json_solution(puzzle, &found->items[i]));
        json_array_append_new(lengths, json_integer(found->items[i].length));
    }
    json_object_set_new(object, "solutions", solutions);
    json_object_set_new(object, "lengths", lengths);
    return object;
}

static bool answer(void *context, const Position *position, Text *text, Error *error)
{
    Solving *solving = context;
    Answer found = {0};
    bool printable = find_solutions(solving, position, &found, error);
    if (printable && solving->json)
        text_add_json(text, as_json(position->puzzle, &found.solutions, solving->lists));
    for (size_t i = 0; printable && !solving->json && i < found.solutions.count; i++) {
        /* A batch has one line for each position. */
        text_add(text, i == 0 ? "" : position->in_batch ? "; " : "\n");
        solution_format(position->puzzle, &found.solutions.items[i], text);
    }
    solutions_free(&found.solutions);
    return printable;
}

static bool answer_without_layers(void *context, const Position *position, Text *text, Error *error)
{
    const Solving *solving = context;
    const char *asked = question_first_option(solving->invocation);
    if (asked)
        return FAIL(error, "--%s is for puzzles with layers, and not the %s", asked,
                    position->puzzle->name);
    fflush(stdout); /* It may be slow, and has no watch to do this. */
    MechanismRequest request = {position->state.text, position->moves, solving->max_moves,
                                solving->optimal};
    Text solution = {0};
    int length;
    bool found = position->puzzle->type->mechanism->solve(&request, &solution, &length, error);
    if (found && solving->json)
        text_add_json(text, json_pack("{ss ss si}", "puzzle", position->puzzle->name, "solution",
                                      text_string(&solution), "length", length));
    else
        text_add(text, text_string(&solution));
    text_free(&solution);
    return found;
}

static bool answer_with_reasons(void *context, const Position *position, Text *text, Error *error)
{
    return teach_answer(context, position->puzzle, &position->state, text, error);
}

static int teach(const Invocation *invocation, int jobs)
{
    Teaching teaching = teaching_load(invocation);
    int status = answer_positions(
        invocation, &(Answerer){.answer = answer_with_reasons, .context = &teaching, .jobs = jobs});
    algorithm_book_free(teaching.algorithms);
    return status;
}

/* A mistake in the moves or the goal is told once, not on each line of a batch. Without --puzzle, a
 * state may be of any puzzle, so only what suits none of them is sure to be a mistake. */
static bool check_question(const Invocation *invocation)
{
    Error first, other;
    for (int tried = 0; tried < (invocation->puzzle_given ? 1 : PUZZLE_KINDS); tried++) {
        Puzzle *puzzle = puzzle_create((invocation->puzzle + tried) % PUZZLE_KINDS);
        Question question = {0};
        bool good = question_read_for(invocation, puzzle, &question, tried ? &other : &first);
        alg_free(&question.families);
        free(puzzle);
        if (good)
            return true;
    }
    return !usage_error(invocation, "%s", first.message);
}

static int run(const Invocation *invocation)
{
    int64_t max_moves = ANY_LENGTH, jobs = parallel_processors();
    if (!option_number(invocation, "max", 0, MAX_ALG_MOVES, &max_moves) ||
        !option_number(invocation, "jobs", 1, MAX_JOBS, &jobs))
        return EXIT_USAGE;
    Solving solving = {.invocation = invocation,
                       .max_moves = (int)max_moves,
                       .optimal = option_value(invocation, "optimal") != NULL,
                       .json = option_value(invocation, "json") != NULL,
                       .lists =
                           option_value(invocation, "all") || option_value(invocation, "count"),
                       .watchers = {.jobs = (int)jobs, .on_terminal = isatty(STDERR_FILENO)}};
    if (!question_read_options(invocation, &solving.question))
        return EXIT_USAGE;
    const char *asked = question_first_option(invocation);
    bool wants_shorter = solving.optimal || max_moves != ANY_LENGTH;
    bool teaches = option_value(invocation, "teach") != NULL;
    if (!teaches && option_value(invocation, "method"))
        return usage_error(invocation, "--method says what to teach, so it needs --teach");
    if (teaches && wants_shorter)
        return usage_error(invocation, "--teach follows a method, so it cannot be made shorter by "
                                       "--max or --optimal");
    if (teaches)
        return asked
                   ? usage_error(invocation, "--teach follows a method, so it takes no --%s", asked)
                   : teach(invocation, (int)jobs);
    if ((option_value(invocation, "using") || option_value(invocation, "goal")) &&
        !puzzle_type(invocation->puzzle)->mechanism && !check_question(invocation))
        return EXIT_USAGE;

    solving.optimal |= option_value(invocation, "count") != NULL;
    solving.watchers.keeps_best = wants_shorter || asked;
    solving.watchers.metric = solving.question.metric;
    pthread_mutex_init(&solving.lock, NULL);
    int status =
        answer_positions(invocation, &(Answerer){.answer = answer,
                                                 .answer_without_layers = answer_without_layers,
                                                 .context = &solving,
                                                 .jobs = (int)jobs,
                                                 .stopped = interrupt_noted});
    pthread_mutex_destroy(&solving.lock);
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        searcher_free(solving.searchers[kind]);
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
        "one of about 44 and at most 55. The 5x5 to 7x7 get about 70, 130 and 165. A position a "
        "few moves from solved gets a shortest one, and no answer is longer than the moves that "
        "were given. A slice counts as two moves. Ctrl-C ends a long search with its best so "
        "far.\n\n"
        "--using, --goal, --all and --count give shortest solutions, the most pleasant to turn "
        "first. A goal is pieces by their faces, such as \"DF DR FR DFR\", or a name: cross, "
        "xcross, xxcross, eo, eoline, eocross, dr, htr, 2x2x2, 2x2x3, first-block, f2l, oll; on "
        "the 2x2 and skewb, face or layer.",
    .example = "cube solve --optimal \"R U2 F' L D\"",
    .options = {PUZZLE_OPTION,
                STATE_OPTION,
                {"max", 0, "N", "use at most N moves, or fail"},
                {"optimal", 0, NULL, "find a shortest solution, which can take long on a 3x3"},
                {"using", 0, "MOVES", "turn only these, such as \"R U\"; R2 means half turns"},
                {"goal", 0, "GOAL", "solve only these pieces, or reach this step"},
                {"all", 0, NULL, "print every shortest solution"},
                {"count", 'n', "N", "print the N shortest solutions"},
                {"metric", 0, "htm|stm|qtm", "what counts as a move (default htm)"},
                {"any-colour", 0, NULL, "start with whichever rotation is best"},
                {"any-auf", 0, NULL, "do not count a turn of U before and after"},
                {"niss", 0, NULL, "also turn on the inverse, printed in brackets"},
                {"memory", 0, "MB", "the most for a search's tables (default 1024)"},
                {"teach", 0, NULL, "follow a method step by step, with reasons"},
                METHOD_OPTION,
                {"jobs", 'j', "N", "threads to use (default: one for each processor)"},
                {"json", 0, NULL, "print each answer as JSON"}},
    .works_without_layers = true,
    .run = run,
};
