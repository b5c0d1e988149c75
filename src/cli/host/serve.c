#include "cli/host/serve.h"

#include "base/parallel.h"
#include "cli/command_list.h"
#include "cli/host/disk_quota.h"
#include "cli/host/host_folder.h"
#include "cli/host/processor_quota.h"
#include "cli/report.h"
#include "modes/daily/leaderboard.h"
#include "modes/host/request.h"
#include "os/clock.h"
#include "os/confinement.h"
#include "os/environment.h"
#include "os/files.h"
#include "os/folder.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

enum { LARGEST_LOGIN_FILE = 1 << 16 };

/* The file's name is left out of the message, which the visitor sees. */
static bool read_key(KeyHash *key, Error *error)
{
    Text methods = {0};
    bool read = file_read(environment_value("SSH_USER_AUTH"), LARGEST_LOGIN_FILE, &methods, error)
                    ? key_of_login(text_string(&methods), key, error)
                    : FAIL(error, "no visitor's key is known: this is sshd's forced command, and "
                                  "needs ExposeAuthInfo there; see `man cube-host`");
    text_free(&methods);
    return read;
}

static bool confine_to(const Limits *limits, Error *error)
{
    const int64_t *values = limits->values;
    Confinement bounds = {.memory_bytes = (uint64_t)values[LIMIT_MEMORY] * BYTES_A_MEGABYTE,
                          .messages[STOP_DISMISSED] = "cube: the host has ended this session\n"};
    bool in_minutes = values[LIMIT_IDLE] % 60 == 0;
    int64_t idle = values[LIMIT_IDLE] / (in_minutes ? 60 : 1);
    const size_t size = sizeof bounds.messages[0];
#define COME_BACK "; connect again to carry on\n"
    snprintf(bounds.messages[STOP_IDLE], size,
             "cube: this host ends a session that is idle for %" PRId64 " %s%s" COME_BACK, idle,
             in_minutes ? "minute" : "second", plural(idle));
    snprintf(bounds.messages[STOP_MEMORY], size,
             "cube: this session has used its %" PRId64 " MB of memory" COME_BACK,
             values[LIMIT_MEMORY]);
    if (!confine(&bounds, error))
        return false;
    confine_idle_until(clock_steady() + values[LIMIT_IDLE] * SECOND);
    return true;
}

static bool take_seat_in_all(const HostFolder *host, Error *error)
{
    int64_t most = host->limits.values[LIMIT_SESSIONS];
    return seat_take(host->seats, seats_of_all(most)) ||
           FAIL(error, "this host is full: it holds %" PRId64 " session%s at once; try again later",
                most, plural(most));
}

static bool find_or_add_player(const HostFolder *host, KeyHash key, Player *player, Error *error)
{
    const Store *roster = &host->top.store;
    if (!roster_find(roster, key, player, error) ||
        (player->erasing && !host_erase_player(host, *player, error)))
        return false;
    if (player->id && !player->erasing)
        return true;
    Arrival arrival = {key, clock_calendar(), random_seeded(clock_fresh_seed()),
                       host->limits.values[LIMIT_PLAYERS], host->limits.values[LIMIT_NEW_PLAYERS]};
    /* The blocks are for the player's folder and the count of their processor time. */
    return disk_quota_charge(&host->limits, 2 * size_on_disk(1), error) &&
           roster_enter(roster, arrival, player, error);
}

static bool take_own_seat(const HostFolder *host, const Player *player, Error *error)
{
    int64_t most = host->limits.values[LIMIT_SESSIONS_OF_KEY];
    return seat_take(host->seats, seats_of_player(player, most)) ||
           FAIL(error,
                "a key may have %" PRId64 " session%s at once here; close one, and try again", most,
                plural(most));
}

/* The owner marks a player and then looks for their seats. We sit down and then look for a mark, so
 * one of the two always notices the other. */
static bool is_still_welcome(const HostFolder *host, Player *player, Error *error)
{
    int64_t id = player->id;
    if (!key_is_admitted(&host->top.store, player->key, error) ||
        !roster_find(&host->top.store, player->key, player, error))
        return false;
    if (player->banned)
        return FAIL(error, "the owner of this host has banned you");
    return (player->id == id && !player->erasing) ||
           FAIL(error, "you have just been erased from this host; connect again to start afresh");
}

