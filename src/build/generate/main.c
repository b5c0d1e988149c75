/* The program round each table generator: see search/generator.h. */
#include "search/generator.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argument_count, char **arguments)
{
    if (argument_count != 2) {
        fprintf(stderr, "usage: %s OUTPUT\n", arguments[0]);
        return EXIT_FAILURE;
    }
    size_t size = 0;
    void *tables = generate_tables(&size);
    FILE *file = fopen(arguments[1], "wb");
    bool saved = file && fwrite(tables, size, 1, file) == 1;
    if (file && fclose(file) != 0)
        saved = false;
    if (!saved)
        perror(arguments[1]);
    free(tables);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
