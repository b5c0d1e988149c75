#include "ui/screens/replay/replay.h"

#include "base/memory.h"
#include "base/number.h"
#include "cli/own_algorithms.h"
#include "cli/record_choice.h"
#include "cli/report.h"
#include "cli/review_report.h"
#include "cli/session.h"
#include "modes/replay/link.h"
#include "modes/replay/pasted.h"
#include "os/store.h"

#include <string.h>
#include <unistd.h>

static void print_replay(const Invocation *invocation, Replay *replay)
{
    Text text = {0};
    bool json = option_value(invocation, "json") != NULL;
    if (!json && option_value(invocation, "link")) {
        replay_link(replay, &text);
        text_add(&text, "\n");
        print_text(&text);
        return;
    }
    AlgorithmBook *book = own_algorithms_load();
    Review *review = review_create(replay, book, REVIEW_FULL);
    if (json) {
        text_add_json(&text, review_json(replay, review));
        text_add(&text, "\n");
    } else {
        report_review(replay, review, &text);
    }
    print_text(&text);
    review_free(review);
    algorithm_book_free(book);
}

static bool prints(const Invocation *invocation)
{
    return option_value(invocation, "print") || option_value(invocation, "json") ||
           option_value(invocation, "link") || !isatty(STDOUT_FILENO);
}

static int replay_record(const Invocation *invocation, const Record *record)
{
    if (!prints(invocation))
        return session_run(invocation, &replay_screen, &(ReplayRequest){.record = record});
    Replay replay;
    Error error;
    if (!replay_open(record, &replay, &error))
        return report_error(&error, NULL);
    print_replay(invocation, &replay);
    replay_free(&replay);
    return EXIT_DONE;
}

static int run_recorded(const Invocation *invocation, const char *which)
{
    int64_t number;
    Record record;
    Error error;
    bool found;
    if (strcmp(which, "last") == 0)
        found = records_fetch_last(
            state_store(), invocation->puzzle_given ? &invocation->puzzle : NULL, &record, &error);
    else if (strcmp(which, "best") == 0)
        found = records_fetch_best(state_store(), invocation->puzzle, &record, &error);
    else if (number_parse(which, 1, INT32_MAX, &number))
        found = records_fetch(state_store(), (size_t)number, &record, &error);
    else
        return usage_error(invocation,
                           "'%.60s' is not a solve's number, best or last, or a link to Twizzle or "
                           "alg.cubing.net. To review a file, use --solution - < FILE",
                           which);
    if (!found)
        return report_error(&error, NULL);
    int status = replay_record(invocation, &record);
    record_free(&record);
    return status;
}

static bool read_written(const Invocation *invocation, WrittenSolve *solve, Error *error)
{
    if (invocation->operand_count > 0)
        return pasted_solve_read(invocation->operands[0], solve, error);
    if (option_value(invocation, "scramble"))
        return option_text(invocation, "scramble", &solve->scramble, error) &&
               option_text(invocation, "solution", &solve->solution, error);
    Text text = {0};
    bool read = option_text(invocation, "solution", &text, error) &&
                pasted_solve_read(text_string(&text), solve, error);
    text_free(&text);
    return read;
}

static int run_written(const Invocation *invocation)
{
    WrittenSolve solve = {.puzzle = invocation->puzzle};
    Replay replay = {0};
    Error error;
    const char *culprit = NULL;
    int status = EXIT_DONE;
    if (!read_written(invocation, &solve, &error) ||
        !replay_open_written(&solve, &replay, &error, &culprit))
        status = report_error(&error, culprit);
    else if (prints(invocation))
        print_replay(invocation, &replay);
    else
        status = session_run(invocation, &replay_screen, &(ReplayRequest){.written = &solve});
    replay_free(&replay);
    written_solve_free(&solve);
    return status;
}

static int print_weaknesses(const Invocation *invocation, const Record *records, size_t count)
{
    AlgorithmBook *book = own_algorithms_load();
    Weaknesses weaknesses = weaknesses_find(records, count, book, NULL);
    algorithm_book_free(book);
    if (weaknesses.solves == 0) {
        report("%s", NO_SOLVES_TO_REVIEW);
        return EXIT_FAILED;
    }
    Text text = {0};
    if (option_value(invocation, "json")) {
        text_add_json(&text, weaknesses_json(&weaknesses));
        text_add(&text, "\n");
    } else {
        report_weaknesses(&weaknesses, &text);
    }
    print_text(&text);
    return EXIT_DONE;
}

static int run_weaknesses(const Invocation *invocation)
{
    Invocation narrowed = *invocation;
    narrowed.puzzle_given |= !option_value(invocation, "event");
    RecordChoice choice;
    int status = record_choice_load(&choice, &narrowed, false, false);
    LatestSolves latest = {0};
    for (size_t i = 0; status == EXIT_DONE && i < choice.view_count; i++)
        latest_solves_add(&latest, choice.views[i]);
    Record records[SOLVES_FOR_WEAKNESSES];
    Error error;
    if (status == EXIT_DONE)
        status = latest_solves_fetch(&latest, &choice.records->list, records, &error)
                     ? print_weaknesses(invocation, records, latest.count)
                     : report_error(&error, NULL);
    for (size_t i = 0; i < latest.count; i++)
        record_free(&records[i]);
    record_choice_free(&choice);
    return status;
}

static int run(const Invocation *invocation)
{
    static const char *const narrowing[] = {"event", "group", "since", "until"};
    const char *which = invocation->operand_count ? invocation->operands[0] : NULL;
    bool weaknesses = option_value(invocation, "weaknesses") != NULL;
    bool written = option_value(invocation, "solution") != NULL;
    if (option_value(invocation, "scramble") && !written)
        return usage_error(invocation, "--scramble needs a --solution");
    if ((which != NULL) + weaknesses + written > 1)
        return usage_error(invocation, "give only one of a solve, --solution and --weaknesses");
    if (weaknesses && option_value(invocation, "link"))
        return usage_error(invocation, "--link is for one solve, not for --weaknesses");
    if (weaknesses)
        return run_weaknesses(invocation);
    for (size_t i = 0; i < COUNT_OF(narrowing); i++)
        if (option_value(invocation, narrowing[i]))
            return usage_error(invocation, "--%s is for --weaknesses", narrowing[i]);
    if (written || (which && link_find(which)))
        return run_written(invocation);
    return run_recorded(invocation, which ? which : "last");
}

const Command replay_command = {
    .name = "replay",
    .rank = 58,
    .operands = "[NUMBER|best|last|LINK]",
    .summary = "Review a solve: its steps, its cases and better ways.",
    .details = "The default is the last solve that has moves; `cube records --list` gives the "
               "numbers. A LINK is to Twizzle or alg.cubing.net, in quotes. Space pauses, the "
               "arrows go by move and by step, w shows a better way, s tries the step again, and r "
               "the whole scramble. On a pipe it prints the review. -p also names the puzzle of a "
               "--solution.",
    .example = "cube replay --scramble \"R U2 R'\" --solution \"R U2 R' // pair\"",
    .options = {{"scramble", 0, "MOVES", "the scramble of a written solve"},
                {"solution", 0, "TEXT", "its moves and comments; - reads standard input"},
                {"print", 0, NULL, "print the review, and a Twizzle link"},
                {"link", 0, NULL, "print the Twizzle link alone"},
                {"json", 0, NULL, "print the same as JSON, with times in milliseconds"},
                {"weaknesses", 0, NULL, "name the three things that cost your solves most"},
                RECORD_CHOICE_OPTIONS},
    .run = run,
};
