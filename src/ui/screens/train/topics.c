#include "ui/screens/train/topics.h"

#include "base/memory.h"
#include "modes/train/schedule_file.h"
#include "puzzles/list.h"

#include <stdlib.h>
#include <string.h>

enum { CHIEF_SETS = 3 }; /* The first of a puzzle's. */

static int add(Topics *topics, Topic topic)
{
    topics->items = reserve(topics->items, &topics->capacity, topics->count + 1, sizeof topic);
    topics->items[topics->count] = topic;
    return (int)topics->count++;
}

static void add_built_in(Topics *topics, PuzzleKind kind)
{
    const PuzzleType *type = puzzle_type(kind);
    for (int i = 0; case_set_name(type, i); i++)
        add(topics, (Topic){TOPIC_CASES, kind, case_set_setting(type, i, "title"),
                            case_set_setting(type, i, "summary"), .name = case_set_name(type, i)});
}

Topics topics_create(void)
{
    Topics topics = {0};
    add(&topics, (Topic){TOPIC_CROSS, PUZZLE_3X3, copy_string("Cross"),
                         copy_string("Plan the whole cross, and match the shortest one"),
                         .cursor = USUAL_CROSS});
    add(&topics, (Topic){TOPIC_STEPS, .title = copy_string("Guide steps"),
                         .summary = copy_string("One step of the guide, again and again")});
    for (PuzzleKind kind = PUZZLE_KINDS; kind-- > 0;)
        add_built_in(&topics, kind);
    return topics;
}

void topics_free(Topics *topics)
{
    for (Topic *topic = topics->items; topic < topics->items + topics->count; topic++) {
        if (topic->session)
            drill_session_free(topic->session);
        free(topic->session);
        free(topic->title);
        free(topic->summary);
    }
    free(topics->items);
}

int topics_find(const Topics *topics, const char *name)
{
    int index = 0;
    while (!topics->items[index].name || strcmp(topics->items[index].name, name) != 0)
        index++;
    return index;
}

int topics_add(Topics *topics, const CaseSet *set)
{
    if (set->is_built_in)
        return topics_find(topics, set->name);
    for (size_t i = 0; i < topics->count; i++)
        if (topics->items[i].set && strcmp(topics->items[i].set->key, set->key) == 0)
            return (int)i;
    return add(topics, (Topic){TOPIC_CASES, set->puzzle, copy_string(set->title),
                               copy_string(set->summary), .set = set});
}

static void begin_session(App *app, Topic *topic)
{
    DrillSession *session = topic->session;
    uint64_t seed = random_next(&app->random);
    if (topic->kind == TOPIC_STEPS) {
        *session = drill_session_of_step(app->puzzle, app_teacher(app, app->puzzle->kind), 0, seed);
        return;
    }
    if (topic->name)
        topic->set = case_set_named(app->puzzle, topic->name);
    Colour first = (Colour)app->settings.values[SETTING_FIRST_COLOUR];
    *session = drill_session_of_cases(app->puzzle, topic->set,
                                      usable_first_colour(app->puzzle, first), seed);
    if (!topic->set)
        return;
    session->book = app_algorithms(app);
    Error error;
    if (!schedule_load(app->store, topic->set, &session->schedule, &error))
        app_say(app, PEN_BAD, "Some of your progress may be lost: %s.", error.message);
    session->saved = session->schedule;
}

void topic_prepare(App *app, Topic *topic)
{
    if (!topic->session)
        topic->session = allocate(1, sizeof *topic->session);
    else if (topic->kind == TOPIC_STEPS &&
             topic->session->teacher != app_teacher(app, app->puzzle->kind))
        drill_session_free(topic->session);
    else
        return;
    begin_session(app, topic);
}

int topic_item_count(const Topic *topic)
{
    if (topic->kind == TOPIC_STEPS)
        return teacher_step_count(topic->session->teacher);
    return topic->set ? topic->set->count : LONGEST_CROSS + 1;
}

int topics_in_row(const Topics *topics, const Puzzle *puzzle, int current, int row[MAX_ROW_TOPICS])
{
    /* A puzzle without sets of its own offers those of the cross's. */
    PuzzleKind of_cross = topics->items[TOPIC_CROSS].puzzle;
    PuzzleKind kind = puzzle->type->cases ? puzzle->kind : of_cross;
    int count = 0;
    if (kind == of_cross)
        row[count++] = TOPIC_CROSS;
    for (int i = 0; i < CHIEF_SETS; i++)
        row[count++] = topics_find(topics, case_set_name(puzzle_type(kind), i));
    row[count++] = TOPIC_STEPS;
    for (int i = 0; i < count; i++)
        if (row[i] == current)
            return count;
    row[count++] = current;
    return count;
}
