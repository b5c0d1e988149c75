/* Any text as a shared ghost, and as the file of races. */
#include "fuzz/fuzz.h"
#include "modes/race/ghost_text.h"
#include "modes/race/race_file.h"
#include "support/memory_store.h"
#include "support/test.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    Text text = fuzz_text(data, size), again = {0};
    Ghost ghost, same;
    Error error;
    if (ghost_decode(cube, text_string(&text), &ghost, &error)) {
        require(ghost_ends_solved(cube, &ghost));
        ghost_share(cube, &ghost, &again);
        require(ghost_decode(cube, text_string(&again), &same, &error) &&
                ghost_equal(&ghost, &same));
        ghost_free(&ghost);
        ghost_free(&same);
    }
    const Store *store = memory_store_create();
    text_add(memory_store_file(store, "race.tsv"), text_string(&text));
    RaceDay race = {.day = day_from_date((Date){2026, 6, 1}), .ranked = RESULT_NONE};
    race_file_read(store, cube, &race, &error);
    const Ghost *suggested = race_day_suggest_ghost(&race);
    require(!suggested || ghost_ends_solved(cube, suggested));
    race_day_free(&race);
    memory_store_free(store);
    text_free(&text);
    text_free(&again);
    return 0;
}
