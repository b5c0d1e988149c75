#include "ui/screens/train/train.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/scan.h"
#include "base/suggest.h"
#include "cli/case_list.h"
#include "cli/json.h"
#include "cli/method_option.h"
#include "cli/own_algorithms.h"
#include "cli/report.h"
#include "cli/session.h"
#include "cli/set_files.h"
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
    const Method *method; /* That --method names, or NULL. */
    Colour first;
    TrainRequest request;
    bool chosen[MAX_CASES];
    OwnSets own;        /* Those in the player's folder, where they have been looked for. */
    CaseSet *from_file; /* Or NULL. */
} TrainOptions;

/* "White cross" is white-cross on a command line. Brackets, which a shell would trip on, are left
 * out with what they hold. */
static StepName step_word(const Teacher *teacher, int step)
{
    StepName name = teacher_step_name(teacher, step);
    char *brackets = strstr(name.text, " (");
    if (brackets)
        *brackets = '\0';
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
    options->request =
        (TrainRequest){.topic = TOPIC_STEPS, .item = (int)number - 1, .method = options->method};
    return found;
}

static int refuse_set(const TrainOptions *options, const char *word)
{
    StepName steps[MAX_STEP_WORDS];
    Suggestion suggestion = {.typed = word};
    int count = min_int(teacher_step_count(options->teacher), MAX_STEP_WORDS);
    suggestion_offer(&suggestion, "cross");
    for (PuzzleKind kind = PUZZLE_KINDS; kind-- > 0;)
        for (int i = 0; case_set_name(puzzle_type(kind), i); i++)
            suggestion_offer(&suggestion, case_set_name(puzzle_type(kind), i));
    for (int i = 0; i < options->own.count; i++)
        suggestion_offer(&suggestion, options->own.sets[i]->name);
    for (int step = 0; step < count; step++) {
        steps[step] = step_word(options->teacher, step);
        suggestion_offer(&suggestion, steps[step].text);
    }
    if (suggestion.best)
        return usage_error(options->invocation, "there is no set '%s'; did you mean '%s'?", word,
                           suggestion.best);
    return usage_error(options->invocation,
                       "there is no set '%s'; try cross, f2l, oll, pll, a file, or a step from 1 "
                       "to %d (--list has them all)",
                       word, count);
}

static void find_own_sets(TrainOptions *options)
{
    set_files_find(&options->own);
    const char *line = text_string(&options->own.mistakes);
    for (; *line; line = line_after(line))
        report("%.*s", (int)(line_end(line) - line), line);
}

/* Without --puzzle, the puzzle is the set's. */
static int take_puzzle(TrainOptions *options, const char *word, PuzzleKind kind)
{
    if (kind == options->puzzle->kind)
        return EXIT_DONE;
    if (options->invocation->puzzle_given)
        return usage_error(options->invocation, "%s is for the %s only", word, puzzle_name(kind));
    teacher_free(options->teacher);
    options->teacher = NULL;
    free(options->puzzle);
    options->puzzle = puzzle_create(kind);
    return EXIT_DONE;
}

static int take_set(TrainOptions *options, const char *word, const CaseSet *set)
{
    options->request = (TrainRequest){.topic = TOPIC_CASES, .set = set};
    return take_puzzle(options, word, set->puzzle);
}

static int read_own_set(TrainOptions *options, const char *word)
{
    bool is_file = strcmp(word, "-") == 0 || strchr(word, '/') || access(word, F_OK) == 0;
    if (!is_file) {
        find_own_sets(options);
        for (int i = 0; i < options->own.count; i++)
            if (strcasecmp(word, options->own.sets[i]->name) == 0)
                return take_set(options, word, options->own.sets[i]);
    }
    if (!is_file && !strchr(word, '.'))
        return refuse_set(options, word);
    Error error;
    options->from_file = set_files_read(word, options->puzzle->kind, &error);
    return options->from_file ? take_set(options, word, options->from_file)
                              : report_error(&error, NULL);
}

static int read_set(TrainOptions *options, const char *word)
{
    PuzzleKind kind = options->puzzle->kind;
    if (strcasecmp(word, "cross") == 0) {
        options->request = (TrainRequest){.topic = TOPIC_CROSS, .item = USUAL_CROSS};
        return take_puzzle(options, word, PUZZLE_3X3);
    }
    if (!drill_puzzle_of_set(word, &kind))
        return read_step(options, word) ? EXIT_DONE : read_own_set(options, word);
    int status = take_puzzle(options, word, kind);
    return status == EXIT_DONE ? take_set(options, word, case_set_named(options->puzzle, word))
                               : status;
}

