/* What the players of a host show each other. Under each topic, such as one day's problem, a player
 * has at most one post. These take locks, so a screen calls them in the background. */
#pragma once

#include "modes/host/visit.h"

enum { MAX_POST_FIELDS = 12, MAX_POST_BYTES = 16384 };

/* It names a file. */
typedef struct {
    char text[32];
} Topic;

/* Adds the visitor's post, or replaces it. */
bool post_publish(const Visit *visit, const char *topic, const char *const *fields, int field_count,
                  Error *error);

typedef struct {
    PlayerName author;
    bool is_own;
    const char *const *fields; /* Valid during the call. */
    int field_count;
} Post;

typedef void PostReader(const Post *post, void *data);

/* Reads the posts from the oldest, without those of banned players. */
bool posts_read(const Visit *visit, const char *topic, PostReader *read_post, void *data,
                Error *error);

bool post_withdraw(const Store *posts, const char *topic, int64_t player_id, Error *error);
