/* The players of a host, in players.tsv. Each function takes that file's lock for itself. */
#pragma once

#include "base/date.h"
#include "base/random.h"
#include "modes/host/names.h"
#include "modes/host/public_key.h"
#include "records/store.h"

#define PLAYER_IDS ((int64_t)1 << 40)

typedef struct {
    KeyHash key;
    /* Names the player's folder and posts. It is drawn at random, so it says nothing of the key. */
    int64_t id;
    PlayerName name;
    bool chose_name; /* Otherwise the name is a made-up one. */
    bool banned;
    bool erasing; /* Erasing has begun. If it was cut short, the next visit finishes it. */
    Day joined;
} Player;

/* A zeroed Roster is empty. */
typedef struct {
    Player *players;
    size_t count, capacity;
} Roster;

/* Reads them in the order of their ids. */
bool roster_read(Roster *roster, const Store *store, Error *error);
void roster_free(Roster *roster);

/* NULL where there is none. A name is found in either case. */
const Player *roster_by_id(const Roster *roster, int64_t id);
const Player *roster_by_name(const Roster *roster, const char *name);

/* Reads the one player who has this key. Where nobody has, `player->id` becomes 0. */
bool roster_find(const Store *store, KeyHash key, Player *player, Error *error);

typedef struct {
    KeyHash key;
    Milliseconds calendar;
    Random random;
    int64_t most_players, most_in_an_hour;
} Arrival;

/* Finds the key's player, or makes a new one where the limits allow that. */
bool roster_enter(const Store *store, Arrival arrival, Player *player, Error *error);

typedef enum {
    ROSTER_CHOOSE_NAME, /* By the player, who may do so once. */
    ROSTER_RENAME,      /* By the owner. */
    ROSTER_BAN,
    ROSTER_UNBAN,
    ROSTER_BEGIN_ERASING,
    ROSTER_END_ERASING, /* A banned player stays listed, or the ban would end. */
} RosterChange;

/* Changes the player who has the key and the id of `*player`, and then updates that. `name` is
 * read by the first two changes alone. */
bool roster_change(const Store *store, Player *player, RosterChange change, const char *name,
                   Error *error);
