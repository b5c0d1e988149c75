#include "teach/cases/library.h"

#include "teach/cases/set_file.h"
#include "teach/cases/set_rows.h"

#include <pthread.h>
#include <stdio.h>
#include <strings.h>

const char *case_set_name(const PuzzleType *type, int number)
{
    return type->cases && number < type->cases->set_count ? type->cases->sets[number].name : NULL;
}

char *case_set_setting(const PuzzleType *type, int number, const char *setting)
{
    return set_rows_setting(type->cases->sets[number].text, setting, &(size_t){0});
}

static const CaseSet *read_once(const Puzzle *puzzle, BuiltInSet *built_in)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    if (!built_in->set) {
        CaseSet *set = set_file_read(puzzle, built_in->name, built_in->text, &(Error){0});
        if (set) {
            snprintf(set->key, sizeof set->key, "%s", built_in->name);
            set->is_built_in = true;
        }
        built_in->set = set;
    }
    pthread_mutex_unlock(&lock);
    return built_in->set;
}

const CaseSet *case_set_named(const Puzzle *puzzle, const char *name)
{
    for (int i = 0; case_set_name(puzzle->type, i); i++)
        if (strcasecmp(name, case_set_name(puzzle->type, i)) == 0)
            return read_once(puzzle, &puzzle->type->cases->sets[i]);
    return NULL;
}
