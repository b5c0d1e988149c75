#include "search/exact_table.h"

/* A neighbour is one move nearer, as far or one further, so its distance modulo 3 says which. Only
 * the goal has none that is nearer. */
int exact_walk(const ExactTable *table, PruningEntry entry, uint8_t moves[LONGEST_WALK])
{
    for (int length = 0;; length++) {
        int nearer = (exact_mod3(table, entry) + 2) % 3, move = 0;
        while (exact_mod3(table, exact_entry_after(table, entry, move)) != nearer)
            if (++move == table->move_count)
                return length;
        moves[length] = (uint8_t)move;
        entry = exact_entry_after(table, entry, move);
    }
}
