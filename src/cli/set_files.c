#include "cli/set_files.h"

#include "base/memory.h"
#include "os/files.h"
#include "puzzles/list.h"
#include "teach/cases/set_rows.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define SETS "sets"

/* `shown` is what errors call the file. */
static CaseSet *read_set(const char *path, const char *shown, PuzzleKind usual, Error *error)
{
    Text contents = {0};
    if (!file_read(path, MAX_SET_BYTES, &contents, error)) {
        text_free(&contents);
        return NULL;
    }
    char *name = file_stem(strcmp(path, "-") == 0 ? "Set" : path);
    Error cause;
    CaseSet *set = own_set_read(name, &contents, usual, &cause);
    if (!set)
        error_set(error, 0, 0, "%s: %s", shown, cause.message);
    free(name);
    text_free(&contents);
    return set;
}

CaseSet *set_files_read(const char *path, PuzzleKind usual, Error *error)
{
    return read_set(path, strcmp(path, "-") == 0 ? "standard input" : path, usual, error);
}

/* Editors keep their backups and locks beside a file. */
static int is_set(const struct dirent *entry)
{
    const char *name = entry->d_name;
    return !strchr(".#~", name[0]) && name[strlen(name) - 1] != '~';
}

static void add_set(OwnSets *own, const char *path, const char *shown)
{
    Error error;
    CaseSet *set = read_set(path, shown, PUZZLE_3X3, &error);
    for (int i = 0; set && i < own->count; i++)
        if (strcmp(own->sets[i]->name, set->name) == 0) {
            error_set(&error, 0, 0, "%s: another file is called %s too", shown, set->name);
            case_set_free(set);
            set = NULL;
        }
    if (set) {
        own->sets[own->count++] = set;
    } else {
        text_add_safe(&own->mistakes, error.message);
        text_add(&own->mistakes, "\n");
    }
}

void set_files_find(OwnSets *own)
{
    Text folder = {0}, path = {0};
    struct dirent **entries = NULL;
    int count = file_path(FOLDER_CONFIG, SETS, &folder, &(Error){0})
                    ? scandir(text_string(&folder), &entries, is_set, alphasort)
                    : 0;
    if (count > MAX_OWN_SETS)
        text_printf(&own->mistakes, "only the first %d files in the folder of sets are read\n",
                    MAX_OWN_SETS);
    for (int i = 0; i < count; i++) {
        text_clear(&path);
        text_printf(&path, "%s/%s", text_string(&folder), entries[i]->d_name);
        struct stat status;
        if (i < MAX_OWN_SETS && stat(text_string(&path), &status) == 0 && S_ISREG(status.st_mode))
            add_set(own, text_string(&path), text_string(&path) + folder.length - strlen(SETS));
        free(entries[i]);
    }
    free(entries);
    text_free(&folder);
    text_free(&path);
}
