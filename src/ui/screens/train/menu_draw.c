#include "base/number.h"
#include "base/utf8.h"
#include "notation/notation.h"
#include "puzzles/cube/geometry.h"
#include "records/times.h"
#include "ui/screens/train/menu.h"
#include "ui/widgets/scroll_bar.h"

#include <stdio.h>

enum {
    LIST_WIDTH = 42,
    WIDEST_LIST = 62,
    LEAST_PREVIEW_WIDTH = 28,
    LEAST_LIST_ROWS = 8,
    WORDS_ROWS = 5, /* Under the preview's picture. */
    TALLEST_PICTURE = 26,
    BOX_WIDTH = 4,
    NAME_WIDTH = 3,
    TIME_WIDTH = 8,
    CHOICES_WIDTH = 36,
};

static const char *topic_title(Topic topic)
{
    const CaseSet *set = topic_cases(topic);
    return set ? set->title : topic == TOPIC_CROSS ? "Cross" : "Guide steps";
}

static void draw_topics(TrainMenu *menu, Flow *flow)
{
    const CaseSet *set = topic_cases(menu->topic);
    for (int topic = 0; topic < TOPIC_COUNT; topic++)
        flow_button(flow, topic_title((Topic)topic), topic == (int)menu->topic,
                    train_menu_open_topic, topic);
    if (set && flow->x + CHOICES_WIDTH <= flow->area.width) {
        flow_gap(flow, ACTION_GAP);
        flow_action(flow, "choose-group", "group");
        flow_action(flow, "choose-only", "only");
        flow_action(flow, "choose-weak", "weak");
        flow_action(flow, "choose-typed", "type");
    }
    flow_space(flow, 2 * LEAST_LIST_ROWS);
    if (set)
        flow_text(flow, PEN_TEXT, "%s. ", set->summary);
    else if (menu->topic == TOPIC_CROSS)
        flow_text(flow, PEN_TEXT, "Plan the whole cross, and match the shortest one.");
    else
        flow_text(flow, PEN_TEXT, "One step of the beginner's method, again and again.");
    if (set) {
        char chosen[48];
        snprintf(chosen, sizeof chosen, "%d of %d chosen.",
                 schedule_chosen_count(&menu->sessions[menu->topic].schedule), set->count);
        flow_word(flow, PEN_DIM, chosen);
    }
    flow_space(flow, 2 * LEAST_LIST_ROWS);
}

static bool has_tries(const DrillSession *session)
{
    for (int i = 0; i < session->schedule.set->count; i++) {
        if (session->schedule.scores[session->mode][i].tries > 0)
            return true;
    }
    return false;
}

static void draw_case_row(TrainMenu *menu, Canvas *canvas, Rect row, int index, Pen pen)
{
    const DrillSession *session = &menu->sessions[menu->topic];
    const Schedule *schedule = &session->schedule;
    const Case *item = &schedule->set->cases[index];
    const CaseScore *score = &schedule->scores[session->mode][index];
    bool plain = pen_equal(pen, PEN_TEXT), chosen = schedule->chosen[index];
    Pen faint = plain ? PEN_DIM : pen;
    int room = row.width - BOX_WIDTH - (has_tries(session) ? TIME_WIDTH : 1);
    canvas_text(canvas, row.x, row.y, BOX_WIDTH, chosen && plain ? PEN_GOOD : faint,
                chosen ? "[x]" : "[ ]");
    int width = canvas_printf(canvas, row.x + BOX_WIDTH, row.y, room, chosen ? pen : faint,
                              "%-*s%s", NAME_WIDTH, item->name, item->nickname);
    int group_width = utf8_width(item->group),
        group = *item->nickname ? room - group_width : width + 1;
    if (group > width && group + group_width <= room)
        canvas_text(canvas, row.x + BOX_WIDTH + group, row.y, group_width, faint, item->group);
    if (score->tries)
        canvas_printf(canvas, row.x + BOX_WIDTH + room, row.y, TIME_WIDTH,
                      plain && schedule_is_weak(schedule, session->mode, index) ? PEN_WARNING : pen,
                      "%*s", TIME_WIDTH - 1,
                      score->best ? result_name(result_of(score->recent, PENALTY_NONE)).text
                                  : "missed");
    app_hot(menu->app, (Rect){row.x, row.y, BOX_WIDTH, 1}, train_menu_toggle, index);
}

static void draw_row(TrainMenu *menu, Canvas *canvas, Rect row, int item)
{
    Pen pen = item == menu->cursors[menu->topic] ? PEN_SELECTION : PEN_TEXT;
    canvas_fill(canvas, row, ' ', pen);
    app_hot(menu->app, row, train_menu_point, item);
    if (topic_cases(menu->topic))
        draw_case_row(menu, canvas, row, item, pen);
    else if (menu->topic == TOPIC_STEPS)
        canvas_printf(canvas, row.x, row.y, row.width, pen, "%2d  %s", item + 1,
                      teacher_step_name(menu->sessions[TOPIC_STEPS].teacher, item).text);
    else if (item == ANY_CROSS)
        canvas_text(canvas, row.x, row.y, row.width, pen, " Any scramble");
    else
        canvas_printf(canvas, row.x, row.y, row.width, pen, " Exactly %d move%s", item,
                      plural(item));
}

