#include "modes/train/replacements.h"

#include "teach/cases/set_rows.h"

void replacements_free(Replacements *replacements)
{
    for (int i = 0; i < MAX_CASES; i++)
        alg_free(&replacements->algorithms[i]);
}

/* Whether the moves suit the goal of the cases from `first` on; `*index` is the one that they
 * solve, if any. */
static bool find_under_goal(const Puzzle *puzzle, const CaseSet *set, int first, const char *text,
                            int *index, Error *error)
{
    const Case *item = &set->cases[first];
    Alg algorithm = {0};
    bool suits = algorithm_parse(puzzle, text, &algorithm, error) &&
                 algorithm_suit(puzzle, &item->goal, &algorithm, error);
    if (suits) {
        State state = case_state(puzzle, item, &algorithm);
        *index = case_recognise(puzzle, set, &state);
    }
    alg_free(&algorithm);
    return suits;
}

static bool find_solved_case(const Puzzle *puzzle, const CaseSet *set, const char *text, int *index,
                             Error *error)
{
    bool suits = false;
    for (int i = 0; i < set->count && *index == NO_CASE; i++)
        if (i == 0 || set->cases[i].goal.definition != set->cases[i - 1].goal.definition)
            suits |= find_under_goal(puzzle, set, i, text, index, error);
    return *index != NO_CASE ||
           (suits && FAIL(error, "the algorithm solves no case of %s", set->title));
}

bool replacements_add(Replacements *replacements, const Puzzle *puzzle, const CaseSet *set,
                      int index, const char *algorithm, Error *error)
{
    if (index == NO_CASE && !find_solved_case(puzzle, set, algorithm, &index, error))
        return false;
    if (replacements->algorithms[index].count > 0)
        return FAIL(error, "an earlier line is for %s too", case_title(set, index).text);
    return case_check(puzzle, set, index, algorithm, &replacements->algorithms[index], error);
}

bool replacements_read(Replacements *replacements, const Puzzle *puzzle, const CaseSet *set,
                       const char *text, Error *error)
{
    SetRows rows;
    bool read = set_rows_read(puzzle, text, &rows, error);
    for (const SetRow *row = rows.rows; read && row < rows.rows + rows.count; row++) {
        int index = NO_CASE;
        read = ((!*row->name || case_find(set, row->name, &index, error)) &&
                replacements_add(replacements, puzzle, set, index, row->algorithm, error)) ||
               fail_on_line(row->line, error);
    }
    set_rows_free(&rows);
    return read;
}
