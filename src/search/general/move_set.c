#include "search/general/move_set.h"

#include "base/memory.h"
#include "base/number.h"
#include "notation/notation.h"
#include "notation/spelling.h"
#include "search/blocks.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Keeps, for each family, the smallest step whose multiples are all that was asked for. */
static void add_family(const Puzzle *puzzle, Alg *families, Move move)
{
    size_t at = 0;
    while (at < families->count && !move_same_layers(families->moves[at], move))
        at++;
    int step = puzzle->step_count, earlier = at < families->count ? families->moves[at].amount : 0;
    while (puzzle->step_count % step || move.amount % step || earlier % step)
        step--;
    move.amount = (int8_t)step;
    if (at < families->count)
        families->moves[at] = move;
    else
        alg_add(families, move);
}

bool families_parse(const Puzzle *puzzle, const char *text, Alg *families, Error *error)
{
    char *spaced = copy_string(text);
    for (char *mark = spaced; (mark = strpbrk(mark, "<>,"));)
        *mark = ' ';
    Alg moves = {0};
    bool good = alg_parse(puzzle, spaced, &moves, error);
    for (size_t i = 0; good && i < moves.count; i++) {
        if (move_is_rotation(puzzle, moves.moves[i]))
            good = FAIL(error, "%s turns no layer; --any-colour tries every way to hold the puzzle",
                        move_name(puzzle, moves.moves[i]).text);
        else if (moves.moves[i].amount)
            add_family(puzzle, families, moves.moves[i]);
    }
    alg_free(&moves);
    free(spaced);
    if (good && (families->count == 0 || families->count > MAX_FAMILIES))
        return FAIL(error, "name from 1 to %d different turns, such as \"R U\"", MAX_FAMILIES);
    return good;
}

/* As a cube does, where the skewb and the pyraminx turn about corners. */
static bool turns_about_faces(const Puzzle *puzzle)
{
    Vec3 tip = puzzle->axes[0].direction;
    return vec3_nearly_equal(puzzle->faces[puzzle_face_toward(puzzle, tip)].normal, tip);
}

static bool has_name(const Puzzle *puzzle, Move move)
{
    Move read;
    return spelling_move(puzzle, spelling_of(puzzle, move), &read, &(Error){0}) &&
           move_equal(puzzle, read, move);
}

void families_usual(const Puzzle *puzzle, Metric metric, bool both_halves, Alg *families)
{
    uint8_t far = (uint8_t)(puzzle->layer_count - 1);
    for (uint8_t axis = 0; axis < puzzle->axis_count; axis++) {
        for (int cut = 0; cut < far; cut++)
            add_family(puzzle, families, block_turn(puzzle, axis, cut, 1));
        if (both_halves && puzzle->layer_count % 2 == 0 && turns_about_faces(puzzle))
            add_family(puzzle, families, (Move){axis, (uint8_t)(puzzle->layer_count / 2), far, 1});
        for (uint8_t first = 1; metric == METRIC_STM && first < far; first++)
            for (uint8_t last = first; last < far; last++)
                if (has_name(puzzle, (Move){axis, first, last, 1}))
                    add_family(puzzle, families, (Move){axis, first, last, 1});
    }
}

/* Of two turns that commute, the earlier family is written first, so the easier one leads. */
static void sort_families(const Puzzle *puzzle, const Alg *families, Move *sorted)
{
    for (size_t i = 0; i < families->count; i++) {
        size_t at = i;
        int effort = comfort_feel(puzzle, families->moves[i]).effort;
        for (; at > 0 && comfort_feel(puzzle, sorted[at - 1]).effort > effort; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = families->moves[i];
    }
}

static void list_followers(MoveSet *set)
{
    memset(set->follower_count, 0, sizeof set->follower_count);
    for (int move = 0; move < set->count; move++) {
        set->followers[NO_FAMILY][set->follower_count[NO_FAMILY]++] = (uint8_t)move;
        int family = set->family[move];
        if (!move_set_leads_family(set, move))
            continue;
        for (int next = 0; next < set->count; next++)
            if (move_set_allows(set, move_set_barred(set, 0, move), next))
                set->followers[family][set->follower_count[family]++] = (uint8_t)next;
    }
}

static void count_sequences(MoveSet *set)
{
    /* By the family before them, where the last row is for none, and by length. */
    int none = set->family_count;
    double(*after)[LONGEST_SEARCH + 1] = allocate((size_t)none + 1, sizeof *after);
    for (int length = 0; length <= LONGEST_SEARCH; length++) {
        for (int row = 0; row <= none; row++) {
            int family = row < none ? row : NO_FAMILY;
            double count = length == 0;
            for (int i = 0; i < set->follower_count[family]; i++) {
                int move = set->followers[family][i];
                if (set->cost[move] <= length)
                    count += after[set->family[move]][length - set->cost[move]];
            }
            after[row][length] = count;
        }
        set->sequences[length] = after[none][length];
        set->continuations[length] = 0;
        for (int family = 0; family < set->family_count; family++)
            set->continuations[length] += after[family][length] / set->family_count;
    }
    free(after);
}

void move_set_init(MoveSet *set, const Puzzle *puzzle, const Alg *families, Metric metric)
{
    assert(families->count <= MAX_FAMILIES);
    Move sorted[MAX_FAMILIES];
    sort_families(puzzle, families, sorted);
    memset(set, 0, sizeof *set);
    set->family_count = (int)families->count;
    set->highest_cost = 1;
    for (int family = 0; family < set->family_count; family++) {
        Move step = sorted[family];
        set->replacing[family] = (uint64_t)1 << family;
        int least = move_steps(puzzle, step);
        for (int steps = least; steps < puzzle->step_count; steps += least) {
            Move move = move_with_amount(puzzle, step, steps);
            int cost = metric_move_length(puzzle, metric, move);
            set->highest_cost = max_int(set->highest_cost, cost);
            set->moves[set->count] = move;
            set->feel[set->count] = comfort_feel(puzzle, move);
            set->cost[set->count] = (uint8_t)cost;
            set->family[set->count++] = (uint8_t)family;
        }
        for (int other = 0; other < set->family_count; other++)
            set->commuting[family] |= (uint64_t)moves_commute(puzzle, step, sorted[other]) << other;
    }
    list_followers(set);
    count_sequences(set);
}

void move_set_keep_slices_apart(MoveSet *set, const Puzzle *puzzle)
{
    for (int a = 0; a < set->count; a++)
        for (int b = 0; b < set->count; b++)
            if (set->moves[a].axis == set->moves[b].axis &&
                move_length(puzzle, set->moves[a]) + move_length(puzzle, set->moves[b]) > 2)
                set->replacing[set->family[a]] |= (uint64_t)1 << set->family[b];
    list_followers(set);
    count_sequences(set);
}
