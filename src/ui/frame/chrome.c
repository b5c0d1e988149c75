/* Draws the frame: the tabs above a screen, and its messages and key line below. */
#include "base/number.h"
#include "base/utf8.h"
#include "ui/frame/frame.h"
#include "ui/session.h"
#include "ui/widgets/flow.h"

#include <stdio.h>

enum { SMALLEST_WIDTH = 30, SMALLEST_HEIGHT = 12, MESSAGE_ROWS = 4 };

/* On a phone, tabs and keys stand a column closer, so that all the tabs and a key more fit. */
static int squeeze(const App *app)
{
    enum { NARROW_WINDOW = 60 };
    return app->frame->width < NARROW_WINDOW;
}

/* A phone's window has rows to spare, and one of them makes up for the key line's lost columns. */
static int key_rows(const App *app)
{
    enum { TALL_WINDOW = 28 };
    return squeeze(app) && app->frame->height >= TALL_WINDOW ? 2 : 1;
}

static int tab_width(const App *app, const char *label)
{
    return utf8_width(label) + 2 - squeeze(app);
}

static void draw_tab(App *app, Canvas *canvas, int *x, int index, const char *label)
{
    if (index == frame_current_tab(app->frame))
        canvas_printf(canvas, *x, 0, canvas->width, PEN_SELECTION, " %s ", label);
    else
        canvas_text(canvas, *x + 1, 0, canvas->width, PEN_DIM, label);
    frame_hot(app,
              (HotSpot){{*x, 0, tab_width(app, label), 1}, frame_open_tab, app, .argument = index});
    *x += tab_width(app, label);
}

/* Where the tabs do not all fit, those round the current one are shown, with arrows to the rest. */
static void draw_tabs(App *app, Canvas *canvas, int room)
{
    const Frame *frame = app->frame;
    const OpenScreen *tabs = frame->screens;
    int lowest = 0, end = frame->screen_count, needed = squeeze(app), arrow = tab_width(app, ">");
    while (!tabs[lowest].screen->rank)
        lowest++;
    for (int i = lowest; i < end; i++)
        needed += tab_width(app, tabs[i].screen->title);
    int first = lowest, current = frame_current_tab(frame);
    while (needed + arrow * ((first > lowest) + (end < frame->screen_count)) > room &&
           end - first > 1)
        needed -= tab_width(
            app, tabs[current - first > end - 1 - current ? first++ : --end].screen->title);
    int x = 0;
    if (first > lowest)
        draw_tab(app, canvas, &x, first - 1, "<");
    for (int i = first; i < end; i++)
        draw_tab(app, canvas, &x, i, tabs[i].screen->title);
    if (end < frame->screen_count)
        draw_tab(app, canvas, &x, end, ">");
}

static void draw_top(App *app, Canvas *canvas)
{
    int room = canvas->width;
    const Binding *picker = keymap_binding_of(&app->frame->keymap, "puzzle");
    if (app->frame->current->screen->any_puzzle) {
        int width = utf8_width(app->puzzle->name) + 2;
        room -= width;
        canvas_printf(canvas, room, 0, width, PEN_BUTTON, " %s ", app->puzzle->name);
        if (picker)
            frame_hot(app, (HotSpot){{room, 0, width, 1}, picker->action->run, .self = app});
    }
    draw_tabs(app, canvas, room);
}

/* Adds the labelled actions that can be used now, as far as they leave `kept` columns of the flow's
 * last row. Returns whether all of them fitted. */
static bool add_labels(Flow *flow, const Screen *screen, const void *self, int kept)
{
    bool all_fit = true;
    int last_row = flow->area.height - 1;
    for (size_t i = 0; i < screen->action_count; i++) {
        const Action *action = &screen->actions[i];
        if (!action->label || !action_is_available(action, self) ||
            !*app_key(flow->app, action->name).text)
            continue;
        Flow trial = flow_trial(flow);
        flow_action(&trial, action->name, action->label);
        if (trial.y > last_row ||
            (trial.y == last_row && trial.x - ACTION_GAP > flow->area.width - kept)) {
            all_fit = false;
            continue;
        }
        flow_action(flow, action->name, action->label);
        flow->x -= squeeze(flow->app);
    }
    return all_fit;
}

/* A screen with a stopwatch gives up all its actions while that is busy, as any key stops it. */
static bool takes_every_key(const OpenScreen *open)
{
    const Screen *screen = open->screen;
    for (size_t i = 0; i < screen->action_count; i++)
        if (action_is_available(&screen->actions[i], open->self))
            return false;
    return screen->awaits_release != NULL;
}

