#include "records/exchange/export.h"
#include "cli/record_choice.h"
#include "cli/report.h"

typedef struct {
    bool csv;
    CstimerExport json;
    Text text;
} Output;

static void add_solve(void *context, const Record *record)
{
    enum { BATCH_BYTES = 1 << 16 };
    Output *output = context;
    if (output->csv)
        export_csv_row(record, &output->text);
    else
        cstimer_export_add(&output->json, record, &output->text);
    if (output->text.length >= BATCH_BYTES)
        print_text(&output->text);
}

static int export_choice(const RecordChoice *choice, bool csv)
{
    Output output = {.csv = csv};
    if (csv)
        export_csv_header(&output.text);
    bool read;
    do {
        read = record_choice_visit(choice, !csv, add_solve, &output);
    } while (read && cstimer_export_next_pass(&output.json));
    if (!csv)
        cstimer_export_end(&output.json, &output.text);
    /* JSON that lacks solves must lack its end too, or it would pass for a whole backup. */
    if (!read)
        text_clear(&output.text);
    print_text(&output.text);
    return read ? EXIT_DONE : EXIT_FAILED;
}

static int run(const Invocation *invocation)
{
    RecordChoice choice;
    int status = record_choice_load(&choice, invocation, false, false);
    if (status == EXIT_DONE)
        status = export_choice(&choice, option_is(invocation, "format", "csv"));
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
    .works_without_layers = true,
    .run = run,
};
