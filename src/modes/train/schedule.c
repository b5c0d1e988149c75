#include "modes/train/schedule.h"

#include "base/number.h"

#include <string.h>

enum {
    SLOW_PERCENT = 125, /* Of the mean of the chosen cases. */
    TRIES_OWED_FOR_A_MISS = 3,
    RECENT_TRIES = 3, /* The latest try is one part in this many of the recent mean. */
};

static int count_marked(const bool *marks)
{
    int count = 0;
    for (int i = 0; i < MAX_CASES; i++)
        count += marks[i];
    return count;
}

static void begin_round(Schedule *schedule)
{
    memcpy(schedule->waiting, schedule->chosen, sizeof schedule->waiting);
    schedule->reviewing = false;
}

static void begin_review(Schedule *schedule, DrillMode mode)
{
    schedule_find_weak(schedule, mode, schedule->waiting);
    for (int i = 0; i < schedule->set->count; i++)
        schedule->waiting[i] &= schedule->chosen[i];
    schedule->reviewing = true;
}

Schedule schedule_fresh(const CaseSet *set)
{
    Schedule schedule = {.set = set, .last = NO_CASE};
    for (int i = 0; i < set->count; i++)
        schedule.chosen[i] = true;
    begin_round(&schedule);
    return schedule;
}

void schedule_choose(Schedule *schedule, const bool chosen[MAX_CASES])
{
    if (memcmp(schedule->chosen, chosen, sizeof schedule->chosen) == 0)
        return;
    memcpy(schedule->chosen, chosen, sizeof schedule->chosen);
    begin_round(schedule);
}

int schedule_chosen_count(const Schedule *schedule)
{
    return count_marked(schedule->chosen);
}

int schedule_waiting_count(const Schedule *schedule)
{
    return count_marked(schedule->waiting);
}

int schedule_next(Schedule *schedule, DrillMode mode, Random *random)
{
    if (schedule_waiting_count(schedule) == 0 && !schedule->reviewing)
        begin_review(schedule, mode);
    if (schedule_waiting_count(schedule) == 0)
        begin_round(schedule);

    /* The case that has just come is too fresh in the mind, unless no other waits. */
    bool others_wait = schedule_waiting_count(schedule) > 1;
    int candidates[MAX_CASES], count = 0;
    for (int i = 0; i < schedule->set->count; i++)
        if (schedule->waiting[i] && !(others_wait && i == schedule->last))
            candidates[count++] = i;
    if (count == 0)
        return NO_CASE;
    schedule->last = candidates[random_below(random, (uint32_t)count)];
    schedule->waiting[schedule->last] = false;
    return schedule->last;
}

void schedule_note_time(Schedule *schedule, DrillMode mode, int index, Milliseconds time)
{
    CaseScore *score = &schedule->scores[mode][index];
    score->tries++;
    if (score->tries_owed > 0)
        score->tries_owed--;
    score->recent += score->recent ? (time - score->recent) / RECENT_TRIES : time;
    if (!score->best || time < score->best)
        score->best = time;
}

void schedule_note_miss(Schedule *schedule, DrillMode mode, int index)
{
    CaseScore *score = &schedule->scores[mode][index];
    score->tries++;
    score->misses++;
    score->tries_owed = TRIES_OWED_FOR_A_MISS;
}

void schedule_find_weak(const Schedule *schedule, DrillMode mode, bool weak[MAX_CASES])
{
    const CaseScore *scores = schedule->scores[mode];
    Milliseconds total = 0;
    int timed = 0;
    for (int i = 0; i < schedule->set->count; i++)
        if (schedule->chosen[i] && scores[i].recent) {
            total += scores[i].recent;
            timed++;
        }
    for (int i = 0; i < MAX_CASES; i++)
        weak[i] = scores[i].tries_owed > 0 || scores[i].recent * timed * 100 > total * SLOW_PERCENT;
}

static bool same_score(const CaseScore *a, const CaseScore *b)
{
    return a->tries == b->tries && a->misses == b->misses && a->tries_owed == b->tries_owed &&
           a->recent == b->recent && a->best == b->best;
}

static void merge_score(CaseScore *score, const CaseScore *before, const CaseScore *after)
{
    if (same_score(score, before)) {
        *score = *after;
        return;
    }
    score->tries = max_int(0, score->tries + after->tries - before->tries);
    score->misses = max_int(0, score->misses + after->misses - before->misses);
    score->tries_owed =
        after->misses > before->misses
            ? after->tries_owed
            : max_int(0, score->tries_owed + after->tries_owed - before->tries_owed);
    if (after->recent && after->recent != before->recent)
        score->recent = score->recent ? (score->recent + after->recent) / 2 : after->recent;
    if (after->best && (!score->best || after->best < score->best))
        score->best = after->best;
}

static bool same_choice(const Schedule *a, const Schedule *b)
{
    return memcmp(a->chosen, b->chosen, sizeof a->chosen) == 0;
}

void schedule_merge(Schedule *schedule, const Schedule *before, const Schedule *after)
{
    bool chosen_anew = !same_choice(before, after);
    if (chosen_anew)
        memcpy(schedule->chosen, after->chosen, sizeof schedule->chosen);
    /* Where the other trainer has chosen different cases, its round is left as it is. */
    bool same_round = same_choice(schedule, after);
    if (same_round)
        schedule->reviewing = after->reviewing;
    for (int i = 0; i < schedule->set->count; i++) {
        if (chosen_anew || (same_round && before->waiting[i] != after->waiting[i]))
            schedule->waiting[i] = after->waiting[i];
        for (int mode = 0; mode < DRILL_MODES; mode++)
            merge_score(&schedule->scores[mode][i], &before->scores[mode][i],
                        &after->scores[mode][i]);
    }
}
