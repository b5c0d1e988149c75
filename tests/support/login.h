/* Runs `cube host ~/host` as sshd would, without one. Use it in a test_of_today. */
#pragma once

#include "support/pty.h"
#include "support/run.h"

/* A shell command that becomes the visit of the key "ssh-ed25519 AAAA" and `key`, which is letters
 * and digits. It is valid until the next call. */
const char *login_command(const char *key, const char *request);

const Run *login_run(const char *key, const char *request);

/* Returns once the game shows the daily. */
Pty *login_play(const char *key);

/* Runs `cube host ~/host` with the owner's options. */
const Run *login_owner(const char *options);

/* The name of the key's player, who must have solved today's problem. Valid until the next call. */
const char *login_name(const char *key);

/* Today's solution, after these moves. Valid until the next call. */
const char *todays_solution(const char *before);

/* Solves today's problem in the minimum, by a command. The second also names the player. */
void login_solve(const char *key);
void login_solve_as(const char *key, const char *name);
