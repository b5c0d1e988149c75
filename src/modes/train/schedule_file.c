#include "modes/train/schedule_file.h"

#include "base/number.h"
#include "records/backup.h"
#include "records/times.h"

#include <stdio.h>
#include <string.h>

enum { TRIES, MISSES, TRIES_OWED, RECENT, BEST, SCORE_FIELDS };
enum { FIELD_NAME, FIELD_STATUS, FIELD_SCORES, FIELDS = FIELD_SCORES + DRILL_MODES * SCORE_FIELDS };

static TsvFormat format_of(const CaseSet *set)
{
    TsvFormat format = {.version = 1,
                        .columns = "case\tstatus\ttries\tmisses\tdoubt\trecent\tbest\t"
                                   "real tries\treal misses\treal doubt\treal recent\treal best"};
    snprintf(format.name, sizeof format.name, "train-%s", set->name);
    return format;
}

static const char *status_of(const Schedule *schedule, int index)
{
    if (!schedule->chosen[index])
        return "off";
    if (!schedule->waiting[index])
        return "done";
    return schedule->reviewing ? "review" : "waiting";
}

static bool read_score(const char *const *fields, CaseScore *score)
{
    int64_t numbers[SCORE_FIELDS];
    for (int i = 0; i < SCORE_FIELDS; i++)
        if (!number_parse(fields[i], 0, LONGEST_TIME, &numbers[i]))
            return false;
    *score = (CaseScore){(int)numbers[TRIES], (int)numbers[MISSES], (int)numbers[TRIES_OWED],
                         numbers[RECENT], numbers[BEST]};
    return true;
}

static bool read_case(const TsvReader *reader, void *data)
{
    Schedule *schedule = data;
    int index = reader->field_count == FIELDS
                    ? case_index(schedule->set, reader->fields[FIELD_NAME])
                    : NO_CASE;
    if (index == NO_CASE)
        return false;
    const char *status = reader->fields[FIELD_STATUS];
    bool in_review = strcmp(status, "review") == 0;
    schedule->chosen[index] = strcmp(status, "off") != 0;
    schedule->waiting[index] = schedule->chosen[index] && strcmp(status, "done") != 0;
    schedule->reviewing |= in_review;
    bool whole = !schedule->waiting[index] || in_review || strcmp(status, "waiting") == 0;
    for (int mode = 0; mode < DRILL_MODES; mode++)
        whole &= read_score(&reader->fields[FIELD_SCORES + mode * SCORE_FIELDS],
                            &schedule->scores[mode][index]);
    return whole;
}

static ReadOutcome read_schedule(const Store *store, const CaseSet *set, Schedule *schedule,
                                 Error *error)
{
    *schedule = schedule_fresh(set);
    TsvFormat format = format_of(set);
    return backup_read(store, &format, read_case, schedule, error);
}

bool schedule_load(const Store *store, const CaseSet *set, Schedule *schedule, Error *error)
{
    return read_schedule(store, set, schedule, error) == READ_DONE;
}

static bool write_schedule(const Store *store, const Schedule *schedule, Error *error)
{
    Text lines = {0};
    for (int i = 0; i < schedule->set->count; i++) {
        tsv_add(&lines, schedule->set->cases[i].name);
        tsv_add(&lines, status_of(schedule, i));
        for (int mode = 0; mode < DRILL_MODES; mode++) {
            const CaseScore *score = &schedule->scores[mode][i];
            const int64_t numbers[SCORE_FIELDS] = {score->tries, score->misses, score->tries_owed,
                                                   score->recent, score->best};
            for (int field = 0; field < SCORE_FIELDS; field++)
                tsv_add_number(&lines, numbers[field]);
        }
        tsv_end_line(&lines);
    }
    TsvFormat format = format_of(schedule->set);
    bool saved = tsv_replace(store, &format, &lines, error);
    text_free(&lines);
    return saved;
}

typedef struct {
    const Schedule *before, *after;
} Progress;

static bool merge_into_file(const Store *store, void *data, Error *error)
{
    const Progress *progress = data;
    Schedule kept;
    if (read_schedule(store, progress->after->set, &kept, error) == READ_FAILED)
        return false;
    schedule_merge(&kept, progress->before, progress->after);
    return write_schedule(store, &kept, error);
}

bool schedule_save(const Store *store, const Schedule *before, const Schedule *after, Error *error)
{
    return store->exclusively(store, "train", merge_into_file, &(Progress){before, after}, error);
}
