#include "modes/daily/distance.h"

#include "puzzles/cube/three/three.h"

bool route_shorten(const Puzzle *cube, Alg *route, const SearchControl *control)
{
    State state = alg_state(cube, route);
    bool near = route->count <= EXACT_DISTANCE + 1;
    ThreeRequest request = {.max_moves = near ? (int)route->count - 1 : EXACT_DISTANCE,
                            .control = control};
    Alg solution = {0};
    SearchStatus status =
        route->count ? three_solve_optimally(cube, &state, &request, &solution) : SEARCH_IMPOSSIBLE;
    bool exact = status == SEARCH_FOUND || (status == SEARCH_IMPOSSIBLE && near);
    if (status == SEARCH_IMPOSSIBLE && route->count > GODS_NUMBER) {
        request.max_moves = GODS_NUMBER;
        solution.count = 0;
        status = three_solve(cube, &state, &request, &solution);
    }
    if (status == SEARCH_FOUND) {
        route->count = 0;
        alg_add_inverse(route, &solution);
    }
    alg_free(&solution);
    return exact;
}

size_t line_review(const Puzzle *cube, const Problem *problem, const Alg *line,
                   const SearchControl *control, Alg *shortest)
{
    for (int i = 0; i < problem->minimum; i++)
        alg_add(shortest, problem->solution[i]);
    State state = problem->start;
    size_t shared = 0;
    for (; shared < line->count && shared < shortest->count; shared++) {
        Move move = line->moves[shared];
        state_turn(cube, &state, move);
        if (move_equal(cube, move, shortest->moves[shared]))
            continue;
        Alg rest = {0};
        ThreeRequest request = {.max_moves = problem->minimum - (int)shared - 1,
                                .control = control};
        bool on_a_shortest = three_solve_optimally(cube, &state, &request, &rest) == SEARCH_FOUND;
        if (on_a_shortest) {
            shortest->count = shared;
            alg_add(shortest, move);
            alg_add_all(shortest, &rest);
        }
        alg_free(&rest);
        if (!on_a_shortest)
            break;
    }
    return shared;
}
