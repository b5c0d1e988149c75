#include "base/memory.h"
#include "base/number.h"
#include "notation/notation.h"
#include "notation/spelling.h"
#include "puzzles/list.h"
#include "ui/frame/frame.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LEFT = 1, RIGHT, UP, DOWN };

/* `turn` is an index into the keymap's turns. */
static bool move_of_turn(const Keymap *keymap, const Puzzle *puzzle, const TurnPrefix *prefix,
                         int turn, Move *move, Error *error)
{

    Spelling spelling = keymap->turns.items[turn].turn->spelling;
    if (puzzle->type->controls->reach)
        spelling = puzzle->type->controls->reach(puzzle, spelling, prefix->extra_depth);
    if (prefix->layer) {
        spelling.from = 0;
        spelling.to = prefix->layer;
    }
    if (prefix->wide ||
        (prefix->layer == puzzle->layer_count && puzzle->type->controls->rotates_by_last_layer))
        spelling.mark = 'w';
    return spelling_move(puzzle, spelling, move, error);
}

static void make_move(App *app, Move move)
{
    const OpenScreen *open = app->frame->current;
    open->screen->turn(open->self, move, false);
}

static void press_turn(void *self, int turn)
{
    App *app = self;
    Move move;
    Error error;
    if (move_of_turn(&app->frame->keymap, frame_turning_puzzle(app->frame), &app->frame->prefix,
                     turn, &move, &error))
        make_move(app, move);
    else
        app_say(app, PEN_WARNING, "Nothing turned: %s.", error.message);
}

/* The front goes the arrow's way. */
static Move move_of_arrow(const Puzzle *puzzle, int arrow)
{
    if (arrow == LEFT || arrow == RIGHT)
        return move_rotation(puzzle, puzzle->upright_axis, arrow == LEFT ? 1 : -1);
    Move up = {0};
    spelling_move(puzzle, puzzle->type->controls->tip_back, &up, &(Error){0});
    return arrow == UP ? up : move_inverse(up);
}

static void press_arrow(void *self, int arrow)
{
    App *app = self;
    make_move(app, move_of_arrow(frame_turning_puzzle(app->frame), arrow));
}

static void press_layer(void *self, int layer)
{
    ((App *)self)->frame->prefix.layer = layer;
}

static void press_wide(void *self, int unused)
{
    (void)unused;
    TurnPrefix *prefix = &((App *)self)->frame->prefix;
    prefix->wide = !prefix->wide;
}

static void shift_hand(App *app, Hand hand, int layers)
{
    int *extra = &app->frame->prefix.extra_depth[hand];
    *extra = clamp_int(*extra + layers, 0, frame_turning_puzzle(app->frame)->layer_count - 2);
    char side = hand == LEFT_HAND ? 'L' : 'R';
    app_say(app, PEN_TEXT, "%c takes %d layer%s, and %cw takes %d.", side, 1 + *extra,
            plural(1 + *extra), side, 2 + *extra);
}

static void shift_left_hand(void *self, int layers)
{
    shift_hand(self, LEFT_HAND, layers);
}

static void shift_right_hand(void *self, int layers)
{
    shift_hand(self, RIGHT_HAND, layers);
}

static void reset_hands(void *self, int unused)
{
    (void)unused;
    ((App *)self)->frame->prefix = (TurnPrefix){0};
}

static bool has_depth(const void *self)
{
    const Puzzle *puzzle = frame_turning_puzzle(((const App *)self)->frame);
    return puzzle && puzzle->type->controls->reach;
}

/* In csTimer, Space scrambles only between solves. */
static bool is_in_solve(const void *self)
{
    const OpenScreen *top = frame_top(((const App *)self)->frame);
    return top->screen->in_solve && top->screen->in_solve(top->self);
}

// clang-format off
#define KEY(name, keys, cstimer, run, argument, help, available) \
    {{name, keys, NULL, help, run, argument, available}, cstimer, NULL, false}

/* Those of every puzzle. */
static const TurnAction shared_actions[] = {
    KEY("rotate-left",  "Left",  "Left",  press_arrow, LEFT,  NULL, NULL),
    KEY("rotate-right", "Right", "Right", press_arrow, RIGHT, NULL, NULL),
    KEY("rotate-up",    "Up",    "Up",    press_arrow, UP,    NULL, NULL),
    KEY("rotate-down",  "Down",  "Down",  press_arrow, DOWN,  NULL, NULL),
    KEY("layer-1", "1", "", press_layer, 1, "Then a face: layer 1", NULL),
    KEY("layer-2", "2", "", press_layer, 2, "Then a face: layer 2", NULL),
    KEY("layer-3", "3", "", press_layer, 3, "Then a face: layer 3", NULL),
    KEY("layer-4", "4", "", press_layer, 4, "Then a face: layer 4", NULL),
    KEY("layer-5", "5", "", press_layer, 5, "Then a face: layer 5", NULL),
    KEY("layer-6", "6", "", press_layer, 6, "Then a face: layer 6", NULL),
    KEY("layer-7", "7", "", press_layer, 7, "Then a face: layer 7", NULL),
    KEY("wide", "w W", "", press_wide, 0, "Then a face: wide", NULL),
    KEY("left-shallower",  "", "3", shift_left_hand,  -1, "L takes a layer less", has_depth),
    KEY("left-deeper",     "", "4", shift_left_hand,   1, "L takes a layer more", has_depth),
    KEY("right-shallower", "", "8", shift_right_hand, -1, "R takes a layer less", has_depth),
    KEY("right-deeper",    "", "7", shift_right_hand,  1, "R takes a layer more", has_depth),
    KEY("reset-depth",     "", "Space", reset_hands,   0, NULL, is_in_solve),
};
// clang-format on

