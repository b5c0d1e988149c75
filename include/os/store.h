/* Stores that are folders. */
#pragma once

#include "records/store.h"

/* The user's state folder. Touches no file: where there is no home, or it is read-only, writing
 * fails and says so. */
const Store *state_store(void);

/* Makes state_store give this one instead. Call it before any thread is started. */
void state_store_replace(const Store *store);

typedef struct FolderStore FolderStore;

/* Asked before a write that takes `bytes` more of the disk. False, with the reason, refuses it. */
typedef bool GrowthCheck(const FolderStore *folder, uint64_t bytes, Error *error);

struct FolderStore {
    Store store;
    const char *path;
    GrowthCheck *may_grow; /* Or NULL. */
    const void *context;   /* For `may_grow`. */
};

/* No file's name leads out of the folder. The path must outlive the store. */
FolderStore folder_store(const char *path, GrowthCheck *may_grow, const void *context);
