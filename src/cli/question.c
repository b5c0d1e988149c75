#include "cli/question.h"

#include "base/memory.h"
#include "search/general/move_set.h"

enum { LEAST_MEGABYTES = 16, USUAL_MEGABYTES = 1024, MOST_MEGABYTES = 2048 };

bool question_read_options(const Invocation *invocation, Question *question)
{
    int64_t count = 1, megabytes = USUAL_MEGABYTES;
    if (!option_number(invocation, "count", 1, MAX_SOLUTIONS, &count) ||
        !option_number(invocation, "memory", LEAST_MEGABYTES, MOST_MEGABYTES, &megabytes))
        return false;
    bool all = option_value(invocation, "all") != NULL;
    *question = (Question){.count = all ? EVERY_SHORTEST : (int)count,
                           .any_colour = option_value(invocation, "any-colour") != NULL,
                           .any_auf = option_value(invocation, "any-auf") != NULL,
                           .niss = option_value(invocation, "niss") != NULL,
                           .memory = (size_t)megabytes << 20};
    for (Metric metric = 0; metric < METRICS; metric++)
        if (option_is(invocation, "metric", metric_name(metric)))
            question->metric = metric;
    if (all && option_value(invocation, "count"))
        return !usage_error(invocation, "give --all for every shortest solution or --count for "
                                        "some number of them, not both");
    if (question->niss && question->any_auf)
        return !usage_error(invocation, "--any-auf is for algorithms and --niss for steps of a "
                                        "solve; give one or the other");
    return true;
}

static bool blame(const char *option, Error *error)
{
    Error cause = *error;
    return FAIL(error, "--%s: %.480s", option, cause.message);
}

bool question_read_for(const Invocation *invocation, const Puzzle *puzzle, Question *question,
                       Error *error)
{
    const char *goal = option_value(invocation, "goal"), *moves = option_value(invocation, "using");
    if (!goal)
        question->goal = goal_whole(puzzle);
    else if (!goal_parse(puzzle, goal, &question->goal, error))
        return blame("goal", error);
    if (!moves || families_parse(puzzle, moves, &question->families, error))
        return true;
    alg_free(&question->families);
    return blame("using", error);
}

const char *question_first_option(const Invocation *invocation)
{
    static const char *const names[] = {"using",  "goal",       "all",     "count",
                                        "metric", "any-colour", "any-auf", "niss"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (option_value(invocation, names[i]))
            return names[i];
    return NULL;
}
