#include "search/blocks.h"
#include "search/distances.h"
#include "search/small.h"

/* The last twist follows from the others. */
static Coordinate balanced_twists(int sides, uint32_t slots)
{
    uint32_t others = slots & (slots - 1);
    return coordinate_twists(sides, others, slots ^ others);
}

/* R, U and F leave one corner alone, and that one says how the cube is held. */
static void describe_cube(const Puzzle *puzzle, SmallModel *model)
{
    CubieSet corners = cubie_set(puzzle, PIECE_CORNER);
    uint32_t moving = 0;
    for (int move = 0; move < model->move_count; move++)
        moving |= cubie_set_mask(&corners, model->moves[move]);
    for (SmallAspect aspect = 0; aspect < SMALL_ASPECTS; aspect++)
        model->sets[aspect] = corners;
    model->coordinates[SMALL_CORNER_TWISTS] = balanced_twists(3, moving);
    model->coordinates[SMALL_EDGE_FLIPS] = coordinate_twists(2, 0, 0);
    model->coordinates[SMALL_ORDER] = coordinate_order(moving);
}

static void describe_pyramid(const Puzzle *puzzle, SmallModel *model)
{
    CubieSet centres = cubie_set(puzzle, PIECE_CENTRE);
    CubieSet edges = cubie_set(puzzle, PIECE_EDGE);
    model->sets[SMALL_CORNER_TWISTS] = centres;
    model->sets[SMALL_EDGE_FLIPS] = model->sets[SMALL_ORDER] = edges;
    model->coordinates[SMALL_CORNER_TWISTS] = coordinate_twists(3, first_slots(centres.count), 0);
    model->coordinates[SMALL_EDGE_FLIPS] = balanced_twists(2, first_slots(edges.count));
    model->coordinates[SMALL_ORDER] = coordinate_even_order(first_slots(edges.count));
}

SmallModel small_model(const Puzzle *puzzle)
{
    SmallModel model = {0};
    int deepest_cut = puzzle->layer_count - 2;
    for (int axis = 0; axis < puzzle->axis_count; axis++)
        for (int steps = 1; steps < puzzle->step_count; steps++)
            model.moves[model.move_count++] = block_turn(puzzle, axis, deepest_cut, steps);
    if (puzzle->shape == SHAPE_CUBE)
        describe_cube(puzzle, &model);
    else
        describe_pyramid(puzzle, &model);
    return model;
}

uint8_t *small_distances(const SmallModel *model, uint16_t *twist_moves, uint16_t *order_moves)
{
    Table moves[SMALL_ASPECTS];
    for (SmallAspect aspect = 0; aspect < SMALL_ASPECTS; aspect++)
        moves[aspect] = table_of_moves(&model->sets[aspect], &model->coordinates[aspect],
                                       model->moves, model->move_count);
    Table twists = table_of_pair(&moves[SMALL_CORNER_TWISTS], &moves[SMALL_EDGE_FLIPS]);
    table_store(&twists, twist_moves);
    table_store(&moves[SMALL_ORDER], order_moves);
    uint8_t *distances =
        distances_create(&(Space){&twists, &moves[SMALL_ORDER], NULL, &(Entry){0, 0}, 1});
    table_free(&twists);
    for (SmallAspect aspect = 0; aspect < SMALL_ASPECTS; aspect++)
        table_free(&moves[aspect]);
    return distances;
}
