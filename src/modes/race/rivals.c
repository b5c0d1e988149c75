#include "modes/race/rivals.h"

#include "base/number.h"
#include "modes/host/posts.h"
#include "modes/race/ghost_text.h"

#include <inttypes.h>
#include <stdio.h>

enum { TIME, CODE, FIELD_COUNT };

static Topic topic_of(Day day)
{
    Topic topic;
    snprintf(topic.text, sizeof topic.text, "race-%s", day_name(day).text);
    return topic;
}

bool rivals_tell(const Visit *visit, const Puzzle *cube, Day day, Result time, const Ghost *ghost,
                 Error *error)
{
    char milliseconds[24];
    snprintf(milliseconds, sizeof milliseconds, "%" PRId64, time);
    Text code = {0};
    if (ghost && ghost_exists(ghost))
        ghost_encode(cube, ghost, &code);
    const char *fields[FIELD_COUNT] = {milliseconds, text_string(&code)};
    bool told = post_publish(visit, topic_of(day).text, fields, FIELD_COUNT, error);
    text_free(&code);
    return told;
}

static bool read_standing(const Post *post, RaceStanding *standing)
{
    *standing = (RaceStanding){ghost_name(post->author.text), .is_own = post->is_own};
    return post->field_count > TIME &&
           number_parse(post->fields[TIME], 0, LONGEST_TIME, &standing->time);
}

/* Of equal times, the earlier stays ahead. */
static void add_standing(RaceStandings *standings, RaceStanding standing)
{
    int at = min_int(standings->count++, MOST_STANDINGS);
    for (; at > 0 && standings->fastest[at - 1].time > standing.time; at--)
        if (at < MOST_STANDINGS)
            standings->fastest[at] = standings->fastest[at - 1];
    if (at < MOST_STANDINGS)
        standings->fastest[at] = standing;
}

static void read_time(const Post *post, void *standings)
{
    RaceStanding standing;
    if (read_standing(post, &standing))
        add_standing(standings, standing);
}

bool rivals_read_standings(const Visit *visit, Day day, RaceStandings *standings, Error *error)
{
    return posts_read(visit, topic_of(day).text, read_time, standings, error);
}

typedef struct {
    const Puzzle *cube;
    RaceDay *race;
} Loading;

static void read_post(const Post *post, void *data)
{
    const Loading *loading = data;
    RaceStanding standing;
    if (!read_standing(post, &standing))
        return;
    add_standing(&loading->race->standings, standing);
    loading->race->ahead += standing.time < loading->race->ranked;
    Ghost ghost;
    if (post->is_own || post->field_count < FIELD_COUNT ||
        !ghost_decode(loading->cube, post->fields[CODE], &ghost, &(Error){0}))
        return;
    ghost.origin = GHOST_RIVAL;
    ghost.name = standing.name;
    race_day_add_ghost(loading->race, ghost);
}

bool rivals_read(const Visit *visit, const Puzzle *cube, RaceDay *race, Error *error)
{
    /* A program that was killed just after it kept a result has not told the others. */
    bool told = race->ranked >= RESULT_DNF || rivals_tell(visit, cube, race->day, race->ranked,
                                                          race_day_own_ghost(race, false), error);
    return posts_read(visit, topic_of(race->day).text, read_post, &(Loading){cube, race}, error) &&
           told;
}
