/* Makes the review of the solve on show, in the background. */
#include "ui/screens/replay/replaying.h"

typedef struct {
    /* The screen may go on to another solve meanwhile, so this has its own moves, and the app's
     * puzzle. */
    Replay replay;
    const AlgorithmBook *book;
    Review *review;
} ReviewJob;

static void make_review(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    ReviewJob *job = data;
    job->review = review_create(&job->replay, job->book, REVIEW_FULL);
}

static void take_review(void *owner, void *data)
{
    Replaying *replaying = owner;
    ReviewJob *job = data;
    replaying->replay.splits = job->replay.splits;
    replaying->review = job->review;
    job->review = NULL;
    if (replaying->awaited)
        replaying->awaited(replaying, replaying->awaited_step);
}

static void release_job(void *data)
{
    ReviewJob *job = data;
    timed_moves_free(&job->replay.moves);
    review_free(job->review);
}

void replaying_start_review(Replaying *replaying)
{
    static const ComputationKind kind = {make_review, take_review, release_job};
    const Replay *replay = &replaying->replay;
    ReviewJob job = {{.puzzle = app_puzzle(replaying->app, replay->puzzle->kind),
                      .start = replay->start,
                      .moves = timed_moves_copy(&replay->moves),
                      .splits = replay->splits,
                      .is_timed = replay->is_timed,
                      .counts_moves = replay->counts_moves},
                     .book =
                         replay->puzzle->type->readings ? app_algorithms(replaying->app) : NULL};
    computation_start(&replaying->reviewing, &kind, &job, sizeof job);
}

int replaying_step(const Replaying *replaying)
{
    size_t made = replaying->playback.follower.index, count = replaying->replay.moves.alg.count;
    if (replaying->way)
        return replaying->way_step;
    return splits_step_at(&replaying->replay.splits, made == count && count > 0 ? count - 1 : made);
}

const StepReview *replaying_step_review(const Replaying *replaying)
{
    const Review *review = replaying->review;
    return review && review->count > 0 ? &review->steps[replaying_step(replaying)] : NULL;
}

void replaying_seek(void *self, int made)
{
    Replaying *replaying = self;
    const Replay *replay = &replaying->replay;
    if (replaying->way)
        playback_load(&replaying->playback, replay->puzzle, &replay->start, &replay->moves);
    replaying->way = NULL;
    playback_seek(&replaying->playback, made > 0 ? (size_t)made : 0);
}
