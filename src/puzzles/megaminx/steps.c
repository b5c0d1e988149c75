#include "puzzles/megaminx/steps.h"

#include "notation/notation.h"
#include "teach/pattern.h"
#include "teach/wording.h"

Ring ring_from(const Puzzle *puzzle, int face, PlaceId place)
{
    /* By the sum, over a piece's faces, of the faces that are crossed on the way there. */
    static const Ring edges[] = {[1] = RING_STAR,
                                 [2] = RING_LOW_EDGES,
                                 [3] = RING_ZIGZAG_EDGES,
                                 [4] = RING_HIGH_EDGES,
                                 [5] = RING_LAST_EDGES};
    static const Ring corners[] = {[2] = RING_FIRST_CORNERS,
                                   [4] = RING_LOW_CORNERS,
                                   [5] = RING_HIGH_CORNERS,
                                   [7] = RING_LAST_CORNERS};
    const Piece *piece = puzzle_piece_at(puzzle, place);
    int sum = 0;
    for (int i = 0; i < piece->place_count; i++) {
        const Face *own = &puzzle->faces[puzzle->places[piece->places[i]].face];
        float height = vec3_dot(own->normal, puzzle->faces[face].normal);
        sum += (height < 0.9F) + (height < 0) + (height < -0.9F);
    }
    return piece->kind == PIECE_CENTRE ? RING_CENTRES
           : piece->kind == PIECE_EDGE ? edges[sum]
                                       : corners[sum];
}

int first_face_now(const Planner *planner)
{
    int face = 0;
    while (planner->target.stickers[puzzle_place(planner->puzzle, face, 0, 0)] !=
           planner->teacher->first_face)
        face++;
    return face;
}

Sticker sticker_at(const Puzzle *puzzle, const State *state, PlaceId place)
{
    return (Sticker){piece_colours(puzzle_piece_at(puzzle, place), state), state->stickers[place]};
}

PlaceId sticker_find(const Puzzle *puzzle, const State *state, Sticker sticker)
{
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (state->stickers[place] == sticker.own_colour &&
            piece_colours(puzzle_piece_at(puzzle, place), state) == sticker.colours)
            return place;
    return 0; /* Only in an impossible state. */
}

PlanEntry *begin_piece(Planner *planner, Sticker sticker, PlaceId goal, const char *why)
{
    PlaceId at = sticker_find(planner->puzzle, &planner->state, sticker);
    char name[sizeof planner->plan->entries->piece];
    piece_name(planner->teacher, &planner->state, at, name, sizeof name);
    PlanMarks marks = {0};
    place_set_add_piece(planner->puzzle, &marks.piece, at);
    place_set_add_piece(planner->puzzle, &marks.goal, goal);
    return planner_begin_about(planner, why, name, &marks);
}

void play_text(Planner *planner, const char *moves)
{
    Alg alg = alg_of(planner->puzzle, moves);
    planner_play(planner, &alg);
    alg_free(&alg);
}

void hold_for(Planner *planner, int holding, Sticker sticker, const char *reason)
{
    const Puzzle *puzzle = planner->puzzle;
    const Holding *way = &puzzle->holdings[holding];
    if (way->rotation_count == 0)
        return;
    State held = planner->target;
    state_hold(puzzle, &held, holding);
    Text why = {0};
    text_add(&why, "Hold it with ");
    hold_describe(puzzle, &held, &why);
    text_printf(&why, ". %s", reason);
    begin_piece(planner, sticker, sticker_find(puzzle, &planner->target, sticker),
                text_string(&why));
    text_free(&why);
    for (int i = 0; i < way->rotation_count; i++)
        planner_turn(planner, way->rotations[i]);
}

/* Tries it on a copy. A turn that takes back the one before looks foolish, so it costs extra. */
static size_t cost_of(const Planner *planner, Sticker sticker,
                      void (*solve)(Planner *planner, Sticker sticker))
{
    enum { UNDOING_COST = 20 };
    Plan plan = {0};
    Planner trial = *planner;
    trial.plan = &plan;
    solve(&trial, sticker);
    size_t cost = plan.moves.count;
    if (cost && move_equal(planner->puzzle, plan.moves.moves[0], move_inverse(planner->previous)))
        cost += UNDOING_COST;
    plan_free(&plan);
    return cost;
}

void plan_cheapest(Planner *planner, Ring ring, void (*solve)(Planner *planner, Sticker sticker))
{
    const Puzzle *puzzle = planner->puzzle;
    int first_face = first_face_now(planner);
    Sticker cheapest = {0};
    size_t least = SIZE_MAX;
    for (const Piece *slot = puzzle->pieces; slot < puzzle->pieces + puzzle->piece_count; slot++) {
        if (ring_from(puzzle, first_face, slot->places[0]) != ring)
            continue;
        Sticker sticker = sticker_at(puzzle, &planner->target, slot->places[0]);
        if (sticker_find(puzzle, &planner->state, sticker) == slot->places[0])
            continue;
        size_t cost = cost_of(planner, sticker, solve);
        if (cost < least) {
            least = cost;
            cheapest = sticker;
        }
    }
    if (least < SIZE_MAX)
        solve(planner, cheapest);
}

void add_named_examples(const Teacher *teacher, Guide *guide, const NamedExample *examples,
                        size_t count)
{
    for (const NamedExample *named = examples; named < examples + count; named++) {
        Example example = named->example;
        example.marks = (PlanMarks){pattern_pieces(teacher, named->piece),
                                    pattern_pieces(teacher, named->goal)};
        guide_add_example(guide, &example);
    }
}
