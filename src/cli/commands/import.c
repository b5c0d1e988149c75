#include "records/exchange/import.h"
#include "base/memory.h"
#include "cli/command.h"
#include "cli/report.h"
#include "os/files.h"
#include "os/store.h"
#include "os/zone.h"
#include "puzzles/list.h"

#include <stdlib.h>
#include <string.h>

static const char *shown_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

/* A file that names no group is one session or category, and its own name is the best for that. */
static void add_group_name(const char *path, Text *group)
{
    const char *slash = strrchr(path, '/');
    char *name = copy_string(strcmp(path, "-") == 0 ? "" : slash ? slash + 1 : path);
    char *dot = strrchr(name, '.');
    if (dot && dot > name)
        *dot = '\0';
    text_add_safe(group, name);
    free(name);
}

static void describe_file(const Invocation *invocation, const char *path, const ForeignForm *form,
                          Text *summary)
{
    text_add_safe(summary, shown_name(path));
    text_printf(summary, ": %s, %zu solve%s\n", form->name, form->solves,
                plural((int64_t)form->solves));
    if (!form->names_puzzle && !invocation->puzzle_given)
        text_printf(summary, "  It names no puzzle, so it is taken as %s; -p names another.\n",
                    puzzle_name(invocation->puzzle));
}

static bool read_file(const Invocation *invocation, const char *path, Import *import, Text *summary,
                      Error *error)
{
    Text contents = {0}, own_group = {0};
    add_group_name(path, &own_group);
    const char *group = option_value(invocation, "group");
    ImportOptions options = {.puzzle = invocation->puzzle,
                             .group = group ? group : text_string(&own_group),
                             .encoding = option_value(invocation, "encoding"),
                             .from_local = zone_moment};
    ForeignForm form;
    Error cause;
    bool read = file_read(path, MAX_IMPORT_BYTES, &contents, error) &&
                (import_read(import, &contents, &options, &form, &cause) ||
                 FAIL(error, "%.200s: %s", shown_name(path), cause.message));
    if (read)
        describe_file(invocation, path, &form, summary);
    text_free(&contents);
    text_free(&own_group);
    return read;
}

static void describe_arrivals(const Import *import, bool trial, Text *summary)
{
    Arrivals all = {0};
    for (size_t i = 0; i < import->series.count; i++) {
        const Series *series = &import->series.items[i];
        Arrivals arrivals = import->arrivals[i];
        all.added += arrivals.added;
        all.known += arrivals.known;
        if (arrivals.added == 0)
            continue;
        text_printf(summary, "%8zu  ", arrivals.added);
        text_add_safe(summary, series_event_name(series));
        text_add(summary, " in ");
        text_add_safe(summary, series_group_name(series));
        text_add(summary, "\n");
    }
    text_printf(summary, "%s %zu solve%s", trial ? "Would add" : "Added", all.added,
                plural((int64_t)all.added));
    if (all.known > 0)
        text_printf(summary, "; %zu %s there already", all.known, all.known == 1 ? "was" : "were");
    text_add(summary, ".\n");
    if (all.added > 0 && !trial)
        text_add(
            summary,
            "`cube records` shows them, and `cube timer --group NAME` goes on with a group.\n");
}

typedef struct {
    const Invocation *invocation;
    bool trial;
    Text summary;
} Request;

static bool import_files(const Store *store, void *data, Error *error)
{
    Request *request = data;
    const Invocation *invocation = request->invocation;
    Import *import = allocate(1, sizeof *import);
    bool done = import_begin(import, store, error);
    for (int i = 0; done && i < invocation->operand_count; i++)
        done = read_file(invocation, invocation->operands[i], import, &request->summary, error);
    done = done && (request->trial || import_commit(import, error));
    describe_arrivals(import, request->trial, &request->summary);
    import_free(import);
    free(import);
    return done;
}

static int run(const Invocation *invocation)
{
    if (invocation->operand_count == 0)
        return usage_error(invocation, "name a file to import, or - for standard input");
    Request request = {invocation, option_value(invocation, "dry-run") != NULL, {0}};
    const Store *store = state_store();
    Error error;
    /* Two imports of one file at once would each find its solves new. */
    if (request.trial ? import_files(store, &request, &error)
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
    .summary = "Bring in your solves from csTimer or Twisty Timer.",
    .details =
        "Reads csTimer's export (JSON) and its CSV, Twisty Timer's backup and its export for "
        "other timers, and what `cube export` writes. Events that are not played here are "
        "kept under their own names. Solves that are there already are not added again, and "
        "where a file is broken, nothing is added. A file may have up to 256 MB.",
    .example = "cube import cstimer_20260314.txt",
    .options = {{"puzzle", 'p', "PUZZLE", "for a file that names no puzzle (default 3x3)"},
                {"group", 'g', "NAME", "for a file that names no group (default: its own name)"},
                {"encoding", 0, "NAME", "for a file that is not UTF-8, such as windows-1252"},
                {"dry-run", 'n', NULL, "say what would come in, and change nothing"}},
    .run = run,
};
