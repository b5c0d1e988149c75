#include "model/descriptor.h"

#include "base/memory.h"

Puzzle *puzzle_of_type(const PuzzleType *type)
{
    Puzzle *puzzle = type->mechanism ? allocate(1, sizeof *puzzle)
                                     : puzzle_of_geometry(type->geometry, type->size);
    puzzle->type = type;
    puzzle->name = type->names[0];
    return puzzle;
}
