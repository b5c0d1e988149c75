/* The last layer's corners: first their twists, and then their order. Both steps work on one corner
 * at a time, at the top front right. The rest of the puzzle is whole again only at the end, so each
 * step is planned in one go. */
#include "puzzles/megaminx/steps.h"
#include "teach/pattern.h"

#define TWISTER "R' FR' R FR"
#define SWAP_OUT "R' FR' R"
#define SWAP_BACK "R' FR R"

/* The rules for turning the top, in the same words on the guide's pages and in the hints. */
#define TO_A_TWISTED_CORNER                                                                        \
    "Turn the top, and only the top, to bring a twisted corner to the front right."
#define TO_A_WRONG_CORNER                                                                          \
    "Turn the top to bring a corner that is in the wrong place to the front right."
#define TO_ITS_PLACE                                                                               \
    "The corner that is out belongs between the top edges of its colours. Turn that place to the " \
    "front right."
#define TOP_BACK "When the rest is whole again, turn the top until its edges match their centres."

enum { TOP_CORNERS = 5, MOST_TWISTERS = 4, MOST_SWAPS = 8 };

typedef struct {
    Planner *planner;
    PlaceId spot; /* The top sticker of the corner that is worked on. */
    State target; /* With its top turned as the puzzle's has been. */
    int top_steps;
} CornerWork;

static CornerWork start_work(Planner *planner)
{
    planner_hold(planner);
    return (CornerWork){planner, pattern_sticker(planner->teacher, "UFR"), planner->target, 0};
}

static Move top_turn(const CornerWork *work, int steps)
{
    return move_of_face(work->planner->puzzle, MINX_U, 0, 0, steps);
}

/* The top sticker that so many steps bring to the spot. */
static PlaceId top_corner(const CornerWork *work, int steps)
{
    return move_landing(work->planner->puzzle, top_turn(work, -steps), work->spot);
}

static Sticker sticker_on(const CornerWork *work, PlaceId place)
{
    return sticker_at(work->planner->puzzle, &work->planner->state, place);
}

/* The shortest turn of the top that brings a corner which passes the test to the spot, and does not
 * take back the turn before. */
static bool find_corner(const CornerWork *work, bool (*test)(const CornerWork *work, PlaceId place),
                        int *steps)
{
    static const int nearest_first[TOP_CORNERS] = {0, 1, -1, 2, -2};
    for (int i = 0; i < TOP_CORNERS; i++) {
        *steps = nearest_first[i];
        Move previous = work->planner->previous;
        bool undoes =
            previous.amount && move_equal(work->planner->puzzle, previous, top_turn(work, -*steps));
        if (!undoes && test(work, top_corner(work, *steps)))
            return true;
    }
    return false;
}

static void turn_top(CornerWork *work, int steps, Sticker sticker, PlaceId goal, const char *why)
{
    Move turn = top_turn(work, steps);
    if (turn.amount == 0)
        return;
    begin_piece(work->planner, sticker, goal, why);
    planner_turn(work->planner, turn);
    state_turn(work->planner->puzzle, &work->target, turn);
    work->top_steps += steps;
}

static void turn_top_back(CornerWork *work)
{
    turn_top(work, -work->top_steps, sticker_on(work, work->spot),
             top_corner(work, work->top_steps), TOP_BACK);
}

static bool is_twisted(const CornerWork *work, PlaceId place)
{
    return work->planner->state.stickers[place] != work->planner->teacher->last_face;
}

static void plan_twists(Planner *planner)
{
    CornerWork work = start_work(planner);
    PlaceId on_right = pattern_sticker(planner->teacher, "RUF");
    for (int done = 0, steps; done < TOP_CORNERS && find_corner(&work, is_twisted, &steps);
         done++) {
        Sticker corner = sticker_on(&work, top_corner(&work, steps));
        turn_top(&work, steps, corner, work.spot, TO_A_TWISTED_CORNER);
        int count = is_twisted(&work, on_right) ? MOST_TWISTERS : MOST_TWISTERS / 2;
        for (int repeat = 1; repeat <= count; repeat++) {
            PlanEntry *entry = begin_piece(
                planner, corner, work.spot,
                repeat > 1
                    ? "It is not right yet. Keep the same hold, and do the whole sequence again."
                    : "Repeat the twister until {yellow} is on top. The rest looks broken "
                      "until the last corner is done.");
            entry->sequence = "Twister";
            entry->repeat = repeat;
            entry->repeat_count = count;
            play_text(planner, TWISTER);
        }
    }
    turn_top_back(&work);
}

