#include "ui/screens/train/drill_parts.h"

#include "modes/train/schedule_file.h"
#include "records/times.h"

typedef struct {
    Schedule schedule;
    Schedule *before; /* Only the store's jobs touch it. */
} Saving;

static bool save_schedule(const Store *store, void *data, Error *error)
{
    const Saving *saving = data;
    if (!schedule_save(store, saving->before, &saving->schedule, error))
        return false;
    *saving->before = saving->schedule;
    return true;
}

void train_save(App *app, DrillSession *session)
{
    if (!session->schedule.set)
        return;
    Saving saving = {session->schedule, &session->saved};
    app_write(app, (Write){save_schedule, &saving, sizeof saving, "Your progress is not kept",
                           .replaces = session});
}

bool train_next(App *app, DrillSession *session)
{
    Error error;
    bool drawn = drill_session_next(session, &error);
    if (!drawn)
        app_say(app, PEN_WARNING, "No drill: %s.", error.message);
    return drawn;
}

void flow_drill_title(Flow *flow, const DrillSession *session, bool named)
{
    const Schedule *schedule = &session->schedule;
    flow_text(flow, PEN_ACCENT, "%s   ",
              named || !schedule->set ? drill_session_title(session).text : schedule->set->title);
    if (schedule->set) {
        Text left = {0};
        text_printf(&left, "%d more in this %s", schedule_waiting_count(schedule),
                    schedule->reviewing ? "review" : "round");
        flow_word(flow, PEN_DIM, text_string(&left));
        text_free(&left);
    }
    flow_line(flow);
}

void flow_case_score(Flow *flow, const CaseScore *score)
{
    if (score->best)
        flow_text(flow, PEN_DIM, "lately %s, best %s",
                  result_name(result_of(score->recent, PENALTY_NONE)).text,
                  result_name(result_of(score->best, PENALTY_NONE)).text);
    if (score->misses)
        flow_text(flow, PEN_DIM, "%smissed %d of %d", score->best ? ", " : "", score->misses,
                  score->tries);
    flow_line(flow);
}

Marks drill_marks(const Puzzle *puzzle, const CaseGoal *goal, const State *start,
                  const State *state)
{
    Marks marks = {0};
    int frame = goal ? goal_frame(puzzle, goal, start) : -1;
    for (int place = 0; frame >= 0 && place < puzzle->place_count; place++)
        if (!goal_minds(puzzle, goal, state, frame, (PlaceId)place))
            marks.places[place] = MARK_GREY;
    return marks;
}

void draw_drill_picture(Canvas *canvas, Rect area, const Puzzle *puzzle, const CaseGoal *goal,
                        const State *state)
{
    Marks marks = drill_marks(puzzle, goal, state, state);
    if (goal && goal->definition->from_above) {
        view_draw(&(View){VIEW_LAST_LAYER, puzzle, canvas->look, area,
                          .face = puzzle_face_toward(puzzle, UPWARD), .state = state,
                          .marks = &marks},
                  canvas);
        return;
    }
    /* A pair is in sight from one side; other positions need every face. */
    bool solid = goal && goal->definition->telling &&
                 !rect_is_empty(picture_solid_extent(puzzle, &canvas->look, area));
    PictureLayout layout = {0};
    *(solid ? &layout.solid : &layout.net) = area;
    picture_draw(canvas, layout, puzzle, state, &marks);
}