static int read_options(TrainOptions *options)
{
    static const char *const for_cases[] = {"cases", "recognise", "algorithm", "algorithms",
                                            "restore"};
    const Invocation *invocation = options->invocation;
    TrainRequest *request = &options->request;
    for (size_t i = 0; !request->set && i < COUNT_OF(for_cases); i++)
        if (option_value(invocation, for_cases[i]))
            return usage_error(invocation, "--%s is for a set of cases, such as f2l, oll or pll",
                               for_cases[i]);
    if (option_value(invocation, "moves") && request->topic != TOPIC_CROSS)
        return usage_error(invocation, "--moves is for cross");
    if (option_value(invocation, "recognise") && option_value(invocation, "real"))
        return usage_error(invocation, "--recognise is on the screen; leave out --real");
    int64_t item = request->item;
    if (!option_number(invocation, "moves", ANY_CROSS, LONGEST_CROSS, &item))
        return EXIT_USAGE;
    const char *cases = option_value(invocation, "cases");
    Error error;
    if (cases && !cases_parse(request->set, cases, options->chosen, &error)) {
        report_error(&error, cases);
        return EXIT_USAGE;
    }
    request->item = (int)item;
    request->chosen = cases ? options->chosen : NULL;
    request->mode = option_value(invocation, "real")        ? ON_REAL_CUBE
                    : option_value(invocation, "recognise") ? BY_SIGHT
                                                            : ON_SCREEN;
    return EXIT_DONE;
}

/* `cases` is 0 for a drill that is no set of cases. */
static void print_drill(const TrainOptions *options, const char *name, const char *summary,
                        PuzzleKind kind, int cases)
{
    Text text = {0};
    if (option_value(options->invocation, "json")) {
        text_add_json(&text,
                      json_pack("{ss ss ss so?}", "set", name, "puzzle", puzzle_name(kind),
                                "summary", summary, "cases", cases ? json_integer(cases) : NULL));
    } else {
        text_printf(&text, "%-24s %s", name, summary);
        bool is_shown = kind == options->puzzle->kind;
        if (cases)
            text_printf(&text, " (%d case%s%s%s)", cases, plural(cases), is_shown ? "" : ", ",
                        is_shown ? "" : puzzle_name(kind));
    }
    text_add(&text, "\n");
    print_text(&text);
}

static void print_set(const TrainOptions *options, const CaseSet *set)
{
    print_drill(options, set->name, set->summary, set->puzzle, set->count);
}

static int print_sets(TrainOptions *options)
{
    const Puzzle *puzzle = options->puzzle;
    if (puzzle_method(puzzle, CFOP))
        print_drill(options, "cross", "A cross of so many moves, and its shortest solution",
                    puzzle->kind, 0);
    for (PuzzleKind kind = PUZZLE_KINDS; kind-- > 0;) {
        if (!puzzle_type(kind)->cases ||
            (kind != puzzle->kind && options->invocation->puzzle_given))
            continue;
        Puzzle *other = puzzle_create(kind);
        for (int i = 0; case_set_name(other->type, i); i++)
            print_set(options, case_set_named(other, case_set_name(other->type, i)));
        free(other);
    }
    find_own_sets(options);
    for (int i = 0; i < options->own.count; i++)
        if (options->own.sets[i]->puzzle == puzzle->kind || !options->invocation->puzzle_given)
            print_set(options, options->own.sets[i]);
    for (int step = 0; step < teacher_step_count(options->teacher); step++) {
        char summary[32];
        snprintf(summary, sizeof summary, "Step %d of the guide", step + 1);
        print_drill(options, step_word(options->teacher, step).text, summary, puzzle->kind, 0);
    }
    return EXIT_DONE;
}

static int print_cases(const TrainOptions *options)
{
    case_list_print(options->puzzle, options->request.set, options->request.chosen,
                    option_value(options->invocation, "json"));
    return EXIT_DONE;
}

