#include "cli/own_algorithms.h"

#include "base/memory.h"
#include "cli/report.h"
#include "modes/train/algorithm_file.h"
#include "modes/train/own_sets.h"
#include "modes/train/replacements.h"
#include "notation/notation.h"
#include "os/files.h"
#include "os/store.h"
#include "teach/cases/set_rows.h"

#include <stdlib.h>

AlgorithmBook *own_algorithms_load(void)
{
    Error error;
    AlgorithmBook *book = algorithms_load(state_store(), &error);
    if (*error.message)
        report_error(&error, NULL);
    return book;
}

static int changes_asked(const Invocation *invocation)
{
    return !!option_value(invocation, "algorithm") + !!option_value(invocation, "algorithms") +
           !!option_value(invocation, "restore");
}

bool own_algorithms_are_changed(const Invocation *invocation)
{
    return changes_asked(invocation) > 0;
}

static int read_file(const char *path, const Puzzle *puzzle, const CaseSet *set,
                     Replacements *replacements)
{
    Text contents = {0}, text = {0};
    Error error, cause;
    bool read = file_read(path, MAX_SET_BYTES, &contents, &error) &&
                ((set_text_decode(&contents, &text, &cause) &&
                  replacements_read(replacements, puzzle, set, text_string(&text), &cause)) ||
                 FAIL(&error, "%s: %s; nothing is changed", path, cause.message));
    text_free(&contents);
    text_free(&text);
    return read ? EXIT_DONE : report_error(&error, NULL);
}

static int read_one(const Invocation *invocation, const Puzzle *puzzle, const CaseSet *set,
                    Replacements *replacements)
{
    const char *name = option_value(invocation, "cases");
    const char *moves = option_value(invocation, "algorithm");
    int index = NO_CASE;
    Error error;
    if (name && !case_find(set, name, &index, &error))
        return usage_error(invocation, "%s", error.message);
    return replacements_add(replacements, puzzle, set, index, moves, &error)
               ? EXIT_DONE
               : report_error(&error, moves);
}

static int save(const Puzzle *puzzle, const CaseSet *set, const Replacements *replacements,
                const bool *changed)
{
    AlgorithmChange *changes = allocate((size_t)set->count, sizeof *changes);
    Text *moves = allocate((size_t)set->count, sizeof *moves);
    int count = 0;
    for (int i = 0; i < set->count; i++) {
        alg_format(puzzle, &replacements->algorithms[i], &moves[i]);
        if (changed[i])
            changes[count++] =
                (AlgorithmChange){set->key, set->cases[i].id, text_string(&moves[i])};
    }
    Error error;
    bool saved = count == 0 || algorithms_save(state_store(), changes, count, &error);
    for (int i = 0; i < set->count; i++)
        text_free(&moves[i]);
    free(moves);
    free(changes);
    return saved ? EXIT_DONE : report_error(&error, NULL);
}

int own_algorithms_change(const Invocation *invocation, const Puzzle *puzzle, const CaseSet *set,
                          bool chosen[MAX_CASES])
{
    const char *path = option_value(invocation, "algorithms");
    bool restores = option_value(invocation, "restore");
    bool has_cases = option_value(invocation, "cases");
    if (changes_asked(invocation) > 1)
        return usage_error(invocation, "give only one of --algorithm, --algorithms and --restore");
    if (path && has_cases)
        return usage_error(invocation, "--algorithms takes its cases from the file, not --cases");
    if (restores && !has_cases)
        return usage_error(invocation, "--restore needs --cases, which may be all");
    Replacements replacements = {0};
    int status = restores ? EXIT_DONE
                 : path   ? read_file(path, puzzle, set, &replacements)
                          : read_one(invocation, puzzle, set, &replacements);
    for (int i = 0; !restores && i < set->count; i++)
        chosen[i] = replacements.algorithms[i].count > 0;
    if (status == EXIT_DONE)
        status = save(puzzle, set, &replacements, chosen);
    replacements_free(&replacements);
    return status;
}
