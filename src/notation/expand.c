/* What a written algorithm comes to: its moves one by one, or just their effect. */
#include "notation/notation.h"
#include "notation/syntax.h"

#include "notation/rewrite.h"
#include <stdlib.h>

static void expand_node(const Node *nodes, size_t index, Alg *alg);

static void expand_span(const Node *nodes, size_t start, size_t end, Alg *alg)
{
    for (size_t index = start; index < end; index = nodes[index].end)
        expand_node(nodes, index, alg);
}

static void add_inverse_of(Alg *alg, size_t start, size_t end)
{
    while (end > start)
        alg_add(alg, move_inverse(alg->moves[--end]));
}

/* Each part is expanded once and then copied, so the work is bounded by the result's length. */
static void expand_node(const Node *nodes, size_t index, Alg *alg)
{
    const Node *node = &nodes[index];
    if (node->kind == NODE_MOVE)
        alg_add(alg, node->move);
    if (node->kind == NODE_MOVE || node->length == 0)
        return;
    size_t start = alg->count;
    expand_span(nodes, index + 1, node->middle, alg);
    size_t middle = alg->count;
    expand_span(nodes, node->middle, node->end, alg);
    size_t end = alg->count;
    if (node->kind != NODE_GROUP)
        add_inverse_of(alg, start, middle);
    if (node->kind == NODE_COMMUTATOR)
        add_inverse_of(alg, middle, end);
    if (node->inverted)
        alg_invert(&(Alg){.moves = alg->moves + start, .count = alg->count - start});
    for (size_t copied = start; copied < alg->count && alg->count < start + node->length; copied++)
        alg_add(alg, alg->moves[copied]);
}

/* Expands the syntax unless it comes to more than `most` moves, and releases it. */
static bool expand_within(Syntax syntax, uint32_t most, Alg *alg)
{
    bool fits = syntax.nodes[0].length <= most;
    if (fits)
        expand_node(syntax.nodes, 0, alg);
    free(syntax.nodes);
    return fits;
}

bool alg_parse(const Puzzle *puzzle, const char *text, Alg *alg, Error *error)
{
    Syntax syntax;
    return syntax_parse(puzzle, text, &syntax, error) &&
           (expand_within(syntax, MAX_ALG_MOVES, alg) ||
            FAIL(error, "an algorithm is at most 1,000,000 moves with its repeats"));
}

bool alg_parse_short(const Puzzle *puzzle, const char *text, uint32_t most, Alg *alg)
{
    Syntax syntax;
    return syntax_parse(puzzle, text, &syntax, &(Error){0}) && expand_within(syntax, most, alg);
}

Alg alg_of(const Puzzle *puzzle, const char *text)
{
    Alg alg = {0};
    Error error;
    if (!alg_parse(puzzle, text, &alg, &error))
        abort();
    return alg;
}

static Permutation effect_of_bracket(const Puzzle *puzzle, const Node *nodes, size_t index);

/* The inverse is built and then inverted, because putting a move in front of a permutation is
 * quicker than putting it behind. */
static Permutation effect_of_span(const Puzzle *puzzle, const Node *nodes, size_t start, size_t end)
{
    Permutation undoing = permutation_identity(puzzle);
    for (size_t index = start; index < end; index = nodes[index].end) {
        if (nodes[index].kind == NODE_MOVE) {
            permutation_precede(puzzle, &undoing, move_inverse(nodes[index].move));
        } else if (nodes[index].length) {
            Permutation bracket = effect_of_bracket(puzzle, nodes, index);
            bracket = permutation_inverse(puzzle, &bracket);
            undoing = permutation_then(puzzle, &bracket, &undoing);
        }
    }
    return permutation_inverse(puzzle, &undoing);
}

static void then_undo(const Puzzle *puzzle, Permutation *effect, const Permutation *part)
{
    Permutation inverse = permutation_inverse(puzzle, part);
    *effect = permutation_then(puzzle, effect, &inverse);
}

static Permutation effect_of_bracket(const Puzzle *puzzle, const Node *nodes, size_t index)
{
    const Node *node = &nodes[index];
    Permutation first = effect_of_span(puzzle, nodes, index + 1, node->middle);
    Permutation effect = first;
    if (node->kind != NODE_GROUP) {
        Permutation second = effect_of_span(puzzle, nodes, node->middle, node->end);
        effect = permutation_then(puzzle, &first, &second);
        then_undo(puzzle, &effect, &first);
        if (node->kind == NODE_COMMUTATOR)
            then_undo(puzzle, &effect, &second);
    }
    if (node->inverted)
        effect = permutation_inverse(puzzle, &effect);
    return node->repeats == 1 ? effect : permutation_power(puzzle, &effect, node->repeats);
}

bool permutation_parse(const Puzzle *puzzle, const char *text, Permutation *permutation,
                       Error *error)
{
    Syntax syntax;
    if (!syntax_parse(puzzle, text, &syntax, error))
        return false;
    *permutation = effect_of_span(puzzle, syntax.nodes, 1, syntax.count);
    free(syntax.nodes);
    return true;
}
