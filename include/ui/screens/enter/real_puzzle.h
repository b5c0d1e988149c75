/* One real puzzle on the `enter` screen: its colours, what is wrong with them, and the way to solve
 * it. It keeps itself in the store. */
#pragma once

#include "model/remedy.h"
#include "modes/enter/saved_painting.h"
#include "modes/enter/walkthrough.h"
#include "ui/widgets/computation.h"

typedef enum {
    REAL_PUZZLE_UNFINISHED,
    REAL_PUZZLE_DIAGNOSING, /* It is impossible, and the reason is being looked for. */
    REAL_PUZZLE_IMPOSSIBLE,
    REAL_PUZZLE_READY,
    REAL_PUZZLE_PLANNING,
    REAL_PUZZLE_WALKING,

    /* From here on it does not match the picture, and the slip is being looked for. */
    REAL_PUZZLE_NARROWING, /* The next question is being worked out. */
    REAL_PUZZLE_ASKING,
    REAL_PUZZLE_GUESSING,
    REAL_PUZZLE_LOST, /* No likely slip fits the answers. */
    REAL_PUZZLE_REPLANNING
} RealPuzzlePhase;

typedef struct {
    App *app;
    const Puzzle *puzzle;
    RealPuzzlePhase phase;
    Painting painting;
    State reviewed;     /* The colours that the phase is about. */
    bool just_finished; /* The last change filled the last gap, so the cursor may be moved. */
    Computation computation;

    /* While it is impossible. */
    Flaw flaw;
    Remedy remedy;
    bool has_remedy;
    PieceId checks[MAX_PIECES]; /* The slots to compare before a remedy by hand is offered. */
    int check_count, checks_passed;
    bool is_entering_piece; /* One that did not match: the cursor then jumps from gap to gap. */

    /* The walk is kept while the colours are looked at again, so that the place is not lost. */
    Walkthrough walk;
    State first_start; /* Of the walk, before any slip was mended. */
    bool wants_short;  /* What is being planned is a short solution, and not a taught one. */
    bool planned;      /* Whether the walk is for the present colours. */
    /* As it was loaded. It has the position in the walk until that is planned again. */
    SavedPainting opened;

    /* While the slip is looked for. */
    SlipAnswers answers;
    SlipFinding finding;
    PlaceId asked; /* The sticker of the latest question. */

    KnownFile file; /* Only the store's jobs touch it. */
    bool changed;   /* In this sitting. */
} RealPuzzle;

/* It must then stay where it is. */
void real_puzzle_open(RealPuzzle *real, App *app, const Puzzle *puzzle);
void real_puzzle_free(RealPuzzle *real);

/* Saves what was changed in this sitting again, as another program may have saved since. */
void real_puzzle_leave(RealPuzzle *real);

/* Starts any background work that the phase is waiting for. */
void real_puzzle_keep_working(RealPuzzle *real);

/* By place: the stickers to check, while it is impossible. */
const bool *real_puzzle_suspects(const RealPuzzle *real);

/* The piece that its owner is now asked to compare with the real one, or NULL. */
const Piece *real_puzzle_piece_to_check(const RealPuzzle *real);

/* Goes on to the next piece where it matches, and otherwise clears it to be entered again. */
void real_puzzle_answer_check(RealPuzzle *real, bool matches);

/* Call it after any change to the painting or the walk. */
void real_puzzle_changed(RealPuzzle *real);

/* The colours, and how far the walk from them has come. */
SavedPainting real_puzzle_progress(const RealPuzzle *real);

/* From REAL_PUZZLE_READY to REAL_PUZZLE_WALKING, and back. Started during a walk, it goes on from
 * the puzzle in hand. */
void real_puzzle_start_walk(RealPuzzle *real, bool is_short);
void real_puzzle_stop_walk(RealPuzzle *real);

/* Starts to look for the slip, or goes on after a change to `answers`. */
void real_puzzle_find_slip(RealPuzzle *real);
void real_puzzle_stop_finding_slip(RealPuzzle *real);

/* Goes on from the position that was guessed. */
void real_puzzle_accept_guess(RealPuzzle *real);

/* Goes back to painting, with only the answers painted. One undo brings back the walk. */
void real_puzzle_paint_again(RealPuzzle *real);
