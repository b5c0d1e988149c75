/* CFOP: a cross, four pairs (F2L), and the last layer oriented (OLL) and permuted (PLL). */
#include "puzzles/cube/cfop/cfop.h"

#include "base/memory.h"
#include "puzzles/cube/reading/readings.h"
#include "puzzles/cube/reading/shortest.h"

#include <stdio.h>

enum { CROSS, FIRST_PAIR, OLL = CFOP_LAST_PAIR, PLL };

/* No cross or pair takes more, and each further move takes several times as long to search. */
enum { LONGEST_SEARCH_FOR_PAIRS = 10 };

/* In the order in which y brings them to the front right. */
static const struct {
    int faces[2];
    const char *pieces;
} slots[] = {{{FACE_F, FACE_R}, "FR DFR"},
             {{FACE_R, FACE_B}, "BR DBR"},
             {{FACE_B, FACE_L}, "BL DBL"},
             {{FACE_L, FACE_F}, "FL DFL"}};

enum { SLOTS = COUNT_OF(slots) };

/* Someone who pairs corners with edges does not finish the first layer with two pairs to go. */
static bool layer_came_first(const Teacher *teacher, const State *state, int done)
{
    CfopSurvey survey = cfop_survey(teacher->puzzle, state, (Colour)teacher->first_face);
    return done < CFOP_THIRD_PAIR && !(survey.wrong_layers >> survey.bottom & 1) &&
           teacher_steps_done(teacher, state) < CFOP_THIRD_PAIR;
}

/* A played step with the cross at the bottom, and with the same centres before and after. */
typedef struct {
    int holding;
    State before, after;
    int solved, added; /* A bit for each slot that is solved after it, and that it solved. */
} Upright;

static int solved_slots(const Teacher *teacher, const State *state)
{
    CfopSurvey survey = cfop_survey(teacher->puzzle, state, (Colour)teacher->first_face);
    int solved = 0;
    for (int slot = 0; slot < SLOTS; slot++) {
        int edge = 1 << slots[slot].faces[0] | 1 << slots[slot].faces[1];
        solved |= !(survey.wrong[edge] || survey.wrong[edge | 1 << FACE_D]) << slot;
    }
    return solved;
}

static Upright upright_of(const PlayedStep *played)
{
    const Teacher *teacher = played->teacher;
    const Puzzle *puzzle = teacher->puzzle;
    State from = teacher_target(teacher, &played->before);
    State to = teacher_target(teacher, &played->after);
    Upright upright = {teacher_holding_for(teacher, teacher->method->steps[played->step], &from),
                       played->before, played->after, 0, 0};
    state_hold(puzzle, &upright.before, upright.holding);
    state_hold(puzzle, &from, upright.holding);
    state_hold(puzzle, &upright.after, state_holding_between(puzzle, &to, &from));
    int earlier = played->step == CROSS ? 0 : solved_slots(teacher, &upright.before);
    /* A step that was given up is credited with no pair. */
    bool is_done = teacher_steps_done(teacher, &played->after) > played->step;
    upright.solved = is_done ? solved_slots(teacher, &upright.after) : earlier;
    upright.added = upright.solved & ~earlier;
    return upright;
}

static void name_pair(const Teacher *teacher, const Upright *upright, StepCase *found)
{
    int count = __builtin_popcount((unsigned)upright->added);
    if (count > 1)
        snprintf(found->name, sizeof found->name, "%d pairs at once", count);
    if (count != 1)
        return;
    int slot = __builtin_ctz((unsigned)upright->added);
    const Puzzle *puzzle = teacher->puzzle;
    CfopSurvey survey = cfop_survey(puzzle, &upright->before, (Colour)teacher->first_face);
    snprintf(found->pieces, sizeof found->pieces, "%s-%s pair",
             sticker_colour_name(puzzle, survey.centres[slots[slot].faces[0]]),
             sticker_colour_name(puzzle, survey.centres[slots[slot].faces[1]]));
    snprintf(found->name, sizeof found->name, "wrong slot");
    found->set = found->drill;
    for (int i = 0; i < slot; i++)
        found->holding = holding_after(puzzle, found->holding, move_rotation(puzzle, AXIS_U, 1));
}

static StepCase find_case(const PlayedStep *played)
{
    static const char *const crosses[SLOTS + 1] = {"", "x-cross", "xx-cross", "xxx-cross",
                                                   "all of F2L"};
    Upright upright = upright_of(played);
    if (played->step == OLL)
        return (StepCase){"OLL", "oll", "oll", upright.holding, "", ""};
    if (played->step == PLL)
        return (StepCase){"PLL", "pll", "pll", upright.holding, "skip", ""};
    if (played->step != CROSS) {
        StepCase pair = {.stage = "F2L", .drill = "f2l", .holding = upright.holding};
        name_pair(played->teacher, &upright, &pair);
        return pair;
    }
    StepCase cross = {.stage = "Cross", .drill = "cross"};
    snprintf(cross.name, sizeof cross.name, "%s",
             crosses[__builtin_popcount((unsigned)upright.added)]);
    return cross;
}

static const char *find_shortest(const PlayedStep *played, Alg *way)
{
    const Puzzle *puzzle = played->teacher->puzzle;
    if (played->step >= OLL)
        return add_last_turn(puzzle, &played->before, way);
    Upright upright = upright_of(played);
    if (played->step != CROSS && !upright.added)
        return NULL;
    Text pieces = {0};
    text_add(&pieces, "cross");
    for (int slot = 0; slot < SLOTS; slot++)
        if (upright.solved >> slot & 1)
            text_printf(&pieces, " %s", slots[slot].pieces);
    StepSearch search = {.longest = LONGEST_SEARCH_FOR_PAIRS};
    goal_parse(puzzle, text_string(&pieces), &search.goal, &(Error){0});
    text_free(&pieces);
    return add_shortest_way(puzzle, &search, upright.holding, &upright.before, way) ? "" : NULL;
}

const Reading cfop_reading = {
    .method = &cfop_method,
    .rules_out = layer_came_first,
    .find_case = find_case,
    .find_shortest = find_shortest,
};
