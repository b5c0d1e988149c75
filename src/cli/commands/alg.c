#include "cli/json.h"
#include "cli/positions.h"
#include "cli/report.h"
#include "notation/metric.h"
#include "notation/notation.h"
#include "notation/rewrite.h"

#include <unistd.h>

typedef struct {
    bool invert, mirror, simplify, json, explained;
} Form;

static json_t *as_json(const Puzzle *puzzle, const Alg *moves)
{
    json_t *object =
        json_pack("{ss so}", "puzzle", puzzle->name, "moves", json_moves(puzzle, moves));
    for (Metric metric = 0; metric < METRICS; metric++)
        json_object_set_new(object, metric_name(metric),
                            json_integer(metric_length(puzzle, metric, moves)));
    json_object_set_new(object, "etm", json_integer((json_int_t)moves->count));
    return object;
}

static void add_counts(const Puzzle *puzzle, const Alg *moves, Text *text)
{
    text_add(text, "\n");
    for (Metric metric = 0; metric < METRICS; metric++)
        text_printf(text, "%d %s, ", metric_length(puzzle, metric, moves), metric_name(metric));
    text_printf(text, "%zu etm", moves->count);
}

static bool answer(void *context, const Position *position, Text *text, Error *error)
{
    const Form *form = context;
    const Puzzle *puzzle = position->puzzle;
    Alg moves = {0};
    if (!position_has_moves(position, error) || !alg_parse(puzzle, position->moves, &moves, error))
        return false;
    if (form->invert)
        alg_invert(&moves);
    if (form->mirror)
        alg_mirror(puzzle, &moves);
    if (form->simplify)
        alg_simplify(puzzle, &moves);
    if (form->json)
        text_add_json(text, as_json(puzzle, &moves));
    else
        alg_format(puzzle, &moves, text);
    if (!form->json && form->explained && !position->in_batch)
        add_counts(puzzle, &moves, text);
    alg_free(&moves);
    return true;
}

static int run(const Invocation *invocation)
{
    Form form = {.invert = option_value(invocation, "invert") != NULL,
                 .mirror = option_value(invocation, "mirror") != NULL,
                 .simplify = option_value(invocation, "simplify") != NULL,
                 .json = option_value(invocation, "json") != NULL,
                 .explained = isatty(STDOUT_FILENO)};
    return answer_positions(
        invocation, &(Answerer){.answer = answer, .context = &form, .allow_impossible = true});
}

const Command alg_command = {
    .name = "alg",
    .rank = 75,
    .operands = "MOVES...",
    .summary = "Invert, mirror, simplify or count some moves.",
    .details =
        "Brackets, commutators and repeats are written out. On a terminal it also counts the "
        "moves: htm takes a slice as two, stm as one, qtm counts quarter turns, and etm "
        "counts rotations too. With - or a pipe, it answers a line for each line.",
    .example = "cube alg --mirror \"R U R' U R U2 R'\"",
    .options = {PUZZLE_OPTION,
                {"invert", 0, NULL, "the moves that undo them"},
                {"mirror", 0, NULL, "swap left and right"},
                {"simplify", 0, NULL, "join and cancel turns of the same layers"},
                {"json", 0, NULL, "print the moves and their counts as JSON"}},
    .run = run,
};
