/* Any text as what the timer is given: scrambles, a solution, or a score. */
#include "fuzz/fuzz.h"
#include "modes/timer/fewest_moves.h"
#include "modes/timer/pasted_scrambles.h"
#include "records/event_scramble.h"
#include "records/phases.h"
#include "support/test.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    Text typed = fuzz_text(data, size), list = {0}, one = {0};
    const char *text = text_string(&typed);
    Error error;
    if (pasted_scrambles_read(puzzle, text, size % 60, &list, &error)) {
        scramble_list_get(text_string(&list), scramble_list_count(text_string(&list)) - 1, &one);
        Alg moves = {0};
        require(alg_parse(puzzle, text_string(&one), &moves, &error) && moves.count > 0);
        alg_free(&moves);
    }
    pasted_scrambles_read(NULL, text, 0, &list, &error);
    int count;
    if (fewest_moves_check(puzzle, "R U", text, &one, &count, &error))
        require(count >= 2 && count <= LONGEST_SOLUTION);
    Record record = {.time = 60000, .score = text, .splits = text};
    for (ResultUnit unit = UNIT_MOVES; unit <= UNIT_POINTS; unit++) {
        int64_t measure;
        require(score_parse(unit, text, &one, &error) <= record_measure(&record, unit, &measure));
        require(*result_name_in(unit, result_in(unit, measure, PENALTY_PLUS_TWO)).text);
    }
    require(record_phases(&record).count <= MAX_PHASES);
    text_free(&typed);
    text_free(&list);
    text_free(&one);
    return 0;
}
