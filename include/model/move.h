/* What a move does, and the same move as seen from another way of holding the puzzle. */
#pragma once

#include "model/puzzle.h"

static inline bool move_takes(const Puzzle *puzzle, Move move, PlaceId place)
{
    int layer = puzzle->places[place].layer[move.axis];
    return layer >= move.first && layer <= move.last;
}

/* The amount as clockwise steps, from 0 to one short of a whole turn. */
static inline int move_steps(const Puzzle *puzzle, Move move)
{
    return move.amount < 0 ? move.amount + puzzle->axes[move.axis].step_count : move.amount;
}

/* Where the sticker at `place` is after the move. */
static inline PlaceId move_landing(const Puzzle *puzzle, Move move, PlaceId place)
{
    if (!move_takes(puzzle, move, place))
        return place;
    return puzzle->landing[move.axis][move_steps(puzzle, move)][place];
}

static inline Move move_inverse(Move move)
{
    move.amount = (int8_t)-move.amount;
    return move;
}

/* The angle for vec3_rotate about the axis's direction. */
float move_angle(const Puzzle *puzzle, Move move);

/* The same layers turned by `steps`, the short way round. The amount is 0 for a whole turn. */
Move move_with_amount(const Puzzle *puzzle, Move move, int steps);

/* Turns the whole puzzle. */
Move move_rotation(const Puzzle *puzzle, int axis, int steps);

/* Turns layers `first` to `last`, counted from 0 at a cube's face, clockwise as that face is seen.
 */
Move move_of_face(const Puzzle *puzzle, int face, int first, int last, int steps);

static inline bool move_is_rotation(const Puzzle *puzzle, Move move)
{
    return move.first == 0 && move.last == puzzle->axes[move.axis].layer_count - 1;
}

/* What it counts as in competitions: one for each cut along which it turns. So a face or an outer
 * block is one move, a slice is two, and a rotation is none. */
static inline int move_length(const Puzzle *puzzle, Move move)
{
    return (move.first > 0) + (move.last < puzzle->axes[move.axis].layer_count - 1);
}

bool move_same_layers(Move a, Move b);

/* The index of the move that `next` would merge with, or -1: a turn of the same layers, followed
 * only by turns about the same axis. */
ptrdiff_t move_to_merge_with(const Move *moves, size_t count, Move next);

/* Whether they have the same effect: R2 and R2' do. */
bool move_equal(const Puzzle *puzzle, Move a, Move b);

/* Whether the order of the two makes no difference, as with R and L. */
bool moves_commute(const Puzzle *puzzle, Move a, Move b);

/* The move as seen in a mirror that swaps left and right: R is L', and U is U'. */
Move move_mirrored(const Puzzle *puzzle, Move move);

/* Where a rotation of the whole puzzle carries a face. */
int face_landing(const Puzzle *puzzle, Move rotation, int face);

/* Holdings are indices into `puzzle->holdings`. */
int holding_after(const Puzzle *puzzle, int holding, Move rotation);
int holding_inverse(const Puzzle *puzzle, int holding);

/* What a move in the first holding is called once the puzzle has been turned to `holding`. */
Move move_as_held(const Puzzle *puzzle, int holding, Move move);
PlaceId place_as_held(const Puzzle *puzzle, int holding, PlaceId place);
