/* A question about one sticker, the position that the answers point to, or word that none fits. */
#include "ui/screens/enter/face_layout.h"

/* Only the answers are in colour, since the colours that were expected would put words in the
 * user's mouth. */
static Painting answers_of(const RealPuzzle *real)
{
    return (Painting){.puzzle = real->puzzle, .painted = {real->answers.colours, real->asked}};
}

static void flow_face_name(Flow *flow, const RealPuzzle *real)
{
    const Puzzle *puzzle = real->puzzle;
    flow_text(flow, PEN_ACCENT, "The %s face ",
              puzzle->faces[puzzle->places[real->asked].face].name);
}

static void flow_answers(Flow *flow, const RealPuzzle *real)
{
    for (int face = 0; face < real->puzzle->face_count; face++)
        flow_colour(flow, real->puzzle->faces[face].colour, PEN_TEXT, "  ");
}

static void flow_question(Flow *flow, const RealPuzzle *real)
{
    const Place *place = &real->puzzle->places[real->asked];
    Painting answers = answers_of(real);
    Text hold = {0};
    painting_describe_hold(&answers, &hold);
    flow_text(flow, PEN_ACCENT, "Finding the slip · question %d\n", real->answers.count + 1);
    if (real->phase == REAL_PUZZLE_NARROWING) {
        flow_text(flow, PEN_DIM, "One moment…");
    } else {
        flow_text(flow, PEN_TEXT, "Turn no layer. %s%s\n", text_string(&hold),
                  place->face == puzzle_face_toward(real->puzzle, FORWARD)
                      ? ""
                      : " Then go back to your hold.");
        flow_space(flow, 2);
        flow_text(flow, PEN_BOLD, "What colour is the marked one?\n");
        flow_text(flow, PEN_DIM, "Sticker %d in row %d.\n", place->column + 1, place->row + 1);
    }
    text_free(&hold);
}

static void flow_nothing_fits(Flow *flow, const RealPuzzle *real)
{
    (void)real;
    flow_text(flow, PEN_WARNING, "No single slip explains that.\n");
    flow_text(flow, PEN_TEXT,
              "Paint it in as it is now. Your answers are kept, and undo brings back the old "
              "colours and your place.\n");
    flow_space(flow, 1);
    flow_action(flow, "accept", "paint it");
    flow_action(flow, "undo", "answer again");
}

static void draw_guess(Enter *enter, Canvas *canvas, Rect area)
{
    const RealPuzzle *real = enter->real;
    FollowedPlan followed = walkthrough_followed(&real->walk);
    Text slip = {0};
    slip_describe(&followed, &real->finding.slip, &slip);
    Flow flow = flow_in(enter->app, canvas,
                        enter_draw_puzzle(enter, canvas, area, real->finding.state, (Marks){0}));
    flow_text(&flow, PEN_ACCENT, "The likeliest answer\n");
    flow_text(&flow, PEN_TEXT, "%s\n", text_string(&slip));
    flow_space(&flow, 3);
    if (real->phase == REAL_PUZZLE_REPLANNING) {
        flow_text(&flow, PEN_DIM, "Working out the moves…");
    } else {
        flow_text(&flow, PEN_BOLD, "Does yours look like this%s?\n",
                  enter->from_behind ? " from behind and below" : "");
        flow_action(&flow, "accept", "yes, go on from here");
        flow_action(&flow, "enter-again", "no");
    }
    text_free(&slip);
}

static void flow_nothing(Flow *flow, const RealPuzzle *real)
{
    (void)flow;
    (void)real;
}

void enter_draw_slip(Enter *enter, Canvas *canvas, Rect area)
{
    const RealPuzzle *real = enter->real;
    if (real->phase == REAL_PUZZLE_GUESSING || real->phase == REAL_PUZZLE_REPLANNING) {
        draw_guess(enter, canvas, area);
        return;
    }
    bool is_lost = real->phase == REAL_PUZZLE_LOST;
    enter_draw_face(enter, canvas, area,
                    &(FaceLayout){answers_of(real).painted, .caption = flow_face_name,
                                  .advice = is_lost ? flow_nothing_fits : flow_question,
                                  .colours = is_lost ? flow_nothing : flow_answers});
}
