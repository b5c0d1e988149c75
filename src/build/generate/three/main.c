#include "build/generate/generator.h"
#include "puzzles/cube/three/filling.h"

static void fill(void *tables)
{
    three_tables_fill(tables);
}

int main(int argument_count, char **arguments)
{
    return generator_run(argument_count, arguments, sizeof(ThreeTables), fill);
}
