#include "modes/learn/bookmark.h"

#include "base/number.h"
#include "records/tsv.h"

#include <string.h>

enum { PUZZLE, CHAPTER, PAGE, PRACTISED, FIELD_COUNT };
enum { MAX_INDEX = 1000 };

static const TsvFormat format = {"guide", 1, "puzzle\tchapter\tpage\tpractised steps (bits)"};

static void read_line(const TsvReader *reader, Bookmark bookmarks[PUZZLE_KINDS])
{
    PuzzleKind kind;
    Error ignored;
    int64_t chapter, page, practised;
    if (reader->field_count >= FIELD_COUNT &&
        puzzle_parse(reader->fields[PUZZLE], &kind, &ignored) &&
        number_parse(reader->fields[CHAPTER], 0, MAX_INDEX, &chapter) &&
        number_parse(reader->fields[PAGE], 0, MAX_INDEX, &page) &&
        number_parse(reader->fields[PRACTISED], 0, UINT32_MAX, &practised))
        bookmarks[kind] = (Bookmark){(int)chapter, (int)page, (uint32_t)practised};
}

static bool read_all(const Store *store, Bookmark bookmarks[PUZZLE_KINDS], Error *error)
{
    memset(bookmarks, 0, PUZZLE_KINDS * sizeof *bookmarks);
    TsvReader reader = tsv_open(store, &format);
    while (tsv_next(&reader))
        read_line(&reader, bookmarks);
    return tsv_close(&reader, error);
}

bool bookmark_load(const Store *store, PuzzleKind kind, Bookmark *bookmark, Error *error)
{
    Bookmark bookmarks[PUZZLE_KINDS];
    bool read = read_all(store, bookmarks, error);
    *bookmark = read ? bookmarks[kind] : (Bookmark){0};
    return read;
}

bool bookmark_save(const Store *store, PuzzleKind kind, Bookmark bookmark, Error *error)
{
    Bookmark bookmarks[PUZZLE_KINDS];
    if (!read_all(store, bookmarks, error))
        return false;
    bookmark.practised |= bookmarks[kind].practised;
    bookmarks[kind] = bookmark;

    Text lines = {0};
    for (PuzzleKind each = 0; each < PUZZLE_KINDS; each++) {
        tsv_add(&lines, puzzle_name(each));
        tsv_add_number(&lines, bookmarks[each].chapter);
        tsv_add_number(&lines, bookmarks[each].page);
        tsv_add_number(&lines, bookmarks[each].practised);
        tsv_end_line(&lines);
    }
    bool saved = tsv_replace(store, &format, &lines, error);
    text_free(&lines);
    return saved;
}
