#include "records/events.h"

#include "base/memory.h"
#include "puzzles/list.h"

#include <string.h>
#include <strings.h>

#define CFOP_PHASES                                                                                \
    .phase_names = {"F2L, last layer", "cross, F2L, last layer", "cross, F2L, OLL, PLL"}
#define REDUCTION_PHASES .phase_names = {"reduction, 3x3", "centres, edges, 3x3"}
#define BLINDFOLDED                                                                                \
    .no_inspection = true, .recipe = {.draw = scramble_turned_over}, .phase_names = {"memo, solve"}

#define OFFICIAL(id, title, puzzle, ...)                                                           \
    {                                                                                              \
        id, title, puzzle, EVENT_OFFICIAL, __VA_ARGS__                                             \
    }
#define DRILL(id, title, ...)                                                                      \
    {                                                                                              \
        id, "3x3 " title, "3x3", EVENT_UNOFFICIAL, __VA_ARGS__                                     \
    }
#define IN_MOVES(given) .recipe = {scramble_moves_among, .moves = (given)}
#define STATE_IN(given) .recipe = {scramble_state_among, .moves = (given)}
#define PIECES(...) .recipe = {.draw = scramble_pieces, __VA_ARGS__}

/* Lists of slots, for PIECES. */
#define EVERY "U D F B"
#define ALL_BUT_CROSS "U FR FL BR BL"
#define LAST_SIX "U DF DB"

