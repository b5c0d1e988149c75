/* The user's folders, and reading and writing files without ever leaving one half written. */
#pragma once

#include "base/text.h"

typedef enum { FOLDER_STATE, FOLDER_CONFIG, FOLDER_CACHE } Folder;

/* Adds the path of a file in one of cube's XDG folders. False where the user has no home. */
bool file_path(Folder folder, const char *name, Text *path, Error *error);

/* The file's name without its folder and its ending; to free(). */
char *file_stem(const char *path);

/* Opens the folder that a file is in. Gives a descriptor to close(), or -1. */
int file_open_folder(const char *path);

/* Makes the folders above a file, private to the user. */
bool file_make_folders(const char *path, Error *error);

/* Adds the whole of a file, or of standard input for "-". One past `limit` bytes is refused, before
 * it is read where its size is known. */
bool file_read(const char *path, size_t limit, Text *contents, Error *error);

/* Store's functions (records/store.h) for any path. Writing makes the folders. */
bool file_read_part(const char *path, uint64_t offset, char *bytes, size_t *size, Error *error);
bool file_replace(const char *path, const void *bytes, size_t size, Error *error);
bool file_append(const char *path, const char *header, const Text *lines, Error *error);
bool file_set_byte(const char *path, uint64_t offset, char byte, Error *error);

/* Opens a file for appending, making it if need be, once no one else has it locked. Gives a
 * descriptor to close(), or -1. */
int file_lock(const char *path, Error *error);
