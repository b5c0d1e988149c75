#include "modes/train/quiz.h"

#include <string.h>

enum { SHUFFLE = 1000 };

/* Look-alikes come first, and then the cases that the player is learning. Chance orders the rest.
 */
static int draw_rank(DrillSession *session, int index)
{
    const Case *cases = session->schedule.set->cases;
    int likeness = 4 * (index == session->index) +
                   2 * (strcmp(cases[index].group, cases[session->index].group) == 0) +
                   session->schedule.chosen[index];
    return likeness * SHUFFLE + (int)random_below(&session->random, SHUFFLE);
}

Answers quiz_answers(DrillSession *session)
{
    enum { TAKEN = -1 };
    int ranks[MAX_CASES] = {0}, count = session->schedule.set->count;
    for (int i = 0; i < count; i++)
        ranks[i] = draw_rank(session, i);
    for (int taken = 0; taken < MAX_ANSWERS; taken++) {
        int best = 0;
        for (int i = 0; i < count; i++)
            best = ranks[i] > ranks[best] ? i : best;
        ranks[best] = TAKEN;
    }
    Answers answers = {0};
    for (int i = 0; i < count; i++)
        if (ranks[i] == TAKEN)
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
