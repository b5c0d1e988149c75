/* The folder in which a host keeps everything. It is made the working folder, so that no message
 * to a visitor says where on the machine it is. */
#pragma once

#include "modes/host/limits.h"
#include "modes/host/roster.h"
#include "os/seats.h"
#include "os/store.h"

/* It must not be moved once it is open. */
typedef struct {
    FolderStore top, posts;
    Limits limits;
    int seats;
} HostFolder;

typedef struct {
    char text[32];
} PlayerFolder;

/* Run as root, the process becomes the folder's owner, so the files stay that account's. */
bool host_folder_open(HostFolder *host, const char *path, Error *error);

/* Whether the folder is missing, empty, or one that a host has used. */
bool host_folder_is_possible(const char *path);

PlayerFolder player_folder(const Player *player);

/* Every session has a seat in the first row, and one in its player's. */
SeatRow seats_of_all(int64_t count);
SeatRow seats_of_player(const Player *player, int64_t count);

/* Has the sessions in the row save and end, and waits for that. */
bool host_end_sessions(const HostFolder *host, SeatRow row, Error *error);

/* Ends the player's sessions, and removes their files, posts and name. */
bool host_erase_player(const HostFolder *host, Player player, Error *error);
