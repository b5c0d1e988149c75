#include "support/slipping.h"

#include "base/number.h"
#include "support/test.h"

enum { TRIALS_A_WALK = 10 };

static Move another_face(const Puzzle *puzzle, Move move, Random *random)
{
    if (move_is_rotation(puzzle, move))
        return move_inverse(move);
    move.axis = (uint8_t)random_below(random, (uint32_t)puzzle->axis_count);
    if (random_below(random, 2))
        return move;
    int far = puzzle->layer_count - 1;
    return (Move){move.axis, (uint8_t)(far - move.last), (uint8_t)(far - move.first),
                  (int8_t)-move.amount};
}

static Move another_depth(const Puzzle *puzzle, Move move)
{
    if (move.first < move.last)
        move.last--;
    else if (move.last + 1 < puzzle->layer_count)
        move.last++;
    else
        move.first--;
    return move;
}

/* This is written apart from the program's own list of slips, so that it checks that list. */
static void turn_wrongly(const Puzzle *puzzle, State *state, Move move, Random *random)
{
    Move made = move;
    switch (random_below(random, 7)) {
    case 0:
        return;
    case 1:
        made = move_inverse(move);
        break;
    case 2:
        made = move_with_amount(puzzle, move, move.amount + (move.amount == -1 ? -1 : 1));
        break;
    case 3:
        made = another_face(puzzle, move, random);
        break;
    case 4:
        made = move_is_rotation(puzzle, move) ? move_inverse(move) : another_depth(puzzle, move);
        break;
    case 5:
        state_turn(puzzle, state, move);
        break;
    default:
        state_hold(puzzle, state, (int)random_below(random, (uint32_t)puzzle->holding_count));
    }
    state_turn(puzzle, state, made);
}

static State after_slips(const FollowedPlan *followed, Random *random, int slips, size_t furthest)
{
    uint32_t span = (uint32_t)(furthest < followed->made ? furthest : followed->made);
    size_t first = followed->made - 1 - random_below(random, span);
    size_t second = slips > 1 ? followed->made - 1 - random_below(random, span) : first;
    State state = followed->start;
    for (size_t i = 0; i < followed->made; i++)
        if (i == first || i == second)
            turn_wrongly(followed->puzzle, &state, followed->plan.moves.moves[i], random);
        else
            state_turn(followed->puzzle, &state, followed->plan.moves.moves[i]);
    return state;
}

static void expect_way_on(const FollowedPlan *followed, const SlipFinding *guess,
                          const Teacher *teacher)
{
    Walkthrough walk = walkthrough_after_slip(followed, guess, teacher, NULL);
    State state = guess->state;
    assert_solves(followed->puzzle, state, &walk.plan.moves);
    walkthrough_free(&walk);
}

static SlipFinding answer_truthfully(const FollowedPlan *followed, const State *real,
                                     SlipScore *score)
{
    SlipAnswers answers = slip_answers_none(followed->puzzle);
    SlipFinding finding = slip_find(followed, &answers);
    while (finding.kind == FINDING_QUESTION ||
           (finding.kind == FINDING_GUESS && !state_equal(&finding.state, real))) {
        if (finding.kind == FINDING_QUESTION)
            slip_answers_add(&answers, finding.place, real->stickers[finding.place]);
        else
            answers.wrong_guesses[answers.wrong_guess_count++] = finding.state;
        finding = slip_find(followed, &answers);
    }
    score->trials++;
    score->found += finding.kind == FINDING_GUESS && answers.wrong_guess_count == 0;
    score->found_later += finding.kind == FINDING_GUESS && answers.wrong_guess_count > 0;
    score->questions += answers.count;
    score->most_questions = max_int(score->most_questions, answers.count);
    return finding;
}

SlipScore slip_at_random(const Puzzle *puzzle, const Teacher *teacher, Random *random, int trials,
                         int slips, size_t furthest)
{
    SlipScore score = {0};
    while (score.trials < trials) {
        State start = test_random_state(puzzle, random);
        Walkthrough walk = walkthrough_create(puzzle, teacher, &start, NULL);
        FollowedPlan followed = walkthrough_followed(&walk);
        for (int i = 0; i < TRIALS_A_WALK && score.trials < trials; i++) {
            followed.made = 1 + random_below(random, (uint32_t)walk.plan.moves.count);
            State real = after_slips(&followed, random, slips, furthest);
            SlipFinding finding = answer_truthfully(&followed, &real, &score);
            if (finding.kind == FINDING_GUESS && (teacher || i == 0))
                expect_way_on(&followed, &finding, teacher);
        }
        walkthrough_free(&walk);
    }
    return score;
}
