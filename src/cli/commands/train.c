#include "ui/screens/train/train.h"

#include "base/number.h"
#include "base/suggest.h"
#include "cli/json.h"
#include "cli/report.h"
#include "cli/session.h"
#include "cli/settings_file.h"
#include "modes/train/setup.h"
#include "notation/notation.h"
#include "os/clock.h"
#include "puzzles/cube/cfop/cfop.h"
#include "puzzles/list.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { MOST_SETUPS = 1000000, USUAL_SETUPS = 12, MAX_STEP_WORDS = 32 };

typedef struct {
    const Invocation *invocation;
    Puzzle *puzzle;
    Teacher *teacher;
    Colour first;
    TrainRequest request;
    bool chosen[MAX_CASES];
} TrainOptions;

/* "White cross" is white-cross on a command line. */
static StepName step_word(const Teacher *teacher, int step)
{
    StepName name = teacher_step_name(teacher, step);
    for (char *letter = name.text; *letter; letter++)
        *letter = *letter == ' ' ? '-' : (char)tolower((unsigned char)*letter);
    return name;
}

static bool read_step(TrainOptions *options, const char *word)
{
    int64_t number = 0;
    int count = teacher_step_count(options->teacher);
    bool found = number_parse(word, 1, count, &number);
    while (!found && number < count) {
        int step = (int)number++;
        found = strcasecmp(word, step_word(options->teacher, step).text) == 0 ||
                strcasecmp(word, teacher_step_name(options->teacher, step).text) == 0;
    }
    options->request = (TrainRequest){.topic = TOPIC_STEPS, .item = (int)number - 1};
    return found;
}

static const char *topic_word(Topic topic)
{
    return topic == TOPIC_CROSS ? "cross" : topic_cases(topic)->name;
}

static int refuse_set(const TrainOptions *options, const char *word)
{
    StepName steps[MAX_STEP_WORDS];
    Suggestion suggestion = {.typed = word};
    int count = min_int(teacher_step_count(options->teacher), MAX_STEP_WORDS);
    for (int topic = 0; topic < TOPIC_STEPS; topic++)
        suggestion_offer(&suggestion, topic_word((Topic)topic));
    for (int step = 0; step < count; step++) {
        steps[step] = step_word(options->teacher, step);
        suggestion_offer(&suggestion, steps[step].text);
    }
    if (suggestion.best)
        return usage_error(options->invocation, "there is no set '%s'; did you mean '%s'?", word,
                           suggestion.best);
    return usage_error(options->invocation,
                       "there is no set '%s'; try cross, f2l, oll, pll, or a step from 1 to %d",
                       word, count);
}

static int read_set(TrainOptions *options, const char *word)
{
    for (int topic = 0; topic < TOPIC_STEPS; topic++) {
        if (strcasecmp(word, topic_word((Topic)topic)) != 0)
            continue;
        options->request =
            (TrainRequest){.topic = (Topic)topic, .item = topic == TOPIC_CROSS ? USUAL_CROSS : 0};
        return puzzle_method(options->puzzle, CFOP)
                   ? EXIT_DONE
                   : usage_error(options->invocation, "%s is for the 3x3 only", word);
    }
    return read_step(options, word) ? EXIT_DONE : refuse_set(options, word);
}

static int read_options(TrainOptions *options)
{
    const Invocation *invocation = options->invocation;
    TrainRequest *request = &options->request;
    const CaseSet *set = topic_cases(request->topic);
    const char *cases = option_value(invocation, "cases");
    if (cases && !set)
        return usage_error(invocation, "--cases is for f2l, oll and pll");
    if (option_value(invocation, "moves") && request->topic != TOPIC_CROSS)
        return usage_error(invocation, "--moves is for cross");
    int64_t item = request->item;
    if (!option_number(invocation, "moves", ANY_CROSS, LONGEST_CROSS, &item))
        return EXIT_USAGE;
    Error error;
    if (cases && !cases_parse(set, cases, options->chosen, &error)) {
        report_error(&error, cases);
        return EXIT_USAGE;
    }
    request->item = (int)item;
    request->chosen = cases ? options->chosen : NULL;
    request->mode = option_value(invocation, "real") ? ON_REAL_CUBE : ON_SCREEN;
    return EXIT_DONE;
}

static int print_sets(const TrainOptions *options)
{
    Text text = {0};
    if (puzzle_method(options->puzzle, CFOP))
        text_printf(&text, "%-24s A cross of so many moves, and its shortest solution\n", "cross");
    for (int topic = TOPIC_F2L; puzzle_method(options->puzzle, CFOP) && topic < TOPIC_STEPS;
         topic++) {
        const CaseSet *set = topic_cases((Topic)topic);
        text_printf(&text, "%-24s %s (%d cases)\n", set->name, set->summary, set->count);
    }
    for (int step = 0; step < teacher_step_count(options->teacher); step++)
        text_printf(&text, "%-24s Step %d of the guide\n", step_word(options->teacher, step).text,
                    step + 1);
    print_text(&text);
    return EXIT_DONE;
}

static int print_cases(const TrainOptions *options, const CaseSet *set)
{
    for (int i = 0; i < set->count; i++) {
        if (options->request.chosen && !options->chosen[i])
            continue;
        const Case *item = &set->cases[i];
        Alg algorithm = alg_of(options->puzzle, item->algorithm);
        Text text = {0};
        if (option_value(options->invocation, "json")) {
            text_add_json(&text, json_pack("{ss ss ss so}", "case", item->name, "name",
                                           item->nickname, "group", item->group, "algorithm",
                                           json_moves(options->puzzle, &algorithm)));
        } else {
            text_printf(&text, "%s %-3s %-*s%-17s", set->title, item->name,
                        *item->nickname ? 24 : 0, item->nickname, item->group);
            alg_format(options->puzzle, &algorithm, &text);
        }
        text_add(&text, "\n");
        print_text(&text);
        alg_free(&algorithm);
    }
    return EXIT_DONE;
}

