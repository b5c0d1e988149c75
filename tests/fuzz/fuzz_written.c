/* A solve as it is pasted or linked to. Whatever opens must be reviewed, and its own link must give
 * the same moves back. */
#include "fuzz/fuzz.h"
#include "modes/replay/pasted.h"
#include "modes/replay/review.h"
#include "support/test.h"

static bool open_text(PuzzleKind kind, const char *text, Replay *replay)
{
    WrittenSolve solve = {.puzzle = kind};
    Error error = {0};
    const char *culprit = NULL;
    bool read = pasted_solve_read(text, &solve, &error) &&
                replay_open_written(&solve, replay, &error, &culprit);
    require(read || *error.message);
    require(read || !culprit || !error.length || error.offset <= strlen(culprit));
    written_solve_free(&solve);
    return read;
}

/* FNV-1a. */
static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3;
    return hash;
}

/* A review takes far longer than reading, and most changes to a text leave its moves as
 * they were. A finding still replays from its file, as the first input is always new. */
static bool has_new_moves(const Replay *replay)
{
    static uint64_t seen[1 << 16];
    const Alg *moves = &replay->moves.alg;
    uint64_t hash = hash_bytes(1, replay->start.stickers, replay->puzzle->place_count);
    hash = hash_bytes(hash, moves->moves, moves->count * sizeof(Move));
    if (replay->is_timed)
        hash = hash_bytes(hash, replay->moves.times, moves->count * sizeof(Milliseconds));
    uint64_t *slot = &seen[hash % COUNT_OF(seen)];
    bool is_new = *slot != hash;
    *slot = hash;
    return is_new;
}

static void check_review(Replay *replay)
{
    Review *review = review_create(replay, NULL, REVIEW_FULL);
    require(review->count == replay->splits.count && review->faults.wasted >= 0);
    review_free(review);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { QUICK_MOVES = 200, QUICK_PLACES = 54 };
    Text text = fuzz_text(data, size), link = {0};
    Replay replay, again;
    if (open_text(size % 8 ? PUZZLE_3X3 : PUZZLE_2X2, text_string(&text), &replay)) {
        bool quick = replay.moves.alg.count + replay.scramble.count <= QUICK_MOVES &&
                     replay.puzzle->place_count <= QUICK_PLACES;
        if (quick) {
            if (has_new_moves(&replay))
                check_review(&replay);
            replay_link(&replay, &link);
            require(open_text(PUZZLE_3X3, text_string(&link), &again));
            require(again.turns == replay.turns && again.comments.count == replay.comments.count);
            replay_free(&again);
        }
        replay_free(&replay);
    }
    text_free(&text);
    text_free(&link);
    return 0;
}