static void draw_key_line(App *app, Canvas *canvas)
{
    const Frame *frame = app->frame;
    if (takes_every_key(frame_top(frame)))
        return;
    Rect line = {1, canvas->height - 1, canvas->width - 2, 1};
    Flow flow = flow_in(app, canvas, line);
    if (frame->prefix.layer || frame->prefix.wide) {
        char pending[] = {(char)('0' + frame->prefix.layer), frame->prefix.wide ? 'w' : 0, 0};
        flow_text(&flow, PEN_ACCENT, "%s_", pending + !frame->prefix.layer);
        flow_text(&flow, PEN_DIM, "  now a %s; Esc drops it",
                  frame_turning_puzzle(frame) ? frame_turning_puzzle(frame)->type->controls->turned
                                              : "turn");
        return;
    }
    const OpenScreen *top = frame_top(frame);
    Flow measure = flow_trial(&flow);
    add_labels(&measure, &common_actions, app, 0);
    int taken = measure.x, kept = max_int(taken - ACTION_GAP + squeeze(app), 0);
    measure = flow_trial(&flow);
    if (key_rows(app) > 1 && !add_labels(&measure, top->screen, top->self, taken))
        flow.area = (Rect){line.x, line.y - 1, line.width, 2};
    add_labels(&flow, top->screen, top->self, taken);
    flow = flow_in(app, canvas, (Rect){line.x + line.width - kept, line.y, kept, 1});
    add_labels(&flow, &common_actions, app, 0);
}

static void draw_message(const Frame *frame, Canvas *canvas, Rect body)
{
    const char *message = text_string(&frame->message);
    int rows = *message ? min_int(paragraph_height(message, canvas->width - 2), MESSAGE_ROWS) : 0;
    Rect area = {0, body.y + body.height - rows, canvas->width, rows};
    canvas_fill(canvas, area, ' ', PEN_TEXT);
    canvas_paragraph(canvas, rect_inset(area, 1, 0), frame->message_pen, message);
}

Rect frame_dialog(Canvas *canvas, Rect area, int width, int height, const char *title)
{
    Rect box = rect_centred(area, min_int(width + 4, area.width), min_int(height + 2, area.height));
    canvas_fill(canvas, rect_intersection(rect_inset(box, -1, 0), area), ' ', PEN_TEXT);
    canvas_box(canvas, box, PEN_DIM);
    canvas_printf(canvas, box.x + 2, box.y, box.width - 4, PEN_BOLD, " %s ", title);
    return rect_inset(box, 2, 1);
}

void frame_more_below(App *app, Canvas *canvas, Rect inside, Handler *turn_page)
{
    Rect border = {inside.x, inside.y + inside.height, inside.width, 1};
    canvas_text_aligned(canvas, border, ALIGN_RIGHT, PEN_DIM, " more below ");
    app_hot(app, border, turn_page, 1);
}

/* The screen under an overlay is drawn with its own keys, as it will be once the overlay closes.
 * Its buttons cannot be clicked. */
static Milliseconds draw_screen_and_overlay(App *app, Canvas *canvas, Rect body)
{
    Frame *frame = app->frame;
    OpenScreen overlay = frame->overlay;
    frame->overlay = (OpenScreen){0};
    keymap_rebuild(app);
    Milliseconds next = frame->current->screen->draw(frame->current->self, canvas, body);
    frame->overlay = overlay;
    if (overlay.screen) {
        frame->spot_count = 0;
        keymap_rebuild(app);
        overlay.screen->draw(overlay.self, canvas, body);
    }
    return next;
}

void app_resize(App *app, int width, int height)
{
    app->frame->width = width;
    app->frame->height = height;
    app->frame->too_small = width < SMALLEST_WIDTH || height < SMALLEST_HEIGHT;
}

/* A clock is left running, because a window is often too small just for a moment, while its edge
 * is being dragged, and a pause would cost the solve its rank. */
static void draw_too_small(App *app, Canvas *canvas)
{
    keymap_rebuild(app);
    const Binding *quit = keymap_binding_of(&app->frame->keymap, "quit");
    char notice[160];
    snprintf(notice, sizeof notice,
             "Too small: cube needs %dx%d. Nothing is lost. %s quits; other keys do nothing. A "
             "clock keeps running.",
             SMALLEST_WIDTH, SMALLEST_HEIGHT,
             quit && binding_available(quit) ? app_key_name(app, quit->key).text : "Ctrl-C");
    canvas_paragraph(canvas, canvas_rect(canvas), PEN_TEXT, notice);
}

Milliseconds app_draw(App *app, Canvas *canvas, int width, int height, Milliseconds now)
{
    Frame *frame = app->frame;
    app->now = now;
    app_resize(app, width, height);
    frame->spot_count = 0;
    frame->spots_stale = false;
    canvas_reset(canvas, width, height, &app->look);
    if (frame->too_small) {
        draw_too_small(app, canvas);
        return jobs_next_retry(app);
    }
    Rect body = {0, 1, width, height - 1 - key_rows(app)};
    Milliseconds next = draw_screen_and_overlay(app, canvas, body);
    canvas_fill(canvas, (Rect){0, 0, width, 1}, ' ', PEN_TEXT);
    canvas_fill(canvas, (Rect){0, height - key_rows(app), width, key_rows(app)}, ' ', PEN_TEXT);
    draw_top(app, canvas);
    draw_message(frame, canvas, body);
    draw_key_line(app, canvas);
    return sooner(jobs_next_retry(app), next);
}
