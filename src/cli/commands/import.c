#include "records/exchange/import.h"
#include "cli/record_choice.h"
#include "cli/report.h"
#include "os/files.h"
#include "os/store.h"
#include "os/zone.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *shown_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

/* A file that names no group is one session or category, and its own name is the best for that. */
static void add_group_name(const char *path, Text *group)
{
    char *name = file_stem(strcmp(path, "-") == 0 ? "" : path);
    text_add_safe(group, name);
    free(name);
}

static void describe_file(const ImportOptions *options, const char *path, const ForeignForm *form,
                          Text *summary)
{
    text_add_safe(summary, shown_name(path));
    text_printf(summary, ": %s, %zu solve%s\n", form->name, form->solves,
                plural((int64_t)form->solves));
    if (!form->names_event && !options->event_chosen)
        text_printf(summary,
                    "  It names no puzzle, so it is taken as %s; -p or --event names another.\n",
                    series_event_title(&options->series));
    if (form->warning)
        text_printf(summary, "  %s\n", form->warning);
}

static bool read_file(ImportOptions options, const char *path, Import *import, Text *summary,
                      Error *error)
{
    Text contents = {0}, own_group = {0};
    add_group_name(path, &own_group);
    if (!options.series.group)
        options.series.group = text_string(&own_group);
    if (strcmp(path, "-") == 0 && isatty(STDIN_FILENO))
        report("paste the solves, then press Enter and Ctrl-D");
    ForeignForm form;
    Error cause;
    bool read = file_read(path, MAX_IMPORT_BYTES, &contents, error) &&
                (import_read(import, &contents, &options, &form, &cause) ||
                 FAIL(error, "%.200s: %s", shown_name(path), cause.message));
    if (read)
        describe_file(&options, path, &form, summary);
    text_free(&contents);
    text_free(&own_group);
    return read;
}

static const char *was(size_t count)
{
    return count == 1 ? "was" : "were";
}

static void describe_counts(const Import *import, bool dry_run, Text *summary)
{
    ImportCounts counts = import->counts;
    for (size_t i = 0; i < import->series.count; i++) {
        const Series *series = &import->series.items[i];
        if (import->groups[i].added == 0)
            continue;
        text_printf(summary, "%8zu  ", import->groups[i].added);
        text_add_safe(summary, series_event_title(series));
        text_add(summary, " in ");
        text_add_safe(summary, series_group_name(series));
        text_add(summary, "\n");
    }
    text_printf(summary, "%s %zu solve%s", dry_run ? "Would add" : "Added", counts.added,
                plural((int64_t)counts.added));
    if (counts.deleted > 0 && import->restore)
        text_printf(summary, " and %s %zu that %s deleted here", dry_run ? "restore" : "restored",
                    counts.deleted, was(counts.deleted));
    if (counts.known > 0)
        text_printf(summary, "; %zu %s there already", counts.known, was(counts.known));
    text_add(summary, ".\n");
    if (counts.deleted > 0 && !import->restore)
        text_printf(summary, "%zu solve%s %s deleted here; --restore brings %s back.\n",
                    counts.deleted, plural((int64_t)counts.deleted), was(counts.deleted),
                    counts.deleted == 1 ? "it" : "them");
    if (counts.added > 0 && !dry_run)
        text_add(
            summary,
            "`cube records` shows them, and `cube timer --group NAME` goes on with a group.\n");
}

typedef struct {
    const Invocation *invocation;
    ImportOptions options;
    bool dry_run;
    Text summary;
} Request;

static bool import_files(const Store *store, void *data, Error *error)
{
    Request *request = data;
    const Invocation *invocation = request->invocation;
    Import import;
    bool done = import_begin(&import, store, error);
    import.restore = option_value(invocation, "restore") != NULL;
    for (int i = 0; done && i < invocation->operand_count; i++)
        done =
            read_file(request->options, invocation->operands[i], &import, &request->summary, error);
    done = done && (request->dry_run || import_commit(&import, error));
    describe_counts(&import, request->dry_run, &request->summary);
    import_free(&import);
    return done;
}

/* False after a message. */
static bool read_options(const Invocation *invocation, ImportOptions *options)
{
    Series event;
    if (!option_group_is_valid(invocation) || !option_event(invocation, &event))
        return false;
    *options = (ImportOptions){
        .series = {event.puzzle, SOURCE_IMPORTED, event.event, option_value(invocation, "group")},
        .event_chosen = option_value(invocation, "event") || invocation->puzzle_given,
        .encoding = option_value(invocation, "encoding"),
        .from_local = zone_moment};
    if (option_value(invocation, "dates"))
        options->date_order = option_is(invocation, "dates", "day-first") ? DAY_FIRST : MONTH_FIRST;
    return true;
}

static int run(const Invocation *invocation)
{
    if (invocation->operand_count == 0)
        return usage_error(invocation, "name a file to import, or - for standard input");
    Request request = {.invocation = invocation,
                       .dry_run = option_value(invocation, "dry-run") != NULL};
    if (!read_options(invocation, &request.options))
        return EXIT_USAGE;
    const Store *store = state_store();
    Error error;
    /* Two imports of one file at once would each find its solves new. */
    if (request.dry_run ? import_files(store, &request, &error)
                        : store->exclusively(store, "import", import_files, &request, &error)) {
        print_text(&request.summary);
        return EXIT_DONE;
    }
    text_free(&request.summary);
    report("%s (nothing was imported)", error.message);
    return EXIT_FAILED;
}

const Command import_command = {
    .name = "import",
    .rank = 111,
    .operands = "FILE...",
    .summary = "Bring in your solves from another timer.",
    .details =
        "Reads the exports of csTimer, Twisty Timer, Cubic Timer, CubeTime and CubeDesk, the lists "
        "of times that they give for pasting, and what `cube export` writes. With - as the file, "
        "paste into the terminal. Solves that are there already are not added again, and where a "
        "file is broken, nothing is added. A file may have up to 256 MB.",
    .example = "cube import cstimer_20260314.txt",
    .options = {{"puzzle", 'p', "PUZZLE", "for a file that names no puzzle (default 3x3)"},
                {"event", 0, "EVENT", "the same for any event, such as 333oh"},
                {"group", 'g', "NAME", "for a file that names no group (default: its own name)"},
                {"restore", 0, NULL, "also bring back solves that were deleted here"},
                {"dates", 0, "day-first|month-first", "where no date in the file shows which"},
                {"encoding", 0, "NAME", "for a file that is not UTF-8, such as windows-1252"},
                {"dry-run", 'n', NULL, "say what would come in, and change nothing"}},
    .works_without_layers = true,
    .run = run,
};
