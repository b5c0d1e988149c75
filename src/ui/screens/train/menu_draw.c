#include "ui/screens/train/menu_draw.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "notation/notation.h"
#include "puzzles/cube/geometry.h"
#include "records/times.h"
#include "ui/screens/train/drill_parts.h"
#include "ui/widgets/scroll_bar.h"

#include <stdio.h>
#include <string.h>

enum {
    LIST_WIDTH = 42,
    WIDEST_LIST = 62,
    LEAST_PREVIEW_WIDTH = 28,
    LEAST_LIST_ROWS = 8,
    WORDS_ROWS = 6, /* Under the preview's picture. */
    TALLEST_PICTURE = 26,
    KEY_WIDTH = 2,
    BOX_WIDTH = 4,
    TIME_WIDTH = 8,
};

static void draw_topics(TrainMenu *menu, Flow *flow)
{
    static const char *const choices[][2] = {{"choose-every", "all"},
                                             {"choose-group", "group"},
                                             {"choose-weak", "weak"},
                                             {"choose-only", "only"},
                                             {"choose-typed", "type"}};
    const Topic *topic = train_menu_topic(menu);
    int row[MAX_ROW_TOPICS];
    int count = topics_in_row(&menu->topics, menu->app->puzzle, menu->current, row);
    for (int i = 0; i < count; i++)
        flow_button(flow, menu->topics.items[row[i]].title, row[i] == menu->current,
                    train_menu_open_topic, row[i]);
    flow_gap(flow, 1);
    flow_action(flow, "more-sets", "more");
    for (size_t i = 0; topic->set && i < COUNT_OF(choices); i++)
        if (flow->x + KEY_WIDTH + utf8_width(choices[i][1]) <= flow->area.width)
            flow_action(flow, choices[i][0], choices[i][1]);
    flow_space(flow, 2 * LEAST_LIST_ROWS);
    flow_text(flow, PEN_TEXT, "%s. ", topic->summary);
    if (topic->set) {
        char chosen[48];
        snprintf(chosen, sizeof chosen, "%d of %d chosen.",
                 schedule_chosen_count(&topic->session->schedule), topic->set->count);
        flow_word(flow, PEN_DIM, chosen);
    }
    flow_space(flow, 2 * LEAST_LIST_ROWS);
}

/* What the rows of a set's list have in common. */
typedef struct {
    bool weak[MAX_CASES];
    bool has_tries;
    int name_width;
} CaseColumns;

static CaseColumns columns_of(const Topic *topic)
{
    const DrillSession *session = topic->session;
    CaseColumns columns = {0};
    if (!topic->set)
        return columns;
    schedule_find_weak(&session->schedule, session->mode, columns.weak);
    for (int i = 0; i < topic->set->count; i++) {
        columns.has_tries |= session->schedule.scores[session->mode][i].tries > 0;
        columns.name_width = max_int(columns.name_width, utf8_width(topic->set->cases[i].name) + 1);
    }
    return columns;
}

/* A case without a name to tell it by shows its first moves instead. */
static void draw_case_words(const Topic *topic, const CaseColumns *columns, Canvas *canvas,
                            Rect room, int index, Pen pen, Pen faint)
{
    const Case *item = &topic->set->cases[index];
    bool is_bare = strcmp(item->id, item->name) != 0;
    const char *nickname = is_bare ? item->id : item->nickname;
    canvas_text(canvas, room.x, room.y, room.width, pen, item->name);
    int width = columns->name_width;
    if (width < room.width)
        width += canvas_text(canvas, room.x + width, room.y, room.width - width, pen, nickname);
    int group_width = utf8_width(item->group),
        group = *nickname ? room.width - group_width : width + 1;
    if (group > width && group + group_width <= room.width)
        canvas_text(canvas, room.x + group, room.y, group_width, faint, item->group);
}

