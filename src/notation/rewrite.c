#include "notation/rewrite.h"

#include <string.h>

/* How far back a move looks for one to join. A tip commutes with everything, so without a limit
 * each could look back over a million moves. */
enum { FURTHEST_JOIN = 64 };

void alg_invert(Alg *alg)
{
    for (size_t start = 0, end = alg->count; start < end; start++) {
        Move first = alg->moves[start];
        alg->moves[start] = move_inverse(alg->moves[--end]);
        alg->moves[end] = move_inverse(first);
    }
}

void alg_mirror(const Puzzle *puzzle, Alg *alg)
{
    for (size_t i = 0; i < alg->count; i++)
        alg->moves[i] = move_mirrored(puzzle, alg->moves[i]);
}

/* The earlier turn of the same layers that the move can be brought next to, or NULL. */
static Move *partner_of(const Puzzle *puzzle, Move *moves, size_t count, Move move)
{
    size_t nearest = count;
    while (nearest > 0 && count - nearest < FURTHEST_JOIN &&
           !move_same_layers(moves[nearest - 1], move) &&
           moves_commute(puzzle, moves[nearest - 1], move))
        nearest--;
    return nearest > 0 && move_same_layers(moves[nearest - 1], move) ? &moves[nearest - 1] : NULL;
}

void alg_simplify(const Puzzle *puzzle, Alg *alg)
{
    size_t kept = 0;
    for (size_t i = 0; i < alg->count; i++) {
        Move move = alg->moves[i], *partner = partner_of(puzzle, alg->moves, kept, move);
        if (!partner) {
            alg->moves[kept++] = move;
            continue;
        }
        *partner = move_with_amount(puzzle, move, partner->amount + move.amount);
        if (partner->amount == 0)
            memmove(partner, partner + 1, (size_t)(alg->moves + --kept - partner) * sizeof move);
    }
    alg->count = kept;
}
