/* A real sshd on a free port of the loopback address, with `cube host ~/host` behind it. Its
 * configuration is the one that the program prints, and its keys are its own. It never runs as
 * root, and its one account exists only for it. Use it in a test_in_home. */
#pragma once

/* The start of a shell command that logs in with the key ~/keys/NAME, which must follow. */
#define SSH_AS "ssh -F ~/ssh_config host -i ~/keys/"

/* Returns the port, once it listens. */
int sshd_start(void);
void sshd_stop(void);

/* Makes ~/keys/NAME and its .pub. The type is one of ssh-keygen's. */
void sshd_make_key(const char *name, const char *type);
