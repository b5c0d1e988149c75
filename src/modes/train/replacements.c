#include "modes/train/replacements.h"

#include "teach/cases/set_rows.h"

void replacements_free(Replacements *replacements)
{
    for (int i = 0; i < MAX_CASES; i++)
        alg_free(&replacements->algorithms[i]);
}

bool replacements_add(Replacements *replacements, const Puzzle *puzzle, const CaseSet *set,
                      int index, const char *algorithm, Error *error)
{
    if (index == NO_CASE && !case_solved_by(puzzle, set, algorithm, &index, error))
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