static void print_setup(DrillSession *session, bool json)
{
    Text text = {0}, holding = {0};
    const CaseSet *set = session->schedule.set;
    Setup setup = setup_of(session);
    setup_find(&setup);
    setup_describe_holding(&setup, &holding);
    if (json)
        text_add_json(&text,
                      json_pack("{ss? ss ss so so}", "case",
                                set ? set->cases[session->index].name : NULL, "title",
                                drill_session_title(session).text, "hold", text_string(&holding),
                                "setup", json_moves(session->puzzle, &setup.moves), "solution",
                                json_moves(session->puzzle, &session->drill.solution)));
    else
        alg_format(session->puzzle, &setup.moves, &text);
    text_add(&text, "\n");
    print_text(&text);
    text_free(&holding);
    setup_free(&setup);
}

/* Printed setups neither read nor change the player's progress, so a seed always gives the same. */
static int print_setups(const TrainOptions *options)
{
    const TrainRequest *request = &options->request;
    const CaseSet *set = topic_cases(request->topic);
    int64_t seed = (int64_t)(clock_fresh_seed() / 2), count = 0;
    if (!option_number(options->invocation, "seed", 0, INT64_MAX, &seed) ||
        !option_number(options->invocation, "count", 1, MOST_SETUPS, &count))
        return EXIT_USAGE;
    DrillSession session =
        request->topic == TOPIC_STEPS
            ? drill_session_of_step(options->puzzle, options->teacher, request->item,
                                    (uint64_t)seed)
            : drill_session_of_cases(options->puzzle, set, options->first, (uint64_t)seed);
    session.mode = ON_REAL_CUBE;
    session.cross_moves = request->item;
    if (request->chosen)
        schedule_choose(&session.schedule, request->chosen);
    if (count == 0)
        count = set ? schedule_chosen_count(&session.schedule) : USUAL_SETUPS;
    Error error;
    for (; count > 0 && drill_session_next(&session, &error); count--)
        print_setup(&session, option_value(options->invocation, "json"));
    drill_session_free(&session);
    return count == 0 ? EXIT_DONE : report_error(&error, NULL);
}

static bool asks_for_text(const Invocation *invocation)
{
    return !isatty(STDOUT_FILENO) || option_value(invocation, "print") ||
           option_value(invocation, "list") || option_value(invocation, "json") ||
           option_value(invocation, "count") || option_value(invocation, "seed");
}

static int carry_out(TrainOptions *options)
{
    Invocation invocation = *options->invocation;
    if (invocation.operand_count == 0) {
        if (option_value(&invocation, "cases") || option_value(&invocation, "moves") ||
            option_value(&invocation, "count") || option_value(&invocation, "real"))
            return usage_error(&invocation, "name a set first: cross, f2l, oll, pll or a step");
        return asks_for_text(&invocation) ? print_sets(options)
                                          : session_run(&invocation, &train_screen, NULL);
    }
    int status = read_set(options, invocation.operands[0]);
    if (status != EXIT_DONE || (status = read_options(options)) != EXIT_DONE)
        return status;
    const CaseSet *set = topic_cases(options->request.topic);
    if (option_value(&invocation, "list"))
        return set ? print_cases(options, set) : print_sets(options);
    invocation.puzzle_given = true;
    return asks_for_text(&invocation) ? print_setups(options)
                                      : session_run(&invocation, &train_screen, &options->request);
}

static int run(const Invocation *invocation)
{
    Settings settings;
    settings_load_quietly(&settings);
    TrainOptions options = {.invocation = invocation, .puzzle = puzzle_create(invocation->puzzle)};
    options.first =
        usable_first_colour(options.puzzle, (Colour)settings.values[SETTING_FIRST_COLOUR]);
    options.teacher = teacher_create(options.puzzle, options.first);
    int status = carry_out(&options);
    teacher_free(options.teacher);
    free(options.puzzle);
    return status;
}

const Command train_command = {
    .name = "train",
    .rank = 54,
    .operands = "[cross|f2l|oll|pll|STEP]",
    .summary = "Drill the cross, F2L, OLL, PLL or one step of the guide.",
    .details = "STEP is a step of the guide, by its number or name. With no set or step "
               "there is a menu. Every chosen case comes once in a round, and slow and missed "
               "ones come again before the next.\n\n"
               "On a pipe it prints setups for a real puzzle, one a line, from which the solution "
               "cannot be read. Make them with your cross colour at the bottom; --json says how to "
               "hold it, and names the case and its solution.",
    .example = "cube train oll --cases 21-27,Dot --real",
    .options = {{"puzzle", 'p', "PUZZLE", "the puzzle of a guide step (default 3x3)"},
                {"cases", 0, "LIST", "names, groups and ranges: Ua,T or 21-27,Dot or all"},
                {"moves", 0, "N", "a cross of exactly 1 to 8 moves, or 0 for any (default 5)"},
                {"real", 0, NULL, "show setups and a stopwatch, for a real puzzle"},
                {"list", 0, NULL, "print the cases with their algorithms, or the sets"},
                {"print", 0, NULL, "print setups: each case once, or else twelve"},
                {"count", 'n', "COUNT", "print so many setups"},
                {"seed", 0, "N", "print the setups of this seed"},
                {"json", 0, NULL, "print them as JSON"}},
    .needs_guide = true,
    .run = run,
};
