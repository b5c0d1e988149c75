#include "search/general/route.h"

#include "base/number.h"
#include "base/random.h"
#include "search/holding.h"

#include <stdlib.h>
#include <string.h>

static bool commute(const MoveSet *set, int a, int b)
{
    return set->commuting[set->family[a]] >> set->family[b] & 1;
}

/* A loose move commutes with every other, as a pyraminx's tip does. */
static bool is_loose(const MoveSet *set, int move)
{
    return __builtin_popcountll(set->commuting[set->family[move]]) == set->family_count;
}

static Path with_loose_moves_first(const MoveSet *set, const Path *path)
{
    Path sorted = {0};
    for (int loose = 1; loose >= 0; loose--)
        for (int i = 0; i < path->count; i++)
            if (is_loose(set, path->moves[i]) == loose)
                sorted.moves[sorted.count++] = path->moves[i];
    return sorted;
}

/* Whether a move could as well be made before, or after, all of those from `first` up to `end`. */
static bool can_pass(const MoveSet *set, const Path *path, int at, int first, int end)
{
    for (int i = first; i < end; i++)
        if (!commute(set, path->moves[at], path->moves[i]))
            return false;
    return true;
}

static bool is_goal_after(const Target *target, const Token *from, const uint8_t *moves, int count)
{
    Token tokens[MAX_PIECES];
    for (int i = 0; i < count; i++, from = tokens)
        tracker_turn(&target->tracker, from, moves[i], tokens);
    return target_finish(target, tracker_key(&target->tracker, from)) != NULL;
}

static bool path_is_padded(const Target *target, const Permutation *position, const Path *path)
{
    Token tokens[MAX_PIECES];
    tracker_read(&target->tracker, position, tokens);
    for (int i = 0; i < path->count; i++) {
        if (is_goal_after(target, tokens, NULL, 0) ||
            (can_pass(&target->set, path, i, i + 1, path->count) &&
             is_goal_after(target, tokens, path->moves + i + 1, path->count - i - 1)))
            return true;
        tracker_turn(&target->tracker, tokens, path->moves[i], tokens);
    }
    return false;
}

static bool side_is_padded(const Target *target, Permutation position, const Path *premoves,
                           const Path *path)
{
    for (int i = 0; i < premoves->count; i++)
        permutation_precede(target->puzzle, &position,
                            move_inverse(target->set.moves[premoves->moves[i]]));
    Path sorted = with_loose_moves_first(&target->set, path);
    return path_is_padded(target, &position, path) ||
           (memcmp(sorted.moves, path->moves, path->count) != 0 &&
            path_is_padded(target, &position, &sorted));
}

bool route_is_padded(const Target *target, const Route *route)
{
    const Path *normal = route->normal;
    for (int i = 0; target->auf_count > 1 && i < normal->count; i++)
        if (move_same_layers(target->set.moves[normal->moves[i]], target->aufs[1]) &&
            can_pass(&target->set, normal, i, 0, i))
            return true;
    const Permutation *position = &route->start->position;
    return side_is_padded(target, *position, route->inverse, normal) ||
           (route->inverse->count &&
            side_is_padded(target, permutation_inverse(target->puzzle, position), normal,
                           route->inverse));
}

static bool is_goal(const Target *target, const Pattern *pattern)
{
    Token tokens[MAX_PIECES];
    tracker_read_goal(&target->tracker, pattern, tokens);
    return is_goal_after(target, tokens, NULL, 0);
}

/* Whether the loose moves can leave a start short of the goal, but where the others reach it. */
static bool others_can_finish(const Target *target, const Starts *starts, const Alg *loose,
                              const Alg *others)
{
    Patterns nearby = {0};
    for (size_t i = 0; i < starts->count; i++) {
        Pattern start = target_pattern(target, &starts->items[i].position);
        patterns_add(&nearby, &start);
    }
    patterns_close(target->puzzle, &nearby, loose);
    bool can = false;
    for (size_t goal = 0; !can && goal < target->patterns.count; goal++) {
        Reach *reach = reach_create(target->puzzle, others, &target->patterns.patterns[goal]);
        for (size_t i = 0; !can && i < nearby.count; i++)
            can = !reach_obstacle(reach, &nearby.patterns[i]) &&
                  !is_goal(target, &nearby.patterns[i]);
        reach_free(reach);
    }
    free(nearby.patterns);
    return can;
}

