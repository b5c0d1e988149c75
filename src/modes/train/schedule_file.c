#include "modes/train/schedule_file.h"

#include "base/number.h"
#include "records/backup.h"
#include "records/times.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { TRIES, MISSES, TRIES_OWED, RECENT, BEST, SCORE_FIELDS };
enum { FIELD_NAME, FIELD_STATUS, FIELD_SCORES };

typedef struct {
    Schedule *schedule;
    /* The lines of cases that the player has since taken out of a set's file, and may put back. */
    Text absent;
    int expected; /* The case after the last line's, as the file is usually in the set's order. */
} Contents;

static TsvFormat format_of(const CaseSet *set)
{
    TsvFormat format = {.version = 2,
                        .columns =
                            "case\tstatus\ttries\tmisses\tdoubt\trecent\tbest\t"
                            "real tries\treal misses\treal doubt\treal recent\treal best\t"
                            "sight tries\tsight misses\tsight doubt\tsight recent\tsight best"};
    snprintf(format.name, sizeof format.name, "train-%s", set->key);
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

static int find_case(Contents *contents, const char *id)
{
    const CaseSet *set = contents->schedule->set;
    for (int i = 0; i < set->count; i++) {
        int index = (contents->expected + i) % set->count;
        if (strcasecmp(set->cases[index].id, id) == 0) {
            contents->expected = index + 1;
            return index;
        }
    }
    return NO_CASE;
}

static bool keep_absent(const TsvReader *reader, Text *lines)
{
    for (int i = 0; i < reader->field_count; i++)
        tsv_add(lines, reader->fields[i]);
    tsv_end_line(lines);
    return true;
}

static bool read_case(const TsvReader *reader, void *data)
{
    Contents *contents = data;
    Schedule *schedule = contents->schedule;
    const CaseSet *set = schedule->set;
    /* Version 1 has no scores for recognition. */
    int modes = reader->version == 1 ? BY_SIGHT : DRILL_MODES;
    if (reader->field_count != FIELD_SCORES + modes * SCORE_FIELDS)
        return false;
    int index = find_case(contents, reader->fields[FIELD_NAME]);
    if (index == NO_CASE)
        return !set->is_built_in && keep_absent(reader, &contents->absent);
    const char *status = reader->fields[FIELD_STATUS];
    bool in_review = strcmp(status, "review") == 0;
    schedule->chosen[index] = strcmp(status, "off") != 0;
    schedule->waiting[index] = schedule->chosen[index] && strcmp(status, "done") != 0;
    schedule->reviewing |= in_review;
    bool whole = !schedule->waiting[index] || in_review || strcmp(status, "waiting") == 0;
    for (int mode = 0; mode < modes; mode++)
        whole &= read_score(&reader->fields[FIELD_SCORES + mode * SCORE_FIELDS],
                            &schedule->scores[mode][index]);
    return whole;
}

static ReadOutcome read_schedule(const Store *store, const CaseSet *set, Contents *contents,
                                 Error *error)
{
    *contents->schedule = schedule_fresh(set);
    TsvFormat format = format_of(set);
    return backup_read(store, &format, read_case, contents, error);
}

bool schedule_load(const Store *store, const CaseSet *set, Schedule *schedule, Error *error)
{
    Contents contents = {.schedule = schedule};
    ReadOutcome outcome = read_schedule(store, set, &contents, error);
    text_free(&contents.absent);
    return outcome == READ_DONE;
}

static bool write_schedule(const Store *store, const Contents *contents, Error *error)
{
    const Schedule *schedule = contents->schedule;
    Text lines = {0};
    for (int i = 0; i < schedule->set->count; i++) {
        tsv_add(&lines, schedule->set->cases[i].id);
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
    text_add(&lines, text_string(&contents->absent));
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
    Contents contents = {.schedule = &kept};
    bool saved = read_schedule(store, progress->after->set, &contents, error) != READ_FAILED;
    if (saved) {
        schedule_merge(&kept, progress->before, progress->after);
        saved = write_schedule(store, &contents, error);
    }
    text_free(&contents.absent);
    return saved;
}

bool schedule_save(const Store *store, const Schedule *before, const Schedule *after, Error *error)
{
    return store->exclusively(store, "train", merge_into_file, &(Progress){before, after}, error);
}