static const PuzzleEvent events[] = {
    {"333", "3x3", "3x3", EVENT_ORDINARY, NULL, "333", CFOP_PHASES, .key = '3'},
    {"222", "2x2", "2x2", EVENT_ORDINARY, "222so", .prefix = "222", .key = '2'},
    {"444", "4x4", "4x4", EVENT_ORDINARY, "444wca", "444", REDUCTION_PHASES, .key = '4'},
    {"555", "5x5", "5x5", EVENT_ORDINARY, "555wca", "555", REDUCTION_PHASES, .key = '5'},
    {"666", "6x6", "6x6", EVENT_ORDINARY, "666wca", "666", .format = MEAN_OF_3, REDUCTION_PHASES,
     .key = '6'},
    {"777", "7x7", "7x7", EVENT_ORDINARY, "777wca", "777", .format = MEAN_OF_3, REDUCTION_PHASES,
     .key = '7'},
    {"pyram", "pyraminx", "pyraminx", EVENT_ORDINARY, "pyrso", "pyr", .other_names = {"pyr"},
     .key = 'p'},
    {"skewb", "skewb", "skewb", EVENT_ORDINARY, "skbso", .prefix = "skb", .key = 's'},
    {"minx", "megaminx", "megaminx", EVENT_ORDINARY, "mgmp", "mgm", .other_names = {"mega"},
     .key = 'm'},
    {"sq1", "square-1", "square-1", EVENT_ORDINARY, "sqrs", .prefix = "sq1", .key = '1'},
    {"clock", "clock", "clock", EVENT_ORDINARY, "clkwca", .prefix = "clk", .key = 'c'},
    {"fto", "FTO", "fto", EVENT_ORDINARY, "ftoso", .prefix = "fto", .key = 'f'},
    OFFICIAL("333oh", "3x3 one-handed", "3x3", CFOP_PHASES, .key = 'o'),
    OFFICIAL("333bf", "3x3 blindfolded", "3x3", .cstimer = "333ni",
             .other_names = {"333bld", "333bl", "3x3 blind"}, .format = BEST_OF_3, BLINDFOLDED,
             .key = 'b'),
    OFFICIAL("333fm", "3x3 fewest moves", "3x3", .other_names = {"333fmc"}, .format = MEAN_OF_3,
             .unit = UNIT_MOVES, .no_inspection = true,
             .recipe = {.draw = scramble_for_fewest_moves}, .key = 'e'),
    OFFICIAL("333mbf", "3x3 multi-blind", "3x3", .cstimer = "r3ni", .other_names = {"333mbld"},
             .format = BEST_OF_1, .unit = UNIT_POINTS, BLINDFOLDED, .key = 'u'),
    OFFICIAL("444bf", "4x4 blindfolded", "4x4", .cstimer = "444bld", .other_names = {"444ni"},
             .format = BEST_OF_3, BLINDFOLDED, .key = '8'),
    OFFICIAL("555bf", "5x5 blindfolded", "5x5", .cstimer = "555bld", .other_names = {"555ni"},
             .format = BEST_OF_3, BLINDFOLDED, .key = '9'),

    DRILL("2gen", "2-gen R U", STATE_IN("R U")),
    DRILL("ll", "last layer", PIECES("U", "U", "U", "U")),
    DRILL("pll", "PLL", PIECES("U", "", "U", "")),
    DRILL("oll", "OLL", PIECES("U", "U", "U", "U")),
    DRILL("lsll2", "last slot", .other_names = {"lsll"}, PIECES("U FR", "U FR", "U DFR", "U DFR")),
    DRILL("f2l", "F2L", PIECES(ALL_BUT_CROSS, ALL_BUT_CROSS, EVERY, EVERY)),
    DRILL("easyc", "easy cross", PIECES(ALL_BUT_CROSS, ALL_BUT_CROSS, EVERY, EVERY, "", 3)),
    DRILL("easyxc", "easy x-cross", PIECES("U FL BR BL", "U FL BR BL", "U L B", "U L B", "", 4)),
    DRILL("edges", "edges", PIECES(EVERY, EVERY, "", "", "")),
    DRILL("corners", "corners", PIECES("", "", EVERY, EVERY, "")),
    DRILL("zbll", "ZBLL", PIECES("U", "", "U", "U")),
    DRILL("coll", "COLL", PIECES("U", "", "U", "U")),
    DRILL("cll", "CLL", PIECES("U", "U", "U", "U")),
    DRILL("ell", "ELL", PIECES("U", "U", "", "")),
    DRILL("2gll", "2GLL", PIECES("U", "", "", "U")),
    DRILL("zzll", "ZZLL", PIECES("UR UL", "", "U", "U")),
    DRILL("ttll", "TTLL", PIECES("U", "", "U", "", "R2 D' F2 U F2 D R2")),
    DRILL("zbls", "ZBLS", PIECES("U FR", "U FR", "U DFR", "U DFR")),
    DRILL("eols", "EOLS", PIECES("U FR", "", "U DFR", "U DFR")),
    DRILL("vls", "VLS", PIECES("U", "U", "U", "U", "R U' R'")),
    DRILL("wvls", "WVLS", PIECES("U", "", "U", "U", "R U R'")),
    DRILL("eoline", "EOLine", PIECES("U R L", "", EVERY, EVERY)),
    DRILL("eocross", "EOCross", PIECES(ALL_BUT_CROSS, "", EVERY, EVERY)),
    DRILL("sbrx", "second block", PIECES("U R DF DB", "U R DF DB", "U R", "U R")),
    DRILL("cmll", "CMLL", PIECES(LAST_SIX, LAST_SIX, "U", "U")),
    DRILL("lse", "LSE", PIECES(LAST_SIX, LAST_SIX, "", "")),
    DRILL("lsemu", "LSE in M U", IN_MOVES("M U")),
    DRILL("mt3qb", "Mehta 3QB", PIECES("U R FL BL", "U R FL BL", "U R", "U R")),
    DRILL("mteole", "Mehta EOLE", PIECES("U DR FR", "U DR FR", "U R", "U R")),
    DRILL("mttdr", "Mehta TDR", PIECES("U DR", "", "U R", "U R")),
    DRILL("mt6cp", "Mehta 6CP", PIECES("U DR", "", "U R", "")),
    DRILL("mtcdrll", "Mehta CDRLL", PIECES("U DR", "", "U", "U")),
    DRILL("mtl5ep", "Mehta L5EP", PIECES("U DR", "", "", "")),
    DRILL("2genl", "2-gen L U", STATE_IN("L U")),
    DRILL("3gen_F", "3-gen F R U", IN_MOVES("F R U")),
    DRILL("3gen_L", "3-gen R U L", IN_MOVES("R U L")),
    DRILL("roux", "M U moves", IN_MOVES("M U")),
    DRILL("RrU", "R Rw U moves", IN_MOVES("R Rw U")),
    DRILL("half", "half turns", STATE_IN("R2 L2 U2 D2 F2 B2")),
    DRILL("333o", "random moves", IN_MOVES("R L U D F B")),
    DRILL("333ft", "with feet", CFOP_PHASES),
};

