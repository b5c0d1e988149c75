/* The first step: five edges round the first colour's centre. */
#include "puzzles/megaminx/steps.h"
#include "teach/pattern.h"
#include "teach/sticker_search.h"

enum { STAR_SEARCH_DEPTH = 7 };

static bool is_in_top_half(const Puzzle *puzzle, PlaceId place)
{
    return ring_from(puzzle, MINX_U, place) < RING_ZIGZAG_EDGES;
}

/* The first face in the range that an edge is on, or -1. */
static int face_among(const Puzzle *puzzle, PlaceId place, int first, int last)
{
    for (int face = first; face <= last; face++)
        if (puzzle_piece_at(puzzle, place)->faces >> face & 1)
            return face;
    return -1;
}

static bool holds_star_edge(const Planner *planner, int side)
{
    const char name[] = {'U', planner->puzzle->faces[side].letter, '\0'};
    PlaceId home = pattern_sticker(planner->teacher, name);
    Sticker sticker = sticker_at(planner->puzzle, &planner->target, home);
    return sticker_find(planner->puzzle, &planner->state, sticker) == home;
}

/* Takes an edge to the faces that can be turned without harm. */
static void bring_down(Planner *planner, Sticker sticker, PlaceId home)
{
    static const int amounts[] = {1, -1, 2};
    const Puzzle *puzzle = planner->puzzle;
    PlaceId at = sticker_find(puzzle, &planner->state, sticker);
    int side = face_among(puzzle, at, MINX_F, MINX_L);
    if (!is_in_top_half(puzzle, at) || side <= MINX_F)
        return;
    Move down = {0};
    for (int i = 0; i < 3 && (i == 0 || is_in_top_half(puzzle, move_landing(puzzle, down, at)));
         i++)
        down = move_of_face(puzzle, side, 0, 0, amounts[i]);
    bool must_put_back = holds_star_edge(planner, side);
    begin_piece(planner, sticker, home,
                must_put_back ? "Turn it down, move it aside, and put back the {white} edge that "
                                "went down with it."
                              : "Turn it down into the lower half, where it can move freely.");
    planner_turn(planner, down);
    if (!must_put_back)
        return;
    int lower = face_among(puzzle, move_landing(puzzle, down, at), MINX_B, MINX_DL);
    planner_turn(planner, move_of_face(puzzle, lower, 0, 0, 1));
    planner_turn(planner, move_inverse(down));
}

static void solve_edge(Planner *planner, Sticker sticker)
{
    /* The faces that are easiest to see come first, and so win ties. */
    static const int free_faces[] = {MINX_F, MINX_FR, MINX_FL, MINX_D, MINX_DR, MINX_DL, MINX_B};
    const Puzzle *puzzle = planner->puzzle;
    PlaceId home = pattern_sticker(planner->teacher, "UF");
    sticker.own_colour = planner->teacher->first_face;
    PlaceId home_now = sticker_find(puzzle, &planner->target, sticker);
    int holding = 0;
    while (place_as_held(puzzle, holding, home_now) != home)
        holding++;
    hold_for(planner, holding, sticker, "The edge's place is then between those two.");
    bring_down(planner, sticker, home);

    StickerSearch search = {.max_depth = STAR_SEARCH_DEPTH, .previous = planner->previous};
    for (size_t i = 0; i < sizeof free_faces / sizeof *free_faces; i++)
        sticker_search_allow(puzzle, &search, move_of_face(puzzle, free_faces[i], 0, 0, 1));
    sticker_search_add_goal(&search, sticker_find(puzzle, &planner->state, sticker), home);
    Alg way = {0};
    if (sticker_search_run(puzzle, &search, &way)) {
        begin_piece(planner, sticker, home,
                    way.count == 1 ? "Turn the front to bring it up, with {white} on top."
                                   : "With the lower faces, bring it onto the front so that its "
                                     "other colour faces you. Then turn the front to take it up.");
        planner_play(planner, &way);
    }
    alg_free(&way);
}

static void plan_star(Planner *planner)
{
    plan_cheapest(planner, RING_STAR, solve_edge);
}

static bool in_star(const Puzzle *puzzle, PlaceId place)
{
    return ring_from(puzzle, MINX_U, place) <= RING_STAR;
}

EXAMPLES(
    add_star_examples,
    {{.title = "On the front, ready",
      .text = "The edge is on the front face, and its other colour matches the front centre. "
              "Turn the front until it is at the top.",
      .moves = "F2'"},
     "FG",
     "UF"},
    {{.title = "On the front, flipped",
      .text = "{White} faces you, so the front alone would leave it flipped. Take it off with "
              "one lower face, and bring it back with the other. Now it is ready.",
      .moves = "FR' FL' F2"},
     "FG",
     "UF"},
    {{.title = "In the upper half",
      .text = "The edge is beside a {white} edge that is done. Turn it down, move it aside with "
              "a lower face, and put the done edge back. Then bring it to the front.",
      .moves = "R' FR' R F2'"},
     "RF",
     "UF"})

const Step minx_star_step = {
    .name = "{White} star",
    .lesson =
        "Make a {white} star on top, so that the other colour of each {white} edge matches the "
        "centre below it.\n\nFind an edge with {white} on it, and hold the centre of its other "
        "colour in front. The front, the bottom and the five faces round the bottom can all be "
        "turned without harm. Use them to bring the edge to the front, and then up.",
    .aim = "The {piece} goes between the two centres of its colours.",
    .first_on_top = true,
    .settles = in_star,
    .plan_next = plan_star,
    .add_examples = add_star_examples,
};
