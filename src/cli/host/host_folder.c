#include "cli/host/host_folder.h"

#include "cli/host/disk_quota.h"
#include "modes/host/posts.h"
#include "os/account.h"
#include "os/confinement.h"
#include "os/folder.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define POSTS_FOLDER "boards"
#define SEATS_FILE "sessions.lock"

bool host_folder_open(HostFolder *host, const char *path, Error *error)
{
    struct stat status;
    if (chdir(path) != 0 || stat(".", &status) != 0)
        return FAIL(error, "cannot open the host's folder: %s", strerror(errno));
    if (geteuid() == 0 && status.st_uid != 0 &&
        !account_become(status.st_uid, status.st_gid, error))
        return false;
    *host = (HostFolder){.top = folder_store(".", NULL, NULL),
                         .posts = folder_store(POSTS_FOLDER, disk_quota_check_total, &host->limits),
                         .seats = seats_open(SEATS_FILE, error)};
    return host->seats >= 0 && limits_read(&host->limits, &host->top.store, error);
}

/* The folder itself, or the one that a new file system comes with. */
static bool is_in_empty_folder(const char *path, const struct stat *status, void *unused,
                               Error *error)
{
    (void)status, (void)unused, (void)error;
    const char *name = strrchr(path, '/');
    return strcmp(name, "/.") == 0 || strcmp(name, "/lost+found") == 0;
}

bool host_folder_is_possible(const char *path)
{
    Text inside = {0}, mark = {0};
    text_printf(&inside, "%s/.", path);
    text_printf(&mark, "%s/" SEATS_FILE, path);
    bool possible = access(text_string(&mark), F_OK) == 0 ||
                    folder_walk(text_string(&inside), is_in_empty_folder, NULL, &(Error){0});
    text_free(&inside);
    text_free(&mark);
    return possible;
}

PlayerFolder player_folder(const Player *player)
{
    PlayerFolder folder;
    snprintf(folder.text, sizeof folder.text, "players/%" PRId64, player->id);
    return folder;
}

SeatRow seats_of_all(int64_t count)
{
    return (SeatRow){0, count};
}

SeatRow seats_of_player(const Player *player, int64_t count)
{
    return (SeatRow){player->id * MOST_SESSIONS, count};
}

bool host_end_sessions(const HostFolder *host, SeatRow row, Error *error)
{
    return seats_clear(host->seats, row, DISMISSAL_SIGNAL) ||
           FAIL(error, "a session that is running could not be ended");
}

typedef struct {
    const Store *posts;
    int64_t player_id;
} Withdrawal;

static bool withdraw_from(const char *path, const struct stat *status, void *data, Error *error)
{
    const Withdrawal *withdrawal = data;
    const char *ending = strrchr(path, '.');
    if (!S_ISREG(status->st_mode) || !ending || strcmp(ending, ".tsv") != 0)
        return true;
    const char *name = path + strlen(POSTS_FOLDER "/");
    Text topic = {0};
    text_add_bytes(&topic, name, (size_t)(ending - name));
    bool done = post_withdraw(withdrawal->posts, text_string(&topic), withdrawal->player_id, error);
    text_free(&topic);
    return done;
}

/* The mark comes first, so that no new session starts, and the name goes last, so that what a kill
 * leaves can still be found. */
bool host_erase_player(const HostFolder *host, Player player, Error *error)
{
    const Store *roster = &host->top.store;
    return roster_change(roster, &player, ROSTER_BEGIN_ERASING, NULL, error) &&
           host_end_sessions(host, seats_of_player(&player, MOST_SESSIONS), error) &&
           folder_remove(player_folder(&player).text, error) &&
           folder_walk(POSTS_FOLDER, withdraw_from, &(Withdrawal){&host->posts.store, player.id},
                       error) &&
           roster_change(roster, &player, ROSTER_END_ERASING, NULL, error) &&
           disk_quota_recount(roster, error);
}
