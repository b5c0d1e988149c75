/* Three lines: the moves to use, the goal and a scramble. Whatever is accepted is searched a few
 * moves deep, and what is found must reach the goal. */
#include "fuzz/fuzz.h"
#include "search/general/finder.h"
#include "support/test.h"

static const char *take_line(char **text)
{
    char *line = *text;
    *text += strcspn(line, "\n");
    if (**text)
        *(*text)++ = '\0';
    return line;
}

static void check_search(const Puzzle *puzzle, const Question *question, Alg *scramble)
{
    enum { DEPTH = 2 };
    Finder *finder = finder_create(puzzle, question);
    State state = alg_state(puzzle, scramble);
    Answer answer = {0}, again = {0};
    finder_solve(finder, &(Scrambled){.state = &state}, DEPTH, NULL, &answer);
    if (answer.solutions.count && answer.solutions.items[0].on_inverse.count == 0) {
        alg_apply(puzzle, &answer.solutions.items[0].moves, &state);
        require(!question->goal.whole || state_is_solved(puzzle, &state));
        finder_solve(finder, &(Scrambled){.state = &state}, 0, NULL, &again);
        require(again.solutions.count || !puzzle->has_anchors);
    }
    solutions_free(&answer.solutions);
    solutions_free(&again.solutions);
    finder_free(finder);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { LONGEST_SCRAMBLE = 50, QUICK_PLACES = 54 };
    const Puzzle *puzzle = test_puzzle((PuzzleKind)(size % PUZZLE_KINDS));

    Text text = fuzz_text(data, size);
    char *rest = copy_string(text_string(&text)), *lines = rest;
    const char *moves = take_line(&rest), *goal = take_line(&rest);
    uint8_t options = size ? data[size - 1] ^ data[size / 2] : 0;
    Question question = {.goal = goal_whole(puzzle),
                         .metric = options % METRICS,
                         .count = options >> 2 & 3,
                         .any_colour = (options & 0xC0) == 0xC0,
                         .any_auf = (options & 0x30) == 0x10,
                         .niss = (options & 0x30) == 0x20 && *goal,
                         .memory = 16 << 20};
    Alg scramble = {0};
    Error error;
    if ((!*moves || families_parse(puzzle, moves, &question.families, &error)) &&
        (!*goal || goal_parse(puzzle, goal, &question.goal, &error)) &&
        alg_parse_short(puzzle, rest, LONGEST_SCRAMBLE, &scramble) &&
        (*moves || (*goal && puzzle->place_count <= QUICK_PLACES)))
        check_search(puzzle, &question, &scramble);
    alg_free(&scramble);
    alg_free(&question.families);
    free(lines);
    text_free(&text);
    return 0;
}
