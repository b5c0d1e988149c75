#include "support/reviews.h"

#include "support/test.h"

static void assert_way_makes_step(const Replay *replay, int step, const Way *way)
{
    const Splits *splits = &replay->splits;
    Teacher *teacher = teacher_of_method(replay->puzzle, splits->method, splits->first);
    State state = replay->start;
    for (size_t i = 0; i < splits->steps[step].first_move; i++)
        state_turn(replay->puzzle, &state, replay->moves.alg.moves[i]);
    alg_apply(replay->puzzle, &way->moves, &state);
    if (way->is_known && teacher_steps_done(teacher, &state) <= step)
        fail_msg("the %s does not make %s", way->label, splits->steps[step].name);
    teacher_free(teacher);
}

void assert_ways_make_steps(const Replay *replay, const Review *review)
{
    for (int step = 0; step < review->count; step++) {
        assert_way_makes_step(replay, step, &review->steps[step].usual);
        assert_way_makes_step(replay, step, &review->steps[step].shortest);
    }
}