static bool admit(const HostFolder *host, KeyHash key, Player *player, Error *error)
{
    return key_is_admitted(&host->top.store, key, error) && take_seat_in_all(host, error) &&
           processor_quota_admit_to_host(&host->limits, error) &&
           find_or_add_player(host, key, player, error) && take_own_seat(host, player, error) &&
           is_still_welcome(host, player, error) &&
           processor_quota_start(&host->limits, player_folder(player).text, error);
}

static int run_request(Request *request, Visit *visit)
{
    char *arguments[MAX_REQUEST_WORDS + 1] = {NULL};
    for (int i = 0; i < request->count; i++)
        arguments[i] = request->words[i].bytes;
    return command_run(command_find(arguments[0]), request->count, arguments, visit);
}

static int erase_visitor(const HostFolder *host, const Player *player)
{
    /* Closing the connection must not cut this short. */
    signal(SIGHUP, SIG_IGN);
    signal(SIGINT, SIG_IGN);
    /* Two sessions that erase one player would otherwise each end the other. */
    seat_leave(host->seats, seats_of_player(player, MOST_SESSIONS));
    Error error;
    if (!host_erase_player(host, *player, &error)) {
        report("not everything could be erased: %s; your next visit tries again", error.message);
        return EXIT_FAILED;
    }
    puts("Your name, results and solves are erased from this host.");
    return EXIT_DONE;
}

/* Seats are taken from the front, so one look usually tells that there is no crowd. A seat far back
 * may be left over from a crowd that has gone, so then they are counted, which is dearer. */
static bool is_crowded(const void *context)
{
    enum { SESSIONS_A_PROCESSOR = 40, TIME_BETWEEN_COUNTS = 20 * SECOND };
    static int64_t roomy, others;
    static Milliseconds next_count;
    const HostFolder *host = context;
    if (!roomy)
        roomy = SESSIONS_A_PROCESSOR * parallel_processors();
    if (clock_steady() >= next_count) {
        others = 0;
        if (seats_any_taken(host->seats, (SeatRow){roomy - 1, MOST_SESSIONS - roomy + 1})) {
            others = seats_taken(host->seats, seats_of_all(MOST_SESSIONS));
            next_count = clock_steady() + TIME_BETWEEN_COUNTS;
        }
    }
    return others >= roomy;
}

static int serve_player(const HostFolder *host, const Player *player, Request *request)
{
    PlayerFolder folder = player_folder(player);
    FolderStore own = folder_store(folder.text, disk_quota_check_player, &host->limits);
    Visit visit = {&host->top.store,
                   &host->posts.store,
                   *player,
                   .idle_limit = host->limits.values[LIMIT_IDLE] * SECOND,
                   .is_crowded = is_crowded,
                   .context = host};
    const Store *before = state_store();
    state_store_replace(&own.store);
    Error error;
    if (!leaderboard_catch_up(&visit, &own.store, &error))
        report("your latest result is not on the board yet: %s", error.message);
    int status = run_request(request, &visit);
    state_store_replace(before);
    processor_quota_stop();
    return visit.asks_to_be_erased ? erase_visitor(host, player) : status;
}

static int serve_request(const char *folder, KeyHash key, Request *request)
{
    HostFolder host;
    Player player;
    Error error;
    confine_environment();
    mkdir(folder, S_IRWXU);
    if (!host_folder_open(&host, folder, &error) || !confine_to(&host.limits, &error) ||
        !admit(&host, key, &player, &error))
        return report_error(&error, NULL);
    return serve_player(&host, &player, request);
}

int host_serve(const char *folder)
{
    KeyHash key;
    Error error;
    if (!read_key(&key, &error))
        return report_error(&error, NULL);
    Request request;
    int status = EXIT_DONE;
    if (!request_parse(environment_value("SSH_ORIGINAL_COMMAND"), &request, &error)) {
        report("%s", error.message);
        fputs(REQUEST_HELP, stderr);
        status = EXIT_USAGE;
    } else if (request.count == 0) {
        fputs(REQUEST_HELP, stdout);
    } else {
        status = serve_request(folder, key, &request);
    }
    request_free(&request);
    return status;
}
