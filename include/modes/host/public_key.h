/* SSH public keys. A host keeps only their hashes. */
#pragma once

#include "records/store.h"

enum { KEY_HASH_DIGITS = 32 };

typedef struct {
    char text[KEY_HASH_DIGITS + 1];
} KeyHash;

/* The key that a visitor logged in with, from the text of sshd's file SSH_USER_AUTH. */
bool key_of_login(const char *methods, KeyHash *key, Error *error);

/* From now on, admits only the keys of a text with one on each line, as in authorized_keys or
 * several .pub files. A text with a mistake changes nothing. */
bool keys_admit_only(const Store *store, const char *list, Error *error);
bool keys_admit_all(const Store *store, Error *error);

/* 0 where there is no list, and every key is admitted. */
bool keys_count_admitted(const Store *store, size_t *count, Error *error);

/* False, with the reason, where there is a list and the key is not on it, or it cannot be read. */
bool key_is_admitted(const Store *store, KeyHash key, Error *error);
