#include "search/general/refusal.h"

#include "notation/slot_name.h"

typedef struct {
    const Puzzle *puzzle;
    const Pattern *goal;
    Pattern now;
    PlaceId orbits[MAX_PLACES];
} Case;

static void add_piece(const Puzzle *puzzle, int place, Text *text)
{
    text_add(text, "the ");
    slot_name(puzzle, puzzle->places[place].piece, text);
    text_printf(text, " %s", piece_kind_name(puzzle_piece_at(puzzle, place)->kind));
}

static int place_with(const Puzzle *puzzle, const Pattern *pattern, int label)
{
    int place = 0;
    while (place + 1 < puzzle->place_count && pattern->stickers[place] != label)
        place++;
    return place;
}

/* With `orbit` below 0, anywhere. */
static int count_label(const Case *facts, const Pattern *pattern, int label, int orbit)
{
    int count = 0;
    for (int place = 0; place < facts->puzzle->place_count; place++)
        count += pattern->stickers[place] == label && (orbit < 0 || facts->orbits[place] == orbit);
    return count;
}

static bool is_moved(const Case *facts, int place)
{
    for (int other = 0; other < facts->puzzle->place_count; other++)
        if (other != place && facts->orbits[other] == facts->orbits[place])
            return true;
    return false;
}

static bool explain_unmoved(const Case *facts, Text *text)
{
    for (int place = 0; place < facts->puzzle->place_count; place++) {
        int wanted = facts->goal->stickers[place];
        if (wanted && wanted != facts->now.stickers[place] && !is_moved(facts, place)) {
            text_add(text, "they never move ");
            add_piece(facts->puzzle, place, text);
            text_add(text, ", which has to change");
            return true;
        }
    }
    return false;
}

/* Whether the moves can bring the sticker at `from` to some side of the piece at `to`. */
static bool reaches_slot(const Case *facts, int from, int to)
{
    const Piece *slot = puzzle_piece_at(facts->puzzle, to);
    for (int i = 0; i < slot->place_count; i++)
        if (facts->orbits[slot->places[i]] == facts->orbits[from])
            return true;
    return false;
}

static void describe_stranded(const Case *facts, int home, Text *text)
{
    const Puzzle *puzzle = facts->puzzle;
    int label = facts->goal->stickers[home], at = place_with(puzzle, &facts->now, label);
    const Piece *piece = puzzle_piece_at(puzzle, home);
    if (count_label(facts, facts->goal, label, -1) > 1) {
        text_printf(text, "they cannot %s all the %ss",
                    piece->place_count > 1 ? "orient or place" : "gather",
                    piece_kind_name(piece->kind));
    } else if (reaches_slot(facts, at, home)) {
        text_printf(text, "they cannot %s ", piece->place_count == 2 ? "flip" : "twist");
        add_piece(puzzle, home, text);
    } else {
        text_add(text, "they cannot bring ");
        add_piece(puzzle, home, text);
        text_add(text, " home from ");
        slot_name(puzzle, puzzle->places[at].piece, text);
    }
}

static bool explain_stranded(const Case *facts, Text *text)
{
    for (int home = 0; home < facts->puzzle->place_count; home++) {
        int label = facts->goal->stickers[home], orbit = facts->orbits[home];
        if (label && count_label(facts, &facts->now, label, orbit) <
                         count_label(facts, facts->goal, label, orbit)) {
            describe_stranded(facts, home, text);
            return true;
        }
    }
    return false;
}

static PieceKind kind_with(const Case *facts, int label)
{
    return puzzle_piece_at(facts->puzzle, place_with(facts->puzzle, facts->goal, label))->kind;
}

static void explain_together(const Target *target, const Case *facts, Text *text)
{
    Reach *together = reach_create(facts->puzzle, &target->families, facts->goal);
    PieceKind kind = kind_with(facts, reach_obstacle(together, &facts->now));
    reach_free(together);
    Pattern goal = *facts->goal, now = facts->now;
    for (int place = 0; place < facts->puzzle->place_count; place++)
        if (puzzle_piece_at(facts->puzzle, place)->kind != kind)
            goal.stickers[place] = now.stickers[place] = 0;
    Reach *alone = reach_create(facts->puzzle, &target->families, &goal);
    text_printf(text,
                reach_obstacle(alone, &now)
                    ? "they can put each of the %ss right, but never all at once"
                    : "they can put the %ss right, but never together with the other pieces",
                piece_kind_name(kind));
    reach_free(alone);
}

void refusal_explain(const Target *target, const Permutation *position, Error *error)
{
    const Question *question = target->question;
    Case facts = {.puzzle = target->puzzle,
                  .goal = &question->goal.pattern,
                  .now = target_pattern(target, position)};
    /* Free turns move pieces too, so a piece that they take is not the one to blame. */
    Alg moves = {0};
    alg_add_all(&moves, &target->families);
    if (question->any_auf)
        alg_add(&moves, target->aufs[1]);
    reach_orbits(target->puzzle, &moves, facts.orbits);
    alg_free(&moves);
    Text reason = {0};
    if (!explain_unmoved(&facts, &reason) && !explain_stranded(&facts, &reason))
        explain_together(target, &facts, &reason);
    error_set(error, 0, 0, "those moves cannot %s%s%s: %s%s",
              question->goal.whole ? "solve it" : "reach that goal",
              question->any_colour ? " however it is held" : "",
              question->niss ? ", on the scramble or on its inverse" : "",
              question->any_colour ? "as it is held now, " : "", text_string(&reason));
    text_free(&reason);
}
