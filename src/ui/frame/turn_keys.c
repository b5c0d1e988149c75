#include "base/memory.h"
#include "base/number.h"
#include "notation/notation.h"
#include "notation/spelling.h"
#include "ui/frame/frame.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* A turn's argument is its letter and these. */
enum { LETTER = 0xFF, BACK = 1 << 8, WIDE = 1 << 9, TIP = 1 << 10 };
enum { LEFT = 1, RIGHT, UP, DOWN };

static bool move_of_turn(const Puzzle *puzzle, const TurnPrefix *prefix, int turn, Move *move,
                         Error *error)
{
    char letter = (char)(turn & LETTER);
    Spelling spelling = {.to = prefix->layer,
                         .family = {turn & TIP ? (char)tolower(letter) : letter},
                         .mark = prefix->wide || turn & WIDE ? 'w' : 0,
                         .amount = turn & BACK ? -1 : 1};
    if (turn & WIDE && !prefix->layer && (letter == 'L' || letter == 'R'))
        spelling.to = min_int(2 + prefix->extra_depth[letter == 'R'], puzzle->layer_count);
    return spelling_move(puzzle, spelling, move, error);
}

static void make_move(App *app, Move move)
{
    const Layer *layer = app->frame->current;
    layer->screen->turn(layer->self, move, false);
}

static void press_turn(void *self, int turn)
{
    App *app = self;
    Move move;
    Error error;
    if (move_of_turn(frame_turning_puzzle(app->frame), &app->frame->prefix, turn, &move, &error))
        make_move(app, move);
    else
        app_say(app, PEN_WARNING, "Nothing turned: %s.", error.message);
}

/* The front goes the arrow's way. */
static Move move_of_arrow(const Puzzle *puzzle, int arrow)
{
    bool cube = puzzle->shape == SHAPE_CUBE;
    if (arrow == LEFT || arrow == RIGHT)
        return move_rotation(puzzle, cube ? AXIS_U : PYRAMID_AXIS_U, arrow == LEFT ? 1 : -1);
    return move_rotation(puzzle, cube ? AXIS_R : PYRAMID_AXIS_L, (arrow == UP) == cube ? 1 : -1);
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

static void press_depth(void *self, int side_and_way)
{
    App *app = self;
    int side = side_and_way & LETTER, *extra = &app->frame->prefix.extra_depth[side == RIGHT];
    int most = max_int(frame_turning_puzzle(app->frame)->layer_count - 3, 0);
    *extra = clamp_int(*extra + (side_and_way & BACK ? -1 : 1), 0, most);
    app_say(app, PEN_TEXT, "%cw takes %d layers.", side == LEFT ? 'L' : 'R', 2 + *extra);
}

// clang-format off
#define KEY(name, keys, cstimer, run, argument, help) \
    {{name, keys, NULL, help, run, argument, NULL}, cstimer}
#define TURNS(name, turn, keys, back_keys, cstimer, cstimer_back) \
    KEY(name, keys, cstimer, press_turn, turn, NULL), \
    KEY(name "'", back_keys, cstimer_back, press_turn, (turn) | BACK, NULL)

const TurnAction turn_actions[] = {
    TURNS("u",  'U' | TIP,  "",  "",  "h",   "g"),
    TURNS("l",  'L' | TIP,  "",  "",  "v",   "r"),
    TURNS("r",  'R' | TIP,  "",  "",  "u",   "m"),
    TURNS("b",  'B' | TIP,  "",  "",  "s",   "l"),
    TURNS("U",  'U',        "u", "U", "j",   "f"),
    TURNS("D",  'D',        "d", "D", "s",   "l"),
    TURNS("L",  'L',        "l", "L", "d",   "e"),
    TURNS("R",  'R',        "r", "R", "i",   "k"),
    TURNS("F",  'F',        "f", "F", "h",   "g"),
    TURNS("B",  'B',        "b", "B", "w",   "o"),
    TURNS("Uw", 'U' | WIDE, "",  "",  ",",   "c"),
    TURNS("Dw", 'D' | WIDE, "",  "",  "z",   "/"),
    TURNS("Lw", 'L' | WIDE, "",  "",  "v",   "r"),
    TURNS("Rw", 'R' | WIDE, "",  "",  "u",   "m"),
    TURNS("Fw", 'F' | WIDE, "",  "",  "",    ""),
    TURNS("Bw", 'B' | WIDE, "",  "",  "",    ""),
    TURNS("M",  'M',        "m", "M", "5 6", "x ."),
    TURNS("E",  'E',        "e", "E", "2",   "9"),
    TURNS("S",  'S',        "s", "S", "0",   "1"),
    TURNS("x",  'x',        "x", "X", "t y", "b n"),
    TURNS("y",  'y',        "y", "Y", ";",   "a"),
    TURNS("z",  'z',        "z", "Z", "p",   "q"),
    KEY("rotate-left",  "Left",  "Left",  press_arrow, LEFT, NULL),
    KEY("rotate-right", "Right", "Right", press_arrow, RIGHT, NULL),
    KEY("rotate-up",    "Up",    "Up",    press_arrow, UP, NULL),
    KEY("rotate-down",  "Down",  "Down",  press_arrow, DOWN, NULL),
    KEY("layer-1", "1", "", press_layer, 1, "Then a face: layer 1"),
    KEY("layer-2", "2", "", press_layer, 2, "Then a face: layer 2"),
    KEY("layer-3", "3", "", press_layer, 3, "Then a face: layer 3"),
    KEY("layer-4", "4", "", press_layer, 4, "Then a face: layer 4"),
    KEY("layer-5", "5", "", press_layer, 5, "Then a face: layer 5"),
    KEY("layer-6", "6", "", press_layer, 6, "Then a face: layer 6"),
    KEY("layer-7", "7", "", press_layer, 7, "Then a face: layer 7"),
    KEY("wide", "w W", "", press_wide, 0, "Then a face: wide"),
    KEY("left-shallower",  "", "3", press_depth, LEFT | BACK, "Lw takes a layer less"),
    KEY("left-deeper",     "", "4", press_depth, LEFT, "Lw takes a layer more"),
    KEY("right-shallower", "", "8", press_depth, RIGHT | BACK, "Rw takes a layer less"),
    KEY("right-deeper",    "", "7", press_depth, RIGHT, "Rw takes a layer more"),
};
// clang-format on

const size_t turn_action_count = COUNT_OF(turn_actions);

bool turn_action_fits(const Action *action, const Puzzle *puzzle)
{
    return action->run != press_turn || !(action->argument & TIP) || puzzle->shape == SHAPE_PYRAMID;
}

bool turn_action_is_prefix(const Action *action)
{
    return action->run == press_layer || action->run == press_wide;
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
                 !move_of_turn(puzzle, &prefix, action->argument, &move, &(Error){0}))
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
            text_printf(keys, "%s%s", keys->length ? " " : "", app_key(app, actions[i]).text);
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
    spelling.amount = presses == 1 ? spelling.amount : 1;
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
