#include "modes/race/race_file.h"

#include "base/number.h"
#include "modes/race/ghost_text.h"
#include "records/tsv.h"

#include <string.h>

/* The kind comes last, so that a line that was cut short is of no kind. */
enum { DATE, TIME, DETAIL, KIND, FIELD_COUNT };

static const TsvFormat format = {"race", 1, "date\tmilliseconds\tghost or name\tkind"};

static bool is_of_kind(const TsvReader *reader, const char *kind)
{
    return reader->field_count >= FIELD_COUNT && strcmp(reader->fields[KIND], kind) == 0;
}

static bool append(const Store *store, Day day, Result time, const char *detail, const char *kind,
                   Error *error)
{
    Text line = {0};
    tsv_add(&line, day_name(day).text);
    tsv_add_number(&line, time);
    tsv_add(&line, detail);
    tsv_add(&line, kind);
    tsv_end_line(&line);
    bool written = tsv_append(store, &format, &line, error);
    text_free(&line);
    return written;
}

static void read_line(const TsvReader *reader, const Puzzle *cube, RaceDay *race)
{
    bool is_ranked = is_of_kind(reader, "ranked"), is_shared = is_of_kind(reader, "shared");
    int64_t time;
    if (is_of_kind(reader, "started") && race->ranked == RESULT_NONE)
        race->ranked = RESULT_DNF;
    if (is_ranked && race->ranked >= RESULT_DNF &&
        number_parse(reader->fields[TIME], 0, LONGEST_TIME, &time))
        race->ranked = time;
    Ghost ghost;
    if ((is_ranked || is_shared || is_of_kind(reader, "practice")) &&
        ghost_decode(cube, reader->fields[DETAIL], &ghost, &(Error){0})) {
        ghost.origin = is_shared ? GHOST_SHARED : GHOST_OWN;
        race_day_add_ghost(race, ghost);
    }
}

bool race_file_read(const Store *store, const Puzzle *cube, RaceDay *race, Error *error)
{
    DayName date = day_name(race->day);
    TsvReader reader = tsv_open(store, &format);
    while (tsv_next(&reader)) {
        if (is_of_kind(&reader, "name"))
            race->name = ghost_name(reader.fields[DETAIL]);
        else if (strcmp(reader.fields[DATE], date.text) == 0)
            read_line(&reader, cube, race);
    }
    return tsv_close(&reader, error);
}

typedef struct {
    Day day;
    bool is_first;
} Start;

static bool start_unless_started(const Store *store, void *data, Error *error)
{
    Start *start = data;
    DayName date = day_name(start->day);
    bool started = false;
    TsvReader reader = tsv_open(store, &format);
    while (!started && tsv_next_with(&reader, date.text))
        started = is_of_kind(&reader, "started") || is_of_kind(&reader, "ranked");
    if (!tsv_close(&reader, error))
        return false;
    start->is_first = !started && append(store, start->day, 0, "", "started", error);
    return started || start->is_first;
}

bool race_file_start(const Store *store, Day day, bool *is_first, Error *error)
{
    Start start = {day, false};
    bool done = store->exclusively(store, format.name, start_unless_started, &start, error);
    *is_first = start.is_first;
    return done;
}

bool race_file_keep(const Store *store, const Puzzle *cube, const Ghost *ghost, Result time,
                    Error *error)
{
    Text code = {0};
    if (ghost_exists(ghost))
        ghost_encode(cube, ghost, &code);
    const char *kind = ghost->origin == GHOST_SHARED ? "shared"
                       : ghost->is_practice          ? "practice"
                                                     : "ranked";
    bool written = append(store, ghost->day, time, text_string(&code), kind, error);
    text_free(&code);
    return written;
}

bool race_file_keep_name(const Store *store, Day day, GhostName name, Error *error)
{
    return append(store, day, 0, name.text, "name", error);
}
