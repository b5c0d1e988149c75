#include "support/visit.h"

#include "support/memory_store.h"
#include "support/test.h"

Visit *stage_visit(Stage *stage, const char *name)
{
    static Visit visit;
    static unsigned visitors;
    stage_quit(stage);
    if (!stage->host.visit && visit.roster) {
        memory_store_free(visit.roster);
        memory_store_free(visit.posts);
    }
    if (!stage->host.visit)
        visit = (Visit){.roster = memory_store_create(), .posts = memory_store_create()};
    memory_store_free(stage->host.store);
    stage->host.store = memory_store_create();
    stage->host.visit = &visit;
    visit.asks_to_be_erased = false;
    Arrival arrival = {.calendar = stage->host.calendar(),
                       .random = random_seeded(++visitors),
                       .most_players = INT32_MAX,
                       .most_in_an_hour = INT32_MAX};
    snprintf(arrival.key.text, sizeof arrival.key.text, "%032x", visitors);
    Error error;
    assert_true(roster_enter(visit.roster, arrival, &visit.player, &error));
    assert_true(!name ||
                roster_change(visit.roster, &visit.player, ROSTER_CHOOSE_NAME, name, &error));
    return &visit;
}
