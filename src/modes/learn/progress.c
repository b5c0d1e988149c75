#include "modes/learn/progress.h"

#include "base/number.h"
#include "puzzles/list.h"
#include "records/tsv.h"

#include <string.h>

enum { PUZZLE, CHAPTER, PAGE, PRACTISED, FIELD_COUNT };
enum { MAX_INDEX = 1000 };

static const TsvFormat format = {"guide", 1, "puzzle\tchapter\tpage\tpractised steps (bits)"};

static void read_line(const TsvReader *reader, GuideProgress by_puzzle[PUZZLE_KINDS])
{
    PuzzleKind kind;
    Error ignored;
    int64_t chapter, page, practised;
    if (reader->field_count >= FIELD_COUNT &&
        puzzle_parse(reader->fields[PUZZLE], &kind, &ignored) &&
        number_parse(reader->fields[CHAPTER], 0, MAX_INDEX, &chapter) &&
        number_parse(reader->fields[PAGE], 0, MAX_INDEX, &page) &&
        number_parse(reader->fields[PRACTISED], 0, UINT32_MAX, &practised))
        by_puzzle[kind] = (GuideProgress){(int)chapter, (int)page, (uint32_t)practised};
}

static bool read_all(const Store *store, GuideProgress by_puzzle[PUZZLE_KINDS], Error *error)
{
    memset(by_puzzle, 0, PUZZLE_KINDS * sizeof *by_puzzle);
    TsvReader reader = tsv_open(store, &format);
    while (tsv_next(&reader))
        read_line(&reader, by_puzzle);
    return tsv_close(&reader, error);
}

bool guide_progress_load(const Store *store, PuzzleKind kind, GuideProgress *progress, Error *error)
{
    GuideProgress by_puzzle[PUZZLE_KINDS];
    bool read = read_all(store, by_puzzle, error);
    *progress = read ? by_puzzle[kind] : (GuideProgress){0};
    return read;
}

bool guide_progress_save(const Store *store, PuzzleKind kind, GuideProgress progress, Error *error)
{
    GuideProgress by_puzzle[PUZZLE_KINDS];
    if (!read_all(store, by_puzzle, error))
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
