#include "teach/idea.h"

#include "base/scan.h"
#include "notation/notation.h"
#include "teach/cases/goal.h"
#include "teach/guide.h"
#include "teach/pattern.h"
#include "teach/rule.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum {
    ROTATION_COST = 1,
    TURN_COST = 3,
    UNDOING_COST = 4, /* To open by undoing the last turn looks foolish: prefer another piece. */
    /* Where two pieces could be lifted out, the one in the wrong slot must be. */
    OWN_SLOT_COST = 100,
};

/* One of an idea's forms for one hand, with the moves that get it ready. */
typedef struct {
    const Idea *idea;
    const IdeaForm *form;
    bool left_hand;
    Move rotation, turn; /* In that order. Each has an amount of 0 where it is not needed. */
    int cost;
} IdeaFit;

typedef struct {
    char text[64];
} Pattern;

static Pattern for_hand(const char *pattern, bool left_hand)
{
    Pattern handed;
    snprintf(handed.text, sizeof handed.text, "%s", pattern ? pattern : "");
    for (char *letter = handed.text; left_hand && *letter; letter++)
        if (*letter == 'R' || *letter == 'L')
            *letter = *letter == 'R' ? 'L' : 'R';
    return handed;
}

static void add_words(Text *text, const char *words, bool left_hand)
{
    while (*words) {
        bool right = left_hand && starts_with(words, "right");
        bool left = left_hand && starts_with(words, "left");
        if (right || left)
            text_add(text, right ? "left" : "right");
        else
            text_add_bytes(text, words, 1);
        words += right ? strlen("right") : left ? strlen("left") : 1;
    }
}

static Alg form_moves(const Puzzle *puzzle, const IdeaForm *form, bool left_hand)
{
    Alg moves = alg_of(puzzle, form->moves);
    for (size_t i = 0; left_hand && i < moves.count; i++)
        moves.moves[i] = move_mirrored(puzzle, moves.moves[i]);
    return moves;
}

static int form_count(const Idea *idea)
{
    int count = 0;
    while (count < MAX_IDEA_FORMS && idea->forms[count].moves)
        count++;
    return count;
}

typedef struct {
    PlaceId places[MAX_FACES];
    int count;
} Stickers;

static Stickers stickers_named(const Teacher *teacher, const char *names, bool left_hand)
{
    Stickers stickers = {0};
    Pattern pattern = for_hand(names, left_hand);
    for (const char *name = pattern.text; *name; name += strspn(name, " ")) {
        stickers.places[stickers.count++] = pattern_sticker(teacher, name);
        name += strcspn(name, " ");
    }
    return stickers;
}

/* How many of the named pieces would be among `places` once the fit has got them ready. */
static int count_among(const Planner *planner, const IdeaFit *fit, const PlaceSet *places,
                       const Stickers *named)
{
    int among = 0;
    for (int i = 0; i < named->count; i++) {
        PlaceId place = move_landing(planner->puzzle, move_inverse(fit->turn), named->places[i]);
        among += place_set_has(places,
                               move_landing(planner->puzzle, move_inverse(fit->rotation), place));
    }
    return among;
}

static bool is_seen(const Planner *planner, const IdeaFit *fit)
{
    State state = planner->state;
    State target = planner->target;
    rule_fit_get_ready(planner->puzzle, &(RuleFit){.turn = fit->turn, .rotation = fit->rotation},
                       &state, &target);
    return pattern_holds(planner->teacher, for_hand(fit->form->sees, fit->left_hand).text, &state,
                         &target);
}

