#include "teach/detour.h"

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

void detour_extend(const Puzzle *puzzle, Detour *detour, const Hint *left, Move move, bool is_undo)
{
    if (detour->undo_count == 0) {
        detour->made = move_name(puzzle, move);
        detour->wanted = move_name(puzzle, left->next);
        detour->left_sequence = left->entry->sequence && is_partway(puzzle, left);
    }
    detour->undo_count += is_undo ? -1 : 1;
    if (!move_is_rotation(puzzle, move)) {
        alg_add_merged(puzzle, &detour->turns, move);
        return;
    }
    int holding = holding_after(puzzle, 0, move);
    for (size_t i = 0; i < detour->turns.count; i++)
        detour->turns.moves[i] = move_as_held(puzzle, holding, detour->turns.moves[i]);
}

bool detour_is_worth_undoing(const Detour *detour, const PlanEntry *left, int steps_done)
{
    int step = left->step_number - 1;
    bool is_setback = steps_done < step || (steps_done == step && detour->left_sequence);
    return is_setback && detour->undo_count > 0 && detour->turns.count > 0 &&
           detour->turns.count <= MAX_STRAY_TURNS;
}

void detour_describe(const Teacher *teacher, const Detour *detour, const PlanEntry *left,
                     int steps_done, Text *text)
{
    bool is_last_move = detour->undo_count == 1;
    text_printf(text, "%s was %s; the %s %s.", is_last_move ? "That" : "The slip",
                detour->made.text, left->sequence ? "sequence wanted" : "hint was",
                detour->wanted.text);
    if (steps_done < left->step_number - 1)
        text_printf(text, " It leaves the %s broken.",
                    teacher_step_words(teacher, steps_done).text);
    if (is_last_move)
        text_add(text, " Undo it to carry on.");
    else
        text_printf(text, " Undo %d moves to carry on.", detour->undo_count);
}
