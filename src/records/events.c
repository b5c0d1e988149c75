#include "records/events.h"

#include "base/memory.h"
#include "puzzles/list.h"

#include <string.h>
#include <strings.h>

typedef enum {
    ORDINARY,      /* Plain speed solving. Each puzzle has one such event. */
    SAME_SCRAMBLE, /* Another way to solve the ordinary event's scrambles. */
    OWN_SCRAMBLE,
} EventClass;

typedef struct {
    const char *id, *title;
    const char *puzzle; /* By name, as the program need not have that puzzle. */
    EventClass class;
    const char *cstimer; /* Its scramble type there, or NULL where that is the id. */
    const char *prefix;  /* How csTimer's codes for this puzzle start. */
    const char *other_name;
} PuzzleEvent;

#define DRILL(id, title)                                                                           \
    {                                                                                              \
        id, "3x3 " title, "3x3", OWN_SCRAMBLE, NULL, NULL, NULL                                    \
    }

static const PuzzleEvent events[] = {
    {"333", "3x3", "3x3", ORDINARY, NULL, "333", NULL},
    {"222", "2x2", "2x2", ORDINARY, "222so", "222", NULL},
    {"444", "4x4", "4x4", ORDINARY, "444wca", "444", NULL},
    {"555", "5x5", "5x5", ORDINARY, "555wca", "555", NULL},
    {"666", "6x6", "6x6", ORDINARY, "666wca", "666", NULL},
    {"777", "7x7", "7x7", ORDINARY, "777wca", "777", NULL},
    {"pyram", "pyraminx", "pyraminx", ORDINARY, "pyrso", "pyr", "pyr"},
    {"skewb", "skewb", "skewb", ORDINARY, "skbso", "skb", NULL},
    {"minx", "megaminx", "megaminx", ORDINARY, "mgmp", "mgm", "mega"},
    {"sq1", "square-1", "square-1", ORDINARY, "sqrs", "sq1", NULL},
    {"clock", "clock", "clock", ORDINARY, "clkwca", "clk", NULL},
    {"fto", "FTO", "fto", ORDINARY, "ftoso", "fto", NULL},
    {"333oh", "3x3 one-handed", "3x3", SAME_SCRAMBLE, NULL, NULL, NULL},
    {"333bf", "3x3 blindfolded", "3x3", OWN_SCRAMBLE, "333ni", NULL, "333bld"},
    {"333bf", "3x3 blind", "3x3", OWN_SCRAMBLE, NULL, NULL, "333bl"}, /* CubeDesk's names for it. */
    {"333fm", "3x3 fewest moves", "3x3", OWN_SCRAMBLE, NULL, NULL, "333fmc"},
    {"333mbf", "3x3 multi-blind", "3x3", OWN_SCRAMBLE, "r3ni", NULL, "333mbld"},
    {"444bf", "4x4 blindfolded", "4x4", OWN_SCRAMBLE, "444bld", NULL, NULL},
    {"555bf", "5x5 blindfolded", "5x5", OWN_SCRAMBLE, "555bld", NULL, NULL},
    {"333ft", "3x3 with feet", "3x3", SAME_SCRAMBLE, NULL, NULL, NULL},
    {"333o", "3x3 random moves", "3x3", OWN_SCRAMBLE, NULL, NULL, NULL},
    DRILL("2gen", "2-gen R U"),
    DRILL("2genl", "2-gen L U"),
    DRILL("2gll", "2GLL"),
    DRILL("3gen_F", "3-gen F R U"),
    DRILL("3gen_L", "3-gen R U L"),
    DRILL("cll", "CLL"),
    DRILL("cmll", "CMLL"),
    DRILL("coll", "COLL"),
    DRILL("corners", "corners"),
    DRILL("easyc", "easy cross"),
    DRILL("easyxc", "easy x-cross"),
    DRILL("edges", "edges"),
    DRILL("ell", "ELL"),
    DRILL("eoline", "EOLine"),
    DRILL("eols", "EOLS"),
    DRILL("f2l", "F2L"),
    DRILL("half", "half turns"),
    DRILL("ll", "last layer"),
    DRILL("lse", "LSE"),
    DRILL("lsemu", "LSE in M U"),
    {"lsll2", "3x3 last slot", "3x3", OWN_SCRAMBLE, NULL, NULL, "lsll"},
    DRILL("mt3qb", "Mehta 3QB"),
    DRILL("mt6cp", "Mehta 6CP"),
    DRILL("mtcdrll", "Mehta CDRLL"),
    DRILL("mteole", "Mehta EOLE"),
    DRILL("mtl5ep", "Mehta L5EP"),
    DRILL("mttdr", "Mehta TDR"),
    DRILL("oll", "OLL"),
    DRILL("pll", "PLL"),
    DRILL("roux", "M U moves"),
    DRILL("RrU", "R Rw U moves"),
    DRILL("sbrx", "second block"),
    DRILL("ttll", "TTLL"),
    DRILL("vls", "VLS"),
    DRILL("wvls", "WVLS"),
    DRILL("zbll", "ZBLL"),
    DRILL("zbls", "ZBLS"),
    DRILL("zzll", "ZZLL"),
};

static bool is_named(const char *own, const char *name)
{
    return own && strcasecmp(own, name) == 0;
}

static const PuzzleEvent *event_named(const char *name)
{
    for (const PuzzleEvent *event = events; event < events + COUNT_OF(events); event++) {
        if (is_named(event->id, name) || is_named(event->title, name) ||
            is_named(event->cstimer, name) || is_named(event->other_name, name))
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
    for (const PuzzleEvent *event = events; event->class == ORDINARY; event++) {
        if (strncmp(name, event->prefix, strlen(event->prefix)) == 0)
            return puzzle_named(event->puzzle);
    }
    return PUZZLE_OTHER;
}

bool series_set_event(Series *series, const char *name)
{
    const PuzzleEvent *event = event_named(name);
    series->puzzle = puzzle_named(event ? event->puzzle : name);
    if (series->puzzle != PUZZLE_OTHER && (!event || event->class == ORDINARY)) {
        series->event = "";
        return true;
    }
    series->event = event ? event->id : name;
    if (!event)
        series->puzzle = puzzle_by_prefix(name);
    return event != NULL;
}

/* An event that is not in the table goes by one name everywhere. */
static PuzzleEvent event_of(const Series *series)
{
    bool ordinary = !series->event || !*series->event;
    const char *name = !ordinary                        ? series->event
                       : series->puzzle != PUZZLE_OTHER ? puzzle_name(series->puzzle)
                                                        : "";
    const PuzzleEvent *event = event_named(name);
    return event
               ? *event
               : (PuzzleEvent){name, name, name, ordinary ? ORDINARY : OWN_SCRAMBLE, .prefix = ""};
}

const char *series_event_name(const Series *series)
{
    PuzzleEvent event = event_of(series);
    return event.class == ORDINARY ? event.puzzle : event.id;
}

const char *series_event_id(const Series *series)
{
    return event_of(series).id;
}

const char *series_event_title(const Series *series)
{
    return event_of(series).title;
}

bool series_can_be_scrambled(const Series *series)
{
    return series->puzzle != PUZZLE_OTHER && event_of(series).class != OWN_SCRAMBLE;
}

const char *series_scramble_type(const Series *series)
{
    PuzzleEvent event = event_of(series);
    return event.cstimer ? event.cstimer : event.id;
}

const char *puzzle_code(PuzzleKind puzzle)
{
    return event_of(&(Series){.puzzle = puzzle}).prefix;
}
