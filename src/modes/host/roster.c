#include "modes/host/roster.h"

#include "base/memory.h"
#include "base/number.h"
#include "modes/host/keyed_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { KEY, ID, NAME, CHOSE_NAME, BANNED, ERASING, JOINED, FIELDS };

static const TsvFormat roster_format = {
    "players", 1, "hash of the key\tid\tname\tchose the name\tbanned\terasing\tjoined\tend"};

/* They are kept apart from the players, or erasing oneself would make room for the next key. */
static const TsvFormat arrivals_format = {"arrivals", 1, "milliseconds since 1970"};

static bool parse_player(const TsvReader *reader, Player *player)
{
    const char *const *fields = reader->fields;
    if (reader->field_count < FIELDS || strlen(fields[KEY]) != KEY_HASH_DIGITS)
        return false;
    Error unwanted;
    *player = (Player){.chose_name = *fields[CHOSE_NAME] == '1',
                       .banned = *fields[BANNED] == '1',
                       .erasing = *fields[ERASING] == '1'};
    memcpy(player->key.text, fields[KEY], KEY_HASH_DIGITS);
    return number_parse(fields[ID], 1, PLAYER_IDS - 1, &player->id) &&
           player_name_parse(fields[NAME], &player->name, &unwanted) &&
           day_parse(fields[JOINED], &player->joined, &unwanted);
}

static bool write_player(const Store *store, const Player *player, Error *error)
{
    Text line = {0};
    tsv_add(&line, player->key.text);
    tsv_add_number(&line, player->id);
    tsv_add(&line, player->name.text);
    tsv_add_number(&line, player->chose_name);
    tsv_add_number(&line, player->banned);
    tsv_add_number(&line, player->erasing);
    tsv_add(&line, day_name(player->joined).text);
    keyed_end_line(&line);
    bool done = keyed_put(store, &roster_format, player->key.text, &line, error);
    text_free(&line);
    return done;
}

static bool read_all(const Store *store, void *data, Error *error)
{
    Roster *roster = data;
    TsvReader reader = tsv_open(store, &roster_format);
    while (keyed_next(&reader)) {
        roster->players =
            reserve(roster->players, &roster->capacity, roster->count + 1, sizeof(Player));
        roster->count += parse_player(&reader, &roster->players[roster->count]);
    }
    return tsv_close(&reader, error);
}

static int by_id(const void *a, const void *b)
{
    int64_t first = ((const Player *)a)->id, second = ((const Player *)b)->id;
    return (first > second) - (first < second);
}

static void sort(Roster *roster)
{
    if (roster->count)
        qsort(roster->players, roster->count, sizeof(Player), by_id);
}

bool roster_read(Roster *roster, const Store *store, Error *error)
{
    bool read = store->exclusively(store, roster_format.name, read_all, roster, error);
    sort(roster);
    return read;
}

void roster_free(Roster *roster)
{
    free(roster->players);
    *roster = (Roster){0};
}

const Player *roster_by_id(const Roster *roster, int64_t id)
{
    const Player wanted = {.id = id};
    return roster->count ? bsearch(&wanted, roster->players, roster->count, sizeof wanted, by_id)
                         : NULL;
}

const Player *roster_by_name(const Roster *roster, const char *name)
{
    for (size_t i = 0; i < roster->count; i++)
        if (strcasecmp(roster->players[i].name.text, name) == 0)
            return &roster->players[i];
    return NULL;
}

/* `data` is a player of whom only the key is known. */
static bool read_one(const Store *store, void *data, Error *error)
{
    Player *player = data, found;
    TsvReader reader = tsv_open(store, &roster_format);
    bool is_listed = keyed_find(&reader, player->key.text);
    bool is_sound = is_listed && parse_player(&reader, &found);
    *player = is_sound ? found : (Player){.key = player->key};
    return tsv_close(&reader, error) &&
           (is_sound || !is_listed ||
            FAIL(error, "the player's line in the host's players.tsv is damaged"));
}

bool roster_find(const Store *store, KeyHash key, Player *player, Error *error)
{
    *player = (Player){.key = key};
    return store->exclusively(store, roster_format.name, read_one, player, error);
}

