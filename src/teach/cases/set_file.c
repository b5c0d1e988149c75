#include "teach/cases/set_file.h"

#include "base/memory.h"
#include "base/scan.h"
#include "notation/notation.h"
#include "teach/cases/library.h"
#include "teach/cases/recognition.h"
#include "teach/cases/set_rows.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <zlib.h>

enum { MOST_GOALS = 16, KEY_LETTERS = 12 };

/* The puzzle's goals, and last the one that every puzzle has. Each is made when first needed. */
typedef struct {
    const Puzzle *puzzle;
    const GoalDefinition *definitions[MOST_GOALS];
    CaseGoal made[MOST_GOALS];
    int count;
} Goals;

static Goals goals_of(const Puzzle *puzzle)
{
    Goals goals = {.puzzle = puzzle};
    const CaseLibrary *library = puzzle->type->cases;
    for (int i = 0; library && i < library->goal_count; i++)
        goals.definitions[goals.count++] = &library->goals[i];
    goals.definitions[goals.count++] = &goal_of_solving;
    return goals;
}

static bool take_goal(Goals *goals, int index, Case *item, Error *error)
{
    if (!goals->made[index].definition)
        goals->made[index] = goal_create(goals->puzzle, goals->definitions[index]);
    item->goal = goals->made[index];
    return algorithm_suit(goals->puzzle, &item->goal, &item->algorithm, error);
}

static bool refuse_goal(const Goals *goals, const SetRow *row, Error *error)
{
    Text names = {0};
    for (int i = 0; i < goals->count; i++)
        text_join(&names, ", ", goals->definitions[i]->name);
    error_set(error, 0, 0, "the %s has no goal '%s'; it has %s", goals->puzzle->name, row->goal,
              text_string(&names));
    text_free(&names);
    return fail_on_line(row->goal_line, error);
}

static bool find_goal(Goals *goals, const SetRow *row, Case *item, Error *error)
{
    for (int i = 0; i < goals->count; i++) {
        const GoalDefinition *goal = goals->definitions[i];
        bool is_last_resort = !*row->goal && goal == &goal_of_solving;
        if (is_last_resort || strcasecmp(row->goal, goal->name) == 0)
            return take_goal(goals, i, item, error) || fail_on_line(row->line, error);
        if (!*row->goal && goal->is_assumed && take_goal(goals, i, item, error))
            return true;
    }
    return refuse_goal(goals, row, error);
}

static void name_case(const Puzzle *puzzle, const SetRow *row, int index, Case *item)
{
    Text number = {0}, moves = {0};
    text_printf(&number, "%d", index + 1);
    if (!*row->name)
        alg_format(puzzle, &item->algorithm, &moves);
    item->name = copy_string(*row->name ? row->name : text_string(&number));
    item->id = copy_string(*row->name ? row->name : text_string(&moves));
    item->nickname = copy_string(row->nickname);
    item->group = copy_string(row->group);
    char *slash = item->group + strcspn(item->group, "/");
    item->aliases = copy_string(*slash ? slash + 1 : "");
    *slash = '\0';
    text_free(&number);
    text_free(&moves);
}

static void give_title(const CaseSet *set, Case *item)
{
    bool says_set = starts_with(item->name, set->title);
    snprintf(item->title.text, sizeof item->title.text, "%s%s%s%s%s", says_set ? "" : set->title,
             says_set ? "" : " ", item->name, *item->nickname ? " · " : "", item->nickname);
}

static bool check_names(const CaseSet *set, const SetRows *rows, int index, Error *error)
{
    const Case *item = &set->cases[index];
    const char *names[] = {item->name, item->nickname, item->group};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strlen(names[i]) > MAX_CASE_NAME)
            return FAIL(error, "a name has at most %d bytes, and '%.20s...' is longer",
                        MAX_CASE_NAME, names[i]);
    for (int other = 0; other < index; other++) {
        if (strcasecmp(set->cases[other].name, item->name) == 0)
            return FAIL(error, "the case on line %zu is called '%s' too", rows->rows[other].line,
                        item->name);
        if (strcmp(set->cases[other].id, item->id) == 0)
            return FAIL(error, "line %zu has the same algorithm", rows->rows[other].line);
    }
    return true;
}

static bool refuse_algorithm(const SetRow *row, Error *error)
{
    enum { LONGEST_MOVE = 3 };
    size_t first_word = strcspn(row->algorithm, " '");
    if (!*row->name && first_word > LONGEST_MOVE && error->length && error->offset < first_word)
        error_set(error, 0, 0, "'%.*s' is no move; put a colon after a name, or # before a remark",
                  (int)(first_word < MAX_CASE_NAME ? first_word : MAX_CASE_NAME), row->algorithm);
    return fail_on_line(row->line, error);
}

static bool add_case(Goals *goals, const SetRows *rows, CaseSet *set, Error *error)
{
    int index = set->count++;
    const SetRow *row = &rows->rows[index];
    Case *item = &set->cases[index];
    if (!algorithm_parse(goals->puzzle, row->algorithm, &item->algorithm, error))
        return refuse_algorithm(row, error);
    name_case(goals->puzzle, row, index, item);
    give_title(set, item);
    if (!find_goal(goals, row, item, error))
        return false;
    item->looks = case_looks(goals->puzzle, &item->goal, &item->algorithm);
    return check_names(set, rows, index, error) || fail_on_line(row->line, error);
}

/* The key is part of a file's name, so it is short and plain. The checksum keeps apart names that
 * would otherwise give the same one. */
static void make_key(const Puzzle *puzzle, const char *name, CaseSet *set)
{
    char plain[KEY_LETTERS + 1] = "";
    for (size_t i = 0, length = 0; name[i] && length < KEY_LETTERS; i++)
        if (isalnum((unsigned char)name[i]) && !(name[i] & 0x80))
            plain[length++] = (char)tolower(name[i]);
    uLong sum = crc32(0, (const Bytef *)puzzle->name, (uInt)strlen(puzzle->name));
    sum = crc32(sum, (const Bytef *)name, (uInt)strlen(name));
    snprintf(set->key, sizeof set->key, "own-%s-%08x", plain, (unsigned)sum);
}

/* Cuts between characters. */
static void copy_cut(char *to, size_t size, const char *from)
{
    Text text = {0};
    text_add_safe(&text, from);
    while (text.length >= 2 * size)
        text.bytes[--text.length] = '\0';
    while (text.length >= size)
        text_drop_last_character(&text);
    memcpy(to, text_string(&text), text.length + 1);
    text_free(&text);
}

CaseSet *set_file_read(const Puzzle *puzzle, const char *name, const char *text, Error *error)
{
    SetRows rows;
    bool read = set_rows_read(puzzle, text, &rows, error);
    CaseSet *set = allocate(1, sizeof *set);
    set->puzzle = puzzle->kind;
    set->cases = allocate((size_t)rows.count + 1, sizeof(Case));
    make_key(puzzle, name, set);
    copy_cut(set->name, sizeof set->name, name);
    copy_cut(set->title, sizeof set->title, *rows.title ? rows.title : name);
    copy_cut(set->summary, sizeof set->summary, *rows.summary ? rows.summary : "A set of your own");
    Goals goals = goals_of(puzzle);
    while (read && set->count < rows.count)
        read = add_case(&goals, &rows, set, error);
    set_rows_free(&rows);
    if (read)
        return set;
    case_set_free(set);
    return NULL;
}
