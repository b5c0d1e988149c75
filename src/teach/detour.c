#include "teach/detour.h"

#include <stdlib.h>

/* Past this many turns off the plan, the player evidently means it. */
enum { MAX_STRAY_TURNS = 3 };

void detour_free(Detour *detour)
{
    alg_free(&detour->turns);
    *detour = (Detour){0};
}

static bool is_partway(const Puzzle *puzzle, const Hint *hint)
{
    bool half_made = !move_equal(puzzle, hint->next, hint->moves.moves[hint->index]);
    return hint->index > 0 || hint->entry->repeat > 1 || half_made;
}

static int steps_in(const Alg *turns)
{
    int steps = 0;
    for (size_t i = 0; i < turns->count; i++)
        steps += abs(turns->moves[i].amount);
    return steps;
}

void detour_extend(const Puzzle *puzzle, Detour *detour, const Hint *left, Move move, bool is_undo)
{
    if (detour->undo_count == 0) {
        detour->made = move_name(puzzle, move);
        detour->wanted = move_name(puzzle, left->next);
        detour->left_sequence = left->entry->sequence && is_partway(puzzle, left);
    }
    detour->undo_count += is_undo ? -1 : 1;
    if (!move_is_rotation(puzzle, move)) {
        int before = steps_in(&detour->turns);
        alg_add_merged(puzzle, &detour->turns, move);
        detour->turned_back |= !is_undo && steps_in(&detour->turns) < before;
        return;
    }
    int holding = holding_after(puzzle, 0, move);
    for (size_t i = 0; i < detour->turns.count; i++)
        detour->turns.moves[i] = move_as_held(puzzle, holding, detour->turns.moves[i]);
}

int detour_length(const Detour *detour)
{
    return detour->turned_back ? (int)detour->turns.count : detour->undo_count;
}

bool detour_is_worth_undoing(const Detour *detour, const PlanEntry *left, int steps_done)
{
    int step = left->step_number - 1;
    bool is_setback = steps_done < step || (steps_done == step && detour->left_sequence);
    return is_setback && detour->undo_count > 0 && detour->turns.count > 0 &&
           detour->turns.count <= detour->unseen_turns + MAX_STRAY_TURNS;
}

void detour_describe(const Teacher *teacher, const Detour *detour, const PlanEntry *left,
                     int steps_done, Text *text)
{
    bool is_last_move = detour->undo_count == 1;
    text_printf(text, "%s was %s", is_last_move ? "That" : "The slip", detour->made.text);
    if (detour->left_sequence || detour->unseen_turns == 0)
        text_printf(text, "; the %s %s", left->sequence ? "sequence wanted" : "hint was",
                    detour->wanted.text);
    text_add(text, ".");
    if (steps_done < left->step_number - 1)
        text_printf(text, " It leaves the %s broken.",
                    teacher_step_words(teacher, steps_done).text);
    if (detour->turned_back)
        text_add(text, " Turn back as shown.");
    else if (is_last_move)
        text_add(text, " Undo it to carry on.");
    else
        text_printf(text, " Undo %d moves to carry on.", detour->undo_count);
}