static void draw_case_row(TrainMenu *menu, const CaseColumns *columns, Canvas *canvas, Rect row,
                          int index, Pen pen)
{
    const Topic *topic = train_menu_topic(menu);
    const DrillSession *session = topic->session;
    const CaseScore *score = &session->schedule.scores[session->mode][index];
    bool plain = pen_equal(pen, PEN_TEXT), chosen = session->schedule.chosen[index];
    Pen faint = plain ? PEN_DIM : pen;
    int room = row.width - BOX_WIDTH - (columns->has_tries ? TIME_WIDTH : 1);
    canvas_text(canvas, row.x, row.y, BOX_WIDTH, chosen && plain ? PEN_GOOD : faint,
                chosen ? "[x]" : "[ ]");
    draw_case_words(topic, columns, canvas, (Rect){row.x + BOX_WIDTH, row.y, room, 1}, index,
                    chosen ? pen : faint, faint);
    if (score->tries)
        canvas_printf(canvas, row.x + BOX_WIDTH + room, row.y, TIME_WIDTH,
                      plain && columns->weak[index] ? PEN_WARNING : pen, "%*s", TIME_WIDTH - 1,
                      score->best ? result_name(result_of(score->recent, PENALTY_NONE)).text
                                  : "missed");
    app_hot(menu->app, (Rect){row.x, row.y, BOX_WIDTH, 1}, train_menu_toggle, index);
}

static void draw_row(TrainMenu *menu, const CaseColumns *columns, Canvas *canvas, Rect row,
                     int item)
{
    const Topic *topic = train_menu_topic(menu);
    Pen pen = item == topic->cursor ? PEN_SELECTION : PEN_TEXT;
    canvas_fill(canvas, row, ' ', pen);
    app_hot(menu->app, row, train_menu_point, item);
    if (topic->set)
        draw_case_row(menu, columns, canvas, row, item, pen);
    else if (topic->kind == TOPIC_STEPS)
        canvas_printf(canvas, row.x, row.y, row.width, pen, "%2d  %s", item + 1,
                      teacher_step_name(topic->session->teacher, item).text);
    else if (item == ANY_CROSS)
        canvas_text(canvas, row.x, row.y, row.width, pen, " Any scramble");
    else
        canvas_printf(canvas, row.x, row.y, row.width, pen, " Exactly %d move%s", item,
                      plural(item));
}

static void draw_list(TrainMenu *menu, Canvas *canvas, Rect area)
{
    const Topic *topic = train_menu_topic(menu);
    CaseColumns columns = columns_of(topic);
    int count = topic_item_count(topic), cursor = topic->cursor;
    menu->page = max_int(area.height, 1);
    menu->top = scroll_to_show(menu->top, cursor, menu->page, count);
    for (int y = 0; y < min_int(area.height, count); y++)
        draw_row(menu, &columns, canvas, (Rect){area.x, area.y + y, area.width - 2, 1},
                 menu->top + y);
    draw_scroll_bar(menu->app, canvas, (Rect){area.x + area.width - 1, area.y, 1, area.height},
                    menu->top, count, train_menu_point);
}

static void preview_case(const Topic *topic, Canvas *canvas, Rect picture, Flow *flow)
{
    const DrillSession *session = topic->session;
    const Puzzle *puzzle = session->puzzle;
    const Case *item = &topic->set->cases[topic->cursor];
    bool is_own = case_has_own(puzzle, topic->set, session->book, topic->cursor);
    Drill drill = {.solution = case_algorithm(puzzle, topic->set, session->book, topic->cursor)};
    case_add_origin(puzzle, &item->goal, &drill.solution, &drill.origin);
    State state = drill_state(puzzle, &drill, drill_holding(puzzle, session->cross));
    draw_drill_picture(canvas, picture, puzzle, &item->goal, &state);
    flow_text(flow, PEN_ACCENT, "%s   ", item->title.text);
    if (is_own)
        flow_word(flow, PEN_GOOD, "yours");
    flow_line(flow);
    flow_moves(flow, puzzle, &drill.solution, SIZE_MAX, WORDS_ROWS - 3);
    flow_line(flow);
    flow_case_score(flow, &session->schedule.scores[session->mode][topic->cursor]);
    flow_action(flow, "change-algorithm", "change the algorithm");
    if (is_own)
        flow_action(flow, "restore-algorithm", "usual");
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
    const DrillSession *session = train_menu_topic(menu)->session;
    StepPosition wanted = {session->teacher, train_menu_topic(menu)->cursor,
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
    const Topic *topic = train_menu_topic(menu);
    Rect picture = {area.x, area.y, area.width, min_int(area.height - WORDS_ROWS, TALLEST_PICTURE)};
    Flow flow =
        flow_in(menu->app, canvas, (Rect){area.x, area.y + picture.height, area.width, WORDS_ROWS});
    if (topic->kind == TOPIC_CROSS)
        preview_cross(topic->session, canvas, picture, &flow);
    else if (topic->kind == TOPIC_STEPS)
        preview_step(menu, canvas, picture, &flow);
    else
        preview_case(topic, canvas, picture, &flow);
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
