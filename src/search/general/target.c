#include "search/general/target.h"

#include "base/memory.h"
#include "notation/notation.h"

#include <stdlib.h>
#include <string.h>

/* Whether two moves differ anywhere that a labelled sticker could be. */
static bool differ(const Puzzle *puzzle, const bool *labelled_orbits, Move a, Move b)
{
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (labelled_orbits[puzzle->places[place].orbit] &&
            move_landing(puzzle, a, place) != move_landing(puzzle, b, place))
            return true;
    return false;
}

/* A move is of no use where it takes no piece of the goal, as with tips. Where one solution is
 * enough, neither is a move that does the same as an easier one, as Rw does to corners. */
static bool is_useful(const Target *target, const bool *labelled_orbits, const Alg *all, Move move)
{
    const Puzzle *puzzle = target->puzzle;
    Metric metric = target->question->metric;
    for (size_t i = 0; target->question->count == 1 && i < all->count; i++) {
        Move other = all->moves[i];
        if (other.axis == move.axis &&
            metric_move_length(puzzle, metric, other) <= metric_move_length(puzzle, metric, move) &&
            comfort_feel(puzzle, other).effort < comfort_feel(puzzle, move).effort &&
            !differ(puzzle, labelled_orbits, other, move))
            return false;
    }
    return differ(puzzle, labelled_orbits, move, (Move){0});
}

/* Whether some piece is in the last layer of every axis, as a cube's DBL corner is. */
static bool has_far_corner(const Puzzle *puzzle)
{
    for (int place = 0; place < puzzle->place_count; place++) {
        int axis = 0;
        while (axis < puzzle->axis_count &&
               puzzle->places[place].layer[axis] == puzzle->layer_count - 1)
            axis++;
        if (axis == puzzle->axis_count)
            return true;
    }
    return false;
}

/* Slices and wide turns can leave a solved cube in any of 24 holdings, which would make the tables
 * 24 times as large. Turning Rw in place of L keeps one corner still, and so leaves one holding. */
static void keep_one_corner_still(Target *target, Alg *families)
{
    const Puzzle *puzzle = target->puzzle;
    const Question *question = target->question;
    target->has_stand_ins = question->goal.whole && !question->any_auf &&
                            puzzle->layer_count > (question->metric == METRIC_STM ? 2 : 3) &&
                            has_far_corner(puzzle);
    for (size_t i = 0; target->has_stand_ins && i < families->count; i++) {
        Move *move = &families->moves[i];
        if (move->last == puzzle->layer_count - 1)
            *move = (Move){move->axis, 0, (uint8_t)(move->first - 1), move->amount};
    }
}

static void choose_families(Target *target)
{
    const Puzzle *puzzle = target->puzzle;
    const Question *question = target->question;
    Alg all = {0};
    alg_add_all(&all, &question->families);
    if (all.count == 0) {
        families_usual(puzzle, question->metric, !question->goal.whole, &all);
        keep_one_corner_still(target, &all);
    }
    bool labelled_orbits[MAX_PLACES] = {false};
    for (int place = 0; place < puzzle->place_count; place++)
        labelled_orbits[puzzle->places[place].orbit] |= question->goal.pattern.stickers[place] != 0;
    for (size_t i = 0; i < all.count; i++)
        if (is_useful(target, labelled_orbits, &all, all.moves[i]))
            alg_add(&target->families, all.moves[i]);
    alg_free(&all);
}

Move target_top_turn(const Puzzle *puzzle)
{
    Alg turn = alg_of(puzzle, "U");
    Move move = turn.moves[0];
    alg_free(&turn);
    return move;
}

static void list_aufs(Target *target)
{
    const Puzzle *puzzle = target->puzzle;
    target->auf_count = target->question->any_auf ? puzzle->step_count : 1;
    for (int i = 1; i < target->auf_count; i++)
        target->aufs[i] =
            move_with_amount(puzzle, target_top_turn(puzzle), i % 2 ? (i + 1) / 2 : -i / 2);
}

static void list_holdings(Target *target)
{
    const Puzzle *puzzle = target->puzzle;
    target->holdings = allocate(puzzle->holding_count, sizeof *target->holdings);
    for (int holding = 0; holding < puzzle->holding_count; holding++)
        for (PlaceId place = 0; place < puzzle->place_count; place++)
            target->holdings[holding].landing[place] = place_as_held(puzzle, holding, place);
}

/* Whether the labelled stickers that no move shifts show how the puzzle is held, as a 3x3's centres
 * do. The usual moves solve any possible state in some holding, so they then reach the goal from
 * every position that has those stickers right. That spares a large puzzle most of its set-up. */
static bool pins_the_holding(const Target *target)
{
    const Puzzle *puzzle = target->puzzle;
    const uint8_t *labels = target->question->goal.pattern.stickers;
    bool told_apart[MAX_HOLDINGS] = {true};
    for (PlaceId place = 0; place < puzzle->place_count; place++) {
        bool is_fixed = labels[place];
        for (size_t i = 0; is_fixed && i < target->families.count; i++)
            is_fixed = move_landing(puzzle, target->families.moves[i], place) == place;
        for (int holding = 1; is_fixed && holding < puzzle->holding_count; holding++)
            told_apart[holding] |=
                labels[target->holdings[holding].landing[place]] != labels[place];
    }
    return !memchr(told_apart, 0, puzzle->holding_count);
}

static bool reaches_a_pattern(const Target *target, const Pattern *pattern)
{
    for (size_t i = 0; i < target->reach_count; i++)
        if (!reach_obstacle(target->reaches[i], pattern))
            return true;
    return false;
}

