/* Each likely slip, in each way of holding the puzzle now, is a suspect with a weight. An answer
 * clears those that disagree, and the next question is the one that splits the rest most evenly. */
#include "modes/enter/slip_finder.h"

#include "base/memory.h"

#include <stdlib.h>

/* The part of the weight that one position must have before it is shown. */
static const double SURE = 0.95;
/* How often the mistake is none of the likely ones. This stops a guess that rests on too little. */
static const double UNFORESEEN = 0.15;
/* How often the puzzle was turned to some new hold while it was being compared. */
static const double REGRIPPED = 0.03;
/* A suspect with a smaller part of the weight has no say in the question, which saves much time. */
static const double NEGLIGIBLE = 2e-5;

SlipAnswers slip_answers_none(const Puzzle *puzzle)
{
    return (SlipAnswers){.colours = painting_blank(puzzle).painted.stickers};
}

void slip_answers_add(SlipAnswers *answers, PlaceId place, int sticker)
{
    answers->colours.stickers[place] = (uint8_t)sticker;
    answers->asked[answers->count++] = place;
}

void slip_answers_undo(SlipAnswers *answers)
{
    answers->colours.stickers[answers->asked[--answers->count]] = UNPAINTED;
    answers->wrong_guess_count = 0;
}

typedef struct {
    const Puzzle *puzzle;
    const SlipAnswers *answers;
    State pictured;
    /* By holding: the place whose sticker each place shows. */
    PlaceId source[MAX_HOLDINGS][MAX_PLACES];
    PlaceId anchors[MAX_PLACES];
    int anchor_count;

    double all, fitting; /* The weight of every suspect, and of those that fit the answers. */
    double heaviest;
    SlipFinding likeliest;

    double agreeing; /* The weight of the suspects that look just like the likeliest. */
    double weights[MAX_PLACES][MAX_FACES]; /* Of those that show each colour at each place. */
} Tally;

static bool shows_at(const Tally *tally, const State *state, int holding, const State *wanted,
                     const PlaceId *places, int count)
{
    for (int i = 0; i < count; i++)
        if (state->stickers[tally->source[holding][places[i]]] != wanted->stickers[places[i]])
            return false;
    return true;
}

static bool looks_like(const Tally *tally, const State *state, int holding, const State *wanted)
{
    return shows_at(tally, state, holding, wanted, tally->source[0], tally->puzzle->place_count);
}

static bool fits_answers(const Tally *tally, const State *state, int holding)
{
    const SlipAnswers *answers = tally->answers;
    if (!shows_at(tally, state, holding, &answers->colours, answers->asked, answers->count))
        return false;
    for (int i = 0; i < answers->wrong_guess_count; i++)
        if (looks_like(tally, state, holding, &answers->wrong_guesses[i]))
            return false;
    return true;
}

/* People keep their hold, or else put the centres as the picture has them. */
static double holding_weight(const Tally *tally, const State *state, int holding)
{
    if (holding == 0)
        return 1;
    bool is_as_pictured =
        tally->anchor_count > 0 &&
        shows_at(tally, state, holding, &tally->pictured, tally->anchors, tally->anchor_count);
    return is_as_pictured ? 0.5 : REGRIPPED / tally->puzzle->holding_count;
}

static void find_likeliest(void *data, const Slip *slip, const State *result, float weight)
{
    Tally *tally = data;
    tally->all += weight;
    for (int holding = 0; holding < tally->puzzle->holding_count; holding++) {
        if (!fits_answers(tally, result, holding))
            continue;
        double held_weight = weight * holding_weight(tally, result, holding);
        tally->fitting += held_weight;
        if (held_weight > tally->heaviest) {
            tally->heaviest = held_weight;
            tally->likeliest = (SlipFinding){FINDING_GUESS, 0, *slip, holding, *result};
        }
    }
}

static void count_colours(void *data, const Slip *slip, const State *result, float weight)
{
    (void)slip;
    Tally *tally = data;
    for (int holding = 0; holding < tally->puzzle->holding_count; holding++) {
        if (!fits_answers(tally, result, holding))
            continue;
        double held_weight = weight * holding_weight(tally, result, holding);
        if (looks_like(tally, result, holding, &tally->likeliest.state))
            tally->agreeing += held_weight;
        if (held_weight < NEGLIGIBLE * tally->fitting)
            continue;
        for (int place = 0; place < tally->puzzle->place_count; place++)
            tally->weights[place][result->stickers[tally->source[holding][place]]] += held_weight;
    }
}

/* The entropy of the answer. Where that is much the same, it is better to ask about a face that can
 * be seen without turning the puzzle, and about a sticker that the likeliest slip has changed. */
static double worth_of_asking(const Tally *tally, int place)
{
    const Puzzle *puzzle = tally->puzzle;
    double worth =
        tally->likeliest.state.stickers[place] != tally->pictured.stickers[place] ? 0.05 : 0.01;
    for (int colour = 0; colour < puzzle->face_count; colour++) {
        double share = tally->weights[place][colour] / tally->fitting;
        worth -= share > 0 ? share * log2(share) : 0;
    }
    Vec3 normal = puzzle->faces[puzzle->places[place].face].normal;
    return worth * (1 + 0.25 * vec3_dot(normal, FORWARD) + 0.1 * vec3_dot(normal, UPWARD));
}

static SlipFinding conclude(const Tally *tally)
{
    const Puzzle *puzzle = tally->puzzle;
    double unforeseen = UNFORESEEN * tally->all * pow(puzzle->face_count, -tally->answers->count);
    SlipFinding finding = tally->likeliest;
    if (tally->agreeing >= SURE * (tally->fitting + unforeseen))
        return finding;
    double best = 0;
    for (int place = 0; place < puzzle->place_count; place++) {
        double worth = worth_of_asking(tally, place);
        if (tally->answers->colours.stickers[place] == UNPAINTED && worth > best) {
            best = worth;
            finding = (SlipFinding){.kind = FINDING_QUESTION, .place = (PlaceId)place};
        }
    }
    return finding;
}

static Tally *tally_create(const FollowedPlan *followed, const SlipAnswers *answers)
{
    const Puzzle *puzzle = followed->puzzle;
    Tally *tally = allocate(1, sizeof *tally);
    tally->puzzle = puzzle;
    tally->answers = answers;
    tally->pictured = followed->start;
    for (size_t i = 0; i < followed->made; i++)
        state_turn(puzzle, &tally->pictured, followed->plan.moves.moves[i]);
    for (int place = 0; place < puzzle->place_count; place++) {
        for (int holding = 0; holding < puzzle->holding_count; holding++)
            tally->source[holding][place_as_held(puzzle, holding, (PlaceId)place)] = (PlaceId)place;
        if (puzzle_piece_at(puzzle, place)->anchored)
            tally->anchors[tally->anchor_count++] = (PlaceId)place;
    }
    return tally;
}

/* The slips are gone through twice, as keeping them all would take megabytes. */
SlipFinding slip_find(const FollowedPlan *followed, const SlipAnswers *answers)
{
    SlipFinding finding = {.kind = FINDING_NOTHING_FITS};
    if (answers->wrong_guess_count == MOST_WRONG_GUESSES)
        return finding;
    Tally *tally = tally_create(followed, answers);
    slips_visit(followed, find_likeliest, tally);
    if (tally->fitting > 0) {
        state_hold(followed->puzzle, &tally->likeliest.state, tally->likeliest.holding);
        slips_visit(followed, count_colours, tally);
        finding = conclude(tally);
    }
    free(tally);
    return finding;
}