static void draw_list(TrainMenu *menu, Canvas *canvas, Rect area)
{
    int count = train_menu_item_count(menu), cursor = menu->cursors[menu->topic];
    menu->page = max_int(area.height, 1);
    menu->top =
        clamp_int(clamp_int(menu->top, cursor - menu->page + 1, cursor), 0, count - menu->page);
    for (int y = 0; y < min_int(area.height, count); y++)
        draw_row(menu, canvas, (Rect){area.x, area.y + y, area.width - 2, 1}, menu->top + y);
    draw_scroll_bar(menu->app, canvas, (Rect){area.x + area.width - 1, area.y, 1, area.height},
                    menu->top, count, train_menu_point);
}

static void preview_case(const DrillSession *session, int index, Canvas *canvas, Rect picture,
                         Flow *flow)
{
    const CaseSet *set = session->schedule.set;
    Drill drill = drill_of_case(session->puzzle, set, index, NULL);
    State state =
        drill_state(session->puzzle, &drill, drill_holding(session->puzzle, session->cross));
    draw_drill_picture(canvas, picture, session, set->goal, &state);
    flow_text(flow, PEN_ACCENT, "%s\n", case_title(set, index).text);
    flow_moves(flow, session->puzzle, &drill.solution, SIZE_MAX, WORDS_ROWS - 2);
    flow_line(flow);
    flow_case_score(flow, &session->schedule.scores[session->mode][index]);
    drill_free(&drill);
}

static void preview_cross(const DrillSession *session, Canvas *canvas, Rect picture, Flow *flow)
{
    const Puzzle *puzzle = session->puzzle;
    State state = drill_state(puzzle, &(Drill){0}, drill_holding(puzzle, session->cross));
    Marks marks = {.from_below = true};
    for (int i = 0; i < puzzle->piece_count; i++) {
        const Piece *piece = &puzzle->pieces[i];
        if (!piece->anchored &&
            (piece->kind != PIECE_EDGE || puzzle->places[piece->places[0]].face != FACE_D))
            marks_add_slot(&marks, puzzle, (PieceId)i, MARK_GREY);
    }
    picture_draw(canvas, (PictureLayout){.solid = picture}, puzzle, &state, &marks);
    flow_text(flow, PEN_TEXT,
              "The %s cross is made at the bottom. Most take five to seven moves, and none more "
              "than eight.",
              colour_name(session->cross));
}

static void take_example(void *menu, void *position)
{
    ((TrainMenu *)menu)->example = *(const StepPosition *)position;
}

/* Until this step's position is made, the last one stays. */
static void preview_step(TrainMenu *menu, Canvas *canvas, Rect picture, Flow *flow)
{
    static const ComputationKind making = {step_position_make, take_example, NULL};
    const DrillSession *session = &menu->sessions[TOPIC_STEPS];
    StepPosition wanted = {session->teacher, menu->cursors[TOPIC_STEPS],
                           .random = random_seeded(0)};
    bool suits_puzzle = menu->example.teacher == wanted.teacher;
    if (!menu->making_example.running && (!suits_puzzle || menu->example.step != wanted.step))
        computation_start(&menu->making_example, &making, &wanted, sizeof wanted);
    if (suits_puzzle)
        picture_draw(canvas, (PictureLayout){.solid = picture}, session->puzzle,
                     &menu->example.state, NULL);
    flow_text(flow, PEN_TEXT,
              "Each position has the steps before this one done. The Learn tab explains them all.");
}

static void draw_preview(TrainMenu *menu, Canvas *canvas, Rect area)
{
    const DrillSession *session = &menu->sessions[menu->topic];
    Rect picture = {area.x, area.y, area.width, min_int(area.height - WORDS_ROWS, TALLEST_PICTURE)};
    Flow flow =
        flow_in(menu->app, canvas, (Rect){area.x, area.y + picture.height, area.width, WORDS_ROWS});
    if (menu->topic == TOPIC_CROSS)
        preview_cross(session, canvas, picture, &flow);
    else if (menu->topic == TOPIC_STEPS)
        preview_step(menu, canvas, picture, &flow);
    else
        preview_case(session, menu->cursors[menu->topic], canvas, picture, &flow);
}

void train_menu_draw(TrainMenu *menu, Canvas *canvas, Rect area)
{
    area = (Rect){area.x + 1, area.y + 1, area.width - 2, area.height - 1};
    Flow flow = flow_in(menu->app, canvas, area);
    draw_topics(menu, &flow);
    Rect list = {area.x, area.y + flow.y, area.width, area.height - flow.y};
    if (area.width >= LIST_WIDTH + LEAST_PREVIEW_WIDTH) {
        list.width = clamp_int(area.width / 2, LIST_WIDTH, WIDEST_LIST);
        int left = list.width + 2;
        draw_preview(
            menu, canvas,
            (Rect){list.x + left, list.y, min_int(area.width - left, WIDEST_LIST), list.height});
    } else if (list.height >= 2 * LEAST_LIST_ROWS) {
        int rows = list.height - LEAST_LIST_ROWS;
        list.height = LEAST_LIST_ROWS;
        draw_preview(menu, canvas, (Rect){list.x, list.y + list.height, list.width, rows});
    }
    draw_list(menu, canvas, list);
}