/* Keeps in `best` the cheapest way to get this form ready, if that is cheaper still. */
static void try_form(const Planner *planner, const PlanMarks *marks, IdeaFit fit, IdeaFit *best)
{
    const Puzzle *puzzle = planner->puzzle;
    Stickers pieces = stickers_named(planner->teacher, fit.form->pieces, fit.left_hand);
    Stickers clear = stickers_named(planner->teacher, fit.idea->clear, fit.left_hand);
    for (int spins = 0; spins < puzzle->step_count; spins++) {
        fit.rotation = move_rotation(puzzle, puzzle->upright_axis, spins);
        for (int turns = 0; turns < (fit.idea->turning ? puzzle->step_count : 1); turns++) {
            fit.turn = top_turn(puzzle, turns);
            if (count_among(planner, &fit, &marks->piece, &pieces) < pieces.count ||
                count_among(planner, &fit, &marks->piece, &clear) > 0)
                continue;
            fit.cost = (spins ? ROTATION_COST : 0) + (turns ? TURN_COST : 0) +
                       OWN_SLOT_COST * count_among(planner, &fit, &marks->goal, &pieces);
            if (fit.cost < best->cost && is_seen(planner, &fit))
                *best = fit;
        }
    }
}

static IdeaFit first_fit(const Planner *planner, const IdeaList *list, const PlanMarks *marks)
{
    IdeaFit best = {.cost = INT_MAX};
    for (const Idea *idea = list->ideas; !best.idea && idea < list->ideas + list->count; idea++)
        for (int hand = 0; hand < 2; hand++)
            for (int form = 0; form < form_count(idea); form++)
                try_form(planner, marks,
                         (IdeaFit){.idea = idea, .form = &idea->forms[form], .left_hand = hand},
                         &best);
    return best;
}

static void get_ready(Planner *planner, const IdeaFit *fit, PieceInHand *piece)
{
    Alg setup = {0};
    Text why = {0};
    if (fit->rotation.amount) {
        alg_add(&setup, fit->rotation);
        add_words(&why, fit->idea->holding, fit->left_hand);
    }
    if (fit->turn.amount) {
        alg_add(&setup, fit->turn);
        text_add(&why, why.length ? " " : "");
        add_words(&why, fit->idea->turning, fit->left_hand);
    }
    if (fit->idea->gap) {
        Pattern gap = for_hand(fit->idea->gap, fit->left_hand);
        piece->marks.goal = pattern_pieces(planner->teacher, gap.text);
        piece->marks.goal =
            place_set_moved(planner->puzzle, &piece->marks.goal, move_inverse(fit->rotation));
    }
    if (setup.count > 0)
        planner_begin_about(planner, text_string(&why), piece->name, &piece->marks);
    planner_play_marked(planner, &setup, &piece->marks);
    alg_free(&setup);
    text_free(&why);
}

PieceInHand piece_in_hand(const Planner *planner, PlaceId place)
{
    PieceInHand piece = {.marks.goal =
                             piece_home(planner->puzzle, &planner->state, &planner->target, place)};
    place_set_add_piece(planner->puzzle, &piece.marks.piece, place);
    piece_name(planner->teacher, &planner->state, place, piece.name, sizeof piece.name);
    return piece;
}

bool plan_idea(Planner *planner, const IdeaList *list, PieceInHand *piece, const char *case_name)
{
    IdeaFit fit = first_fit(planner, list, &piece->marks);
    if (!fit.idea)
        return false;
    get_ready(planner, &fit, piece);
    Text why = {0};
    if (case_name)
        text_printf(&why, "%s. ", case_name);
    add_words(&why, fit.idea->then, fit.left_hand);
    Alg moves = form_moves(planner->puzzle, fit.form, fit.left_hand);
    PlanEntry *entry = planner_begin_about(planner, text_string(&why), piece->name, &piece->marks);
    entry->sequence = fit.idea->name;
    planner_mention_undoing(planner, entry, moves.moves[0]);
    planner_play_marked(planner, &moves, &piece->marks);
    alg_free(&moves);
    text_free(&why);
    return !fit.idea->places;
}

void plan_ideas(Planner *planner, const IdeaList *list, PieceInHand *piece)
{
    for (int ideas = 0; ideas < MOST_IDEAS; ideas++)
        if (!plan_idea(planner, list, piece, NULL))
            return;
}

