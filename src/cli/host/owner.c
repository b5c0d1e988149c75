#include "cli/host/owner.h"

#include "base/suggest.h"
#include "cli/host/disk_quota.h"
#include "cli/report.h"
#include "os/folder.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

static int by_name(const void *a, const void *b)
{
    return strcasecmp(((const Player *)a)->name.text, ((const Player *)b)->name.text);
}

static void add_player(const HostFolder *host, const Player *player, bool json, Text *text)
{
    int64_t sessions = seats_taken(host->seats, seats_of_player(player, MOST_SESSIONS));
    int64_t bytes = (int64_t)folder_size(player_folder(player).text);
    if (json)
        text_add_json(text, json_pack("{sssbsssIsIsb}", "name", player->name.text, "chose_name",
                                      player->chose_name, "joined", day_name(player->joined).text,
                                      "sessions", (json_int_t)sessions, "bytes", (json_int_t)bytes,
                                      "banned", player->banned));
    else
        text_printf(text, "%-*s  %s  %8" PRId64 "  %6" PRId64 " KB%s", LONGEST_NAME,
                    player->name.text, day_name(player->joined).text, sessions, bytes / 1024,
                    player->banned ? "  banned" : "");
    text_add(text, "\n");
}

/* Says nothing where every key is admitted. */
static bool tell_of_key_list(const HostFolder *host, Error *error)
{
    size_t count;
    bool read = keys_count_admitted(&host->top.store, &count, error);
    if (read && count > 0)
        printf("Only the %zu listed key%s admitted.\n", count, count == 1 ? " is" : "s are");
    return read;
}

bool owner_list_players(const HostFolder *host, bool json, Error *error)
{
    Roster roster = {0};
    Text text = {0};
    bool read = roster_read(&roster, &host->top.store, error);
    if (roster.count)
        qsort(roster.players, roster.count, sizeof(Player), by_name);
    if (!json && roster.count)
        text_printf(&text, "%-*s  Joined      Sessions       Disk\n", LONGEST_NAME, "Name");
    else if (!json && read)
        text_add(&text, "Nobody plays here yet.\n");
    for (size_t i = 0; i < roster.count; i++)
        add_player(host, &roster.players[i], json, &text);
    print_text(&text);
    roster_free(&roster);
    return read && (json || tell_of_key_list(host, error));
}

static bool refuse_name(const Roster *roster, const char *name, Error *error)
{
    Suggestion suggestion = {.typed = name};
    for (size_t i = 0; i < roster->count; i++)
        suggestion_offer(&suggestion, roster->players[i].name.text);
    if (suggestion.best)
        return FAIL(error, "no player is called '%.40s'; did you mean %s?", name, suggestion.best);
    return FAIL(error, "no player is called '%.40s'; --players lists them", name);
}

static bool find_player(const HostFolder *host, const char *name, Player *player, Error *error)
{
    Roster roster = {0};
    bool read = roster_read(&roster, &host->top.store, error);
    const Player *found = read ? roster_by_name(&roster, name) : NULL;
    if (found)
        *player = *found;
    else if (read)
        refuse_name(&roster, name, error);
    roster_free(&roster);
    return found != NULL;
}

bool owner_rename(const HostFolder *host, const char *name, const char *new_name, Error *error)
{
    Player player;
    if (!find_player(host, name, &player, error))
        return false;
    PlayerName old = player.name;
    if (!roster_change(&host->top.store, &player, ROSTER_RENAME, new_name, error))
        return false;
    printf("%s is now %s.\n", old.text, player.name.text);
    return true;
}

bool owner_remove(const HostFolder *host, const char *name, Error *error)
{
    Player player;
    if (!find_player(host, name, &player, error) || !host_erase_player(host, player, error))
        return false;
    printf("%s is removed, with all their results and solves. %s\n", player.name.text,
           player.banned ? "The ban stays." : "Their key can join again.");
    return true;
}

bool owner_ban(const HostFolder *host, const char *name, Error *error)
{
    Player player;
    if (!find_player(host, name, &player, error) ||
        !roster_change(&host->top.store, &player, ROSTER_BAN, NULL, error) ||
        !host_end_sessions(host, seats_of_player(&player, MOST_SESSIONS), error))
        return false;
    printf("%s is banned, and off the board. Their files are kept.\n", player.name.text);
    return true;
}

bool owner_unban(const HostFolder *host, const char *name, Error *error)
{
    Player player;
    if (!find_player(host, name, &player, error) ||
        !roster_change(&host->top.store, &player, ROSTER_UNBAN, NULL, error))
        return false;
    printf("%s may play again.\n", player.name.text);
    return true;
}

static bool end_unlisted_sessions(const HostFolder *host, Error *error)
{
    Roster roster = {0};
    bool done = roster_read(&roster, &host->top.store, error);
    for (size_t i = 0; done && i < roster.count; i++) {
        SeatRow seats = seats_of_player(&roster.players[i], MOST_SESSIONS);
        if (seats_any_taken(host->seats, seats) &&
            !key_is_admitted(&host->top.store, roster.players[i].key, error))
            done = host_end_sessions(host, seats, error);
    }
    roster_free(&roster);
    return done;
}

bool owner_admit_only(const HostFolder *host, const char *keys, Error *error)
{
    return keys_admit_only(&host->top.store, keys, error) && end_unlisted_sessions(host, error) &&
           tell_of_key_list(host, error);
}

bool owner_admit_all(const HostFolder *host, Error *error)
{
    if (!keys_admit_all(&host->top.store, error))
        return false;
    puts("Every key is admitted, unless it is banned.");
    return true;
}

bool owner_set_limit(const HostFolder *host, Limit limit, int64_t value, Error *error)
{
    if (!limit_save(&host->top.store, limit, value, error) ||
        !disk_quota_recount(&host->top.store, error))
        return false;
    printf("%s is %" PRId64 " for the sessions that start from now on.\n", limit_name(limit),
           value);
    return true;
}

void owner_list_limits(const HostFolder *host, bool json)
{
    Text text = {0};
    for (Limit limit = 0; limit < LIMIT_COUNT; limit++) {
        int64_t value = host->limits.values[limit];
        if (json)
            text_add_json(
                &text, json_pack("{sssI}", "name", limit_name(limit), "value", (json_int_t)value));
        else
            text_printf(&text, "%-23s %6" PRId64 "  %s", limit_name(limit), value,
                        limit_meaning(limit));
        text_add(&text, "\n");
    }
    print_text(&text);
}
