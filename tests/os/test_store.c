/* What the real store does when things go wrong. */
#include "os/files.h"
#include "os/store.h"
#include "records/record_list.h"
#include "records/records.h"
#include "support/run.h"
#include "support/test.h"

#include <pthread.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define RECORDS ".local/state/cube/records.tsv"

static bool add_solve(Milliseconds time, Error *error)
{
    Record record = {.series.puzzle = PUZZLE_3X3, .date = 1, .time = time, .moves = "R@0 U@100"};
    record.id = record_own_id(&record);
    return record_edit_write(state_store(), &(RecordEdit){record, .kind = CHANGE_NEW_SOLVE}, error);
}

static void expect_times(const Milliseconds *times, size_t count)
{
    RecordList list;
    Error error;
    assert_true(record_list_load((RecordQuery){.store = state_store()}, &list, &error));
    assert_int_equal(list.count, count);
    for (size_t i = 0; i < count; i++)
        assert_int_equal(list.entries[i].measure, times[i]);
    record_list_free(&list);
}

static off_t size_of(const char *relative)
{
    struct stat status;
    return stat(home_path(relative), &status) == 0 ? status.st_size : 0;
}

typedef bool Writing(Error *error);

typedef enum { WRITTEN, REFUSED, KILLED } Fate;

/* Writes in a child whose files cannot grow past a size. The system either kills it at that very
 * byte or, where it ignores the signal, fails the write as on a full disk. */
static Fate write_up_to(off_t size, void (*on_signal)(int), Writing *writing)
{
    pid_t child = fork();
    if (child == 0) {
        Error error;
        signal(SIGXFSZ, on_signal);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)size, (rlim_t)size});
        _exit(writing(&error) ? WRITTEN : strstr(error.message, "cannot write") ? REFUSED : 99);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFSIGNALED(status) ? KILLED : (Fate)WEXITSTATUS(status);
}

static bool add_doomed(Error *error)
{
    return add_solve(2000, error);
}

/* A line that lacks only its newline is whole. */
static void kill_at_every_byte(size_t earlier)
{
    Error error;
    if (earlier)
        assert_true(add_solve(1000, &error));
    off_t start = size_of(RECORDS);
    assert_true(add_doomed(&error));
    off_t end = size_of(RECORDS);
    for (off_t size = start; size < end; size++) {
        assert_int_equal(truncate(home_path(RECORDS), start), 0);
        assert_int_equal(write_up_to(size, SIG_DFL, add_doomed), KILLED);
        assert_int_equal(size_of(RECORDS), size);
        assert_true(add_solve(3000, &error));
        if (size + 1 < end)
            expect_times((Milliseconds[]){1000, 3000} + !earlier, earlier + 1);
        else
            expect_times((Milliseconds[]){1000, 2000, 3000} + !earlier, earlier + 2);
    }
}

TEST(a_kill_at_any_byte_of_a_line_loses_no_other_record)
{
    kill_at_every_byte(1);
}

TEST(a_kill_at_any_byte_of_a_new_file_leaves_it_usable)
{
    kill_at_every_byte(0);
}

static bool replace_with(const char *contents, Error *error)
{
    return file_replace(home_path("kept"), contents, strlen(contents), error);
}

static bool replace_doomed(Error *error)
{
    return replace_with("a longer new text", error);
}

TEST(a_replacement_that_is_killed_or_refused_leaves_the_old_contents)
{
    Error error;
    assert_true(replace_with("old", &error));
    for (off_t size = 0; size < (off_t)strlen("a longer new text"); size++) {
        assert_int_equal(write_up_to(size, SIG_IGN, replace_doomed), REFUSED);
        assert_int_equal(write_up_to(size, SIG_DFL, replace_doomed), KILLED);
        assert_string_equal(text_string(&run("cat ~/kept")->out), "old");
    }
    assert_true(replace_with("new", &error));
    assert_string_equal(text_string(&run("cd; ls; cat kept")->out), "kept\nnew");
}

TEST(a_full_disk_is_reported_and_leaves_no_part_of_a_line)
{
    Error error;
    assert_true(add_solve(1000, &error));
    off_t size = size_of(RECORDS);
    assert_int_equal(write_up_to(size + 20, SIG_IGN, add_doomed), REFUSED);
    assert_int_equal(size_of(RECORDS), size);
}

/* Permissions do not bind root. */
static bool add_as_a_user(Error *error)
{
    enum { NOBODY = 65534 };
    Figures figures;
    return (geteuid() == 0 && setuid(NOBODY) != 0) ||
           !records_figures((RecordQuery){state_store(), .only = &(Series){.puzzle = PUZZLE_3X3}},
                            &figures, error) ||
           figures.solves != 1 || add_doomed(error);
}