static void add_turns(TurnActions *actions, const PuzzleType *type, int layer_count, bool foreign)
{
    size_t earlier = actions->count;
    for (const TurnKey *turn = type->controls->turns; turn->name; turn++) {
        bool skipped = turn->fewest_layers > layer_count;
        for (size_t i = 0; i < earlier && !skipped; i++)
            skipped = strcmp(actions->items[i].action.name, turn->name) == 0;
        if (skipped)
            continue;
        assert(actions->count + COUNT_OF(shared_actions) < MAX_TURN_ACTIONS);
        Action action = {turn->name, turn->keys, NULL, NULL, press_turn, (int)actions->count, NULL};
        actions->items[actions->count++] = (TurnAction){action, turn->cstimer_keys, turn, foreign};
    }
}

void turn_actions_list(const Puzzle *puzzle, TurnActions *actions)
{
    actions->count = 0;
    if (puzzle)
        add_turns(actions, puzzle->type, puzzle->layer_count, false);
    /* A key that turns a cube must not do something else, such as quit, on another puzzle. */
    add_turns(actions, puzzle_type(PUZZLE_3X3), puzzle ? 0 : MAX_LAYERS, true);
    for (PuzzleKind kind = 0; !puzzle && kind < PUZZLE_KINDS; kind++)
        add_turns(actions, puzzle_type(kind), MAX_LAYERS, false);
    for (size_t i = 0; i < COUNT_OF(shared_actions); i++)
        actions->items[actions->count++] = shared_actions[i];
}

bool turn_action_is_arrow(const Action *action)
{
    return action->run == press_arrow;
}

bool turn_action_is_prefix(const Action *action)
{
    return action->run == press_layer || action->run == press_wide;
}

bool turn_action_has_use(const App *app, const TurnAction *turn)
{
    const Action *action = &turn->action;
    if (!turn->turn && !turn_action_is_prefix(action))
        return action_is_available(action, app);
    /* A prefix is tried before the first face. On the pyraminx, wide needs a layer as well. */
    const Puzzle *puzzle = frame_turning_puzzle(app->frame);
    TurnPrefix prefix = {.wide = action->run == press_wide};
    if (!turn->turn)
        prefix.layer = prefix.wide ? puzzle->layer_count : action->argument;
    return !turn->foreign &&
           move_of_turn(&app->frame->keymap, puzzle, &prefix, turn->turn ? action->argument : 0,
                        &(Move){0}, &(Error){0});
}

/* The name of the action that makes the move after this prefix, or NULL. */
static const char *action_for(const App *app, const Puzzle *puzzle, TurnPrefix prefix, Move wanted)
{
    const Keymap *keymap = &app->frame->keymap;
    for (size_t i = 0; i < keymap->count; i++) {
        const Action *action = keymap->bindings[i].action;
        Move move = {0};
        if (action->run == press_arrow)
            move = move_of_arrow(puzzle, action->argument);
        else if (action->run != press_turn ||
                 !move_of_turn(keymap, puzzle, &prefix, action->argument, &move, &(Error){0}))
            continue;
        if (move_equal(puzzle, move, wanted) && keymap_reaches(keymap, &keymap->bindings[i]))
            return action->name;
    }
    return NULL;
}

static bool add_keys_with(const App *app, const Puzzle *puzzle, int layer, bool wide, Move move,
                          Text *keys)
{
    TurnPrefix prefix = app->frame->prefix;
    prefix.layer = layer;
    prefix.wide = wide;
    char layer_action[] = {'l', 'a', 'y', 'e', 'r', '-', (char)('0' + layer), '\0'};
    const char *actions[] = {layer ? layer_action : "", wide ? "wide" : "",
                             action_for(app, puzzle, prefix, move)};
    for (size_t i = 0; i < COUNT_OF(actions); i++)
        if (!actions[i] || (*actions[i] && !*app_key(app, actions[i]).text))
            return false;
    for (size_t i = 0; i < COUNT_OF(actions); i++)
        if (*actions[i])
            text_join(keys, " ", app_key(app, actions[i]).text);
    return true;
}

/* One step of the move: with a key alone where one does it, or else with the prefix that its name
 * has, or else a layer at a time. */
static bool add_step_keys(const App *app, const Puzzle *puzzle, Move move, Text *keys)
{
    Spelling spelling = spelling_of(puzzle, move);
    bool whole = spelling.mark == 'v';
    int layer = whole ? puzzle->layer_count : islower(spelling.family[0]) ? 1 : spelling.to;
    if (add_keys_with(app, puzzle, 0, false, move, keys) ||
        (whole && add_keys_with(app, puzzle, layer, false, move, keys)) ||
        add_keys_with(app, puzzle, layer, spelling.mark != 0, move, keys))
        return true;
    Move outer = move, rest = move;
    outer.last = rest.first++;
    return move.first < move.last && add_step_keys(app, puzzle, outer, keys) &&
           add_step_keys(app, puzzle, rest, keys);
}

void app_move_keys(const App *app, const Puzzle *puzzle, Move move, Text *keys)
{
    Spelling spelling = spelling_of(puzzle, move);
    int presses = abs(spelling.amount);
    bool is_half_turn = 2 * presses == puzzle->axes[move.axis].step_count;
    spelling.amount = spelling.amount < 0 && !is_half_turn ? -1 : 1;
    Move step = move;
    spelling_move(puzzle, spelling, &step, &(Error){0});
    Text found = {0};
    bool reachable = true;
    while (reachable && presses-- > 0)
        reachable = add_step_keys(app, puzzle, step, &found);
    if (reachable)
        text_add(keys, text_string(&found));
    else
        text_printf(keys, "%s %s Enter", app_key(app, "type").text, move_name(puzzle, move).text);
    text_free(&found);
}