static void add_reach(Target *target, const Pattern *pattern)
{
    target->reaches =
        reserve(target->reaches, &target->reach_capacity, target->reach_count + 1, sizeof(Reach *));
    target->reaches[target->reach_count++] =
        reach_create(target->puzzle, &target->families, pattern);
}

/* A whole puzzle is solved however it ends up held. Holdings that the moves cannot turn the solved
 * puzzle to would only make the tables larger: a position is recoloured instead. */
static void add_holdings(Target *target)
{
    const Puzzle *puzzle = target->puzzle;
    const Pattern *solved = &target->question->goal.pattern;
    Reach *with_auf = NULL;
    if (target->auf_count > 1) {
        Alg moves = {0};
        alg_add_all(&moves, &target->families);
        alg_add(&moves, target->aufs[1]);
        with_auf = reach_create(puzzle, &moves, solved);
        alg_free(&moves);
    }
    for (int holding = 1; holding < puzzle->holding_count; holding++) {
        Pattern held = *solved;
        state_hold(puzzle, &held, holding);
        if (!reach_obstacle(with_auf ? with_auf : target->reaches[0], &held))
            patterns_add(&target->patterns, &held);
    }
    if (with_auf)
        reach_free(with_auf);
}

static void list_patterns(Target *target)
{
    const Puzzle *puzzle = target->puzzle;
    const Goal *goal = &target->question->goal;
    Patterns *list = &target->patterns;
    patterns_add(list, &goal->pattern);
    target->needs_no_reach = target->question->families.count == 0 && pins_the_holding(target);
    if (!target->needs_no_reach)
        add_reach(target, &goal->pattern);
    if (goal->whole && !target->needs_no_reach)
        add_holdings(target);
    if (goal->named && goal->named->free_moves) {
        Alg free_moves = alg_of(puzzle, goal->named->free_moves);
        patterns_close(puzzle, list, &free_moves);
        alg_free(&free_moves);
    }
    target->patterns_end[0] = list->count;
    for (int auf = 1; auf < target->auf_count; auf++) {
        for (size_t i = 0; i < target->patterns_end[0]; i++) {
            Pattern before = list->patterns[i];
            state_turn(puzzle, &before, move_inverse(target->aufs[auf]));
            patterns_add(list, &before);
        }
        target->patterns_end[auf] = list->count;
    }
}

static void track_moves(Target *target, const Alg *families)
{
    const Puzzle *puzzle = target->puzzle;
    move_set_init(&target->set, puzzle, families, target->question->metric);
    /* With stand-ins, what is turned in the end is not known until a solution is written out. */
    if (target->has_stand_ins)
        memset(target->set.feel, 0, sizeof target->set.feel);
    /* Three layers have two cuts, so two blocks make anything that can be made about one axis. */
    if (target->has_stand_ins && puzzle->layer_count == 3)
        move_set_keep_slices_apart(&target->set, puzzle);
    tracker_init(&target->tracker, puzzle, &target->set, &target->patterns);
}

static bool shifts_a_token(const Tracker *tracker, int move)
{
    for (int token = 0; token < tracker->token_count; token++)
        if (tracker->after[move * tracker->token_count + token] != token)
            return true;
    return false;
}

/* A move may take pieces of the goal's kind, yet none that these moves can bring home. It would
 * only make endless copies of each solution. */
static void drop_idle_moves(Target *target)
{
    const MoveSet *set = &target->set;
    Alg busy = {0};
    for (int move = 0; move < set->count; move++)
        if (move_set_leads_family(set, move) && shifts_a_token(&target->tracker, move))
            alg_add(&busy, set->moves[move]);
    if (busy.count < target->families.count) {
        tracker_free(&target->tracker);
        track_moves(target, &busy);
    }
    alg_free(&busy);
}

Target *target_create(const Puzzle *puzzle, const Question *question)
{
    Target *target = allocate(1, sizeof *target);
    target->puzzle = puzzle;
    target->question = question;
    choose_families(target);
    list_holdings(target);
    list_aufs(target);
    list_patterns(target);
    track_moves(target, &target->families);
    drop_idle_moves(target);
    for (size_t i = 0; i < target->patterns.count; i++) {
        const Pattern *pattern = &target->patterns.patterns[i];
        Token tokens[MAX_PIECES];
        tracker_read_goal(&target->tracker, pattern, tokens);
        key_set_add(&target->keys, tracker_key(&target->tracker, tokens));
        if (!target->needs_no_reach && !reaches_a_pattern(target, pattern))
            add_reach(target, pattern);
    }
    return target;
}

void target_free(Target *target)
{
    for (size_t i = 0; i < target->reach_count; i++)
        reach_free(target->reaches[i]);
    free(target->reaches);
    free(target->holdings);
    key_set_free(&target->keys);
    free(target->patterns.patterns);
    tracker_free(&target->tracker);
    alg_free(&target->families);
    free(target);
}

Pattern target_pattern(const Target *target, const Permutation *position)
{
    Pattern pattern = target->question->goal.pattern;
    state_permute(target->puzzle, &pattern, position);
    return pattern;
}

bool target_is_reachable(const Target *target, const Permutation *position)
{
    Token tokens[MAX_PIECES];
    if (!tracker_read(&target->tracker, position, tokens))
        return false;
    if (target->needs_no_reach)
        return true;
    Pattern pattern = target_pattern(target, position);
    return reaches_a_pattern(target, &pattern);
}

const Move *target_finish(const Target *target, uint64_t key)
{
    int64_t number = key_set_find(&target->keys, key);
    if (number < 0)
        return NULL;
    int auf = 0;
    while ((size_t)number >= target->patterns_end[auf])
        auf++;
    return &target->aufs[auf];
}