TEST(a_read_only_home_is_read_and_writing_says_why_not)
{
    Error error;
    assert_true(add_solve(1000, &error));
    assert_int_equal(run("chmod -R a=rX ~")->status, 0);
    assert_int_equal(write_up_to(1 << 20, SIG_DFL, add_as_a_user), REFUSED);
    expect_times((Milliseconds[]){1000}, 1);
}

TEST(without_a_home_there_are_no_records_and_writing_says_why_not)
{
    Error error;
    home_write(".local", "a file where a folder should be");
    expect_times(NULL, 0);
    assert_false(add_doomed(&error));
    assert_contains(error.message, ".local/state");
    unsetenv("HOME");
    expect_times(NULL, 0);
    assert_false(add_doomed(&error));
    assert_contains(error.message, "set HOME or XDG_STATE_HOME");
}

TEST(a_relative_xdg_folder_is_ignored)
{
    Text path = {0};
    Error error;
    setenv("XDG_CACHE_HOME", "nearby", 1);
    assert_true(file_path(FOLDER_CACHE, "table", &path, &error));
    assert_string_equal(text_string(&path), home_path(".cache/cube/table"));
    text_clear(&path);
    setenv("XDG_CACHE_HOME", "/elsewhere", 1);
    assert_true(file_path(FOLDER_CACHE, "table", &path, &error));
    assert_string_equal(text_string(&path), "/elsewhere/cube/table");
    text_free(&path);
}

enum { WRITERS = 20, SOLVES_EACH = 10, ALL_SOLVES = WRITERS * SOLVES_EACH };

/* Gives its argument where every write worked. */
static void *write_solves(void *argument)
{
    int writer = *(const int *)argument;
    Text contents = {0};
    text_printf(&contents, "%0*d", 1000 + writer, writer);
    Error error;
    bool done = true;
    for (int i = 0; i < SOLVES_EACH; i++)
        done &= add_solve(writer * SOLVES_EACH + i, &error);
    done &= state_store()->replace(state_store(), "shared", &contents, &error);
    text_free(&contents);
    return done ? argument : NULL;
}

static void expect_every_writers_work(void)
{
    RecordList list;
    Error error;
    bool seen[ALL_SOLVES] = {0};
    assert_true(record_list_load((RecordQuery){.store = state_store()}, &list, &error));
    assert_int_equal(list.count, ALL_SOLVES);
    for (size_t i = 0; i < list.count; i++)
        seen[list.entries[i].measure] = true;
    assert_null(memchr(seen, false, sizeof seen));
    record_list_free(&list);
    assert_string_equal(text_string(&run("grep -c '^# cube' ~/" RECORDS)->out), "1\n");
    const Text *shared = &run("cat ~/.local/state/cube/shared")->out;
    assert_int_equal(shared->length, 1000 + strtol(text_string(shared), NULL, 10));
}

TEST(twenty_programs_can_write_at_once_also_to_a_version_1_file)
{
    home_write(RECORDS, "# cube records 1\n");
    for (int writer = 0; writer < WRITERS; writer++) {
        if (fork() == 0)
            _exit(write_solves(&writer) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    for (int status, writer = 0; writer < WRITERS; writer++)
        assert_true(wait(&status) > 0 && status == 0);
    expect_every_writers_work();
    assert_string_equal(text_string(&run("head -1 ~/" RECORDS)->out), "# cube records 2\n");
}

TEST(twenty_threads_can_write_at_once)
{
    pthread_t threads[WRITERS];
    int writers[WRITERS];
    for (int i = 0; i < WRITERS; i++) {
        writers[i] = i;
        assert_int_equal(pthread_create(&threads[i], NULL, write_solves, &writers[i]), 0);
    }
    for (int i = 0; i < WRITERS; i++) {
        void *done;
        assert_int_equal(pthread_join(threads[i], &done), 0);
        assert_non_null(done);
    }
    expect_every_writers_work();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(a_kill_at_any_byte_of_a_line_loses_no_other_record),
        test_in_home(a_kill_at_any_byte_of_a_new_file_leaves_it_usable),
        test_in_home(a_replacement_that_is_killed_or_refused_leaves_the_old_contents),
        test_in_home(a_full_disk_is_reported_and_leaves_no_part_of_a_line),
        test_in_home(a_read_only_home_is_read_and_writing_says_why_not),
        test_in_home(without_a_home_there_are_no_records_and_writing_says_why_not),
        test_in_home(a_relative_xdg_folder_is_ignored),
        test_in_home(twenty_programs_can_write_at_once_also_to_a_version_1_file),
        test_in_home(twenty_threads_can_write_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
