/* The words beside a drill: the task, then the hint or the outcome. */
#include "records/times.h"
#include "ui/screens/train/drilling.h"

enum { SOLUTION_ROWS = 2 };

static void add_task(Flow *flow, const DrillSession *session)
{
    if (session->drill.goal)
        flow_text(flow, PEN_TEXT, "%s", session->drill.goal->definition->task);
    else
        flow_text(flow, PEN_TEXT,
                  "Plan the whole %s cross, then make it. The clock waits for your first turn.",
                  colour_name(session->cross));
    flow_space(flow, 1);
}

static void add_outcome(Flow *flow, const Drilling *drilling)
{
    const DrillSession *session = drilling->session;
    int extra = drilling->face_turns - (int)session->drill.solution.count;
    flow_text(flow, drilling->missed ? PEN_TEXT : PEN_GOOD, "Done in %s",
              result_name(result_of(drilling->attempt.clock.time, PENALTY_NONE)).text);
    if (drilling->missed)
        flow_text(flow, PEN_TEXT,
                  session->schedule.set ? ". It will come back." : ", at a second try.");
    else if (!session->schedule.set && extra <= 0)
        flow_text(flow, PEN_GOOD, ", as short as can be.");
    else if (!session->schedule.set)
        flow_text(flow, PEN_TEXT, ", in %d moves: %d too many.", drilling->face_turns, extra);

    flow_line(flow);
    flow_moves(flow, session->puzzle, &session->drill.solution, SIZE_MAX, SOLUTION_ROWS);
    flow_line(flow);
    if (session->schedule.set)
        flow_case_score(flow, &session->schedule.scores[ON_SCREEN][session->index]);
    else
        flow_text(flow, PEN_DIM, "%d of %d shortest so far", drilling->shortest_crosses,
                  drilling->crosses);
    flow_space(flow, 1);
    flow_action(flow, "scramble", "for the next");
}

void drilling_draw_panel(const Drilling *drilling, Canvas *canvas, Rect area)
{
    Flow flow = flow_in(drilling->exercise.app, canvas, area);
    flow_drill_title(&flow, drilling->session, !drilling->names_hidden || drilling->scored);
    if (drilling->attempt.done)
        add_outcome(&flow, drilling);
    else if (drilling->exercise.hinting)
        flow_exercise_hint(&flow, &drilling->exercise,
                           drilling->session->schedule.set ? "The algorithm" : "A shortest cross");
    else
        add_task(&flow, drilling->session);
}
