#include "support/racing.h"

#include "modes/race/ghost.h"
#include "search/solver.h"
#include "support/test.h"

#include <ctype.h>

Text race_keys(Day day)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    State position = race_position(cube, day);
    Alg solution = {0};
    solver_solve(cube, &position, &(SolveRequest){.max_moves = ANY_LENGTH}, &solution);
    Text keys = {0};
    for (size_t i = 0; i < solution.count; i++) {
        MoveName name = move_name(cube, solution.moves[i]);
        int key = name.text[1] == '\'' ? name.text[0] : tolower(name.text[0]);
        for (int times = name.text[1] == '2' ? 2 : 1; times > 0; times--)
            text_printf(&keys, "%c", key);
    }
    alg_free(&solution);
    return keys;
}

int race_by_keys(Stage *stage, Day day, Milliseconds gap)
{
    Text keys = race_keys(day);
    int count = (int)keys.length;
    for (int i = 0; i < count; i++) {
        stage_wait(stage, i > 0 ? gap : 0);
        stage_type(stage, (char[]){keys.bytes[i], 0});
    }
    text_free(&keys);
    return count;
}
