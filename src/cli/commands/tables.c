#include "base/parallel.h"
#include "cli/command.h"
#include "cli/json.h"
#include "cli/large_table.h"
#include "cli/report.h"
#include "os/environment.h"
#include "os/interrupt.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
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

static bool build(const TableSize *size, int jobs, Error *error)
{
    bool on_terminal = isatty(STDERR_FILENO);
    Bar bar = {on_terminal, on_terminal && environment_has_unicode(), -1};
    interrupt_catch();
    bool built = large_table_build(size, jobs, (BuildProgress){show_progress, &bar}, error);
    interrupt_release();
    if (on_terminal && bar.percent >= 0)
        fputc('\n', stderr);
    return built;
}

/* The keys at the top describe the size in use, or the default where none is built. */
static json_t *sizes_json(const bool built[TABLE_SIZES], int in_use)
{
    json_t *top = NULL, *sizes = json_array();
    for (int i = 0; i < TABLE_SIZES; i++) {
        const TableSize *size = &table_sizes[i];
        Text path = {0};
        bool has_path = large_table_path(size, &path, &(Error){0});
        json_t *object = json_pack("{sb so? si ss}", "built", built[i], "path",
                                   has_path ? json_from_text(&path) : NULL, "megabytes",
                                   large_table_megabytes(size), "size", size->name);
        if (i == in_use)
            top = json_copy(object);
        json_array_append_new(sizes, object);
    }
    json_object_set_new(top, "sizes", sizes);
    return top;
}

static void add_sizes(Text *text, const bool built[TABLE_SIZES], int in_use)
{
    const TableSize *used = &table_sizes[in_use];
    Text path = {0};
    if (built[in_use] && large_table_path(used, &path, &(Error){0})) {
        text_printf(text, "The large 3x3 table (%d MB) is built, checked and in use:\n",
                    large_table_megabytes(used));
        text_add_safe(text, text_string(&path));
    } else {
        text_add(text, "There is no large 3x3 table, so the solvers use their built-in tables.");
    }
    text_free(&path);
    text_add(text, "\n\nSize   Optimal solve  Time to build\n");
    for (int i = 0; i < TABLE_SIZES; i++) {
        const TableSize *size = &table_sizes[i];
        text_printf(text, "%s  %13s  %11d s%s\n", size->name, size->solve_time, size->build_seconds,
                    !built[i]     ? ""
                    : i == in_use ? "  in use"
                                  : "  built");
    }
    text_add(text, "\nTimes are rough, for one processor and a well mixed cube.\n"
                   "`cube tables --build SIZE` makes one, and the largest that is built is used.");
}

/* `just_built` need not be checked again. It may be NULL. */
static int describe(const Invocation *invocation, const TableSize *just_built)
{
    bool built[TABLE_SIZES];
    int in_use = 0;
    for (int i = 0; i < TABLE_SIZES; i++) {
        built[i] = &table_sizes[i] == just_built || large_table_check(&table_sizes[i]);
        in_use = built[i] ? i : in_use;
    }
    Text text = {0};
    if (option_value(invocation, "json"))
        text_add_json(&text, sizes_json(built, in_use));
    else
        add_sizes(&text, built, in_use);
    text_add(&text, "\n");
    print_text(&text);
    return EXIT_DONE;
}

/* Every size where `only` is NULL. */
static int remove_tables(const Invocation *invocation, const TableSize *only)
{
    Error error;
    bool removed = false;
    for (const TableSize *size = table_sizes; size < table_sizes + TABLE_SIZES; size++)
        if ((!only || size == only) && !large_table_remove(size, &removed, &error))
            return report_error(&error, NULL);
    if (option_value(invocation, "json"))
        return describe(invocation, NULL);
    Text text = {0};
    text_printf(&text,
                removed ? "Removed the %s 3x3 table.\n" : "There is no %s 3x3 table to remove.\n",
                only ? only->name : "large");
    print_text(&text);
    return EXIT_DONE;
}

/* The largest size that fits in an amount such as "1GB" or "500M", or NULL. */
static const TableSize *size_within(const char *amount)
{
    char *unit;
    double megabytes = strtod(amount, &unit);
    unit += *unit == ' ';
    if (strcasecmp(unit, "GB") == 0 || strcasecmp(unit, "G") == 0)
        megabytes *= 1000;
    else if (strcasecmp(unit, "MB") != 0 && strcasecmp(unit, "M") != 0)
        return NULL;
    for (int i = TABLE_SIZES; i-- > 0;)
        if (large_table_megabytes(&table_sizes[i]) <= megabytes)
            return &table_sizes[i];
    return NULL;
}

static int run(const Invocation *invocation)
{
    int64_t jobs = parallel_processors();
    if (!option_number(invocation, "jobs", 1, MAX_JOBS, &jobs))
        return EXIT_USAGE;
    bool building = option_value(invocation, "build");
    bool removing = option_value(invocation, "remove");
    if (building && removing)
        return usage_error(invocation, "choose one of --build and --remove");
    const char *amount = invocation->operand_count ? invocation->operands[0] : NULL;
    const TableSize *size = amount ? size_within(amount) : &table_sizes[0];
    if (!size)
        return usage_error(invocation, "there is no table of '%.40s'; the sizes are %s and %s",
                           amount, table_sizes[0].name, table_sizes[1].name);
    if (removing)
        return remove_tables(invocation, amount ? size : NULL);
    if (amount && !building)
        return usage_error(invocation, "a size goes with --build or --remove");

    Error error;
    if (building && !build(size, (int)jobs, &error))
        return report_error(&error, NULL);
    return describe(invocation, building ? size : NULL);
}

const Command tables_command = {
    .name = "tables",
    .rank = 180,
    .operands = "[SIZE]",
    .summary = "Make, check or delete the 3x3 solvers' large table.",
    .details =
        "Everything works without it. With it, `solve --optimal` is many times faster on "
        "positions of 15 moves or more, and a batch of ordinary solves is faster too. It is kept "
        "in the cache, and is safe to delete at any time.\n\n"
        "SIZE is 325MB (the default) or 3.8GB; any other amount means the largest that "
        "fits in it. A larger table makes optimal solves faster, if it fits in memory.\n\n"
        "Alone, the command checks what is there, and lists what each size costs.",
    .example = "cube tables --build",
    .options = {{"build", 0, NULL, "make the table, unless it is there already"},
                {"remove", 0, NULL, "delete that size, or all of them"},
                {"jobs", 'j', "N", "threads to build it with (default: one for each processor)"},
                {"json", 0, NULL, "say what is there as JSON"}},
    .run = run,
};
