#include "records/exchange/export.h"
#include "cli/record_choice.h"
#include "cli/report.h"

#include <string.h>

static int export_choice(const RecordChoice *choice, bool csv)
{
    ChosenSolves solves;
    Text text = {0};
    bool loaded = chosen_solves_load(&solves, choice);
    if (loaded && csv)
        export_csv(solves.records, solves.count, &text);
    else if (loaded)
        export_cstimer(solves.records, solves.count, &text);
    chosen_solves_free(&solves);
    print_text(&text);
    return loaded ? EXIT_DONE : EXIT_FAILED;
}

static int run(const Invocation *invocation)
{
    const char *format = option_value(invocation, "format");
    RecordChoice choice;
    int status = record_choice_load(&choice, invocation, false)
                     ? export_choice(&choice, format && strcmp(format, "csv") == 0)
                     : EXIT_FAILED;
    record_choice_free(&choice);
    return status;
}

const Command export_command = {
    .name = "export",
    .rank = 112,
    .summary = "Write your solves out for csTimer or a spreadsheet.",
    .details =
        "They go to standard output, with their scrambles, comments and moves. Importing "
        "either form gives the same figures again, so it also serves as a backup. In csTimer, "
        "choose Export, then Import session(s) from other timers: Import from file would replace "
        "all that csTimer has.",
    .example = "cube export --format csv > solves.csv",
    .options = {{"format", 'f', "cstimer|csv", "the form to write (default cstimer)"},
                RECORD_CHOICE_OPTIONS},
    .run = run,
};
