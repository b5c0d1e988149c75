# Fails where a folder includes from one after it, or where one before os reaches the system.
BEGIN {
    count = split("base model notation search teach render puzzles records modes ui os terminal cli build", folders)
    for (i = 1; i <= count; i++)
        rank[folders[i]] = i
}

function complain(what) {
    printf "%s:%d: %s may not %s\n", FILENAME, FNR, path[2], what
    failed = 1
}

FNR == 1 { split(FILENAME, path, "/") }

/^#include "[a-z]+\// {
    split($2, included, "[\"/]")
    if (rank[included[2]] > rank[path[2]])
        complain("include from " included[2])
    if (path[2] == "terminal" && included[2] == "ui")
        complain("include from ui")
}

rank[path[2]] < rank["os"] && /(^|[^>._a-z])(fopen|getenv|clock_gettime|isatty|printf|puts)\(/ &&
    !/format\(printf/ { complain("touch files, the clock, the environment or the terminal") }

END { exit failed }
