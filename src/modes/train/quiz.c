#include "modes/train/quiz.h"

#include <string.h>

enum { SHUFFLE = 1000 };

typedef struct {
    DrillSession *session;
    bool taken[MAX_CASES];
    int count;
} Picking;

/* Takes a case at random: one that the player is learning where there is any, and of those one that
 * is in the group, or else one that is not. */
static int pick(Picking *picking, const char *group, bool within)
{
    const Schedule *schedule = &picking->session->schedule;
    int best = 0, highest = -1;
    for (int i = 0; i < schedule->set->count; i++) {
        bool suits = (strcmp(schedule->set->cases[i].group, group) == 0) == within;
        int rank = (2 * schedule->chosen[i] + suits) * SHUFFLE +
                   (int)random_below(&picking->session->random, SHUFFLE);
        if (!picking->taken[i] && rank > highest) {
            highest = rank;
            best = i;
        }
    }
    picking->taken[best] = true;
    picking->count++;
    return best;
}

/* Half are from the case's own group and half from another, or the list would give the group away.
 */
Answers quiz_answers(DrillSession *session)
{
    const CaseSet *set = session->schedule.set;
    const char *group = set->cases[session->index].group;
    Picking picking = {session, .count = 1};
    picking.taken[session->index] = true;
    while (picking.count < MAX_ANSWERS && picking.count < set->count) {
        bool changes_group = picking.count == MAX_ANSWERS / 2;
        int picked = pick(&picking, group, !changes_group);
        group = changes_group ? set->cases[picked].group : group;
    }
    Answers answers = {0};
    for (int i = 0; i < set->count; i++)
        if (picking.taken[i])
            answers.cases[answers.count++] = i;
    return answers;
}

bool quiz_is_right(const DrillSession *session, int index)
{
    const Case *item = &session->schedule.set->cases[index];
    return index == session->index ||
           case_fit(session->puzzle, &item->goal, &item->looks, &session->start, &(CaseFit){0});
}

bool quiz_shows(const Puzzle *puzzle, PlaceId place)
{
    const Vec3 eye = {1, 1, 1};
    return vec3_dot(puzzle->faces[puzzle->places[place].face].normal, eye) > 0;
}
