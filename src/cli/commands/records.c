#include "cli/record_report.h"
#include "cli/report.h"
#include "cli/settings_file.h"
#include "puzzles/list.h"
#include "records/long_average.h"

#include <stdlib.h>
#include <string.h>

static bool read_averages(const char *list, AverageSizes *averages)
{
    *averages = (AverageSizes){0};
    for (const char *next = list; next; next = strchr(next, ',')) {
        next += next > list;
        next += strncmp(next, "ao", 2) == 0 ? 2 : 0;
        char *end;
        long size = strtol(next, &end, 10);
        if ((*end && *end != ',') || size < SMALLEST_AVERAGE || size > LARGEST_AVERAGE ||
            averages->count == MOST_AVERAGES)
            return false;
        averages->sizes[averages->count++] = (size_t)size;
    }
    return true;
}

static void add_nothing_yet(const Invocation *invocation, Text *text)
{
    if (option_value(invocation, "since") || option_value(invocation, "until"))
        text_add(text, "No solves on those days.\n");
    else
        text_printf(text,
                    "No %s%ssolves yet. Play with `cube`, time a real puzzle with `cube timer`,\n"
                    "or bring in another timer's with `cube import`.\n",
                    invocation->puzzle_given ? puzzle_name(invocation->puzzle) : "",
                    invocation->puzzle_given ? " " : "");
}

/* `look` is NULL for JSON. */
static bool add_answer(const Invocation *invocation, const RecordChoice *choice,
                       const AverageSizes *averages, const Look *look, Text *text)
{
    if (choice->view_count == 0 && look)
        add_nothing_yet(invocation, text);
    else if (option_value(invocation, "list"))
        return look ? report_solves(choice) : report_solves_json(choice);
    else if (option_value(invocation, "bests"))
        (look ? report_bests : report_bests_json)(choice, text);
    else
        return look ? report_figures(choice, averages, look, text)
                    : report_figures_json(choice, averages, text);
    return true;
}

static int run(const Invocation *invocation)
{
    AverageSizes averages;
    if (!read_averages(option_value(invocation, "average"), &averages))
        return usage_error(invocation,
                           "--average is a number from %d to %d, or up to %d with commas between",
                           SMALLEST_AVERAGE, LARGEST_AVERAGE, MOST_AVERAGES);
    bool list = option_value(invocation, "list"), bests = option_value(invocation, "bests");
    if ((list && bests) || ((list || bests) && averages.count > 0))
        return usage_error(invocation, "give only one of --list, --bests and --average");
    /* Scripts get the competition's figures, whatever the player's settings are. */
    bool json = option_value(invocation, "json") != NULL;
    Settings settings = {0};
    Look look = {0};
    if (!json)
        look = command_look(invocation, &settings);
    RecordChoice choice;
    Text text = {0};
    int status = record_choice_load(&choice, invocation, option_value(invocation, "all") != NULL,
                                    settings.values[SETTING_MILLISECONDS]);
    if (status == EXIT_DONE &&
        !add_answer(invocation, &choice, &averages, json ? NULL : &look, &text))
        status = EXIT_FAILED;
    record_choice_free(&choice);
    print_text(&text);
    return status;
}

const Command records_command = {
    .name = "records",
    .rank = 110,
    .summary = "Show your bests, averages and trend.",
    .details = "Solves in the game, on a real puzzle and in each named group stand apart. "
               "Averages follow the competition's rules, and are the latest ones unless marked "
               "best. Solves in the game with a hint, typed moves, a chosen scramble, a retry or a "
               "break are kept, and count toward no best or average.",
    .example = "cube records -p 3x3 --all",
    .options = {RECORD_CHOICE_OPTIONS,
                {"all", 'a', NULL, "take a puzzle's sources and groups together"},
                {"list", 'l', NULL, "list the solves, with the numbers that `cube replay` takes"},
                {"average", 0, "N", "also the average of N, such as 1000, or 25,200"},
                {"bests", 0, NULL, "list each best as it was set"},
                {"json", 0, NULL, "print a line of JSON for each, with times in milliseconds"}},
    .works_without_layers = true,
    .run = run,
};
