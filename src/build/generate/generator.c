#include "build/generate/generator.h"

#include "base/memory.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

int generator_run(int argument_count, char **arguments, size_t size, void (*fill)(void *tables))
{
    if (argument_count != 2) {
        fprintf(stderr, "usage: %s OUTPUT\n", arguments[0]);
        return EXIT_FAILURE;
    }
    void *tables = allocate(1, size);
    fill(tables);
    FILE *file = fopen(arguments[1], "wb");
    bool saved = file && fwrite(tables, size, 1, file) == 1;
    if (file && fclose(file) != 0)
        saved = false;
    if (!saved)
        perror(arguments[1]);
    free(tables);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