static const struct {
    const char *name;
    int attempts;
    Statistic statistic;
} formats[] = {[AVERAGE_OF_5] = {"average of 5", 5, STATISTIC_AO5},
               [MEAN_OF_3] = {"mean of 3", 3, STATISTIC_MO3},
               [BEST_OF_3] = {"best of 3", 3, STATISTIC_MO3},
               [BEST_OF_1] = {"best of 1", 1, STATISTIC_SINGLE}};

const char *round_format_name(RoundFormat format)
{
    return formats[format].name;
}

int round_format_attempts(RoundFormat format)
{
    return formats[format].attempts;
}

Statistic round_format_statistic(RoundFormat format)
{
    return formats[format].statistic;
}

const PuzzleEvent *event_at(size_t index)
{
    return index < COUNT_OF(events) ? &events[index] : NULL;
}

static bool is_named(const char *own, const char *name)
{
    return own && strcasecmp(own, name) == 0;
}

static const PuzzleEvent *event_named(const char *name)
{
    for (const PuzzleEvent *event = events; event < events + COUNT_OF(events); event++) {
        if (is_named(event->id, name) || is_named(event->title, name) ||
            is_named(event->cstimer, name) || is_named(event->other_names[0], name) ||
            is_named(event->other_names[1], name) || is_named(event->other_names[2], name))
            return event;
    }
    return NULL;
}

static PuzzleKind puzzle_named(const char *name)
{
    PuzzleKind puzzle;
    Error unknown;
    return puzzle_parse(name, &puzzle, &unknown) ? puzzle : PUZZLE_OTHER;
}

/* Knowing the puzzle of a code such as "222eg1" lets its solves be replayed. */
static PuzzleKind puzzle_by_prefix(const char *name)
{
    for (const PuzzleEvent *event = events; event->class == EVENT_ORDINARY; event++) {
        if (strncmp(name, event->prefix, strlen(event->prefix)) == 0)
            return puzzle_named(event->puzzle);
    }
    return PUZZLE_OTHER;
}

bool series_set_event(Series *series, const char *name)
{
    const PuzzleEvent *event = event_named(name);
    series->puzzle = puzzle_named(event ? event->puzzle : name);
    if (series->puzzle != PUZZLE_OTHER && (!event || event->class == EVENT_ORDINARY)) {
        series->event = "";
        return true;
    }
    series->event = event ? event->id : name;
    if (!event)
        series->puzzle = puzzle_by_prefix(name);
    return event != NULL;
}

PuzzleEvent series_event(const Series *series)
{
    bool ordinary = !*or_empty(series->event);
    const char *name = !ordinary                        ? series->event
                       : series->puzzle != PUZZLE_OTHER ? puzzle_name(series->puzzle)
                                                        : "";
    const PuzzleEvent *event = event_named(name);
    if (event)
        return *event;
    return (PuzzleEvent){.id = name,
                         .title = name,
                         .puzzle = name,
                         .class = ordinary ? EVENT_ORDINARY : EVENT_UNOFFICIAL,
                         .prefix = "",
                         .unscrambled = !ordinary};
}

const char *series_event_name(const Series *series)
{
    PuzzleEvent event = series_event(series);
    return event.class == EVENT_ORDINARY ? event.puzzle : event.id;
}

const char *series_event_id(const Series *series)
{
    return series_event(series).id;
}

const char *series_event_title(const Series *series)
{
    return series_event(series).title;
}

bool series_can_be_scrambled(const Series *series)
{
    return series->puzzle != PUZZLE_OTHER && !series_event(series).unscrambled;
}

const char *series_scramble_type(const Series *series)
{
    PuzzleEvent event = series_event(series);
    return event.cstimer ? event.cstimer : event.id;
}

const char *puzzle_code(PuzzleKind puzzle)
{
    return series_event(&(Series){.puzzle = puzzle}).prefix;
}
