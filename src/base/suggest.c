#include "base/suggest.h"

#include "base/number.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_WORD = 40 };

static bool same(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Letters added, dropped, changed, or swapped with a neighbour. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (int i = 0; i <= a_length; i++)
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = min_int(min_int(cost[i - 1][j], cost[i][j - 1]) + 1,
                                 cost[i - 1][j - 1] + !same(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1]))
                cost[i][j] = min_int(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[a_length][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *known)
{
    int typed_length = (int)strnlen(suggestion->typed, LONGEST_WORD);
    int known_length = (int)strnlen(known, LONGEST_WORD);
    int distance = edit_distance(suggestion->typed, typed_length, known, known_length);
    bool begins_it = typed_length >= 3 && strncmp(suggestion->typed, known, typed_length) == 0;
    if (!begins_it && distance > (known_length + 1) / 3)
        return;
    if (!suggestion->best || distance < suggestion->distance) {
        suggestion->best = known;
        suggestion->distance = distance;
    }
}
