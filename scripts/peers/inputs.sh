# shellcheck shell=bash
# The inputs of scripts/compare. Each function writes to stdout, and the same text every time.

# pairs SHORTEST: a million pairs of numbers, each of SHORTEST to 18 digits
pairs() {
    awk -v shortest="$1" '
        function number() {
            return substr(sprintf("%d%09d", 1e8 + rand() * 9e8, rand() * 1e9), 1, shortest + int(rand() * (19 - shortest)))
        }
        BEGIN { srand(1); print 1000000; for (i = 0; i < 1e6; i++) print number(), number() }'
}

# repeat COUNT TEXT
repeat() {
    awk -v count="$1" -v text="$2" 'BEGIN { while (count--) printf "%s", text }'
}

# map HEADER PERCENT CORNER LAST: 1000 by 1000, with PERCENT walls but clear near both ends. CORNER
# gives the starts of the first rows, with spaces between them, and LAST is the last cell.
map() {
    printf '%b' "$1"
    awk -v percent="$2" -v corner="$3" -v last="$4" 'BEGIN {
        srand(1)
        split(corner, starts)
        for (r = 1; r <= 1000; r++) {
            printf "%s", starts[r]
            for (c = length(starts[r]) + 1; c <= 1000; c++) {
                wall = r + c > 20 && r + c < 1980 && rand() * 100 < percent
                printf "%s", r + c == 2000 ? last : wall ? "#" : "."
            }
            print ""
        }
    }'
}

# square HEADER SIDE CELL, where CELL is an awk expression in the row r and column c, both from 0
square() {
    printf '%b' "$1"
    awk -v side="$2" 'function letter(number) { return substr("ABCDEFGHIJKLMNOPQRSTUVWXYZ", number + 1, 1) }
    BEGIN {
        srand(1)
        for (r = 0; r < side; r++) {
            for (c = 0; c < side; c++) printf "%s", ('"$3"')
            print ""
        }
    }'
}

# lab ROW...: 8 by 8, from rows with no spaces
lab() {
    echo 8 8
    printf '%s\n' "$@" | sed 's/./& /g; s/ $//'
}

# winding HEADER SIDE WALL: a random maze with one way between any two cells. The cells whose row
# and column are both even are open, and so is the far corner.
winding() {
    printf '%b' "$1"
    awk -v side="$2" -v wall="$3" 'BEGIN {
        srand(1)
        split(-side " 1 " side " -1", step)
        open[path[depth = 1] = 0] = open[side * side - 1] = open[side * side - 2] = 1
        while (depth) {
            cell = path[depth]
            ways = 0
            for (d = 1; d <= 4; d++) {
                to = cell + 2 * step[d]
                inside = d % 2 ? to >= 0 && to < side * side : to >= 0 && int(to / side) == int(cell / side)
                if (inside && !(to in open)) way[ways++] = step[d]
            }
            if (!ways) { depth--; continue }
            chosen = way[int(rand() * ways)]
            open[cell + chosen] = open[path[++depth] = cell + 2 * chosen] = 1
        }
        for (cell = 0; cell < side * side; cell++) printf "%s%s", (cell in open) ? "." : wall, (cell + 1) % side ? "" : "\n"
    }'
}