static bool is_misplaced(const CornerWork *work, PlaceId place)
{
    return sticker_on(work, place).colours !=
           sticker_at(work->planner->puzzle, &work->target, place).colours;
}

/* Gives the corner that comes out. */
static Sticker swap(CornerWork *work, int number, Sticker about, const char *why)
{
    Sticker out = sticker_on(work, work->spot);
    begin_piece(work->planner, about, work->spot, why)->sequence =
        number % 2 ? "Swap back" : "Swap";
    play_text(work->planner, number % 2 ? SWAP_BACK : SWAP_OUT);
    return out;
}

static void plan_swaps(Planner *planner)
{
    const Puzzle *puzzle = planner->puzzle;
    CornerWork work = start_work(planner);
    Sticker out = {0};
    for (int number = 0, steps = 0; number < MOST_SWAPS; number++) {
        if (out.colours >> planner->teacher->last_face & 1) {
            PlaceId home = sticker_find(puzzle, &work.target, out);
            for (steps = 0; steps < TOP_CORNERS && top_corner(&work, steps) != home;)
                steps++;
            turn_top(&work, steps, out, home, TO_ITS_PLACE);
            out = swap(&work, number, out,
                       "Put it in, and take out the corner that was there. The middle move goes "
                       "the other way each time.");
        } else if (find_corner(&work, is_misplaced, &steps)) {
            Sticker corner = sticker_on(&work, top_corner(&work, steps));
            turn_top(&work, steps, corner, sticker_find(puzzle, &work.target, corner),
                     TO_A_WRONG_CORNER);
            out = swap(&work, number, corner,
                       "Take it out of the top. A corner from below stands in for it meanwhile.");
        }
    }
    turn_top_back(&work);
}

static bool to_last_face(const Puzzle *puzzle, PlaceId place)
{
    return ring_from(puzzle, MINX_D, place) < RING_LAST_CORNERS ||
           puzzle->places[place].face == MINX_U;
}

EXAMPLES(
    add_twist_examples,
    {{.title = "{Yellow} facing right",
      .text = "Two twisters bring {yellow} to the top. Do not mend the mess below: turn the top to "
              "the next twisted corner.",
      .sequence = "Twister",
      .moves = TWISTER,
      .times = 2,
      .rest = "U (" TWISTER ")4 U'"},
     "UFR",
     ""},
    {{.title = "{Yellow} facing you",
      .text = "This way round it takes four. Never leave out the last move, even when {yellow} "
              "is on top already.",
      .sequence = "Twister",
      .moves = TWISTER,
      .times = 4,
      .rest = "U (" TWISTER ")2 U'"},
     "UFR",
     ""})

const Step minx_twist_step = {
    .name = "{Yellow} face",
    .lesson = "Twist the top corners until the whole face is {yellow}.\n\nKeep one "
              "hold. " TO_A_TWISTED_CORNER
              " Repeat the twister until {yellow} is on top, and go on to the next. The rest looks "
              "broken until the last is done. " TOP_BACK,
    .aim = "The {piece} must have {yellow} on top.",
    .from_above = true,
    .settles = to_last_face,
    .plan_next = plan_twists,
    .add_examples = add_twist_examples,
};

#define REST_OF_CYCLE " U " SWAP_BACK " U " SWAP_OUT " U2' " SWAP_BACK

EXAMPLES(
    add_swap_examples,
    {{.title = "Take a corner out",
      .text = TO_A_WRONG_CORNER "\n\nNote its colours. Three moves swap it for one from below.",
      .sequence = "Swap",
      .moves = SWAP_OUT,
      .rest = REST_OF_CYCLE},
     "UFR",
     "URA"},
    {{.title = "Three corners, start to end",
      .text = TO_ITS_PLACE "\n\nThe next swap puts it in, and takes another out.",
      .moves = SWAP_OUT REST_OF_CYCLE},
     "UFR",
     "URA"},
    {{.title = "Every second swap",
      .text = "Its middle move goes the other way, which makes the rest whole again.\n\n" TOP_BACK,
      .sequence = "Swap back",
      .moves = SWAP_BACK},
     "FGH",
     "UFR"})

const Step minx_last_corners_step = {
    .name = "{Yellow} corners",
    .lesson =
        "Move the top corners to their places.\n\nKeep one hold again. Swap a wrong corner out at "
        "the front right. Turn the top until its place is there, and swap it in, which takes out "
        "the next. When the corner from below comes out, begin again with any that is still "
        "wrong. Use the two sequences in turn.",
    .aim = "The {piece} goes between the top edges of its colours.",
    .from_above = true,
    .settles = every_place,
    .plan_next = plan_swaps,
    .add_examples = add_swap_examples,
};
