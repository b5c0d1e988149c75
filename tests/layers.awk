# Fails where a folder includes from one after it, where one before os reaches the system, or where
# code outside puzzles/ asks which puzzle it has.
BEGIN {
    count = split("base model notation search teach render puzzles records modes ui os terminal cli build", folders)
    for (i = 1; i <= count; i++)
        rank[folders[i]] = i
    # The daily, the CFOP drills with the timer's crosses, and the large table.
    only_for_the_3x3 = "/(daily|train|timer|large_table[a-z_]*)[/.]"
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
    if (path[2] != "puzzles" && $2 ~ /^"puzzles\/[a-z0-9]+\// &&
        !($2 ~ /^"puzzles\/cube\// && FILENAME ~ only_for_the_3x3))
        complain("include from one puzzle's folder")
}

rank[path[2]] < rank["os"] && /(^|[^>._a-z])(fopen|getenv|clock_gettime|isatty|printf|puts)\(/ &&
    !/format\(printf/ { complain("touch files, the clock, the environment or the terminal") }

# Naming a puzzle to make one is fine. Comparing with one is asking.
path[2] != "puzzles" && !/^ *\/?\*/ {
    code = $0
    gsub(/PUZZLE_(KINDS|OTHER|OPTION)/, "", code)
    if (code ~ /([=!<>]=|[^-][<>]|case) *PUZZLE_|PUZZLE_[0-9A-Z]+\)? *([=!<>]=|[<>] )|\[PUZZLE_[0-9A-Z]+\] *=/ ||
        code ~ /(->type|[Tt]ype\([a-z>.-]*\)) *[=!]= *&|cmp\([a-z>.-]*(puzzle->name|names\[0\]), *"/)
        complain("ask which puzzle it has; add what differs to the descriptor")
}

END { exit failed }
