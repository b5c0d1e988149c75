/* `cube host DIR` as sshd's forced command. */
#pragma once

/* Admits the visitor whom the environment names, and answers their request. Gives the exit status.
 */
int host_serve(const char *folder);