static int cost_of(const Planner *planner, const Alg *moves)
{
    const Puzzle *puzzle = planner->puzzle;
    int cost = 0;
    Move previous = planner->previous;
    for (size_t i = 0; i < moves->count; i++) {
        Move move = moves->moves[i];
        if (move_is_rotation(puzzle, move)) {
            cost += ROTATION_COST;
            previous = move_as_held(puzzle, holding_after(puzzle, 0, move), previous);
        } else {
            cost += TURN_COST + UNDOING_COST * move_equal(puzzle, move, move_inverse(previous));
            previous = move;
        }
    }
    return cost;
}

void plan_easiest(Planner *planner, int count, void (*plan)(Planner *planner, int choice))
{
    int easiest = 0, least = INT_MAX;
    for (int choice = 0; choice < count; choice++) {
        Plan scratch = {0};
        Planner trial = *planner;
        trial.plan = &scratch;
        plan(&trial, choice);
        int cost = cost_of(planner, &scratch.moves);
        if (cost > 0 && cost < least) {
            easiest = choice;
            least = cost;
        }
        plan_free(&scratch);
    }
    plan(planner, easiest);
}

/* "With the edge on the left: R U R'; in front: R U2 R'.", a line each; or the only form's moves.
 */
static void add_forms(const Puzzle *puzzle, const Idea *idea, bool left_hand, Text *text)
{
    int count = idea->forms->where ? form_count(idea) : 1;
    for (const IdeaForm *form = idea->forms; form < idea->forms + count; form++) {
        if (form->where) {
            text_add(text, form == idea->forms ? "\nWith " : ";\n");
            add_words(text, form->where, left_hand);
            text_add(text, ": ");
        }
        Alg moves = form_moves(puzzle, form, left_hand);
        alg_format(puzzle, &moves, text);
        alg_free(&moves);
    }
    text_add(text, ".");
}

static PlaceSet homes_of(const Teacher *teacher, const State *state, const char *pieces)
{
    State target = teacher_target(teacher, state);
    Stickers stickers = stickers_named(teacher, pieces, false);
    PlaceSet homes = {0};
    for (int i = 0; i < stickers.count; i++) {
        PlaceSet home = piece_home(teacher->puzzle, state, &target, stickers.places[i]);
        place_set_add_all(&homes, &home);
    }
    return homes;
}

void guide_add_idea(Guide *guide, const Idea *idea)
{
    const Teacher *teacher = guide->teacher;
    const IdeaForm *form = idea->forms;
    Text text = {0};
    text_printf(&text, "%s %s", idea->when, idea->holding);
    if (idea->turning)
        text_join(&text, " ", idea->turning);
    /* The sheet has only the first paragraph, and must tell which form to use. */
    if (form->where)
        add_forms(teacher->puzzle, idea, false, &text);
    text_join(&text, "\n\n", idea->then);
    if (idea->listed_as)
        text_printf(&text, " Case lists call this %s.", idea->listed_as);
    if (idea->mirror) {
        text_printf(&text, "\n\n%s%s", idea->mirror, form->where ? "." : ": ");
        add_forms(teacher->puzzle, idea, true, &text);
    }
    guide_add_example(guide, &(Example){.title = idea->title,
                                        .text = text_string(&text),
                                        .sequence = idea->name,
                                        .moves = form->moves,
                                        .rest = idea->example_rest,
                                        .marks.piece = pattern_pieces(teacher, form->pieces)});
    Page *page = &guide->pages[guide->count - 1];
    page->from_below = idea->gap != NULL; /* Gaps are seen from below, and the rest from above. */
    page->marks.goal = idea->gap ? pattern_pieces(teacher, idea->gap)
                                 : homes_of(teacher, &page->state, form->pieces);
    text_free(&text);
}
