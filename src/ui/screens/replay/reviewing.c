/* Makes the review of the solve on show, in the background. */
#include "base/memory.h"
#include "ui/screens/replay/replaying.h"

#include <string.h>

/* The screen may go on to another solve meanwhile, so this has its own copy. */
typedef struct {
    ReviewRequest request;
    State start;
    TimedMoves moves;
    Splits splits;
    Review *review;
} ReviewJob;

static void make_review(void *data, const atomic_bool *cancelled)
{
    (void)cancelled;
    ReviewJob *job = data;
    job->request.start = &job->start;
    job->request.moves = &job->moves;
    job->request.splits = &job->splits;
    job->review = review_create(&job->request);
}

static void take_review(void *owner, void *data)
{
    Replaying *replaying = owner;
    ReviewJob *job = data;
    replaying->review = job->review;
    job->review = NULL;
    replaying->reviewed(replaying, 0);
}

static void release_job(void *data)
{
    ReviewJob *job = data;
    timed_moves_free(&job->moves);
    review_free(job->review);
}

void replaying_start_review(Replaying *replaying)
{
    static const ComputationKind kind = {make_review, take_review, release_job};
    const Replay *replay = &replaying->replay;
    App *app = replaying->app;
    ReviewJob job = {review_request(replay, replay->splits.reading ? app_algorithms(app) : NULL),
                     replay->start, .splits = replay->splits};
    job.request.puzzle = app_puzzle(app, replay->puzzle->kind);
    size_t count = replay->moves.alg.count;
    alg_add_all(&job.moves.alg, &replay->moves.alg);
    job.moves.times = memcpy(allocate(count, sizeof *job.moves.times), replay->moves.times,
                             count * sizeof *job.moves.times);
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
