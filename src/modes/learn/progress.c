#include "modes/learn/progress.h"

#include "base/number.h"
#include "puzzles/list.h"
#include "records/backup.h"

#include <stdio.h>

enum { PUZZLE, CHAPTER, PAGE, PRACTISED, FIELD_COUNT };

static TsvFormat format_for(const char *method)
{
    TsvFormat format = {"guide", 1, "puzzle\tchapter\tpage\tpractised steps (bits)"};
    if (method)
        snprintf(format.name, sizeof format.name, "guide-%s", method);
    return format;
}

static bool read_line(const TsvReader *reader, void *data)
{
    GuideProgress *by_puzzle = data;
    PuzzleKind kind;
    int64_t chapter, page, practised;
    bool whole = reader->field_count >= FIELD_COUNT &&
                 puzzle_parse(reader->fields[PUZZLE], &kind, &(Error){0}) && kind < PUZZLE_KINDS &&
                 number_parse(reader->fields[CHAPTER], 0, LAST_PAGE, &chapter) &&
                 number_parse(reader->fields[PAGE], 0, LAST_PAGE, &page) &&
                 number_parse(reader->fields[PRACTISED], 0, UINT32_MAX, &practised);
    if (whole)
        by_puzzle[kind] = (GuideProgress){(int)chapter, (int)page, (uint32_t)practised};
    return whole;
}

bool guide_progress_load(const Store *store, PuzzleKind kind, const char *method,
                         GuideProgress *progress, Error *error)
{
    TsvFormat format = format_for(method);
    GuideProgress by_puzzle[PUZZLE_KINDS] = {{0}};
    ReadOutcome outcome = backup_read(store, &format, read_line, by_puzzle, error);
    *progress = by_puzzle[kind];
    return outcome == READ_DONE;
}

bool guide_progress_save(const Store *store, PuzzleKind kind, const char *method,
                         GuideProgress progress, Error *error)
{
    TsvFormat format = format_for(method);
    GuideProgress by_puzzle[PUZZLE_KINDS] = {{0}};
    if (backup_read(store, &format, read_line, by_puzzle, error) == READ_FAILED)
        return false;
    progress.practised |= by_puzzle[kind].practised;
    by_puzzle[kind] = progress;

    Text lines = {0};
    for (PuzzleKind each = 0; each < PUZZLE_KINDS; each++) {
        tsv_add(&lines, puzzle_name(each));
        tsv_add_number(&lines, by_puzzle[each].chapter);
        tsv_add_number(&lines, by_puzzle[each].page);
        tsv_add_number(&lines, by_puzzle[each].practised);
        tsv_end_line(&lines);
    }
    bool saved = tsv_replace(store, &format, &lines, error);
    text_free(&lines);
    return saved;
}
