/* The mark that spares the largest table a check on every use. */
#include "cli/large_table_file.h"
#include "support/run.h"
#include "support/test.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define LARGEST ".cache/cube/3x3-3.8GB.table"

static int write_sparse_file(const char *name, const LargeHeader *header, const TableSize *size)
{
    home_write(name, "");
    int file = open(home_path(name), O_WRONLY);
    assert_int_equal(write(file, header, sizeof *header), sizeof *header);
    assert_int_equal(ftruncate(file, (off_t)large_file_bytes(size)), 0);
    return file;
}

/* A sparse file of the largest size, marked as checked although its entries do not match their
 * checksum. So it passes only for as long as the mark is believed. */
static void write_marked_file(void)
{
    TableSize small = {.shape = {WORDS_IN_A_LINE, 0}};
    LargeHeader *header = allocate(1, large_file_bytes(&small));
    large_header_fill(header, &small);
    int file = write_sparse_file(LARGEST, header, &table_sizes[1]);
    large_file_mark_checked(file, header);
    close(file);
    free(header);
}

static bool largest_is_used(void)
{
    const LargeTable *large = large_table_open();
    assert_int_equal(large->shape.reach, table_sizes[1].shape.reach);
    bool used = large->entries(large->context, LARGE_CORES) != NULL;
    large_table_close(large);
    return used;
}

TEST(a_marked_file_is_trusted_until_it_is_written_or_copied)
{
    static const char *const changes[] = {"printf x | dd of=$HOME/" LARGEST
                                          " bs=1 seek=2000000000 conv=notrunc",
                                          "cp -p ~/" LARGEST " ~/copy && mv ~/copy ~/" LARGEST};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        write_marked_file();
        assert_true(largest_is_used());
        assert_int_equal(run("%s", changes[i])->status, 0);
        assert_false(largest_is_used());
        assert_int_equal(run("rm ~/" LARGEST ".damaged")->status, 0);
    }
}

TEST(asking_for_a_check_disregards_the_mark)
{
    write_marked_file();
    assert_false(large_table_check(&table_sizes[1]));
}

TEST(a_file_that_passes_its_check_is_marked)
{
    TableSize small = {"small", "small.table", .shape = {WORDS_IN_A_LINE, 0}};
    LargeHeader *header = allocate(1, large_file_bytes(&small));
    large_header_fill(header, &small);
    int file = write_sparse_file(".cache/cube/small.table", header, &small);
    struct stat checked, marked;
    assert_true(large_table_check(&small));
    assert_int_equal(fstat(file, &checked), 0);
    large_file_mark_checked(file, header);
    assert_int_equal(fstat(file, &marked), 0);
    assert_int_equal(checked.st_mtim.tv_nsec, marked.st_mtim.tv_nsec);
    close(file);
    free(header);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(a_marked_file_is_trusted_until_it_is_written_or_copied),
        test_in_home(asking_for_a_check_disregards_the_mark),
        test_in_home(a_file_that_passes_its_check_is_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