/* How long a sequence of this length can grow without meeting the goal, up to LONGEST_SEARCH. */
static int longest_detour(const Target *target, const Token *from, uint64_t barred, int length)
{
    const MoveSet *set = &target->set;
    int longest = length;
    for (int move = 0; move < set->count && longest < LONGEST_SEARCH; move++) {
        Token tokens[MAX_PIECES];
        tracker_turn(&target->tracker, from, move, tokens);
        if (!move_set_allows(set, barred, move) || is_goal_after(target, tokens, NULL, 0))
            continue;
        /* Moves that commute are tried in every order, as only some orders may meet the goal. */
        int family = set->family[move];
        uint64_t next = (barred & set->commuting[family]) | (uint64_t)1 << family;
        longest = max_int(longest, longest_detour(target, tokens, next, length + set->cost[move]));
    }
    return longest;
}

/* Read backwards, each side of a route that is not padded leaves the goal and never comes back. */
static int longest_side(const Target *target)
{
    int longest = 0;
    for (size_t i = 0; i < target->patterns.count && longest < LONGEST_SEARCH; i++) {
        Token tokens[MAX_PIECES];
        tracker_read_goal(&target->tracker, &target->patterns.patterns[i], tokens);
        longest = max_int(longest, longest_detour(target, tokens, 0, 0));
    }
    return longest;
}

int route_longest_unpadded(const Target *target, const Starts *starts)
{
    const MoveSet *set = &target->set;
    Alg loose = {0}, others = {0};
    for (int move = 0; move < set->count; move++)
        if (move_set_leads_family(set, move))
            alg_add(is_loose(set, move) ? &loose : &others, set->moves[move]);
    int longest = (int)loose.count * set->highest_cost;
    if (target->question->niss)
        longest = 2 * (others.count ? longest_side(target) : longest);
    else if (others.count && (!loose.count || others_can_finish(target, starts, &loose, &others)))
        longest = LONGEST_SEARCH;
    alg_free(&loose);
    alg_free(&others);
    return longest;
}

/* Each move counts as what it would be called had the puzzle not been rotated, and with the first
 * moment at which it could be made. So R L and L R come to the same. */
static uint64_t identity_of(const Target *target, const Path *path, int holding)
{
    const Puzzle *puzzle = target->puzzle;
    int back = holding ? holding_inverse(puzzle, holding) : 0, moments[LONGEST_SEARCH];
    uint64_t identity = 0;
    for (int i = 0; i < path->count; i++) {
        moments[i] = 1;
        for (int earlier = 0; earlier < i; earlier++)
            if (!commute(&target->set, path->moves[earlier], path->moves[i]))
                moments[i] = max_int(moments[i], moments[earlier] + 1);
        Move move = move_as_held(puzzle, back, target->set.moves[path->moves[i]]);
        Random scatter =
            random_seeded((uint64_t)moments[i] << 32 | move.axis << 24 | move.first << 16 |
                          move.last << 8 | move_steps(puzzle, move));
        identity += random_next(&scatter);
    }
    return identity;
}

static int add_path(const MoveSet *set, const Path *path, Alg *alg)
{
    int length = 0;
    for (int i = 0; i < path->count; i++) {
        alg_add(alg, set->moves[path->moves[i]]);
        length += set->cost[path->moves[i]];
    }
    return length;
}

/* Writes a block of more than half the layers as the other layers and a rotation, and then renames
 * the moves to do without the rotations. */
static void replace_stand_ins(const Puzzle *puzzle, Alg *moves)
{
    Alg rotated = {0};
    for (size_t i = 0; i < moves->count; i++)
        if (moves->moves[i].first == 0)
            add_as_blocks(puzzle, &rotated, moves->moves[i]);
        else
            alg_add(&rotated, moves->moves[i]);
    moves->count = 0;
    add_without_rotations(puzzle, moves, &rotated);
    alg_free(&rotated);
}

Solution route_solution(const Target *target, const Route *route)
{
    const Puzzle *puzzle = target->puzzle;
    const Start *start = route->start;
    Solution solution = {0};
    /* Where only the best is kept, it does not matter which others are the same. */
    if (target->question->count != 1)
        solution.identity = identity_of(target, route->normal, start->holding) +
                            3 * identity_of(target, route->inverse, start->colouring);
    alg_add_holding(puzzle, &solution.moves, start->holding);
    if (start->auf.amount)
        alg_add(&solution.moves, start->auf);
    solution.length = add_path(&target->set, route->normal, &solution.moves);
    if ((int)solution.moves.count == route->normal->count && !route->finish.amount)
        solution.effort = route->normal->effort;
    if (target->has_stand_ins)
        replace_stand_ins(puzzle, &solution.moves);
    if (route->finish.amount)
        alg_add_merged(puzzle, &solution.moves, route->finish);
    /* The inverse is turned in the same colours, so it needs the same rotation. */
    if (route->inverse->count)
        alg_add_holding(puzzle, &solution.on_inverse, start->colouring);
    solution.length += add_path(&target->set, route->inverse, &solution.on_inverse);
    return solution;
}
