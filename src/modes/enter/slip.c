#include "modes/enter/slip.h"

#include "notation/notation.h"

enum { FURTHEST_BACK = 200, MOST_OUT_OF_STEP = 4, MOST_VARIANTS = 4 * MAX_AXES };

/* Estimates of how often each kind happens, beside the others. */
static const float kind_weights[] = {
    [SLIP_NONE] = 5,         [SLIP_WRONG_WAY] = 10,       [SLIP_WRONG_AMOUNT] = 4,
    [SLIP_WRONG_LAYERS] = 4, [SLIP_SKIPPED] = 5,          [SLIP_DOUBLED] = 3,
    [SLIP_HELD_WRONGLY] = 3, [SLIP_ALWAYS_WRONG_WAY] = 5, [SLIP_AHEAD] = 3,
};

/* Adds what was turned in place of the slip's own moves. */
static void add_mistake(const FollowedPlan *followed, const Slip *slip, Alg *moves)
{
    Alg own = alg_part(&followed->plan.moves, slip->at, slip->at + slip->count);
    switch (slip->kind) {
    case SLIP_NONE:
    case SLIP_SKIPPED:
        break;
    case SLIP_DOUBLED:
        alg_add_all(moves, &own);
        alg_add_all(moves, &own);
        break;
    case SLIP_HELD_WRONGLY:
        alg_add_holding(followed->puzzle, moves, slip->holding);
        alg_add_all(moves, &own);
        break;
    case SLIP_ALWAYS_WRONG_WAY:
        for (const Move *move = own.moves; move < own.moves + own.count; move++)
            alg_add(moves, move_same_layers(*move, own.moves[0]) ? move_inverse(*move) : *move);
        break;
    case SLIP_AHEAD:
        alg_add_all(moves, &own);
        break;
    default:
        alg_add(moves, slip->instead);
    }
}

static void add_later_moves(const FollowedPlan *followed, const Slip *slip, Alg *moves)
{
    for (size_t i = slip->at + slip->count; i < followed->made; i++)
        alg_add(moves, followed->plan.moves.moves[i]);
}

void slip_add_moves(const FollowedPlan *followed, const Slip *slip, Alg *moves)
{
    add_mistake(followed, slip, moves);
    add_later_moves(followed, slip, moves);
}

/* Goes back through the moves that were made, one at a time. */
typedef struct {
    const FollowedPlan *followed;
    SlipVisitor *visit;
    void *data;
    size_t at;
    State before;      /* Before that move, */
    Permutation later; /* and all the moves after it in one. */
    Alg scratch;
} Rewind;

/* `share` is the slip's part of its kind's weight. Most slips are noticed soon, so the weight falls
 * with every move made since. */
static void offer(Rewind *rewind, Slip slip, float share)
{
    const FollowedPlan *followed = rewind->followed;
    State result = rewind->before;
    slip.at = rewind->at;
    rewind->scratch.count = 0;
    add_mistake(followed, &slip, &rewind->scratch);
    if (slip.count != 1)
        add_later_moves(followed, &slip, &rewind->scratch);
    alg_apply(followed->puzzle, &rewind->scratch, &result);
    if (slip.count == 1)
        state_permute(followed->puzzle, &result, &rewind->later);
    size_t end = slip.at + slip.count, since = end < followed->made ? followed->made - end : 0;
    rewind->visit(rewind->data, &slip, &result,
                  kind_weights[slip.kind] * share / (float)(since + 3));
}

typedef struct {
    Move moves[MOST_VARIANTS];
    int count;
} Variants;

static void add_variant(const Puzzle *puzzle, Variants *variants, Move meant, Move made)
{
    for (int i = 0; i < variants->count; i++)
        if (move_equal(puzzle, variants->moves[i], made))
            return;
    if (!move_same_layers(made, meant))
        variants->moves[variants->count++] = made;
}

/* As many layers at any other face, turned as far either way. */
static Variants at_other_faces(const Puzzle *puzzle, Move meant)
{
    Variants variants = {0};
    int far = puzzle->layer_count - 1;
    for (int axis = 0; axis < puzzle->axis_count; axis++) {
        Move near_end = {(uint8_t)axis, meant.first, meant.last, meant.amount};
        Move far_end = {(uint8_t)axis, (uint8_t)(far - meant.last), (uint8_t)(far - meant.first),
                        meant.amount};
        add_variant(puzzle, &variants, meant, near_end);
        add_variant(puzzle, &variants, meant, move_inverse(near_end));
        add_variant(puzzle, &variants, meant, far_end);
        add_variant(puzzle, &variants, meant, move_inverse(far_end));
    }
    return variants;
}

/* A layer more or fewer on either side, or only one end of a wide turn. */
static Variants at_other_depths(const Puzzle *puzzle, Move meant)
{
    Variants variants = {0};
    for (int first = meant.first - 1; first <= meant.first + 1; first++)
        for (int last = meant.last - 1; last <= meant.last + 1; last++)
            if (first >= 0 && first <= last && last < puzzle->layer_count)
                add_variant(puzzle, &variants, meant,
                            (Move){meant.axis, (uint8_t)first, (uint8_t)last, meant.amount});
    add_variant(puzzle, &variants, meant,
                (Move){meant.axis, meant.first, meant.first, meant.amount});
    add_variant(puzzle, &variants, meant, (Move){meant.axis, meant.last, meant.last, meant.amount});
    return variants;
}

static void offer_variants(Rewind *rewind, Variants variants)
{
    for (int i = 0; i < variants.count; i++)
        offer(rewind, (Slip){SLIP_WRONG_LAYERS, .count = 1, .instead = variants.moves[i]},
              1.0F / (float)variants.count);
}

