/* All that can be drilled: the cross, the guide's steps, the built-in sets and the player's own. */
#pragma once

#include "modes/train/drill_session.h"
#include "ui/app.h"
#include "ui/screens/train/train.h"

typedef struct {
    TopicKind kind;
    PuzzleKind puzzle; /* The guide's steps have none: they follow the picker. */
    char *title, *summary;
    const char *name;      /* Of a built-in set, which is read when it is first shown; or NULL. */
    const CaseSet *set;    /* NULL until then. */
    DrillSession *session; /* The same. */
    int cursor;
} Topic;

/* The first two are at the numbers of their kinds. */
typedef struct {
    Topic *items;
    size_t count, capacity;
} Topics;

Topics topics_create(void);
void topics_free(Topics *topics);

/* The number of the set's topic, which is added if need be. The set must outlive the topics. */
int topics_add(Topics *topics, const CaseSet *set);

/* The number of a built-in set's topic. */
int topics_find(const Topics *topics, const char *name);

/* Makes the topic's session ready for the picker's puzzle, with the player's progress. */
void topic_prepare(App *app, Topic *topic);

int topic_item_count(const Topic *topic);

enum { MAX_ROW_TOPICS = 6 };

/* The few that have buttons of their own: the puzzle's chief ones, and the current one. Returns how
 * many. */
int topics_in_row(const Topics *topics, const Puzzle *puzzle, int current, int row[MAX_ROW_TOPICS]);
