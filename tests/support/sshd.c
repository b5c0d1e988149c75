#include "support/sshd.h"

#include "os/account.h"
#include "os/clock.h"
#include "support/run.h"
#include "support/test.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* Filled by src/build/sshd.sh. */
#define SSHD_FOLDER "build/sshd"

enum { NOBODY = 65534, PATIENCE = 20000, GLANCE = 10, PORT_TRIES = 5 };

static pid_t server;

static void must_succeed(const Run *result)
{
    if (result->status != 0)
        fail_msg("%s", text_string(&result->err));
}

void sshd_make_key(const char *name, const char *type)
{
    must_succeed(run("mkdir -p ~/keys && ssh-keygen -q -N '' -t %s -f ~/keys/%s", type, name));
}

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(listener, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(listener, (struct sockaddr *)&address, &size), 0);
    close(listener);
    return ntohs(address.sin_port);
}

/* The programs are copied, as the account that root hands over to may not reach the project.
 * There is no group tty, to which sshd would try in vain to give each terminal. */
static void lay_out(uid_t user, gid_t group)
{
    must_succeed(run("mkdir -p ~/server ~/host && cp -RL " SSHD_FOLDER "/. \"$(command -v cube)\" "
                     "~/server && cd ~/server && ssh-keygen -q -N '' -t ed25519 -f key && "
                     "echo 'cube:*:%u:%u::/:/bin/sh' >passwd && echo 'cube:*:%u:' >group",
                     (unsigned)user, (unsigned)group, (unsigned)group));
}

/* The lines above the fragment are as lax as a server's can be, so that it has to undo them. The
 * key exchange is a quick one. */
static void configure(int port)
{
    must_succeed(run(
        "cd ~/server && { printf '%%s\\n' 'ListenAddress 127.0.0.1:%d' \"HostKey $PWD/key\" "
        "'PidFile none' 'UsePAM no' 'MaxStartups 500' 'AcceptEnv *' 'X11Forwarding yes' "
        "'Subsystem sftp internal-sftp'; "
        "[ ! -e sshd-session ] || echo \"SshdSessionPath $PWD/sshd-session\"; "
        "[ ! -e sshd-auth ] || echo \"SshdAuthPath $PWD/sshd-auth\"; "
        "./cube host --sshd-config ~/host; } >config && "
        "echo \"[127.0.0.1]:%d $(cat key.pub)\" >known_hosts && "
        "printf '%%s\\n' 'HostName 127.0.0.1' 'Port %d' 'User cube' 'IdentitiesOnly yes' "
        "'IdentityAgent none' 'BatchMode yes' 'LogLevel ERROR' 'KexAlgorithms curve25519-sha256' "
        "'SendEnv LANG' \"UserKnownHostsFile $PWD/known_hosts\" >~/ssh_config",
        port, port, port));
    if (geteuid() == 0)
        must_succeed(run("chmod 755 ~ && chown -R %d:%d ~/server ~/host", NOBODY, NOBODY));
}

static void become_server(void)
{
    char *program = copy_string(home_path("server/sshd"));
    if (chdir(home_path("server")) != 0 ||
        (geteuid() == 0 && !account_become(NOBODY, NOBODY, &(Error){0})))
        _exit(127);
    int log = open("log", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    dup2(log, STDOUT_FILENO);
    dup2(log, STDERR_FILENO);
    setenv("LD_PRELOAD", "libnss_wrapper.so", 1);
    setenv("NSS_WRAPPER_PASSWD", home_path("server/passwd"), 1);
    setenv("NSS_WRAPPER_GROUP", home_path("server/group"), 1);
    execl(program, program, "-D", "-e", "-f", home_path("server/config"), (char *)NULL);
    _exit(127);
}

/* False where it has ended, as when another program took the port first. */
static bool comes_to_listen(void)
{
    for (Milliseconds deadline = clock_steady() + PATIENCE; clock_steady() < deadline;) {
        if (waitpid(server, NULL, WNOHANG) == server) {
            server = 0;
            return false;
        }
        if (run("grep -q 'Server listening' ~/server/log")->status == 0)
            return true;
        poll(NULL, 0, GLANCE);
    }
    return false;
}

int sshd_start(void)
{
    static bool will_stop;
    if (!will_stop)
        will_stop = atexit(sshd_stop) == 0;
    lay_out(geteuid() == 0 ? NOBODY : geteuid(), geteuid() == 0 ? NOBODY : getegid());
    for (int tries = 0; tries < PORT_TRIES; tries++) {
        int port = free_port();
        sshd_stop();
        configure(port);
        server = fork();
        assert_true(server >= 0);
        if (server == 0)
            become_server();
        if (comes_to_listen())
            return port;
    }
    fail_msg("sshd does not start: %s", text_string(&run("cat ~/server/log")->out));
    return 0;
}

void sshd_stop(void)
{
    if (server > 0) {
        kill(server, SIGTERM);
        waitpid(server, NULL, 0);
    }
    server = 0;
}