static bool count_arrival(const Store *store, const Arrival *arrival, Error *error)
{
    Text lines = {0};
    int64_t count = 0;
    Milliseconds now = arrival->calendar, oldest = now;
    TsvReader reader = tsv_open(store, &arrivals_format);
    for (Milliseconds moment; tsv_next(&reader);) {
        if (!number_parse(reader.fields[0], now - HOUR + 1, now + HOUR, &moment))
            continue;
        count++;
        oldest = sooner(oldest, moment);
        text_printf(&lines, "%" PRId64 "\n", moment);
    }
    text_printf(&lines, "%" PRId64 "\n", now);
    int64_t minutes = (oldest + HOUR - now + MINUTE - 1) / MINUTE;
    bool done = tsv_close(&reader, error) &&
                (count < arrival->most_in_an_hour ||
                 FAIL(error,
                      "this host takes at most %" PRId64 " new player%s in an hour; try again in "
                      "%" PRId64 " minute%s",
                      arrival->most_in_an_hour, plural(arrival->most_in_an_hour), minutes,
                      plural(minutes))) &&
                tsv_replace(store, &arrivals_format, &lines, error);
    text_free(&lines);
    return done;
}

static bool join(const Store *store, Arrival *arrival, Player *player, Error *error)
{
    Roster roster = {0};
    bool may_join = read_all(store, &roster, error) &&
                    ((int64_t)roster.count < arrival->most_players ||
                     FAIL(error, "this host is full: it keeps at most %" PRId64 " player%s",
                          arrival->most_players, plural(arrival->most_players))) &&
                    count_arrival(store, arrival, error);
    sort(&roster);
    player->joined = day_of_moment(arrival->calendar);
    while (may_join && (!player->id || roster_by_id(&roster, player->id) ||
                        roster_by_name(&roster, player->name.text))) {
        player->id = (int64_t)(random_next(&arrival->random) % PLAYER_IDS);
        player->name = player_name_make_up(&arrival->random);
    }
    roster_free(&roster);
    return may_join && write_player(store, player, error);
}

typedef struct {
    Arrival arrival;
    Player *player;
} Entering;

static bool enter(const Store *store, void *data, Error *error)
{
    Entering *entering = data;
    return read_one(store, entering->player, error) &&
           (entering->player->id || join(store, &entering->arrival, entering->player, error));
}

bool roster_enter(const Store *store, Arrival arrival, Player *player, Error *error)
{
    *player = (Player){.key = arrival.key};
    return store->exclusively(store, roster_format.name, enter, &(Entering){arrival, player},
                              error);
}

static bool take_name(const Store *store, Player *player, const char *typed, Error *error)
{
    Roster roster = {0};
    bool read = player_name_parse(typed, &player->name, error) && read_all(store, &roster, error);
    const Player *holder = roster_by_name(&roster, player->name.text);
    bool is_free = !holder || holder->id == player->id;
    roster_free(&roster);
    player->chose_name = true;
    return read && (is_free || FAIL(error, "the name %s is taken", player->name.text));
}

typedef struct {
    Player *player;
    RosterChange change;
    const char *name;
} Changing;

static bool apply_change(const Store *store, void *data, Error *error)
{
    const Changing *changing = data;
    Player player = *changing->player;
    if (!read_one(store, &player, error))
        return false;
    /* Two may erase one player at the same time. */
    if (player.id != changing->player->id)
        return changing->change == ROSTER_END_ERASING ||
               FAIL(error, "%s is no longer a player here", changing->player->name.text);
    switch (changing->change) {
    case ROSTER_CHOOSE_NAME:
    case ROSTER_RENAME:
        if (changing->change == ROSTER_CHOOSE_NAME && player.chose_name) {
            *changing->player = player;
            return FAIL(error, "you are already %s, and only the host's owner can change that",
                        player.name.text);
        }
        if (!take_name(store, &player, changing->name, error))
            return false;
        break;
    case ROSTER_BAN:
    case ROSTER_UNBAN:
        player.banned = changing->change == ROSTER_BAN;
        break;
    case ROSTER_BEGIN_ERASING:
        player.erasing = true;
        break;
    case ROSTER_END_ERASING:
        if (!player.banned)
            return keyed_put(store, &roster_format, player.key.text, &(Text){0}, error);
        player.erasing = false;
        break;
    }
    if (!write_player(store, &player, error))
        return false;
    *changing->player = player;
    return true;
}

bool roster_change(const Store *store, Player *player, RosterChange change, const char *name,
                   Error *error)
{
    return store->exclusively(store, roster_format.name, apply_change,
                              &(Changing){player, change, name}, error);
}