static void offer_wrong_turns(Rewind *rewind, Move meant)
{
    const Puzzle *puzzle = rewind->followed->puzzle;
    for (int steps = 1; steps < puzzle->axes[meant.axis].step_count; steps++) {
        Move made = move_with_amount(puzzle, meant, steps);
        bool is_reversed = move_equal(puzzle, made, move_inverse(meant));
        if (!move_equal(puzzle, made, meant))
            offer(rewind,
                  (Slip){is_reversed ? SLIP_WRONG_WAY : SLIP_WRONG_AMOUNT, .count = 1,
                         .instead = made},
                  1);
    }
    if (move_is_rotation(puzzle, meant))
        return;
    offer_variants(rewind, at_other_faces(puzzle, meant));
    offer_variants(rewind, at_other_depths(puzzle, meant));
}

/* The hold is mostly lost when the puzzle is picked up or turned over. */
static void offer_wrong_holds(Rewind *rewind)
{
    const Puzzle *puzzle = rewind->followed->puzzle;
    bool is_new_hold = rewind->at == 0 ||
                       move_is_rotation(puzzle, rewind->followed->plan.moves.moves[rewind->at - 1]);
    for (int holding = 1; holding < puzzle->holding_count; holding++)
        offer(rewind, (Slip){SLIP_HELD_WRONGLY, .count = 1, .holding = holding},
              (is_new_hold ? 8.0F : 1.0F) / (float)puzzle->holding_count /
                  (float)puzzle->holdings[holding].rotation_count);
}

static bool is_first_of_its_layers(const Move *moves, size_t at)
{
    for (size_t i = 0; i < at; i++)
        if (move_same_layers(moves[i], moves[at]))
            return false;
    return true;
}

static void offer_slips_of_many_moves(Rewind *rewind)
{
    const FollowedPlan *followed = rewind->followed;
    size_t since = followed->made - rewind->at;
    const PlanEntry *entry = plan_entry_at(&followed->plan, rewind->at);
    if (entry->first_move == rewind->at && entry->move_count > 1 && entry->move_count <= since) {
        offer(rewind, (Slip){SLIP_SKIPPED, .count = entry->move_count}, 0.5F);
        offer(rewind, (Slip){SLIP_DOUBLED, .count = entry->move_count}, 0.5F);
    }
    if (since > 1 && since <= MOST_OUT_OF_STEP)
        offer(rewind, (Slip){SLIP_SKIPPED, .count = since}, 1.0F / (float)since);
    if (since > 1 && is_first_of_its_layers(followed->plan.moves.moves, rewind->at))
        offer(rewind, (Slip){SLIP_ALWAYS_WRONG_WAY, .count = since}, 0.2F);
}

void slips_visit(const FollowedPlan *followed, SlipVisitor *visit, void *data)
{
    const Puzzle *puzzle = followed->puzzle;
    const Alg *line = &followed->plan.moves;
    Rewind rewind = {followed,       visit,           data,
                     followed->made, followed->start, .later = permutation_identity(puzzle)};
    for (size_t i = 0; i < followed->made; i++)
        state_turn(puzzle, &rewind.before, line->moves[i]);
    offer(&rewind, (Slip){.kind = SLIP_NONE}, 1);
    for (size_t ahead = 1; ahead <= MOST_OUT_OF_STEP && rewind.at + ahead <= line->count; ahead++)
        offer(&rewind, (Slip){SLIP_AHEAD, .count = ahead}, 1.0F / (float)ahead);
    /* The move on the screen may have been made already, and wrongly. */
    if (rewind.at < line->count)
        offer_wrong_turns(&rewind, line->moves[rewind.at]);
    while (rewind.at > 0 && followed->made - rewind.at < FURTHEST_BACK) {
        Move meant = line->moves[--rewind.at];
        state_turn(puzzle, &rewind.before, move_inverse(meant));
        offer_wrong_turns(&rewind, meant);
        offer(&rewind, (Slip){SLIP_SKIPPED, .count = 1}, 1);
        offer(&rewind, (Slip){SLIP_DOUBLED, .count = 1}, 1);
        offer_wrong_holds(&rewind);
        offer_slips_of_many_moves(&rewind);
        permutation_precede(puzzle, &rewind.later, meant);
    }
    alg_free(&rewind.scratch);
}

void slip_describe(const FollowedPlan *followed, const Slip *slip, Text *text)
{
    const Puzzle *puzzle = followed->puzzle;
    if (slip->kind == SLIP_NONE) {
        text_add(text, "Every turn was right.");
        return;
    }
    MoveName meant = move_name(puzzle, followed->plan.moves.moves[slip->at]);
    if (slip->kind == SLIP_ALWAYS_WRONG_WAY) {
        text_printf(text, "Every turn of the same layer as %s went the wrong way.", meant.text);
        return;
    }
    if (slip->kind == SLIP_HELD_WRONGLY) {
        text_printf(text, "It was held another way from move %zu on.", slip->at + 1);
        return;
    }
    if (slip->count == 1)
        text_printf(text, "Move %zu, %s, was ", slip->at + 1, meant.text);
    else
        text_printf(text, "Moves %zu to %zu were ", slip->at + 1, slip->at + slip->count);
    if (slip->kind == SLIP_WRONG_AMOUNT || slip->kind == SLIP_WRONG_LAYERS)
        text_printf(text, "made as %s.", move_name(puzzle, slip->instead).text);
    else
        text_add(text, slip->kind == SLIP_WRONG_WAY ? "turned the wrong way."
                       : slip->kind == SLIP_SKIPPED ? "left out."
                       : slip->kind == SLIP_DOUBLED ? "made twice."
                                                    : "made already.");
}
