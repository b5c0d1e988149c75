/* Runs the real Makefile with stand-ins for the installer and the tools, which note when they
 * start. */
#include "support/run.h"
#include "support/test.h"

static const char *log_of_make(const char *goals)
{
    home_write("install", "sleep 0.2; echo installed >>~/log\n");
    home_write(
        "tool",
        "#!/bin/sh\n[ -e ~/build/stale ] && echo unclean >>~/log\necho tool >>~/log; exit 1\n");
    run("unset MAKEFLAGS MAKELEVEL MFLAGS; rm -f ~/log; mkdir -p ~/tools; chmod +x ~/tool; "
        "for name in cc clang clang-format clang-tidy cppcheck; do ln -sf ~/tool ~/tools/$name; "
        "done; "
        "PATH=~/tools:$PATH make %s JOBS=4 CC=cc BUILD=$HOME/build INSTALL_DEPS='sh ~/install'",
        goals);
    return text_string(&run("uniq ~/log")->out);
}

TEST(nothing_starts_before_deps_ends)
{
    const char *const goals[] = {"deps run",  "deps test", "deps lint",
                                 "deps fuzz", "deps deb",  "all deps"};
    for (size_t i = 0; i < COUNT_OF(goals); i++)
        assert_string_equal(log_of_make(goals[i]), "installed\ntool\n");
}

TEST(nothing_starts_before_clean_ends)
{
    home_write("build/stale", "");
    assert_string_equal(log_of_make("clean all"), "tool\n");
    assert_int_equal(run("test -e ~/build/generated.h")->status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(nothing_starts_before_deps_ends),
        test_in_home(nothing_starts_before_clean_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
