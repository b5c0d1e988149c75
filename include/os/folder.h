/* Whole folders: what is in them, their size, and removing them. */
#pragma once

#include "base/error.h"

#include <stdint.h>
#include <sys/stat.h>

/* What a file of this size takes, in the whole blocks of a usual file system. */
uint64_t size_on_disk(uint64_t size);

/* False, with the reason, ends the walk. */
typedef bool FileVisitor(const char *path, const struct stat *status, void *data, Error *error);

/* Visits everything under a folder, and each folder after its contents. Links are not followed.
 * A folder that does not exist is empty. */
bool folder_walk(const char *path, FileVisitor *visit, void *data, Error *error);

/* The size on disk of all that can be read of it. */
uint64_t folder_size(const char *path);

bool folder_remove(const char *path, Error *error);
