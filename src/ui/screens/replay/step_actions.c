/* What the replay's keys do with a step. */
#include "ui/screens/replay/replaying.h"

static State state_before(const Replay *replay, int step)
{
    State state = replay->start;
    Alg moves = alg_part(&replay->moves.alg, 0, replay->splits.steps[step].first_move);
    alg_apply(replay->puzzle, &moves, &state);
    return state;
}

void replaying_go_to_step(void *self, int step)
{
    const Replaying *replaying = self;
    step = step == THIS_STEP ? replaying_step(self) : step;
    replaying_seek(self, (int)replaying->replay.splits.steps[step].first_move);
}

void replaying_try_step(void *self, int wanted)
{
    Replaying *replaying = self;
    const Replay *replay = &replaying->replay;
    replaying_go_to_step(self, wanted);
    if (!replay->splits.method)
        return;
    int step = replaying_step(replaying);
    PuzzleKind kind = replay->puzzle->kind;
    app_show(replaying->app, &step_screen, kind,
             &(StepRequest){app_puzzle(replaying->app, kind), state_before(replay, step),
                            &replay->splits, step, &replaying->review->steps[step],
                            replay->is_timed});
}

void replaying_show_way(void *self, int unused)
{
    (void)unused;
    Replaying *replaying = self;
    const StepReview *step = replaying_step_review(replaying);
    const Way *shown = replaying->way;
    replaying_go_to_step(self, THIS_STEP);
    const Way *way = shown ? review_second_way(step) : review_better_way(step);
    if (!way || way == shown)
        return;
    replaying->way_step = replaying_step(replaying);
    replaying->way = way;
    TimedMoves *moves = &replaying->way_moves;
    moves->alg.count = 0;
    alg_add_all(&moves->alg, &way->moves);
    pace_evenly(moves);
    State start = state_before(&replaying->replay, replaying->way_step);
    playback_load(&replaying->playback, replaying->replay.puzzle, &start, moves);
    playback_restart(&replaying->playback, LEAD_IN);
}

void replaying_next_step(void *self, int way)
{
    const Replaying *replaying = self;
    const Splits *splits = &replaying->replay.splits;
    if (replaying->way)
        replaying_go_to_step(self, THIS_STEP);
    size_t made = replaying->playback.follower.index;
    if (way > 0)
        replaying_seek(self, (int)splits->steps[splits_step_at(splits, made)].end_move);
    else if (made > 0)
        replaying_go_to_step(self, splits_step_at(splits, made - 1));
}
