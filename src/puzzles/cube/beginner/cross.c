/* The 3x3's first step. Hints search for each edge's shortest way; the guide gives four cases. */
#include "base/memory.h"
#include "puzzles/cube/beginner/beginner.h"
#include "puzzles/cube/geometry.h"
#include "teach/pattern.h"
#include "teach/rule.h"
#include "teach/sticker_search.h"

enum { CROSS_EDGES = 4, CROSS_SEARCH_DEPTH = 7 };

static const Sequence half_turn = {NULL, "F2"};
static const Sequence round_the_side = {NULL, "D R F' R'"};
static const Sequence drop = {NULL, "R' D' R"};

#define UNDER_ITS_CENTRE                                                                           \
    .layer = "D",                                                                                  \
    .turning = "Turn the bottom until the edge is under the centre of its other colour.",          \
    .holding = "Hold that centre in front."

static const Rule rules[] = {
    {.title = "Bottom layer, {white} down",
     UNDER_ITS_CENTRE,
     .sees = "DF=U FD=F",
     .then = "{White} faces down, so half a turn of the front brings it up to the top.",
     .sequence = &half_turn,
     .pieces = "DF"},
    {.title = "Bottom layer, {white} in front",
     UNDER_ITS_CENTRE,
     .sees = "FD=U DF=F",
     .then = "{White} faces you, so half a turn would leave it flipped. Take it up by way of the "
             "right side. The last move only puts that side back.",
     .sequence = &round_the_side,
     .pieces = "FD"},
    {.title = "In the middle layer",
     .holding = "Hold the cube with the edge at the front right.",
     .sees = "FR=U | RF=U",
     .then = "Take it down, move it aside, and put the right side back. Now it is in the bottom "
             "layer, and one of the first two cases.",
     .sequence = &drop,
     .pieces = "FR",
     .frees = true,
     .example_rest = "F2"},
    {.title = "On top, but wrong",
     .holding =
         "The edge is in the top layer, but flipped or over the wrong centre. Hold it in front.",
     .sees = "FU=U | UF=U FU!F",
     .then = "Half a turn of the front sends it to the bottom layer, and to one of the first two "
             "cases.",
     .sequence = &half_turn,
     .pieces = "FU",
     .frees = true,
     .example_rest = "D R F' R'"},
};

/* An edge by its sticker of the first colour: where that is, and where it belongs. */
typedef struct {
    PlaceId at, home;
    int side_colour;
} CrossEdge;

static PlaceId other_sticker(const Puzzle *puzzle, PlaceId place)
{
    const Piece *piece = puzzle_piece_at(puzzle, place);
    return piece->places[piece->places[0] == place];
}

static CrossEdge find_edge(const Planner *planner, const char *home)
{
    const Puzzle *puzzle = planner->puzzle;
    CrossEdge edge = {.home = pattern_sticker(planner->teacher, home)};
    edge.side_colour = planner->target.stickers[other_sticker(puzzle, edge.home)];
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (puzzle_piece_at(puzzle, place)->kind == PIECE_EDGE &&
            planner->state.stickers[place] == planner->teacher->first_face &&
            planner->state.stickers[other_sticker(puzzle, place)] == edge.side_colour)
            edge.at = place;
    return edge;
}

static bool find_way(const Planner *planner, const CrossEdge *edges, const CrossEdge *edge,
                     int max_depth, Alg *way)
{
    /* The faces that are easiest to see and to turn come first, and so win ties. */
    static const int faces[] = {FACE_F, FACE_R, FACE_L, FACE_D, FACE_U, FACE_B};
    const Puzzle *puzzle = planner->puzzle;
    StickerSearch search = {.max_depth = max_depth, .previous = planner->previous};
    for (size_t i = 0; i < COUNT_OF(faces); i++)
        sticker_search_allow(puzzle, &search, move_of_face(puzzle, faces[i], 0, 0, 1));
    sticker_search_add_goal(&search, edge->at, edge->home);
    for (int i = 0; i < CROSS_EDGES; i++)
        if (edges[i].at == edges[i].home)
            sticker_search_add_goal(&search, edges[i].home, edges[i].home);
    return sticker_search_run(puzzle, &search, way);
}

static void add_edge(Planner *planner, const CrossEdge *edge, const Alg *way, bool others_placed)
{
    static const char *const layers[] = {"top", "middle", "bottom"};
    const Puzzle *puzzle = planner->puzzle;
    PlanEntry *entry = planner_begin(
        planner, "It is in the %s layer. Bring it above the %s centre, {white} facing up%s.",
        layers[puzzle->places[edge->at].layer[AXIS_U]],
        sticker_colour_name(puzzle, edge->side_colour),
        others_placed && way->count > 2 ? ", and put back any {white} edge that this moves" : "");
    piece_name(planner->teacher, &planner->state, edge->at, entry->piece, sizeof entry->piece);
    teacher_write(planner->teacher, planner->step->aim, entry->piece, entry->aim,
                  sizeof entry->aim);
    place_set_add_piece(puzzle, &entry->marks.piece, edge->at);
    place_set_add_piece(puzzle, &entry->marks.goal, edge->home);
    planner_play(planner, way);
}

static void plan_cheapest_edge(Planner *planner)
{
    planner_hold(planner);
    const CrossEdge edges[CROSS_EDGES] = {find_edge(planner, "UF"), find_edge(planner, "UR"),
                                          find_edge(planner, "UL"), find_edge(planner, "UB")};
    const CrossEdge *cheapest = NULL;
    Alg shortest = {0};
    bool others_placed = false;
    for (const CrossEdge *edge = edges; edge < edges + CROSS_EDGES; edge++) {
        Alg way = {0};
        int max_depth = cheapest ? (int)shortest.count - 1 : CROSS_SEARCH_DEPTH;
        if (edge->at == edge->home) {
            others_placed = true;
        } else if (find_way(planner, edges, edge, max_depth, &way)) {
            alg_free(&shortest);
            shortest = way;
            cheapest = edge;
        }
    }
    if (cheapest)
        add_edge(planner, cheapest, &shortest, others_placed);
    alg_free(&shortest);
}

static bool in_cross(const Puzzle *puzzle, PlaceId place)
{
    PieceKind kind = puzzle_piece_at(puzzle, place)->kind;
    return kind == PIECE_CENTRE || (kind == PIECE_EDGE && puzzle->places[place].layer[AXIS_U] == 0);
}

const Step cross_step = {
    .name = "{White} cross",
    .lesson = "Make a {white} cross on top, so that the other colour of each {white} edge matches "
              "the centre below it.\n\nHold the {white} centre on top. Find an edge with {white} "
              "on it, and see which of the next four cases it is. Then find another. No case "
              "disturbs an edge that is in.\n\nHints may find a shorter way.",
    .aim = "The {piece} goes between the two centres of its colours.",
    .for_core = true,
    .first_on_top = true,
    .settles = in_cross,
    .plan_next = plan_cheapest_edge,
    .rules = rules,
    .rule_count = COUNT_OF(rules),
};
