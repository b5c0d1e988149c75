/* Runs the real Makefile on one object, in a build folder of its own. */
#include "support/run.h"
#include "support/test.h"

#include <string.h>

#define MAKE "unset MAKEFLAGS MAKELEVEL MFLAGS; make BUILD=$HOME/build "

static bool compiles_with(const char *settings)
{
    const Run *result = run(MAKE "%s $HOME/build/src/base/random.o", settings);
    assert_int_equal(result->status, 0);
    return strstr(text_string(&result->out), "compile src/base/random.c") != NULL;
}

TEST(other_flags_rebuild_and_the_same_ones_do_not)
{
    assert_true(compiles_with("CFLAGS=-O0"));
    assert_false(compiles_with("CFLAGS=-O0"));
    assert_true(compiles_with("CFLAGS=-O1"));
    assert_true(compiles_with("CFLAGS=-O1 CPPFLAGS=\"-DNAME='a b'\""));
    assert_false(compiles_with("CFLAGS=-O1 CPPFLAGS=\"-DNAME='a b'\" LDLIBS=-lm"));
}

TEST(the_program_is_linked_with_ldlibs)
{
    const Run *result = run(MAKE "-n LDLIBS=-lextra | grep -e \"-o $HOME/build/cube$\"");
    assert_contains(text_string(&result->out), " -lextra ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(other_flags_rebuild_and_the_same_ones_do_not),
        test_in_home(the_program_is_linked_with_ldlibs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
