#include "base/parallel.h"
#include "cli/command.h"
#include "cli/large_table.h"
#include "cli/report.h"
#include "os/environment.h"
#include "os/interrupt.h"

#include <stdio.h>
#include <unistd.h>

enum { BAR_CELLS = 30, PERCENT_A_LINE = 10 };

typedef struct {
    bool on_terminal, unicode;
    int percent; /* As last shown. */
} Bar;

static void draw_bar(const Bar *bar)
{
    Text line = {0};
    text_add(&line, bar->on_terminal ? "\rBuilding [" : "Building [");
    for (int cell = 0; cell < BAR_CELLS; cell++) {
        bool done = cell < bar->percent * BAR_CELLS / 100;
        text_add(&line, bar->unicode ? (done ? "█" : "░") : (done ? "#" : "."));
    }
    fprintf(stderr, "%s] %3d%%%s", text_string(&line), bar->percent, bar->on_terminal ? "" : "\n");
    text_free(&line);
}

/* A log gets a line now and then, where a terminal has one line redrawn. */
static bool show_progress(void *context, double done)
{
    Bar *bar = context;
    int percent = (int)(100 * done);
    if (!bar->on_terminal)
        percent -= percent % PERCENT_A_LINE;
    if (percent > bar->percent) {
        bar->percent = percent;
        draw_bar(bar);
    }
    return !interrupt_noted();
}

static bool build(int jobs, Error *error)
{
    bool on_terminal = isatty(STDERR_FILENO);
    Bar bar = {on_terminal, on_terminal && environment_has_unicode(), -1};
    interrupt_catch();
    bool built = large_table_build(jobs, show_progress, &bar, error);
    interrupt_release();
    if (on_terminal && bar.percent >= 0)
        fputc('\n', stderr);
    return built;
}

static int describe(const Invocation *invocation, bool present)
{
    Text path = {0};
    Text text = {0};
    Error error;
    bool has_path = large_table_path(&path, &error);
    if (option_value(invocation, "json")) {
        text_add_json(&text, json_pack("{sb so? si}", "built", present, "path",
                                       has_path ? json_string(text_string(&path)) : NULL,
                                       "megabytes", large_table_megabytes()));
    } else if (present) {
        text_printf(&text, "The large 3x3 table (%d MB) is built, checked and in use:\n",
                    large_table_megabytes());
        text_add_safe(&text, text_string(&path));
    } else {
        text_printf(&text,
                    "There is no large 3x3 table, so the built-in tables serve.\n"
                    "`cube tables --build` makes one (%d MB), which speeds up long searches.",
                    large_table_megabytes());
    }
    text_add(&text, "\n");
    print_text(&text);
    text_free(&path);
    return EXIT_DONE;
}

static int remove_table(const Invocation *invocation)
{
    Error error;
    bool removed;
    if (!large_table_remove(&removed, &error))
        return report_error(&error, NULL);
    if (option_value(invocation, "json"))
        return describe(invocation, false);
    Text text = {0};
    text_add(&text, removed ? "Removed the large 3x3 table.\n"
                            : "There is no large 3x3 table to remove.\n");
    print_text(&text);
    return EXIT_DONE;
}

static int run(const Invocation *invocation)
{
    int64_t jobs = parallel_processors();
    if (!option_number(invocation, "jobs", 1, MAX_JOBS, &jobs))
        return EXIT_USAGE;
    bool building = option_value(invocation, "build");
    if (option_value(invocation, "remove"))
        return building ? usage_error(invocation, "choose one of --build and --remove")
                        : remove_table(invocation);

    Error error;
    if (building && !build((int)jobs, &error))
        return report_error(&error, NULL);
    return describe(invocation, building || large_table_is_there());
}

const Command tables_command = {
    .name = "tables",
    .rank = 180,
    .summary = "Make, check or delete the 3x3 solvers' large table.",
    .details =
        "Everything works without it. With it, `solve --optimal` is many times faster on "
        "positions of 15 moves or more, and a batch of ordinary solves is faster too. "
        "Building it takes half a minute of one processor and 700 MB of memory. It is kept in "
        "the cache, and is safe to delete at any time.\n\n"
        "Alone, the command checks the table and says what is there.",
    .example = "cube tables --build",
    .options = {{"build", 0, NULL, "make the table, unless a sound one is there"},
                {"remove", 0, NULL, "delete it"},
                {"jobs", 'j', "N", "threads to build it with (default: one for each processor)"},
                {"json", 0, NULL, "say what is there as JSON"}},
    .run = run,
};
