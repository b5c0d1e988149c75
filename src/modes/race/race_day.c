#include "modes/race/race_day.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void race_day_free(RaceDay *race)
{
    for (size_t i = 0; i < race->ghost_count; i++)
        ghost_free(&race->ghosts[i]);
    free(race->ghosts);
    *race = (RaceDay){.day = race->day, .ranked = RESULT_NONE};
}

static void drop_ghost(RaceDay *race, size_t index)
{
    ghost_free(&race->ghosts[index]);
    memmove(race->ghosts + index, race->ghosts + index + 1,
            (--race->ghost_count - index) * sizeof *race->ghosts);
}

void race_day_add_ghost(RaceDay *race, Ghost ghost)
{
    for (size_t i = race->ghost_count; i-- > 0;)
        if (ghost_equal(&race->ghosts[i], &ghost) &&
            race->ghosts[i].is_practice == ghost.is_practice)
            drop_ghost(race, i);
    race->ghosts =
        reserve(race->ghosts, &race->ghost_capacity, race->ghost_count + 1, sizeof ghost);
    race->ghosts[race->ghost_count++] = ghost;

    size_t alike = 0, least_wanted = 0;
    for (size_t i = 0; i < race->ghost_count; i++) {
        const Ghost *other = &race->ghosts[i];
        if (other->origin != ghost.origin ||
            (ghost.origin == GHOST_OWN && other->is_practice != ghost.is_practice))
            continue;
        if (alike++ == 0 || (ghost.origin != GHOST_SHARED &&
                             ghost_time(other) >= ghost_time(&race->ghosts[least_wanted])))
            least_wanted = i;
    }
    bool is_own = ghost.origin == GHOST_OWN || ghost.origin == GHOST_OWN_BEST;
    if (alike > (is_own ? 1 : MOST_GHOSTS_OF_AN_ORIGIN))
        drop_ghost(race, least_wanted);
}

const Ghost *race_day_own_ghost(const RaceDay *race, bool is_practice)
{
    for (size_t i = 0; i < race->ghost_count; i++)
        if (race->ghosts[i].origin == GHOST_OWN && race->ghosts[i].is_practice == is_practice)
            return &race->ghosts[i];
    return NULL;
}

const Ghost *race_day_ghost_to_share(const RaceDay *race)
{
    const Ghost *ranked = race_day_own_ghost(race, false);
    return ranked ? ranked : race_day_own_ghost(race, true);
}

/* The slowest ghost of an origin that is faster than `limit`. */
static const Ghost *slowest_under(const RaceDay *race, GhostOrigin origin, Result limit)
{
    const Ghost *found = NULL;
    for (size_t i = 0; i < race->ghost_count; i++) {
        const Ghost *ghost = &race->ghosts[i];
        if (ghost->origin == origin && ghost_time(ghost) < limit &&
            (!found || ghost_time(ghost) > ghost_time(found)))
            found = ghost;
    }
    return found;
}

static const Ghost *fastest(const RaceDay *race, GhostOrigin origin)
{
    const Ghost *found = NULL;
    for (size_t i = 0; i < race->ghost_count; i++)
        if (race->ghosts[i].origin == origin &&
            (!found || ghost_time(&race->ghosts[i]) < ghost_time(found)))
            found = &race->ghosts[i];
    return found;
}

const Ghost *race_day_suggest_ghost(const RaceDay *race)
{
    for (size_t i = race->ghost_count; i-- > 0;)
        if (race->ghosts[i].origin == GHOST_SHARED)
            return &race->ghosts[i];
    const Ghost *today = fastest(race, GHOST_OWN);
    const Ghost *own = today ? today : fastest(race, GHOST_OWN_BEST);
    const Ghost *rival = slowest_under(race, GHOST_RIVAL, own ? ghost_time(own) : RESULT_DNF);
    if (!rival && !today)
        rival = fastest(race, GHOST_RIVAL);
    return rival ? rival : own;
}