static void print_setup(DrillSession *session, const AlgorithmBook *book, bool json)
{
    Text text = {0}, holding = {0};
    const CaseSet *set = session->schedule.set;
    Setup setup = setup_of(session);
    setup_find(&setup);
    if (set)
        drill_use_own(session->puzzle, set, book, session->index, &session->drill);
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

/* Printed setups depend neither on the player's progress nor on their own algorithms, so a seed
 * always gives the same. */
static int print_setups(const TrainOptions *options)
{
    const TrainRequest *request = &options->request;
    const CaseSet *set = request->set;
    int64_t seed = (int64_t)(clock_fresh_seed() / 2), count = 0;
    if (!option_number(options->invocation, "seed", 0, INT64_MAX, &seed) ||
        !option_number(options->invocation, "count", 1, MOST_SETUPS, &count))
        return EXIT_USAGE;
    DrillSession session =
        request->topic == TOPIC_STEPS
            ? drill_session_of_step(options->puzzle, options->teacher, request->item,
                                    (uint64_t)seed)
            : drill_session_of_cases(options->puzzle, set, options->first, (uint64_t)seed);
    AlgorithmBook *book = set ? own_algorithms_load() : NULL;
    session.mode = ON_REAL_CUBE;
    session.cross_moves = request->item;
    if (request->chosen)
        schedule_choose(&session.schedule, request->chosen);
    if (count == 0)
        count = set ? schedule_chosen_count(&session.schedule) : USUAL_SETUPS;
    Error error;
    for (; count > 0 && drill_session_next(&session, &error); count--)
        print_setup(&session, book, option_value(options->invocation, "json"));
    drill_session_free(&session);
    algorithm_book_free(book);
    return count == 0 ? EXIT_DONE : report_error(&error, NULL);
}

static bool asks_for_text(const Invocation *invocation)
{
    return !isatty(STDOUT_FILENO) || option_value(invocation, "print") ||
           option_value(invocation, "list") || option_value(invocation, "json") ||
           option_value(invocation, "count") || option_value(invocation, "seed");
}

static int open_menu(const TrainOptions *options)
{
    Invocation invocation = *options->invocation;
    TrainRequest steps = {TOPIC_STEPS, .method = options->method, .stays_in_menu = true};
    invocation.puzzle = options->puzzle->kind;
    invocation.puzzle_given |= options->method != NULL;
    return session_run(&invocation, &train_screen, options->method ? &steps : NULL);
}

static int carry_out(TrainOptions *options)
{
    Invocation invocation = *options->invocation;
    if (invocation.operand_count == 0) {
        if (option_value(&invocation, "cases") || option_value(&invocation, "moves") ||
            option_value(&invocation, "count") || option_value(&invocation, "real") ||
            option_value(&invocation, "recognise") || own_algorithms_are_changed(&invocation))
            return usage_error(&invocation, "name a set first: cross, f2l, oll, pll or a step");
        return asks_for_text(&invocation) ? print_sets(options) : open_menu(options);
    }
    int status = read_set(options, invocation.operands[0]);
    if (status != EXIT_DONE || (status = read_options(options)) != EXIT_DONE)
        return status;
    const CaseSet *set = options->request.set;
    if (own_algorithms_are_changed(&invocation)) {
        status = own_algorithms_change(&invocation, options->puzzle, set, options->chosen);
        options->request.chosen = options->chosen;
        return status == EXIT_DONE ? print_cases(options) : status;
    }
    if (option_value(&invocation, "list"))
        return set ? print_cases(options) : print_sets(options);
    if (options->request.mode == BY_SIGHT && asks_for_text(&invocation))
        return usage_error(&invocation, "--recognise is a drill on the screen, and prints nothing");
    invocation.puzzle = options->puzzle->kind;
    invocation.puzzle_given = true;
    return asks_for_text(&invocation) ? print_setups(options)
                                      : session_run(&invocation, &train_screen, &options->request);
}

static int run(const Invocation *invocation)
{
    Settings settings;
    settings_load_quietly(&settings);
    TrainOptions options = {.invocation = invocation, .puzzle = puzzle_for_method(invocation)};
    options.first =
        usable_first_colour(options.puzzle, (Colour)settings.values[SETTING_FIRST_COLOUR]);
    Error error;
    const Method *method = option_method(invocation, &settings, options.puzzle, &error);
    options.teacher = method ? teacher_of_method(options.puzzle, method, options.first) : NULL;
    options.method = option_value(invocation, "method") ? method : NULL;
    int status = method ? carry_out(&options) : usage_error(invocation, "%s", error.message);
    case_set_free(options.from_file);
    own_sets_free(&options.own);
    teacher_free(options.teacher);
    free(options.puzzle);
    return status;
}

const Command train_command = {
    .name = "train",
    .rank = 54,
    .operands = "[cross|SET|FILE|STEP]",
    .summary = "Drill the cross, F2L, OLL, PLL or a set of your own.",
    .details = "A SET is f2l, oll, pll, 2look-oll, 2look-pll, coll, cmll or wv, and on the "
               "2x2 ortega-oll, pbl or cll. A FILE has one algorithm a line, with or without "
               "names; those in ~/.config/cube/sets are in the menu too. A STEP is one of the "
               "guide's, by its number or name. With none of them there is a menu. Every chosen "
               "case comes once in a round, and slow and missed ones come again before the "
               "next.\n\n"
               "On a pipe it prints setups for a real puzzle, one a line, from which the solution "
               "cannot be read. Make them with your cross colour at the bottom; --json says how to "
               "hold it, and names the case and its solution.",
    .example = "cube train oll --cases 21-27,Dot --real",
    .options = {{"puzzle", 'p', "PUZZLE", "the puzzle of a step or a file (default 3x3)"},
                METHOD_OPTION,
                {"cases", 0, "LIST", "names, groups and ranges: G,T or 21-27,Dot or all"},
                {"moves", 0, "N", "a cross of exactly 1 to 8 moves, or 0 for any (default 5)"},
                {"real", 0, NULL, "show setups and a stopwatch, for a real puzzle"},
                {"recognise", 0, NULL, "only name each case, from its top and two sides"},
                {"algorithm", 0, "MOVES", "make this the algorithm of the case that it solves"},
                {"algorithms", 0, "FILE", "the same for each line of a file"},
                {"restore", 0, NULL, "give the --cases their usual algorithms again"},
                {"list", 0, NULL, "print the cases with their algorithms, or the sets"},
                {"print", 0, NULL, "print setups: each case once, or else twelve"},
                {"count", 'n', "COUNT", "print so many setups"},
                {"seed", 0, "N", "print the setups of this seed"},
                {"json", 0, NULL, "print them as JSON"}},
    .needs_guide = true,
    .run = run,
};
